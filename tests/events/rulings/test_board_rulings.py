"""Rulings that add a result, correct one, or swap its pairs."""

import json
from fractions import Fraction as F  # noqa: N817

import pytest

import pbntools as pbn
from tests.support.events import CONTRACTS, north, played, points, rooms, score, standings, traveller

BOARD = traveller(1, "1 2 420|3 4 170|5 6 -50")
ADD = '[[addition]]\nboard = 4\nns_pair = 2\new_pair = 12\nresult = "2H N 6"\n'


def places(scores):
    return [(one.field, one.id, one.total) for one in scores.ranking]


@pytest.fixture
def whole(cases):
    """The evening with nothing missing and nothing wrong."""
    return score((cases / "rulings" / "missing-row.csv").read_text() + "4,2,12,2H,N,6\n")


def test_an_adjustment_adds_the_line_that_is_missing(ruled):
    scores = ruled("missing-row.csv", "late.toml")
    line = scores.results[-1]
    # Pair 12 has 5 of 20 on its other boards, which is less than average minus.
    assert (line.board.label, line.ns.who, line.ew.who, *points(scores)[-1]) == ("4", "2", "12", F("2.4"), 1)
    assert (standings(scores, "total")["2"], scores.warnings) == (F("10.4"), [])
    assert "added by a ruling" in line.reason


@pytest.mark.parametrize(
    ("name", "ruling"),
    [
        ("missing-row.csv", ADD),
        ("missing-row.csv", '[[addition]]\nboard = 4\npair = 12\nresult = "2H N -2"'),
        ("one-switch.csv", "[[swap]]\nboard = 3\npair = 13"),
        ("one-switch.csv", "[[correction]]\nboard = 3\npair = 13\nns_pair = 1\new_pair = 13"),
        ("wrong-board.csv", "[[correction]]\nboard = 44\nto_board = 4"),
    ],
)
def test_a_slip_that_is_mended_leaves_no_trace_in_the_ranking(ruled, toml, whole, name, ruling):
    scores = ruled(name, toml(ruling))
    assert (places(scores), scores.warnings) == (places(whole), [])
    assert not any(line.is_adjusted for line in scores.results)
    assert sum(bool(line.reason) for line in scores.results) == 1


def test_a_result_that_is_moved_is_scored_at_its_true_vulnerability(toml):
    text = traveller(1, "1 2 4S N 10|3 4 4S N 9|5 6 4S N 11", CONTRACTS) + traveller(2, "1 2 4S N 10", CONTRACTS)
    scores = score(text, rulings=toml("[[correction]]\nboard = 1\npair = 5\nto_board = 2"))
    assert [(line.result.board, line.score_ns) for line in scores.results][2:] == [("2", 650), ("2", 620)]
    assert north(scores) == [2, 0, 2, 0]


def test_a_swap_keeps_the_two_fields_of_a_mitchell(toml):
    text = traveller(1, "1 1 420|2 2 170") + traveller(2, "1 2 620|2 1 170")
    scores = score(text, rulings=toml('[[swap]]\nboard = 1\npair = "1NS"'))
    assert standings(scores, "total") == {"1NS": 2, "2NS": 0, "1EW": 4, "2EW": 2}
    assert {one.field for one in scores.ranking} == set(pbn.Side)


@pytest.mark.parametrize("form", ["table", "json", "csv", "html", "pbn"])
def test_an_assigned_contract_is_in_every_output(run, cases, form):
    files = cases / "rulings" / "board.csv", "--rulings", cases / "rulings" / "correction.toml"
    printed = run("score", *files, "--travellers", "--format", form).stdout
    if form in ("csv", "pbn"):
        printed = run("score", "-", "--format", "json", stdin=printed).stdout
    if form == "table":
        assert "3 13 3NT= N +400 4 8" in " ".join(printed.split())
    elif form == "html":
        assert printed.count("<td>3NT=</td>") == 4
    else:
        (row,) = (row for row in json.loads(printed)["results"] if row["ns"] == "3")
        assert [row[key] for key in ("contract", "declarer", "tricks", "score_ns")] == ["3NT", "N", 9, 400]


def test_the_audit_holds_a_stated_score_to_the_contract_beside_it(toml):
    text = traveller(1, "1 2 4S N 10 420|3 4 4S N 9 -50", CONTRACTS + ";Score_NS")
    scores = score(text, rulings=toml('[[correction]]\nboard = 1\npair = 3\nresult = "4S N 11"'))
    assert (north(scores), pbn.audit_event(scores).differences) == ([0, 2], [])


