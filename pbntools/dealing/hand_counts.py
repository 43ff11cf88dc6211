"""Counts the hands of each shape and strength exactly, and numbers them so that one can be drawn."""

from __future__ import annotations

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product
from math import comb

from pbntools.engine.cards import PACK, SUIT_WIDTH, SUITS, Rank
from pbntools.engine.deal import HAND_SIZE
from pbntools.engine.hand import Hand, Shape

HANDS = comb(len(PACK), HAND_SIZE)
MOST_POINTS = 37
SHAPES: tuple[Shape, ...] = tuple(
    (spades, hearts, diamonds, HAND_SIZE - spades - hearts - diamonds)
    for spades, hearts, diamonds in product(range(HAND_SIZE + 1), repeat=3)
    if spades + hearts + diamonds <= HAND_SIZE
)

_SPOTS = Rank.TEN - 1


def pattern_of(shape: tuple[int, ...]) -> tuple[int, ...]:
    """A shape whatever its suits: the longest first."""
    return tuple(sorted(shape, reverse=True))


@cache
def _holdings(length: int) -> dict[int, list[int]]:
    """Every holding of one suit with that many cards, as the bits of clubs, by its points."""
    by_points: dict[int, list[int]] = {}
    for honours in range(1 << (SUIT_WIDTH - _SPOTS)):
        if 0 <= (small := length - honours.bit_count()) <= _SPOTS:
            by_points.setdefault(Hand(honours << _SPOTS).hcp, []).extend(
                honours << _SPOTS | sum(1 << spot for spot in spots) for spots in combinations(range(_SPOTS), small)
            )
    return by_points


@cache
def hands_by_points(lengths: tuple[int, ...]) -> Counter[int]:
    """In how many ways suits of these lengths can hold each number of points."""
    if not lengths:
        return Counter({0: 1})
    if lengths != pattern_of(lengths):
        return hands_by_points(pattern_of(lengths))
    ways = Counter[int]()
    for points, holdings in _holdings(lengths[0]).items():
        for others, count in hands_by_points(lengths[1:]).items():
            ways[points + others] += len(holdings) * count
    return ways


def nth_hand(shape: Shape, points: int, number: int) -> int:
    """The bits of a hand with this shape and these points. Each number below their count gives another."""
    bits = 0
    for at, suit in enumerate(SUITS):
        rest = hands_by_points(shape[at + 1 :])
        for here, holdings in _holdings(shape[at]).items():
            count = len(holdings) * rest.get(points - here, 0)
            if number < count:
                number, which = divmod(number, len(holdings))
                bits |= holdings[which] << suit.shift
                points -= here
                break
            number -= count
    return bits


def point_chances() -> dict[int, Fraction]:
    """The chance that a hand has each number of high-card points."""
    return {
        points: Fraction(sum(hands_by_points(shape)[points] for shape in SHAPES), HANDS)
        for points in range(MOST_POINTS + 1)
    }


def pattern_chances() -> dict[tuple[int, ...], Fraction]:
    """The chance of each of the 39 patterns, the likeliest first."""
    hands = Counter[tuple[int, ...]]()
    for shape in SHAPES:
        hands[pattern_of(shape)] += hands_by_points(shape).total()
    return {pattern: Fraction(count, HANDS) for pattern, count in hands.most_common()}
