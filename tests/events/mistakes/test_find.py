"""Mistakes of entry, which `validate` and `score` find alike."""

import json

import pytest

import pbntools as pbn
from pbntools.events.mistakes import validate_event
from tests.support.events import CONTRACTS, DEAL, tags, traveller
from tests.support.records import HANDS

OF_THE_MOVEMENT = {
    "missing-result",
    "wrong-board",
    "wrong-pair",
    "board-played-once",
    "wrong-way-round",
    "board-played-twice",
}


@pytest.fixture
def found(run):
    """The code, line and message of each warning on some files, once both commands are seen to agree."""

    def find(*paths):
        files = json.loads(run("validate", *paths, "--format", "json").stdout)["files"]
        told = [one for file in files for one in file["findings"] if one["severity"] != "note"]
        scored = json.loads(run("score", *paths, "--format", "json").stdout)
        both = [
            [(one["code"], one["line"], one["message"]) for one in each] for each in (told, scored.get("mistakes", []))
        ]
        assert both[0] == both[1]
        assert all(any(message in warning for warning in scored["warnings"]) for _, _, message in both[0])
        return both[0]

    return find


@pytest.fixture
def sheet(cases, tmp_path):
    """Writes one of our sheets with some rows changed, and gives its path."""

    def write(name, changes):
        text = (cases / "events" / name).read_text(encoding="utf-8")
        for old, new in changes.items():
            assert old in text
            text = text.replace(old, new)
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


@pytest.mark.parametrize(
    ("name", "changes", "code", "line", "words"),
    [
        ("one-switch.csv", {}, "wrong-way-round", 8, ["board 3", "--fields 2"]),
        ("wrong-board.csv", {}, "wrong-board", 12, ["board 44", "may be board 4"]),
        ("missing-row.csv", {}, "missing-result", 12, ["board 4", "2 v 12"]),
        ("wrong-board.csv", {"44,2,12": "3,2,12"}, "wrong-board", 12, ["two results on board 3", "may be board 4"]),
        ("wrong-board.csv", {"44,2,12": "6,2,12"}, "wrong-board", 12, ["on board 6", "may be board 4"]),
        ("wrong-board.csv", {"44,2,12": "4,2,13"}, "wrong-pair", 12, ["pair 13", "may be pair 12"]),
        ("wrong-board.csv", {"44,2,12": "4,2,21"}, "wrong-pair", 12, ["pair 21", "may be pair 12"]),
        ("wrong-board.csv", {"44,2,12,2H,N,6": "4,2,12,,,"}, "missing-result", 12, ["2 v 12", "no result"]),
        ("results.csv", {"4,1,3": "4,3,1"}, "wrong-way-round", 11, ["1NS v 3EW"]),
        ("results.csv", {"6,3,3,4S,W,11\n": "6,3,3,4S,W,11\n9,1,2,4S,W,11\n"}, "board-played-once", 20, ["board 9"]),
        ("results.csv", {"6,3,3,4S,W,11\n": "6,3,3,4S,W,11\n" * 2}, "board-played-twice", 20, ["board 6"]),
    ],
)
def test_each_slip_has_one_warning_with_its_line_and_mend(found, sheet, name, changes, code, line, words):
    (warning,) = found(sheet(name, changes))
    assert warning[:2] == (code, line)
    assert [word for word in words if word not in warning[2]] == []


def test_a_stray_result_in_the_second_form_of_a_fouled_board(cases):
    header, *rows = (cases / "events" / "wrong-board.csv").read_text(encoding="utf-8").splitlines()
    rows = [row + ("," if not row.startswith("44,") else ",All") for row in rows]
    text = "\n".join([header + ",Vulnerable", *rows]).replace("44,2,12", "1,7,8").replace("3,2,12", "3,7,8")
    (slip,) = [one for one in pbn.score_event(pbn.loads(text)).mistakes if one.line == 12]
    assert (slip.code, "may be board 4" in slip.message) == ("wrong-board", True)


def test_a_whole_round_that_is_missing(found, sheet):
    warnings = found(sheet("missing-row.csv", {"3,2,12,1NT,E,7\n": ""}))
    assert [(code, message[:32]) for code, _, message in warnings] == [
        ("missing-result", f"board {board} has no result for 12 and") for board in (3, 4)
    ]