@pytest.mark.parametrize("kind", ["addition", "adjustment"])
def test_the_missing_room_of_a_match_is_added(toml, kind):
    teams = {"HomeTeam": "Owls", "VisitTeam": "Larks"}
    text = rooms(1, "3NT N 9", "3NT N 9", **teams) + played(2, "4S N 10", Room="Open", **teams)
    scores = score(text, rulings=toml(f'[[{kind}]]\nboard = 2\nroom = "closed"\nresult = "4S N 9"'))
    (match,) = scores.matches
    assert (match.boards, match.home.points, match.away.points, scores.left_out) == (2, 12, 0, [])


def test_four_players_are_added_to_an_individual(toml):
    columns = "PlayerId_North;PlayerId_South;PlayerId_East;PlayerId_West;Score_NS"
    text = traveller(1, "1 2 3 4 420|5 6 7 8 170", columns) + traveller(2, "1 3 2 4 620", columns)
    ruling = "[[addition]]\nboard = 2\nns_pair = [5, 7]\new_pair = [6, 8]\nresult = 650"
    assert standings(score(text, rulings=toml(ruling)), "total") == dict(zip("12345678", (2, 4, 0, 2, 2, 0, 4, 2)))


def test_a_deal_of_a_rubber_is_corrected(toml):
    ruling = toml('[[correction]]\nboard = 1\nresult = "4S N 9"')
    assert score(played(1, "4S N 10"), "rubber", ruling).totals == {pbn.Side.NS: 0, pbn.Side.EW: 50}


@pytest.mark.parametrize(
    ("name", "expected"),
    [("fouled-one.toml", {"1": 60, "11": 60}), ("fouled-two.toml", {"1": 65, "11": 55, "3": 55, "13": 65})],
)
def test_small_groups(ruled, name, expected):
    assert expected.items() <= standings(ruled("board.csv", name, small_groups=True), "average").items()
    assert "--small-groups" in " ".join(ruled("board.csv", name).conventions)


@pytest.mark.parametrize("factoring", [True, False])
def test_a_small_group_of_three_shares_its_ties(ruled, toml, factoring):
    scores = ruled(
        "board.csv", toml("[[fouled]]\nboard = 1\npairs = [1, 3, 6]"), small_groups=True, factoring=factoring
    )
    assert {"1": 65, "6": 65, "3": 50, "11": 55, "13": 70}.items() <= standings(scores, "average").items()


def test_a_board_of_three_tables_is_no_small_group():
    assert north(score(BOARD, small_groups=True)) == [4, 2, 0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (ADD + ADD, "addition 2: 2 has a result on board 4"),
        (ADD.replace("= 12", "= 2"), "cannot play against itself"),
        (ADD.replace("= 12", "= 99"), "99 is not in this event"),
        (ADD.replace("ew_pair = 12\n", ""), "say who sat at the table"),
        ('[[adjustment]]\nboard = 4\npair = "2EW"\nresult = 0', "no result on board 4 for 2EW"),
        ("[[correction]]\nboard = 1\npair = 1", "say what is right"),
        ('[[correction]]\nboard = 1\npair = 1\nresult = "A"', r"use an \[\[adjustment"),
        ("[[correction]]\nboard = 1\npair = 1\nto_board = 9", "there is no board 9"),
        ("[[correction]]\nboard = 1\npair = 1\new_pair = 1", "cannot play against itself"),
        ("[[swap]]\nboard = 1\npair = 1\n[[swap]]\nboard = 1\npair = 11", "an earlier swap"),
    ],
)
def test_what_cannot_be_mended_is_refused(ruled, toml, text, message):
    with pytest.raises(pbn.ScoringError, match=message):
        ruled("missing-row.csv", toml(text))


def test_a_pair_is_not_added_to_a_board_that_it_was_never_to_play(toml):
    text = traveller(1, "1 2 420|3 4 170|5 6 50") + traveller(2, "1 4 420|3 2 170")
    with pytest.raises(pbn.ScoringError, match="do not show whom they met"):
        score(text, rulings=toml('[[adjustment]]\nboard = 2\npair = 5\nresult = "A"'))


def test_small_groups_give_a_real_events_published_figures(corpus):
    scores = pbn.score_event(pbn.load(corpus / "ruter/pairs.pbn"), conventions=pbn.Conventions(small_groups=True))
    assert pbn.audit_event(scores).differences == []


def test_a_board_that_a_correction_emptied_takes_no_addition(ruled, toml):
    moved = "[[correction]]\nboard = 44\nto_board = 4\n"
    with pytest.raises(pbn.ScoringError, match="there is no board 44"):
        ruled("wrong-board.csv", toml(moved + ADD.replace("board = 4", "board = 44")))


def test_average_plus_may_be_given_as_a_decimal():
    scores = score(traveller(1, "1 2 420|3 4 170|5 6 A+"), "cross-imps", average_imps=1.2)
    assert points(scores)[-1] == (F(6, 5), F(-6, 5))
