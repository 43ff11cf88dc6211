"""Sets of hands, as the bits of an integer, so that "and", "or" and "not" cost next to nothing.

A set has two parts. Its low bits stand for the *examples*: a fixed list of random hands, which tell what is likely.
Its high bits stand for the *kinds*: every shape with every count of high-card points, which tell what is possible.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from itertools import product
from random import Random

from pbntools.bidding.hands.valuation import Valuation, holding_of
from pbntools.engine.deal import HAND_SIZE
from pbntools.engine.hand import Shape

HandSet = int

_EXAMPLE_DEALS = 4000
_EXAMPLE_COUNT = 4 * _EXAMPLE_DEALS
_RANKS = "AKQJT98765432"
_MOST_IN_A_SUIT = (0, 4, 7, 9, *[10] * 10)
_LEAST_IN_A_SUIT = (*[0] * 10, 1, 3, 6, 10)


def _kinds() -> list[tuple[Shape, int]]:
    kinds = []
    for spades, hearts, diamonds in product(range(HAND_SIZE + 1), repeat=3):
        shape = (spades, hearts, diamonds, HAND_SIZE - spades - hearts - diamonds)
        if shape[3] >= 0:
            least, most = (sum(table[length] for length in shape) for table in (_LEAST_IN_A_SUIT, _MOST_IN_A_SUIT))
            kinds += [(shape, hcp) for hcp in range(least, most + 1)]
    return kinds


_PLACE_OF_KIND = {kind: place for place, kind in enumerate(_kinds(), _EXAMPLE_COUNT)}
EXAMPLES: HandSet = (1 << _EXAMPLE_COUNT) - 1
EVERY_HAND: HandSet = (1 << (_EXAMPLE_COUNT + len(_PLACE_OF_KIND))) - 1
KINDS: HandSet = EVERY_HAND ^ EXAMPLES


def has_kind(hands: HandSet, shape: Shape, hcp: int) -> bool:
    """Whether a set may hold a hand of this shape and these high-card points."""
    place = _PLACE_OF_KIND.get((shape, hcp))
    return place is not None and bool(hands >> place & 1)


def sets_by_value(value: Callable[[Valuation], int]) -> list[HandSet]:
    """For each value from 0 up, the hands that have it. A kind is valued as if it had no honours to adjust for."""
    values = bytes(map(value, _members()))
    return [_having(each, values) for each in range(max(values) + 1)]


def _having(wanted: int, values: bytes) -> HandSet:
    """The members with one value: each becomes a binary digit, and the first is the lowest."""
    digits = b"0" * wanted + b"1" + b"0" * (255 - wanted)
    return int(values.translate(digits)[::-1], 2)


@cache
def _members() -> list[Valuation]:
    unknown = (holding_of(""),) * 4
    return _examples() + [Valuation(shape, hcp, unknown) for shape, hcp in _PLACE_OF_KIND]


def _examples() -> list[Valuation]:
    # Only `random()` is promised to give the same numbers in every version of Python.
    draw = Random(0).random
    pack = [(suit, rank) for suit in range(4) for rank in _RANKS]
    examples = []
    for _ in range(_EXAMPLE_DEALS):
        lots = [draw() for _ in pack]
        places = sorted(range(len(pack)), key=lots.__getitem__)
        suits = [["", "", "", ""] for _ in range(4)]
        for (suit, rank), place in zip(pack, places):
            suits[place // HAND_SIZE][suit] += rank
        for spades, hearts, diamonds, clubs in suits:
            holdings = (holding_of(spades), holding_of(hearts), holding_of(diamonds), holding_of(clubs))
            shape = (len(spades), len(hearts), len(diamonds), len(clubs))
            hcp = holdings[0].hcp + holdings[1].hcp + holdings[2].hcp + holdings[3].hcp
            examples.append(Valuation(shape, hcp, holdings))
    return examples