def test_an_arrow_switch_a_sit_out_and_an_unplayed_board_are_no_slips(found, sheet):
    switched = {
        f"\n{board},{ns},{ew},": f"\n{board},{ew},{ns}," for board in (5, 6) for ns, ew in ((1, 12), (2, 11), (3, 13))
    }
    assert found(sheet("wrong-board.csv", {"44,": "4,", **switched})) == []
    assert found(sheet("wrong-board.csv", {"44,2,12,2H,N,6": "4,2,12,NP,,"})) == []
    path = sheet("wrong-board.csv", {"44,": "4,"})
    path.write_text("".join(row for row in path.read_text().splitlines(keepends=True) if ",13," not in row))
    assert found(path) == []


def test_results_in_two_files_have_no_gaps(found, cases, tmp_path):
    header, *rows = (cases / "events" / "results.csv").read_text(encoding="utf-8").splitlines(keepends=True)
    (tmp_path / "a.csv").write_text(header + "".join(rows[::2]))
    (tmp_path / "b.csv").write_text(header + "".join(rows[1::2]))
    assert found(tmp_path / "a.csv", tmp_path / "b.csv") == []


def test_results_are_held_against_hands_in_another_file(found, tmp_path):
    (tmp_path / "hands.pbn").write_text(f'[Board "1"]\n[Dealer "N"]\n[Vulnerable "None"]\n[Deal "N:{HANDS}"]\n')
    deal = pbn.parse_deal(f"N:{HANDS}")
    east, south = (next(iter(deal[seat])) for seat in (pbn.Seat.EAST, pbn.Seat.SOUTH))
    rows = f"Board,NS,EW,Contract,Declarer,Tricks,Lead\n1,1,2,1NT,N,5,{east}\n1,3,4,1NT,N,6,{south}\n"
    (tmp_path / "results.csv").write_text(rows)
    assert found(tmp_path / "results.csv") == []
    for files in (["hands.pbn", "results.csv"], ["results.csv", "hands.pbn"]):
        assert [one[:2] for one in found(*(tmp_path / name for name in files))] == [("lead-not-held", 3)]


def test_the_option_or_the_ruling_that_is_named_ends_the_warning(cases):
    switched = pbn.score_event(cases / "events" / "one-switch.csv", conventions=pbn.Conventions(fields=2))
    assert (switched.warnings, len({one.field for one in switched.ranking})) == ([], 2)
    late = cases / "rulings" / "late.toml"
    assert pbn.score_event(cases / "events" / "missing-row.csv", rulings=late).warnings == []


def test_an_archive_is_not_held(cases, monkeypatch):
    monkeypatch.setattr(validate_event, "MOST_RESULTS", 10)
    assert [one.code for one in pbn.validate(cases / "events" / "missing-row.csv")] == ["assumed-from-board"]


def test_a_stream_is_checked_too(run, cases):
    text = (cases / "events" / "missing-row.csv").read_bytes()
    for jobs in (1, 2):
        assert "missing-result" in run("validate", "-", "--jobs", jobs, stdin=text).output


@pytest.mark.parametrize("folder", ["ruter", "magic-contest", "realbridge", "championship/41284.pbn"])
def test_real_events_that_were_checked_before_they_were_published_have_no_slips(corpus, folder):
    paths = sorted((corpus / folder).iterdir()) if (corpus / folder).is_dir() else [corpus / folder]
    assert [one for path in paths for one in pbn.validate(path) if one.code in OF_THE_MOVEMENT] == []


@pytest.mark.parametrize(
    ("results", "expected"),
    [
        ("Board,NS,EW,Contract,By,Tricks,Score\n1,1,2,4S,N,10,620\n1,3,4,4S,N,10,420\n", [("score-mismatch", 3)]),
        ("Board,Contract,By,Tricks,Score\n1,4S,N,10,420\n1,4S,N,10,620\n", [("score-mismatch", 2)]),
        ("Board,NS,EW,Score\n1,1,2,-50\n1,3,4,1430\n", [("impossible-score", 2)]),
        ("Board,Score\n1,-50\n1,1430\n", [("impossible-score", 2)]),
        (traveller(1, "1 2 4S N 10 620|3 4 4S N 10 420", CONTRACTS + ";Score_NS"), [("score-mismatch", 4)]),
        ("Board,Vul,Contract,By,Tricks,Score\n1,None,4S,N,10,620\n1,None,4S,N,10,420\n", [("score-mismatch", 2)]),
    ],
)
def test_scores_are_held_to_the_hand_records_vulnerability_unless_they_state_their_own(tmp_path, results, expected):
    (tmp_path / "hands.pbn").write_text(tags(Board=1, Dealer="N", Vulnerable="All", Deal=DEAL), encoding="utf-8")
    (tmp_path / ("results.csv" if "," in results else "results.pbn")).write_text(results, encoding="utf-8")
    assert [(one.code, one.line) for one in pbn.validate(tmp_path) if "score" in one.code] == expected
