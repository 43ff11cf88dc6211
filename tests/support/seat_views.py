"""Positions for the card player, written as a bridge book would give them."""

import pbntools as pbn
from pbntools.engine.seat_view import SeatView

SUITS = "SHDC"


def view_of(play, declarer, contract=None, auction=None):
    """What the player who chooses the next card has seen."""
    seat = declarer if play.turn is declarer.partner else play.turn
    return SeatView.of(seat, play.deal, play=play, auction=auction, contract=contract, declarer=declarer)


def position(contract, hands, cards="", calls="", turns=0, suits=SUITS):
    """A view with South as declarer and dealer. `hands` is like `S:AK2.… N:…`, and leaves out those that are hidden.

    It may be moved some `turns` clockwise, and have its spades, hearts, diamonds and clubs renamed as `suits`.
    """
    rename = str.maketrans(SUITS, suits)
    given = dict(hand.split(":") for hand in hands.split())
    dealt = []
    for seat in "NESW":
        holdings = dict(zip(suits, given[seat].split("."))) if seat in given else None
        dealt.append(".".join(holdings[suit] for suit in SUITS) if holdings else "-")
    deal = pbn.parse_deal("N:" + " ".join(dealt)).rotated(turns)
    assert deal.is_playable
    assert deal.size == 13
    declarer, bid = pbn.Seat.SOUTH.after(turns), pbn.parse_contract(contract.translate(rename))
    auction = None
    if calls:
        auction = pbn.Auction(declarer)
        for call in calls.translate(rename).split():
            auction.call(pbn.Call.parse(call))
    play = pbn.Play(deal, bid.strain, declarer.lho, map(pbn.Card.parse, cards.translate(rename).split()))
    return view_of(play, declarer, bid, auction)


def random_deal(rng, wild=False):
    """A whole deal. A wild one is shuffled so little that it has long suits and voids."""
    pack = [pbn.Card(suit, rank) for suit in pbn.Suit for rank in pbn.Rank]
    pack.sort(key=lambda card: rng.random() + (SUITS.index(card.text[0]) / 5 if wild else 0))
    return pbn.Deal(tuple(pbn.Hand.of(pack[13 * seat : 13 * seat + 13]) for seat in rng.sample(range(4), 4)))
