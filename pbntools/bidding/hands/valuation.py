"""How a hand is counted: its points for notrump and for each trump suit, its stoppers and its suits' quality."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from pbntools.engine.cards import SUITS
from pbntools.engine.hand import Hand, Shape, length_points

MOST_ADJUSTMENT = 2
"""The honours move a hand's points by no more than this, either way."""

_HCP = {"A": 4, "K": 3, "Q": 2, "J": 1}
# What each card is worth beyond its high-card points, in tenths of a point.
_IN_NOTRUMP = {"A": 3, "Q": -2, "J": -1, "T": 3, "9": 1}
_IN_A_SUIT = {"A": 7, "K": -1, "Q": -7, "J": -4, "T": 2}
_IN_TRUMPS = {"A": 10, "K": 5, "Q": 1, "J": 2, "T": 5}
_BARE_HONOUR = {"K": -11, "Q": -7, "J": -5}
_SHORT_HONOUR = -3
_SHORTNESS = {0: 4, 1: 2, 2: 1}
_SHORTNESS_WITH_FEW_TRUMPS = {0: 2, 1: 1, 2: 1}


class Holding(NamedTuple):
    """What counts in one suit of a hand."""

    ranks: str
    hcp: int
    stopped: bool
    top_honours: int
    """How many of the ace, king and queen it has."""
    quality: int
    """How many of the top five cards it has, and one more for two of the top three."""
    notrump_tenths: int
    suit_tenths: int
    trump_tenths: int


class Valuation(NamedTuple):
    """A hand as the bidder sees it. The holdings run from spades to clubs."""

    shape: Shape
    hcp: int
    holdings: tuple[Holding, ...]

    @classmethod
    def of(cls, hand: Hand) -> Valuation:
        """The valuation of a hand."""
        return cls(hand.shape, hand.hcp, tuple(holding_of(hand.holding(suit)) for suit in SUITS))


@cache
def holding_of(ranks: str) -> Holding:
    """The worth of a suit's cards, written from the top as in `AQ7`."""
    length = len(ranks)
    stopped = any(rank in ranks and length > guards for guards, rank in enumerate("AKQJ"))
    quality = sum(rank in ranks for rank in "AKQJT")
    top_honours = sum(rank in ranks for rank in "AKQ")
    if top_honours >= 2:
        quality += 1
    unguarded = _BARE_HONOUR.get(ranks, 0)
    if length == 2 and ("Q" in ranks or "J" in ranks):
        unguarded = _SHORT_HONOUR
    return Holding(
        ranks,
        sum(_HCP.get(rank, 0) for rank in ranks),
        stopped,
        top_honours,
        quality,
        sum(_IN_NOTRUMP.get(rank, 0) for rank in ranks) + unguarded,
        sum(_IN_A_SUIT.get(rank, 0) for rank in ranks) + unguarded,
        sum(_IN_TRUMPS.get(rank, 0) for rank in ranks),
    )


@cache
def trump_points(shape: Shape, trumps: int) -> int:
    """What a shape adds when the suit at this index is trumps: its short suits, and its trumps over or under four."""
    held = shape[trumps]
    scale = _SHORTNESS if held >= 3 else _SHORTNESS_WITH_FEW_TRUMPS
    return max(held - 4, -2) + sum(scale.get(length, 0) for at, length in enumerate(shape) if at != trumps)


@cache
def _shape_tenths(shape: Shape, trumps: int) -> int:
    """Whole points overrate a doubleton and underrate a singleton."""
    side = shape[:trumps] + shape[trumps + 1 :]
    return 3 * side.count(1) - 3 * side.count(2)


def notrump_points(hand: Valuation) -> int:
    """High-card points, with a little more for aces, tens and a long suit, or less for poor honours."""
    spades, hearts, diamonds, clubs = hand.holdings
    tenths = spades.notrump_tenths + hearts.notrump_tenths + diamonds.notrump_tenths + clubs.notrump_tenths
    return hand.hcp + _adjustment(tenths + 3 * length_points(hand.shape) - 3)


def suit_points(hand: Valuation, trumps: int) -> int:
    """High-card and trump points, with a little more for aces and trump honours, or less for side queens and jacks."""
    spades, hearts, diamonds, clubs = hand.holdings
    tenths = spades.suit_tenths + hearts.suit_tenths + diamonds.suit_tenths + clubs.suit_tenths
    held = hand.holdings[trumps]
    tenths += held.trump_tenths - held.suit_tenths + _shape_tenths(hand.shape, trumps) - 2
    return max(0, hand.hcp + trump_points(hand.shape, trumps) + _adjustment(tenths))


@cache
def _adjustment(tenths: int) -> int:
    return max(-MOST_ADJUSTMENT, min((tenths + 5) // 10, MOST_ADJUSTMENT))
