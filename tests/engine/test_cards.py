import pickle

import pytest

from pbntools import (
    Bid,
    Call,
    Card,
    Contract,
    Rank,
    Risk,
    Seat,
    Side,
    Strain,
    Suit,
    Vulnerability,
    board_dealer,
    board_vulnerability,
)


@pytest.mark.parametrize("text", ["HT", "ht", "H10", "♥T", "♡10"])
def test_a_card_has_one_identity_however_it_is_spelled(text):
    assert Card.parse(text) is Card(Suit.HEARTS, Rank.TEN)


def test_cards_and_calls_keep_their_identity_through_pickle():
    for value in (Card.parse("SA"), Call.parse("3NT"), Call.parse("XX")):
        assert pickle.loads(pickle.dumps(value)) is value


def test_cards_and_calls_cannot_be_changed():
    with pytest.raises(AttributeError):
        Card.parse("SA").rank = Rank.TWO
    with pytest.raises(AttributeError):
        Call.parse("1C").level = 2


@pytest.mark.parametrize(
    "make", [lambda: Card.parse("S1"), lambda: Call.parse("8C"), lambda: Bid(0, Strain.CLUBS), lambda: Seat.parse("X")]
)
def test_what_does_not_exist_is_refused(make):
    with pytest.raises(ValueError, match=r"is not a|runs from"):
        make()


def test_a_suit_is_not_a_strain():
    assert Strain.HEARTS != Suit.HEARTS
    assert (Strain.HEARTS.trump, Strain.NOTRUMP.trump) == (Suit.HEARTS, None)


def test_contracts_are_spelled_for_files_and_for_people():
    contract = Contract(4, Strain.SPADES, Risk.REDOUBLED)
    assert (str(contract), contract.symbol, contract.target) == ("4SXX", "4♠XX", 10)
    assert [contract.margin(tricks) for tricks in (8, 10, 11)] == ["-2", "=", "+1"]


def test_seats_run_clockwise_and_north_is_not_false():
    assert (Seat.WEST.lho, Seat.WEST.partner, Seat.WEST.rho) == (Seat.NORTH, Seat.EAST, Seat.SOUTH)
    assert (Seat.NORTH or Seat.EAST) is Seat.NORTH
    assert Seat.SOUTH.side.opponents is Side.EW
    assert [seat for seat in Seat if seat in Vulnerability.EW] == [Seat.EAST, Seat.WEST]


def test_the_board_cycle_is_that_of_law_2():
    marked = {"None": (1, 8, 11, 14), "NS": (2, 5, 12, 15), "EW": (3, 6, 9, 16), "All": (4, 7, 10, 13)}
    for name, boards in marked.items():
        assert {board_vulnerability(board + 16 * turn) for board in boards for turn in range(3)} == {
            Vulnerability(name)
        }
    assert "".join(board_dealer(board).letter for board in range(1, 10)) == "NESWNESWN"
    with pytest.raises(ValueError, match="from 1"):
        board_dealer(0)
