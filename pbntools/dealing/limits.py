"""The hands that some limits allow, for one seat or for a partnership."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import product
from typing import Self

from pbntools.dealing.hand_counts import SHAPES, hands_by_points
from pbntools.dealing.limit_syntax import PACK_POINTS, Demand, hand_demand, side_demand
from pbntools.engine.cards import SUITS, WHOLE_PACK, Suit
from pbntools.engine.deal import HAND_SIZE
from pbntools.engine.hand import Hand, Shape


@dataclass(frozen=True, slots=True)
class Limits:
    """The hands that some limits allow: `hand in limits`. A partnership's hand is its 26 cards."""

    text: str
    points: Mapping[Shape, tuple[int, ...]]
    """For each shape that may be allowed, the points that it may have. Named cards can rule out more."""
    demand: Demand

    @classmethod
    def parse(cls, text: str) -> Self:
        """One seat's limits, written as in `15-17 balanced`. Raises ValueError if they cannot be read or met."""
        hands = ((shape, sorted(hands_by_points(shape))) for shape in SHAPES)
        return cls._meeting(text, hand_demand(text), hands)

    @classmethod
    def parse_side(cls, text: str) -> Self:
        """A partnership's limits, written as in `25+ 8+H`. Raises ValueError if they cannot be read or met."""
        lengths = product(range(HAND_SIZE + 1), repeat=len(SUITS))
        shapes = [(s, h, d, c) for s, h, d, c in lengths if s + h + d + c == 2 * HAND_SIZE]
        return cls._meeting(text, side_demand(text), ((shape, range(PACK_POINTS + 1)) for shape in shapes))

    @classmethod
    def _meeting(cls, text: str, demand: Demand, hands: Iterable[tuple[Shape, Iterable[int]]]) -> Self:
        named = Hand(demand.cards)
        least_lengths, least_points = named.shape, named.hcp
        allowed = {}
        for shape, possible in hands:
            if all(length >= least for length, least in zip(shape, least_lengths)):
                allowed[shape] = tuple(
                    points for points in possible if points >= least_points and demand.test(shape, points, WHOLE_PACK)
                )
        if not any(allowed.values()):
            raise ValueError(f"no hand meets the limits {text!r}")
        return cls(text, {shape: points for shape, points in allowed.items() if points}, demand)

    def within(self, hcp: tuple[int, int], lengths: Mapping[Suit, tuple[int, int]]) -> Self:
        """These limits, for the hands that are also within a range of points and of each suit's length."""
        allowed = {}
        for shape, possible in self.points.items():
            if all(lengths[suit][0] <= length <= lengths[suit][1] for suit, length in zip(SUITS, shape)):
                allowed[shape] = tuple(points for points in possible if hcp[0] <= points <= hcp[1])
        return replace(self, points={shape: points for shape, points in allowed.items() if points})

    @property
    def cards(self) -> int:
        """The bits of the cards that must be held."""
        return self.demand.cards

    @property
    def all_points(self) -> set[int]:
        """Every number of points that some shape allows."""
        return set[int]().union(*self.points.values())

    def __contains__(self, hand: Hand | None) -> bool:
        if hand is None:
            return False
        shape, points = hand.shape, hand.hcp
        return points in self.points.get(shape, ()) and self.demand.test(shape, points, hand.bits)
