"""What `pbn score` writes as CSV or PBN scores again to the same ranking, or says what it lacks."""

import json

import pytest

import pbntools as pbn
from tests.support.events import BOTH_SCORES, CONTRACTS, DEAL, played, rooms, tags, traveller

FORMS = pytest.mark.parametrize("form", ["csv", "pbn"])
FIRST = "[[adjustment]]\nboard = 1\npair = 3\n"
TEAMS = {"HomeTeam": "Owls", "VisitTeam": "Larks"}
MATCH = rooms(1, "4S N 10", "4S N 9", **TEAMS) + played(2, "4S N 10", Room="Open", **TEAMS)
PAIRS = traveller(1, "1 2 4S N 10|3 4 4S N 9|5 6 2S N 10", CONTRACTS, Vulnerable="All")
PAIRS += traveller(2, "1 4 3NT E 9|3 6 3NT E 8", CONTRACTS)
TABLES = "".join(played(1, f"4S N {8 + ns // 2}", PairNS=ns, PairEW=ns + 1) for ns in (1, 3, 5))
RULED = {
    "averages": (PAIRS, FIRST + 'ns = "A+"\new = "A-"'),
    "percentages": (PAIRS, FIRST + 'ns = "65%"\new = "45%"'),
    "half a percent": (PAIRS, FIRST + 'ns = "62.5%"\new = "37.5%"'),
    "a bare score": (PAIRS, FIRST + "result = 650"),
    "a contract": (PAIRS, FIRST + 'result = "6S N 12"'),
    "a split score": (PAIRS, FIRST + "ns = -200\new = -650"),
    "an average and a score": (PAIRS, FIRST + 'ns = "A-"\new = -650'),
    "not played": (PAIRS, FIRST + 'result = "not played"'),
    "a correction": (PAIRS, '[[correction]]\nboard = 1\npair = 3\nresult = "4S S 11"'),
    "a corrected score": (PAIRS, "[[correction]]\nboard = 1\npair = 3\nresult = 650"),
    "a swap": (PAIRS.replace("1 4 3NT", "4 1 3NT"), "[[swap]]\nboard = 1\npair = 3"),
    "an addition": (PAIRS, '[[addition]]\nboard = 2\nns_pair = 5\new_pair = 2\nresult = "3NT E 10"'),
    "another board": (PAIRS, "[[correction]]\nboard = 1\npair = 5\nto_board = 2\new_pair = 2"),
    "a table's own game": (TABLES, '[[correction]]\nboard = 1\npair = 3\nresult = "4S N 11"'),
    "an award in a match": (MATCH, '[[adjustment]]\nboard = 1\nroom = "Open"\nns = "A-"\new = "A+"'),
    "a contract in a match": (MATCH, '[[adjustment]]\nboard = 1\nroom = "Open"\nresult = "4S N 8"'),
    "an addition in a match": (MATCH, '[[addition]]\nboard = 2\nroom = "Closed"\nresult = "4S N 9"'),
    "weights": (PAIRS, FIRST + 'result = { "4S N 9" = "1/3", "4S N 11" = "2/3" }'),
    "weights for one side": (PAIRS, FIRST + 'ns = { "4S N 9" = 40, "4S N 11" = 60 }\new = -650'),
    "weights for the other side": (PAIRS, FIRST + 'ew = { "4S N 9" = 40, "4S N 11" = 60 }'),
    "weights at one table": (TABLES, FIRST + 'result = { "4S N 8" = 40, "4S N 11" = 60 }'),
    "weights in a match": (MATCH, '[[adjustment]]\nboard = 1\nroom = "Open"\nresult = { 420 = 60, -50 = 40 }'),
    "a fouled board": (PAIRS, "[[fouled]]\nboard = 1\npairs = [3]"),
    "a penalty": (PAIRS, "[[penalty]]\npair = 4\npercent = 10"),
    "a penalty in a match": (MATCH, '[[penalty]]\nteam = "Owls"\nvps = 0.5'),
    "a handicap": (PAIRS, "handicap = [{ pair = 1, percent = -1.5 }]\nbonus = [{ pair = 1, matchpoints = 2 }]"),
    "a carry-over": (PAIRS, "carry_over = [{ pair = 2, percent = 58.3, boards = 24 }]"),
    "a swap in a Mitchell": (
        PAIRS + traveller(3, "1 6 1NT N 7|3 2 Pass - -|5 4 1NT N 8", CONTRACTS),
        "[[swap]]\nboard = 1\npair = 3",
    ),
    "a rubber": (played(1, "4S N 10", Scoring="Rubber"), '[[correction]]\nboard = 1\nresult = "4S N 9"'),
}


