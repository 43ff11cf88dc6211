"""Hands and auctions for the bidding tests."""

import pbntools as pbn

PACK = [pbn.Card(suit, rank) for suit in pbn.Suit for rank in pbn.Rank]


def hand(text):
    return pbn.parse_deal(f"N:{text} - - -")[pbn.Seat.NORTH]


def auction(calls=""):
    return pbn.Auction(pbn.Seat.NORTH, map(pbn.Call.parse, calls.split()))


def random_hands(rng):
    pack = rng.sample(PACK, len(PACK))
    return [pbn.Hand.of(pack[seat::4]) for seat in pbn.Seat]


def within(cards, shown):
    """Whether a hand lies in the ranges of a Meaning or a Shown."""
    lengths = all(least <= len(cards.cards(suit)) <= most for suit, (least, most) in shown.lengths.items())
    return lengths and shown.hcp[0] <= cards.hcp <= shown.hcp[1]
