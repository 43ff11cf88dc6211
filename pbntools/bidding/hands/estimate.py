"""What can be said of a hand that is known only to be in a set."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from pbntools.bidding.hands.hand_sets import EXAMPLES, KINDS, HandSet
from pbntools.bidding.hands.measures import LENGTH, Measure
from pbntools.bidding.hands.needs import Need
from pbntools.bidding.hands.terms import all_of, cards
from pbntools.bidding.strains import DOWNWARD

_ENOUGH_EXAMPLES = 4
_RARE, _RARE_LENGTH = 0.08, 0.15
_ORDINARY = all_of(cards(suit, 1, 6) for suit in DOWNWARD)


class Spread(NamedTuple):
    """A measure's likely values: all but a few hands lie from `low` to `high`."""

    low: int
    mean: float
    high: int
    variance: float


class Estimate:
    """The likely values of each measure, in a set of hands that is not empty."""

    def __init__(self, hands: HandSet) -> None:
        self._likely = hands & EXAMPLES
        if self._likely.bit_count() < _ENOUGH_EXAMPLES:
            self._likely = hands & _ORDINARY.bounds()[0] or hands
        self._total = self._likely.bit_count()
        self._spreads: dict[Measure, Spread] = {}

    def chance(self, need: Need) -> float:
        """How likely the hand is to meet a need."""
        return (self._likely & need.bounds()[1]).bit_count() / self._total

    def spread(self, measure: Measure) -> Spread:
        """The likely values of a measure."""
        if measure not in self._spreads:
            self._spreads[measure] = self._count(measure)
        return self._spreads[measure]

    def _count(self, measure: Measure) -> Spread:
        low = high = seen = summed = squared = 0
        rare = _RARE_LENGTH if measure in LENGTH.values() else _RARE
        for value, hands in enumerate(measure.sets):
            found = self._likely & hands
            if not found:
                continue
            if seen <= rare * self._total:
                low = value
            if seen < (1 - _RARE) * self._total:
                high = value
            number = found.bit_count()
            seen, summed, squared = seen + number, summed + value * number, squared + value * value * number
            if seen == self._total:
                break
        mean = summed / self._total
        return Spread(low, mean, high, squared / self._total - mean * mean)


estimate_of = lru_cache(maxsize=4096)(Estimate)


def possible_range(hands: HandSet, measure: Measure) -> tuple[int, int]:
    """The least and the most that any hand in a set may have of its high-card points, or of a suit."""
    kinds, sets = hands & KINDS, measure.sets
    values = range(len(sets))
    least = next(value for value in values if kinds & sets[value])
    return least, next(value for value in reversed(values) if kinds & sets[value])
