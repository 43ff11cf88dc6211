"""How a hand is counted: its points for notrump and for each trump suit, its stoppers and its suits' quality."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from pbntools.engine.cards import SUITS
from pbntools.engine.hand import Hand, Shape

MOST_ADJUSTMENT = 1
"""The honours move a hand's points by no more than this, either way."""

_HCP = {"A": 4, "K": 3, "Q": 2, "J": 1}
# What each card is worth beyond its high-card points, in tenths of a point.
_IN_NOTRUMP = {"A": 1, "Q": -2, "J": -1, "T": 4, "9": 1}
_IN_A_SUIT = {"A": 5, "Q": -4, "J": -3, "T": 2}
_UNGUARDED = -7
_SHORTNESS = {0: 4, 1: 2, 2: 1}
_SHORTNESS_WITH_FEW_TRUMPS = {0: 2, 1: 1, 2: 1}


class Holding(NamedTuple):
    """What counts in one suit of a hand."""

    ranks: str
    hcp: int
    stopped: bool
    quality: int
    """How many of the top five cards it has, and one more for two of the top three."""
    notrump_tenths: int
    suit_tenths: int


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
    if sum(rank in ranks for rank in "AKQ") >= 2:
        quality += 1
    unguarded = 0
    if ranks in ("K", "Q", "J") or (length == 2 and ranks[1] in "QJ") or (length == 2 and ranks[0] in "QJ"):
        unguarded = _UNGUARDED
    return Holding(
        ranks,
        sum(_HCP.get(rank, 0) for rank in ranks),
        stopped,
        quality,
        sum(_IN_NOTRUMP.get(rank, 0) for rank in ranks) + unguarded // 2,
        sum(_IN_A_SUIT.get(rank, 0) for rank in ranks) + unguarded // 2,
    )


@cache
def length_points(shape: Shape) -> int:
    """A point for each card over four in a suit."""
    return sum(max(0, length - 4) for length in shape)


@cache
def trump_points(shape: Shape, trumps: int) -> int:
    """What a shape adds when the suit at this index is trumps: its short suits, and its trumps over or under four."""
    held = shape[trumps]
    scale = _SHORTNESS if held >= 3 else _SHORTNESS_WITH_FEW_TRUMPS
    return max(held - 4, -2) + sum(scale.get(length, 0) for at, length in enumerate(shape) if at != trumps)


def notrump_points(hand: Valuation) -> int:
    """High-card points, with a point more for tens and a long suit, or one fewer for poor honours."""
    spades, hearts, diamonds, clubs = hand.holdings
    tenths = spades.notrump_tenths + hearts.notrump_tenths + diamonds.notrump_tenths + clubs.notrump_tenths
    return hand.hcp + _adjustment(tenths + 4 * length_points(hand.shape) - 3)


def suit_points(hand: Valuation, trumps: int) -> int:
    """High-card and trump points, with a point more for aces, or one fewer for queens and jacks."""
    spades, hearts, diamonds, clubs = hand.holdings
    tenths = spades.suit_tenths + hearts.suit_tenths + diamonds.suit_tenths + clubs.suit_tenths
    return max(0, hand.hcp + trump_points(hand.shape, trumps) + _adjustment(tenths + hand.holdings[trumps].hcp))


def _adjustment(tenths: int) -> int:
    if tenths > 5:
        return MOST_ADJUSTMENT
    if tenths < -5:
        return -MOST_ADJUSTMENT
    return 0
