import csv
import io
import json

import pytest

from pbntools.events.methods import Method
from tests.support.events import CONTRACTS, played, rooms, traveller

BOARD = traveller(1, "1 2 4S N 10|3 4 4S N 11|5 6 4S N 9|7 8 - - -", CONTRACTS)


def as_json(run, *arguments, stdin=None):
    return json.loads(run("score", *arguments, "--format", "json", stdin=stdin).stdout)


def as_csv(run, *arguments, stdin=None):
    data = run("score", *arguments, "--format", "csv", stdin=stdin).stdout_bytes
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def lines(result):
    return [" ".join(line.split()) for line in result.stdout.splitlines()]


def test_the_method_comes_first_and_then_the_ranking(run):
    result = run("score", "-", stdin=BOARD)
    assert result.exit_code == 0
    assert lines(result)[0].startswith("Method: matchpoints, because")
    assert lines(result)[1].startswith("Conventions: 2 for each score beaten")
    assert lines(result).index("1 3 1 4 100.00") < lines(result).index("1 1 7 8 no contract is recorded")


def test_json_for_pairs(run):
    data = as_json(run, "-", stdin=BOARD)
    assert data["method"] == "matchpoints"
    assert data["results"][0] == {
        "game": 1,
        "board": "1",
        "ns": "1",
        "ew": "2",
        "contract": "4S",
        "declarer": "N",
        "tricks": 10,
        "score_ns": 420,
        "count": 1,
        "points_ns": 2,
        "points_ew": 2,
    }
    assert [data["results"][3][key] for key in ("score_ns", "points_ns", "reason")] == [
        None,
        None,
        "no contract is recorded",
    ]
    first = {"rank": 1, "id": "3", "name": None, "field": "NS", "boards": 1, "total": 4, "average": 100}
    assert data["ranking"][0] == first
    assert not data.keys() & {"matches", "totals"}


def test_json_for_teams(run):
    text = rooms(1, "4S N 10", "4S N 9", HomeTeam="Owls", VisitTeam="Larks")
    assert as_json(run, "-", "--match-boards", 8, stdin=text)["matches"] == [
        {"home": "Owls", "away": "Larks", "round": None, "boards": 1}
        | {"imps_home": 10, "imps_away": 0, "vp_home": 13.78, "vp_away": 6.22}
    ]


def test_json_for_a_rubber(run):
    assert as_json(run, "-", "--method", "rubber", stdin=played(1, "4S N 10"))["totals"] == {"ns": 420, "ew": 0}
    assert as_json(run, "-", "--method", "rubber", stdin=played(1, "4S N ?"))["totals"] == {"ns": None, "ew": None}


def test_json_for_a_passed_out_board(run):
    (result,) = as_json(run, "-", "--method", "contract", stdin=played(1, "Pass"))["results"]
    assert [result[key] for key in ("contract", "declarer", "tricks", "score_ns")] == ["Pass", None, None, 0]


def test_json_keeps_a_name_that_looks_like_json(run):
    name = '}, {"game": 1}, {'
    text = played(1, "4S N 10", North=name.replace('"', '\\"')) * 2
    assert [result["ns"] for result in as_json(run, "-", "--method", "contract", stdin=text)["results"]] == [name] * 2


def test_each_small_case_gets_its_expected_results(run, cases):
    for name, case in json.loads((cases / "expected.json").read_text(encoding="utf-8")).items():
        printed = run("score", cases / name, "--method", "contract", "--format", "json").stdout
        results = json.loads(printed)["results"] if printed else []
        if case["results"]:
            assert [{key: one[key] for key in case["results"][0]} for one in results] == case["results"], name
        else:
            assert all(one["score_ns"] is None for one in results), name


