import pytest

from pbntools import Seat, parse_contract
from pbntools.scoring.notation import parse_result, read_result


@pytest.mark.parametrize(
    ("text", "contract", "declarer", "tricks"),
    [
        ("4HX 11", "4HX", None, 11),
        ("4♥\ufe0f−2", "4H", None, 8),
        ("3n=", "3NT", None, 9),
        ("3 SA redoubled 0", "3NTXX", None, 0),
        ("4DD+1", "4DX", None, 11),
        ("3NS=", "3NT", Seat.SOUTH, 9),
        ("3NN", "3NT", Seat.NORTH, None),
        ("4SWx-4", "4SX", Seat.WEST, 6),
        ("4SxxW+0", "4SXX", Seat.WEST, 10),
        ("4Sx by North - 1", "4SX", Seat.NORTH, 9),
        ("2C/E", "2C", Seat.EAST, None),
        ("2C-E-1", "2C", Seat.EAST, 7),
        ("4S  N 10", "4S", Seat.NORTH, 10),
    ],
)
def test_a_result_is_read_in_each_spelling(text, contract, declarer, tricks):
    written = read_result(text)
    assert (str(written.contract), written.declarer, written.tricks) == (contract, declarer, tricks)


@pytest.mark.parametrize("text", ["", "Pass", "8S=", "4", "4P=", "4SXXX", "4SxxNx", "4S N S", "4S+", "4S 100", "4S=1"])
def test_what_is_no_contract_is_refused(text):
    assert read_result(text) is None


@pytest.mark.parametrize("strain", ["S", "d", "NT", "n", "SA", "♡", "♣\ufe0e"])
def test_a_contract_means_the_same_as_in_a_contract_tag(strain):
    for risk in ("", "x", "XX", "*", "**", "×", "××", "D", "R", "Dbl", "Rdbl", "Redbl", "Doubled", "Redoubled"):
        written = read_result(f"3{strain}{risk} E -1")
        assert written.contract == parse_contract(f"3{strain}{risk}") == parse_contract(written.contract_text)


@pytest.mark.parametrize(
    ("text", "cause"), [("4S", "give the result"), ("7S+1", "14 tricks"), ("4SN=", "not a contract")]
)
def test_a_result_to_score_needs_possible_tricks_and_no_declarer(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_result(text)