@pytest.fixture
def again(run, tmp_path):
    """Writes an event, and gives what was said, and whether the file alone gives the same result."""

    def outcome(*arguments):
        document = json.loads(run("score", *arguments, "--format", "json").stdout)
        ranking = [(one["rank"], one["id"], one["total"], one["average"]) for one in document.get("ranking", ())]
        assert ranking or document["totals"]
        return ranking, document.get("totals")

    def write(form, source, rulings="", *options):
        if isinstance(source, str):
            (tmp_path / "in.pbn").write_text(source, encoding="utf-8")
            source = tmp_path / "in.pbn"
        (tmp_path / "r.toml").write_text(rulings, encoding="utf-8")
        arguments, written = (source, "--rulings", tmp_path / "r.toml", *options), tmp_path / f"out.{form}"
        said = run("score", *arguments, "--travellers", "-o", written).stderr
        return said, outcome(written) == outcome(*arguments)

    return write


@FORMS
@pytest.mark.parametrize(("text", "rulings"), RULED.values(), ids=RULED)
def test_a_ruling_is_written(again, form, text, rulings):
    said, is_same = again(form, text, rulings)
    assert (is_same, "cannot hold" in said) == (True, False)


@FORMS
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("results.csv", ("--method", "butler")),
        ("results.csv", ("--fields", "1")),
        ("pairs.pbn", ("--fields", "2")),
        ("teams.pbn", ()),
        ("teams.pbn", ("--method", "board-a-match")),
        ("rubber.pbn", ()),
    ],
)
def test_the_method_is_written(again, examples, form, name, options):
    said, is_same = again(form, examples / name, "", *options)
    assert (is_same, "cannot hold" in said) == (True, False)


@FORMS
def test_a_files_own_awards_are_written(again, cases, form):
    assert again(form, traveller(1, '1 2 420 -|3 4 ^-50 ^-420|5 6 "A+" "A+"|7 8 170 -', BOTH_SCORES))[1]
    assert again(form, cases / "rulings" / "artificial-mp.pbn")[1]


@FORMS
def test_a_swap_where_each_direction_has_its_own_numbers(again, run, tmp_path, form):
    text = traveller(1, "1 1 420|2 3 450|3 2 -50") + traveller(2, "1 3 90|2 2 120|3 1 150")
    assert "cannot hold" not in again(form, text, '[[swap]]\nboard = 1\npair = "2NS"')[0]
    ranking = json.loads(run("score", tmp_path / f"out.{form}", "--format", "json").stdout)["ranking"]
    # Pair 3EW sat North-South for the top on board 1, and had the best East-West score on board 2.
    assert [(one["id"], one["total"]) for one in ranking if one["field"] == "EW"] == [
        ("3EW", 8),
        ("2EW", 6),
        ("1EW", 2),
    ]


def test_an_individuals_awards_are_in_pbn_but_not_in_a_sheet(again, cases):
    assert again("pbn", cases / "rulings" / "law12-individual.pbn")[1]
    assert "cannot hold the players" in again("csv", cases / "rulings" / "law12-individual.pbn")[0]


def test_awarded_points_have_a_caret(run, cases):
    written = run("score", cases / "rulings" / "artificial-mp.pbn", "--format", "pbn").stdout
    assert "^2.40 ^1.60" in " ".join(written.split())
    assert run("validate", "-", "--strict", stdin=written).exit_code == 0


@FORMS
@pytest.mark.parametrize("method", ["matchpoints", "butler"])
def test_the_manuals_rulings_are_written(again, examples, form, method):
    rulings = (examples / "rulings.toml").read_text("utf-8")
    if method == "butler":
        rulings = rulings.replace("percent = 25", "imps = 2")
    said, is_same = again(form, examples / "pairs.pbn", rulings, "--method", method)
    assert (is_same, "cannot hold" in said) == (True, False)


