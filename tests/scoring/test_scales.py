"""IMPs, matchpoints, datums and victory points, against the Laws' and the WBF's own figures."""

from fractions import Fraction
from itertools import pairwise

import pytest

import pbntools as pbn
from pbntools.scoring.butler import datum
from pbntools.scoring.exact import rounded, total
from pbntools.scoring.imps import IMP_SCALE, IMP_SCALE_1948

LAW_78B = "20 50 90 130 170 220 270 320 370 430 500 600 750 900 1100 1300 1500 1750 2000 2250 2500 3000 3500 4000"
OF_1948 = "20 70 140 220 350 500 750 1000 1250 1500 2000 2500 3000 3500 4000"
WBF = {
    8: {0: "10", 1: "10.44", 10: "13.78", 17: "15.75", 43: "20", 200: "20"},
    12: {1: "10.36", 42: "19.02", 44: "19.24", 49: "19.74", 52: "20"},
    16: {1: "10.31", 14: "13.75", 27: "16.26", 59: "19.93", 60: "20"},
}


@pytest.mark.parametrize(("scale", "steps"), [(IMP_SCALE, LAW_78B), (IMP_SCALE_1948, OF_1948)], ids=["now", "1948"])
def test_each_step_of_the_imp_scale(scale, steps):
    for imps, least in enumerate(map(int, steps.split()), 1):
        assert [pbn.imps(gap, scale) for gap in (least - 10, least, -least)] == [imps - 1, imps, -imps]
    assert pbn.imps(15_200, scale) == len(steps.split())


def test_matchpoints():
    assert pbn.matchpoints([420, 450, -50, 420]) == [3, 6, 0, 3]


def test_neuberg():
    assert str(rounded(pbn.matchpoints([0, 50, 100, 150, 200, 250], expected=7)[2], 4)) == "4.8333"
    with pytest.raises(ValueError, match="there are 2 results"):
        pbn.matchpoints([0, 50], expected=1)


@pytest.mark.parametrize(
    ("scores", "options", "expected"),
    [
        ({1430: 1, 420: 1, 450: 1, -50: 1}, {}, 440),
        ({-1430: 1, -420: 1, -450: 1, 50: 1}, {}, -440),
        ({420: 3, -50: 1}, {}, 420),
        ({420: 1, -50: 1}, {}, 190),
        ({420: 3, -50: 1}, {"drop": 0}, 300),
        ({-800: 1, 100: 1, 110: 1, 420: 1, 450: 1}, {"median": True}, 110),
    ],
)
def test_datum(scores, options, expected):
    assert datum(scores, **options) == expected


@pytest.mark.parametrize("boards", WBF)
def test_victory_points(boards):
    for margin, points in WBF[boards].items():
        assert pbn.victory_points(margin, boards) == Fraction(points) == 20 - pbn.victory_points(-margin, boards)


def test_no_imp_is_worth_more_than_the_one_before_it():
    for boards in range(1, 65):
        steps = [more - less for less, more in pairwise(pbn.victory_points(margin, boards) for margin in range(125))]
        assert all(first >= second >= 0 for first, second in pairwise(steps))


def test_halves_go_away_from_zero():
    assert [str(rounded(Fraction(value), 2)) for value in ("0.125", "-0.125", "2.675")] == ["0.13", "-0.13", "2.68"]


def test_sums_are_exact():
    assert total([Fraction(1, 3), 2, Fraction(1, 6), Fraction(1, 3)]) == Fraction(17, 6)
