"""Victory points: the World Bridge Federation's scale for IMPs, and the English Bridge Union's for Swiss pairs."""

from __future__ import annotations

from bisect import bisect_left
from fractions import Fraction
from functools import lru_cache
from math import ceil, sqrt

from pbntools.engine.misuse import NUMBER, WHOLE_NUMBER, require
from pbntools.scoring.exact import Points, nearest

MOST_BOARDS = 10_000
_ALL = 2000
"""The 20 points of a match, in hundredths."""
_TAU = (sqrt(5) - 1) / 2
"""The golden mean, on which the Federation's formula rests."""
_SWISS_PAIRS = {
    4: (5092, 5280, 5471, 5670, 5880, 6108, 6363, 6661, 7036, 7595),
    6: (5078, 5239, 5402, 5572, 5751, 5945, 6162, 6417, 6737, 7213),
    9: (5065, 5198, 5333, 5474, 5623, 5783, 5964, 6175, 6440, 6835),
    13: (5054, 5165, 5278, 5395, 5519, 5653, 5804, 5980, 6201, 6530),
    19: (5045, 5138, 5232, 5330, 5434, 5545, 5671, 5818, 6003, 6278),
    27: (5038, 5116, 5194, 5277, 5363, 5457, 5562, 5685, 5840, 6071),
}
"""For matches of up to so many boards, the highest percentage, in hundredths, that earns 10, 11 ... 19 points."""
LONGEST_SWISS_MATCH = max(_SWISS_PAIRS)


def swiss_pairs_victory_points(percent: Points, boards: int) -> int:
    """The victory points, out of 20, for a percentage in a match of at most `LONGEST_SWISS_MATCH` boards."""
    limits = next(limits for most, limits in _SWISS_PAIRS.items() if boards <= most)
    gain = bisect_left(limits, nearest(max(percent, 100 - percent), 100))
    return 10 + gain if percent >= 50 else 10 - gain


def victory_points(margin: int, boards: int) -> Fraction:
    """The victory points of a team that wins by `margin` IMPs, or loses if that is negative."""
    require("margin", margin, WHOLE_NUMBER, "a whole number of IMPs")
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
