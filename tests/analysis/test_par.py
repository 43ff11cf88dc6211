"""Par needs only a table, so these tests run without the solver."""

import pytest

import pbntools as pbn
from pbntools.analysis.par import par_of


def table(**tricks):
    """Six tricks everywhere, except as in `NS_S=10` or `N_NT=7`."""
    figures = {seat: dict.fromkeys(pbn.Strain, 6) for seat in pbn.Seat}
    for key, count in tricks.items():
        seats, strain = key.split("_")
        for seat in map(pbn.Seat.parse, seats):
            figures[seat][pbn.Strain(strain)] = count
    return figures


@pytest.mark.parametrize(
    ("tricks", "dealer", "vulnerable", "score", "contracts"),
    [
        ({}, "N", "None", 0, []),
        ({"NS_S": 10}, "N", "None", 420, ["4S NS ="]),
        ({"NS_S": 11, "NS_H": 11}, "E", "NS", 650, ["4H NS +1", "4S NS +1"]),
        ({"N_NT": 9, "S_NT": 8}, "S", "All", 600, ["3NT N ="]),
        ({"EW_C": 13, "NS_C": 0}, "N", "All", -2000, ["7DX NS -7", "7HX NS -7", "7SX NS -7", "7NTX NS -7"]),
        ({"NS_H": 10, "EW_S": 8}, "N", "None", 300, ["4SX EW -2"]),
        ({"NS_H": 10, "EW_S": 8}, "N", "EW", 420, ["4H NS ="]),
        ({"NS_H": 11, "EW_S": 8}, "N", "None", 450, ["5H NS ="]),
        ({"NS_S": 9}, "N", "All", 140, ["1S NS +2"]),
        ({"NS_S": 9}, "N", "None", 140, ["2S NS +1"]),
        ({"NS_NT": 7, "EW_NT": 7}, "S", "None", 90, ["1NT NS ="]),
        ({"NS_NT": 7, "EW_NT": 7}, "W", "None", -90, ["1NT EW ="]),
        ({"S_NT": 7, "E_NT": 7}, "N", "None", -90, ["1NT E ="]),
    ],
)
def test_par(tricks, dealer, vulnerable, score, contracts):
    par = par_of(table(**tricks), pbn.Seat.parse(dealer), pbn.Vulnerability(vulnerable))
    assert (par.score_ns, list(map(str, par.contracts))) == (score, contracts)


def test_the_old_penalties_make_a_sacrifice_cheaper():
    figures, marks = table(NS_S=12, EW_C=8), (pbn.Seat.NORTH, pbn.Vulnerability.NONE)
    assert par_of(figures, *marks).score_ns == 980
    assert par_of(figures, *marks, old_penalties=True).score_ns == 900


def test_par_is_unknown_only_where_it_depends_on_what_is_unknown():
    assert par_of(table(), None, None).symbol == "0: passed out"
    assert par_of(table(NS_S=10), None, pbn.Vulnerability.NONE).symbol == "NS +420: 4♠ NS ="
    assert par_of(table(NS_S=10), pbn.Seat.NORTH, None) is None
    assert par_of(table(NS_NT=7, EW_NT=7), None, pbn.Vulnerability.NONE) is None
