"""The things about a hand that can be counted, each with the words for it."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, cached_property

from pbntools.bidding.hands.hand_sets import HandSet, sets_by_value
from pbntools.bidding.hands.valuation import (
    MOST_ADJUSTMENT,
    Holding,
    Valuation,
    notrump_points,
    suit_points,
    trump_points,
)
from pbntools.bidding.strains import DOWNWARD, NOTRUMP
from pbntools.engine.calls import Strain
from pbntools.engine.hand import Shape, length_points

UNLIMITED = 99


class Measure:
    """A count, such as the high-card points or the spades.

    `doubt` is how far two hands of the same shape and high-card points may be from their kind's value.
    """

    def __init__(
        self,
        unit: str,
        value: Callable[[Valuation], int],
        doubt: int = 0,
        fact: Callable[[Valuation], str] | None = None,
    ) -> None:
        self.unit, self.value, self.doubt, self._fact = unit, value, doubt, fact

    @cached_property
    def sets(self) -> list[HandSet]:
        """For each value from 0 up, the hands that have it."""
        return sets_by_value(self.value)

    def between(self, least: int, most: int) -> HandSet:
        """The hands whose value is in a range."""
        found = 0
        for hands in self.sets[max(least, 0) : max(most + 1, 0)]:
            found |= hands
        return found

    def fact(self, hand: Valuation) -> str:
        """What a hand has, as in `16 HCP`."""
        if self._fact:
            return self._fact(hand)
        return self.counted(self.value(hand))

    def counted(self, count: int) -> str:
        """A count with its unit, as in `1 spade` or `no aces`."""
        if count == 1:
            noun, *rest = self.unit.split()
            return " ".join(("1", noun.removesuffix("s"), *rest))
        return f"{count or 'no'} {self.unit}"


def shape_in_words(hand: Valuation) -> str:
    """The lengths from spades to clubs, as in `5=3=3=2 shape`."""
    return "=".join(map(str, hand.shape)) + " shape"


def of_shape(value: Callable[[Valuation], int]) -> Measure:
    """A measure of the shape alone, for which a hand's fact is its shape."""
    return Measure("", value, fact=shape_in_words)


def _of_holding(suit: Strain, value: Callable[[Holding], int]) -> Measure:
    at = DOWNWARD.index(suit)

    def fact(hand: Valuation) -> str:
        ranks = hand.holdings[at].ranks
        return f"{suit.symbol}{ranks}" if ranks else f"no {suit}"

    return Measure(f"in {suit}", lambda hand: value(hand.holdings[at]), UNLIMITED, fact)


def _length(at: int, suit: Strain) -> Measure:
    return Measure(str(suit), lambda hand: hand.shape[at])


def _points_in(at: int, suit: Strain) -> Measure:
    def fact(hand: Valuation) -> str:
        return _sum_in_words(suit, hand, suit_points(hand, at), trump_points(hand.shape, at))

    return Measure(f"points for {suit}", lambda hand: suit_points(hand, at), MOST_ADJUSTMENT, fact)


def _notrump_fact(hand: Valuation) -> str:
    return _sum_in_words(NOTRUMP, hand, notrump_points(hand), 0)


def _sum_in_words(strain: Strain, hand: Valuation, total: int, for_shape: int) -> str:
    """As in `20 points for hearts (17 HCP, +2 for shape, +1 for quality)`."""
    extras = {"shape": for_shape, "quality": total - hand.hcp - for_shape}
    working = "".join(f", {extra:+} for {name}" for name, extra in extras.items() if extra and total)
    if not working:
        return f"{total} points for {strain}"
    return f"{total} points for {strain} ({hand.hcp} HCP{working})"


@cache
def _two_longest(shape: Shape) -> int:
    return sum(sorted(shape)[2:])


def _cards(rank: str, unit: str) -> Measure:
    return Measure(unit, lambda hand: sum([rank in holding.ranks for holding in hand.holdings]), UNLIMITED)


HCP = Measure("HCP", lambda hand: hand.hcp)
POINTS = Measure("points", lambda hand: hand.hcp + length_points(hand.shape))
RULE_OF_TWENTY = Measure("by the rule of 20", lambda hand: hand.hcp + _two_longest(hand.shape))
RULE_OF_FIFTEEN = Measure("by the rule of 15", lambda hand: hand.hcp + hand.shape[0])
ACES = _cards("A", "aces")
KINGS = _cards("K", "kings")
LENGTH = {suit: _length(at, suit) for at, suit in enumerate(DOWNWARD)}
POINTS_IN = {suit: _points_in(at, suit) for at, suit in enumerate(DOWNWARD)}
POINTS_IN[NOTRUMP] = Measure("points for notrump", notrump_points, MOST_ADJUSTMENT, _notrump_fact)
STOPPER = {suit: _of_holding(suit, lambda holding: holding.stopped) for suit in DOWNWARD}
QUALITY = {suit: _of_holding(suit, lambda holding: holding.quality) for suit in DOWNWARD}
SUIT_HCP = {suit: _of_holding(suit, lambda holding: holding.hcp) for suit in DOWNWARD}
TOP_HONOURS = {suit: _of_holding(suit, lambda holding: holding.top_honours) for suit in DOWNWARD}
ACE_OR_KING = {suit: _of_holding(suit, lambda holding: holding.ranks.startswith(("A", "K"))) for suit in DOWNWARD}