@FORMS
def test_what_cannot_be_written_is_named(again, form):
    said, _ = again(form, MATCH, '[[penalty]]\nteam = "Owls"\nimps = 3', "--match-boards", "8")
    assert f"{form.upper()} cannot hold a penalty or the choice of match-boards." in said


@FORMS
@pytest.mark.parametrize("kind", ["penalty", "bonus", "handicap", "carry_over"])
def test_imps_that_are_ruled_in_a_match_are_named(again, form, kind):
    said, _ = again(form, MATCH, f'[[{kind}]]\nteam = "Larks"\nimps = 3')
    assert f"{form.upper()} cannot hold a {kind.replace('_', '-')}." in said


@FORMS
@pytest.mark.parametrize("session", [1, 2])
def test_an_added_result_stays_in_its_session(again, form, session):
    """Pairs 5 and 6 meet only in the other session."""
    tables = [(number, ns) for number in (1, 2) for ns in (1, 3, 5) if (number, ns) != (session, 5)]
    text = "".join(played(1, f"4S N {ns + 6}", Session=number, PairNS=ns, PairEW=ns + 1) for number, ns in tables)
    ruling = f'[[addition]]\nboard = 1\nsession = {session}\nns_pair = 5\new_pair = 6\nresult = "4S N 8"'
    said, is_same = again(form, text, ruling)
    assert (is_same, "cannot hold" in said) == (True, False)


@pytest.mark.parametrize("text", [traveller(1, "1 2 4S N 8|3 4 4S N 9|5 6 4S N 10", CONTRACTS), TABLES])
def test_a_fouled_board_keeps_the_hand_records_deal_and_vulnerability(again, tmp_path, text):
    (tmp_path / "hands.pbn").write_text(tags(Board=1, Dealer="N", Vulnerable="All", Deal=DEAL), encoding="utf-8")
    assert again("pbn", text, "[[fouled]]\nboard = 1\npairs = [1]", tmp_path / "hands.pbn")[1]
    reports = list(map(pbn.check, pbn.load(tmp_path / "out.pbn")))
    assert [result.outcome.score_ns for report in reports for result in report.results] == [-200, -100, 620]
    assert str(reports[-1].game.deal) == DEAL


@FORMS
@pytest.mark.parametrize(("cell", "rulings"), [("NP", ""), ("", FIRST + 'result = "not played"')])
def test_a_board_that_was_not_played_does_not_become_a_missing_result(again, tmp_path, form, cell, rulings):
    rows = f"Board,NS,EW,Contract\n1,1,2,4SN=\n1,3,4,{cell}\n1,5,6,4SN+1\n1,7,8,4SN-1\n"
    (tmp_path / "in.csv").write_text(rows, encoding="utf-8")
    assert again(form, tmp_path / "in.csv", rulings)[1]
    assert pbn.score_event(tmp_path / f"out.{form}").warnings == []


@pytest.mark.parametrize("order", [(), (0, 1), (2, 1, 0)])
def test_points_are_written_only_into_the_games_that_earned_them(order):
    games = list(pbn.loads(TABLES))
    with pytest.raises(ValueError, match="those that were scored, in the same order"):
        list(pbn.with_scores([games[at] for at in order], pbn.score_event(games)))


def test_a_ruling_on_a_game_with_errors_is_not_lost_in_silence(again):
    faulty = TABLES.replace('[Result "9"]', '[Result "19"]')
    said, is_same = again("pbn", faulty, FIRST + 'result = "4S N 12"')
    assert (is_same, "on its own this file gives another" in said) == (False, True)


def test_a_ranking_says_that_it_lacks_the_results(run):
    assert "ranking alone. With --travellers" in run("score", "-", "--format", "csv", stdin=PAIRS).stderr


def test_the_games_that_were_scored_may_be_read_again():
    header = '[Board "1"]\n[Vulnerable "None"]\n[ScoreTable "PairId_NS;PairId_EW;Contract;Declarer;Result"]\n'
    text = header + "1 2 4S N 0\n3 4 4S N -1\n5 6 4S N +1\n"
    (game,) = pbn.with_scores(pbn.loads(text), pbn.score_event(pbn.loads(text)))
    assert list(map(float, game.tables["ScoreTable"].column("MP_NS"))) == [2, 0, 4]
