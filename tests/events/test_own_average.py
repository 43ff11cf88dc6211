"""Law 12C2(c), and awards that a file gives only as points."""

from fractions import Fraction as F  # noqa: N817

import pytest

from tests.support.events import CONTRACTS, points, rooms, score, standings, traveller


def test_each_player_of_an_individual_gets_his_own_average(ruled):
    averages = standings(ruled("law12-individual.pbn"), "average")
    # Players 1 and 4 share average plus, after two tops and two bottoms.
    assert (averages["1"], averages["4"], averages["2"]) == (100, 20, F(140, 3))
    assert standings(ruled("law12-individual.pbn", fixed_averages=True), "average")["1"] == F(260, 3)


@pytest.mark.parametrize(("fixed", "imps"), [(False, 10), (True, 3)])
def test_a_team_gets_its_own_average(ruled, fixed, imps):
    (match,) = ruled("law12-teams.pbn", "law12-teams.toml", fixed_averages=fixed).matches
    assert (match.swings[2].points, match.home.points) == ((imps, -imps), 20 + imps)


def test_a_team_that_is_behind_still_gets_three_imps(ruled, toml):
    ruling = toml('[[adjustment]]\nboard = 3\nroom = "Closed"\nns = "A+"\new = "A-"')
    assert ruled("law12-teams.pbn", ruling).matches[0].swings[2].points == (-3, 3)


def test_a_team_gets_its_own_average_at_board_a_match(toml):
    text = rooms(1, "4S N 10", "4S N 9") + rooms(2, "4S N 9", "4S N 9")
    ruling = toml('[[adjustment]]\nboard = 2\nroom = "Open"\nns = "A+"\new = "A-"')
    assert score(text, "board-a-match", ruling).matches[0].swings[1].points == (1, 0)


def test_matchpoints_with_a_caret_are_an_award(ruled):
    averages = standings(ruled("artificial-mp.pbn"), "average")
    assert (averages["5"], averages["6"], averages["1"]) == (60, 40, F("87.5"))


@pytest.mark.parametrize(
    ("real", "awarded", "expected"),
    [
        (("1.75 0.25", "0.25 1.75"), "1.2 1.2", (F("2.4"), F("2.4"))),
        (("- -", "- -"), "^2.4 ^1.6", (F("2.4"), F("1.6"))),
        (("- -", "- -"), "2.4 1.6", (None, None)),
        (("2 0", "0 2"), "0 0", (None, None)),
    ],
    ids=["half scale", "no other points", "top unknown", "not played"],
)
def test_stated_matchpoints_count_on_the_files_own_top(real, awarded, expected):
    rows = f"1 2 4S N 10 {real[0]}|3 4 4S N 9 {real[1]}|5 6 - - - {awarded}"
    assert points(score(traveller(1, rows, CONTRACTS + ";MP_NS;MP_EW")))[2] == expected