def test_csv_is_the_ranking_or_the_travellers_or_a_scorecard(run):
    assert [row["id"] for row in as_csv(run, "-", stdin=BOARD)] == list("315624")
    assert [row["score_ns"] for row in as_csv(run, "-", "--travellers", stdin=BOARD)] == ["420", "450", "-50", ""]
    assert [(row["side"], row["score"]) for row in as_csv(run, "-", "--pair", 6, stdin=BOARD)] == [("EW", "50")]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-x", "@SUM(A1)"])
def test_no_name_is_taken_for_a_formula(run, name):
    text = traveller(1, f'"{name}" b 420|c d -50', "Names_NS;Names_EW;Score_NS")
    assert as_csv(run, "-", stdin=text)[0]["name"] == "'" + name
    assert as_csv(run, "-", "--travellers", stdin=text)[0]["ns"] == "'" + name


def test_travellers_and_a_scorecard(run, examples):
    assert "3 4 4♠+1 N +450 4 0" in lines(run("score", "-", "--travellers", stdin=BOARD))
    assert "1 EW 5 4♠-1 N +50 4 100" in lines(run("score", "-", "--pair", 6, stdin=BOARD))
    assert "1: Ada Wren - Ben Finch" in run("score", examples / "pairs.pbn", "--pair", "wren").stdout


def test_several_files_make_one_event(run, tmp_path):
    for name in "ab":
        (tmp_path / f"{name}.pbn").write_text(BOARD, encoding="utf-8")
    data = as_json(run, tmp_path / "a.pbn", tmp_path / "b.pbn")
    assert (data["ranking"][0]["boards"], data["ranking"][0]["total"]) == (2, 8)
    assert data["results"][-1]["file"].endswith("b.pbn")


def test_the_audit_sets_the_exit_code(run, examples):
    text = (examples / "pairs.pbn").read_text(encoding="utf-8")
    assert run("score", "-", "--audit", stdin=text).exit_code == 0
    result = run("score", "-", "--audit", stdin=text.replace("89.00", "88.00"))
    assert result.exit_code == 1
    assert "1 1 TotalMP 88.00 89.00" in lines(result)


def test_the_audit_of_some_boards_leaves_the_totals_alone(run, examples):
    result = run("score", examples / "pairs.pbn", "--audit", "--board", 1)
    assert (result.exit_code, lines(result)[-1]) == (0, "Audit: 25 published figures checked; all agree.")


def test_input_with_errors_is_scored_as_far_as_it_can_be(run):
    result = run("score", "-", stdin=BOARD.replace("- - -", "4S N 14"))
    assert (result.exit_code, "1 3 1 4 100.00" in lines(result)) == (1, True)
    assert "unreadable-row" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--scoring", "EMP"], "EMP scoring cannot be computed"),
        (["--pair", "99"], "There is no pair 99"),
        (["--rulings", "no-such.toml"], "no-such.toml"),
        (["--audit", "--format", "pbn"], "cannot be written as pbn"),
        (["--double-dummy"], "is for --format html"),
        (["--average-imps", "nan"], "average-imps"),
    ],
)
def test_a_refusal_writes_nothing(run, tmp_path, arguments, message):
    result = run("score", "-", *arguments, "-o", tmp_path / "out", stdin=BOARD)
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert message in result.stderr


@pytest.mark.parametrize("method", Method)
@pytest.mark.parametrize("form", ["table", "json", "csv", "html", "pbn"])
def test_every_method_and_form_gives_output_or_a_reason(run, examples, method, form):
    for name in ("match.lin", "mistakes.pbn"):
        result = run("score", examples / name, "--method", method, "--format", form, "--travellers")
        assert result.stderr.splitlines()[-1].startswith("pbn: ") if result.exit_code == 2 else result.stdout_bytes


@pytest.mark.parametrize(
    ("name", "more", "start"),
    [
        ("out.HTML", [], "<!doctype"),
        ("out.csv", [], "rank,"),
        ("out.json", [], "{"),
        ("out.pbn", [], "% pbn"),
        ("out.txt", [], "method"),
        ("out.html", ["--format", "table"], "method"),
    ],
)
def test_the_name_of_the_output_sets_the_format(run, tmp_path, name, more, start):
    run("score", "-", *more, "-o", tmp_path / name, stdin=BOARD)
    assert (tmp_path / name).read_text(encoding="utf-8-sig").lower().startswith(start)


