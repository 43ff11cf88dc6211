"""Chicago and rubber, as whole sessions."""

import pytest

from pbntools import Side
from tests.support.events import played, score


def session(*results, **tags):
    return "".join(played(number, result, **tags) for number, result in enumerate(results, 1))


def totals(text, method):
    both = score(text, method).totals
    return both[Side.NS], both[Side.EW]


def vulnerable(text, method):
    return " ".join(str(line.board.vulnerable) for line in score(text, method).results)


def test_part_scores_carry_over_only_in_classic_chicago():
    text = session("2H N 8", "1C N 6", "1C N 6", "2D N 8")
    assert totals(text, "chicago") == (200, 150)
    assert totals(text, "chicago-classic") == (600, 150)


def test_a_part_score_on_the_fourth_deal_earns_100():
    assert totals(session("2H N 8", "3NT E 9", "1C N 6", "2D N 8"), "chicago-classic") == (60 + 40 + 100, 600 + 100)


def test_a_passed_out_deal_is_not_one_of_the_four():
    text = session("1C N 7", "Pass", "1C N 7", "1C N 7", "1C N 7", "1C N 7")
    assert vulnerable(text, "chicago") == "None EW EW NS All None"


@pytest.mark.parametrize(
    ("results", "expected"),
    [
        (["4S N 10", "3NT N 9"], (120 + 100 + 700, 0)),
        (["4S N 10", "4H E 10", "3NT N 10"], (120 + 100 + 30 + 500, 120)),
        (["2S N 8", "2C N 8", "6SX N 12"], (60 + 40 + 360 + 50 + 750 + 700, 0)),
        (["4S N 10", "4SX N 8"], (120 + 300, 500)),
        (["2S N 8", "4H E 10", "2C N 8"], (60 + 40 + 100, 120 + 300)),
        (["2S N 8", "2H E 8"], (60, 60)),
        (["4S N 10", "4H E 10"], (120, 120)),
        (["4S N 10", "4S N 10", "1NT E 7"], (240 + 700, 40 + 100)),
    ],
)
def test_rubber(results, expected):
    assert totals(session(*results), "rubber") == expected


@pytest.mark.parametrize(
    ("result", "honours"), [("1S N 6", (150, 0)), ("1H N 6", (0, 100)), ("1D N 6", (0, 0)), ("1NT N 6", (150, 0))]
)
def test_honours_count_for_whoever_holds_them(result, honours):
    text = session(result, Deal="N:AKQJT.A2.A32.A32 987.KQJT.KQ4.K54 654.987.J765.Q76 32.6543.T98.JT98")
    assert totals(text, "rubber") == totals(text, "chicago-classic") == (honours[0], honours[1] + 50)
    assert totals(text, "chicago") == (0, 50)


def test_the_session_sets_the_vulnerability():
    scores = score(session("4S N 10", "4S N 9", Vulnerable="None"), "rubber")
    assert scores.results[1].points_ew == 100
    assert scores.warnings[0].startswith("game 2 has Vulnerable None, but the session makes it NS")


def test_a_rubber_may_start_part_way():
    text = session("2C N 8", ScoreRubberHistory="NS 0 30 / 120 60 EW 0 0 / 0 0")
    assert totals(text, "rubber") == (30 + 120 + 60 + 40 + 700, 0)


def test_an_unknown_result_is_not_zero():
    assert score(session("4S N ?"), "rubber").totals == {}
    scores = score(session("4S N ?", "1C N 7"), "rubber")
    assert "game 1 is left out, so the part-scores and games after it may be wrong" in scores.warnings


def test_old_penalties_count_in_a_rubber(ruled):
    # Five down doubled and not vulnerable was 100, and 200 for each further trick.
    assert ruled("rubber-oldmp.pbn").totals == {Side.NS: 0, Side.EW: 900}
