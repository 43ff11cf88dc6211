"""The World Bridge Federation's continuous 20-point scale."""

from __future__ import annotations

from fractions import Fraction
from functools import lru_cache
from math import ceil, sqrt

from pbntools.engine.misuse import NUMBER, require

MOST_BOARDS = 10_000
_ALL = 2000
"""The 20 points of a match, in hundredths."""
_TAU = (sqrt(5) - 1) / 2
"""The golden mean, on which the Federation's formula rests."""


def victory_points(margin: int, boards: int) -> Fraction:
    """The victory points of a team that wins by `margin` IMPs, or loses if that is negative."""
    require("margin", margin, NUMBER, "a number of IMPs")
    require("boards", boards, NUMBER, "a number")
    if not 1 <= boards <= MOST_BOARDS:
        raise ValueError(f"a match has from 1 to {MOST_BOARDS:,} boards, not {boards}")
    scale = _hundredths(boards)
    winner = scale[min(abs(margin), len(scale) - 1)]
    return Fraction(winner if margin >= 0 else _ALL - winner, 100)


@lru_cache(maxsize=256)
def _hundredths(boards: int) -> tuple[int, ...]:
    """The winner's points for each margin, up to the one that earns them all."""
    blitz = 15 * sqrt(boards)
    scale = [
        min(_ALL, int(1000.5 + 1000 * (1 - _TAU ** (3 * margin / blitz)) / (1 - _TAU**3)))
        for margin in range(ceil(blitz) + 1)
    ]
    # Rounding must not make an IMP worth more than the one before it.
    margin = 1
    while margin < len(scale) - 1:
        if scale[margin + 1] - scale[margin] > scale[margin] - scale[margin - 1]:
            scale[margin] += 1
            margin = max(1, margin - 1)
        else:
            margin += 1
    return tuple(scale)