def test_what_pbn_cannot_hold_is_said_once(run, tmp_path):
    rulings = tmp_path / "rulings.toml"
    rulings.write_text("[[fouled]]\nboard = 1\npairs = [1]\n[[penalty]]\npair = 1\npercent = 25", encoding="utf-8")
    said = run("score", "-", "--format", "pbn", "--rulings", rulings, "--small-groups", stdin=BOARD).stderr
    assert said.count("PBN cannot hold the choice of small-groups.") == 1
    assert "cannot hold" not in run("score", "-", "--format", "pbn", stdin=BOARD).stderr


def test_a_split_score_shows_each_team_its_own_figure(run, tmp_path):
    rulings = tmp_path / "rulings.toml"
    rulings.write_text('[[adjustment]]\nboard = 1\nroom = "Open"\nns = "4S N 9"\new = "4S N 10"', encoding="utf-8")
    text = rooms(1, "4S N 10", "3NT N 9", HomeTeam="Owls", VisitTeam="Larks")
    arguments = ("-", "--rulings", rulings, "--match-boards", 8)
    (match,) = as_json(run, *arguments, stdin=text)["matches"]
    assert [match[key] for key in ("imps_home", "imps_away", "net_home", "net_away")] == [-10, -1, -10, -1]
    assert "Owls Larks 1 -10 – -1 -10 / -1 6.22 – 9.56" in lines(run("score", *arguments, stdin=text))


def test_players_who_change_sides_are_not_called_level(run):
    first = played(1, "4S N 10", North="Al", East="Cy") * 2
    result = run("score", "-", "--method", "rubber", stdin=first + played(1, "4S E 10", North="Cy", East="Al") * 2)
    assert ("level" in result.stdout, "name no winner" in result.stdout) == (False, True)
    assert "change sides or partners in game 3" in result.stderr
    result = run("score", "-", "--method", "rubber", stdin=first + played(1, "4S E 10", South="Al", West="Cy") * 2)
    assert "the sides are level" in result.stdout


@pytest.mark.parametrize("method", ["matchpoints", "contract"])
def test_a_file_that_is_given_twice_gets_a_warning(run, examples, method):
    assert "is given twice" in run("score", *[examples / "pairs.pbn"] * 2, "--method", method).stderr


def test_a_long_note_is_wrapped_under_the_rule(run):
    text = "Board,NS,EW,Contract,By,Result\n1,1,2,1NT,N,2\n1,3,4,4S,N,4\n"
    table = run("score", "-", "--method", "contract", stdin=text).stdout.splitlines()
    assert max(map(len, table)) == len(table[3]) <= 120
    assert table[3].startswith("───")
    reason = as_json(run, "-", "--method", "contract", stdin=text)["results"][0]["reason"]
    assert (len(reason) > 100, reason in " ".join(" ".join(table).split())) == (True, True)


def test_a_lead_may_be_written_either_way_round(run):
    text = traveller(1, "1 2 4S N 10 KH|3 4 4S N 9 D10", CONTRACTS + ";Lead")
    assert {"1 2 4♠= N ♥K +420 2 0", "3 4 4♠-1 N ♦T -50 0 2"} <= set(
        lines(run("score", "-", "--travellers", stdin=text))
    )


@pytest.mark.parametrize(("deals", "verdict"), [(3, "lead by 1460"), (4, "win by 2080")])
def test_a_finished_chicago_is_won(run, deals, verdict):
    # North deals first, so North-South are vulnerable on the third and the fourth deal: 420, 420, 620 and 620.
    result = run("score", "-", "--method", "chicago", stdin=played(1, "4S N 10") * deals)
    assert f"North-South {verdict}." in result.stdout
