import pytest

from pbntools import PASSED_OUT, Auction, Call, IllegalMoveError, Seat


def auction(calls):
    return Auction(Seat.NORTH, map(Call.parse, calls.split()))


@pytest.mark.parametrize(
    ("calls", "contract", "declarer"),
    [
        ("1S P 4S P P P", "4S", "N"),
        ("P P P 1NT P P P", "1NT", "W"),
        ("1H 1S 2S P 4S P P P", "4S", "S"),  # East named spades first, but for the other side
        ("1C P 1H P 2H P 3C P 4H P P P", "4H", "S"),
        ("1S P P X P P P", "1SX", "N"),
        ("1S X P P XX P P P", "1SXX", "N"),
        ("1S X XX 2C P P P", "2C", "W"),
        ("1S X P 2H P P 2S P P P", "2S", "N"),
    ],
)
def test_contract_and_declarer(calls, contract, declarer):
    made = auction(calls)
    assert (str(made.contract), made.declarer.letter) == (contract, declarer)


def test_four_passes_end_an_auction_with_no_bid_and_three_do_not():
    assert (auction("P P P").ended, auction("P P P").contract) == (False, None)
    assert (auction("P P P P").contract, auction("P P P P").declarer) == (PASSED_OUT, None)


@pytest.mark.parametrize(
    ("calls", "call", "law", "words"),
    [
        ("1S", "1H", "18D", "East bids 1♥, which is not higher than North's 1♠"),
        ("1S", "1S", "18D", "not higher"),
        ("P", "X", "19A", "nobody has bid"),
        ("1S P", "X", "19A", "their own side's bid"),
        ("1S X P", "X", "19A", "already doubled"),
        ("1S X XX", "X", "19A", "already redoubled"),
        ("1S P", "XX", "19B", "not doubled"),
        ("1S X P", "XX", "19B", "their own side doubled"),
        ("1S X 2S P", "XX", "19B", "not doubled"),
        ("1S P P P", "P", "39", "after the auction has ended"),
    ],
)
def test_an_illegal_call_cites_its_law_and_changes_nothing(calls, call, law, words):
    made = auction(calls)
    before = (made.turn, list(made.calls))
    with pytest.raises(IllegalMoveError, match=words) as refusal:
        made.call(Call.parse(call))
    assert refusal.value.law == f"Law {law}"
    assert (made.turn, made.calls) == before


def test_legal_calls():
    assert {str(call) for call in auction("7S").legal_calls()} == {"Pass", "X", "7NT"}
    assert {str(call) for call in auction("7NT X").legal_calls()} == {"Pass", "XX"}


def test_an_accepted_insufficient_bid_sets_the_level():
    made = auction("2S")
    made.call(Call.parse("1H"), accepted=True)
    for call in ("1S", "P", "P", "P"):
        made.call(Call.parse(call))
    assert (str(made.contract), made.declarer) == ("1S", Seat.NORTH)


def test_a_player_who_was_skipped_gets_a_turn_before_the_auction_ends():
    """Law 17D3."""
    made = auction("1D")
    made.skip()
    for _ in range(3):
        made.call(Call.parse("P"))
    assert (made.ended, made.turn) == (False, Seat.EAST)
