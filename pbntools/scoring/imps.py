"""International matchpoints (Law 78B)."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from itertools import accumulate
from typing import TYPE_CHECKING

from pbntools.engine.misuse import NUMBER, require

if TYPE_CHECKING:
    from pbntools.scoring.exact import Frequencies, Points

Scale = tuple[int, ...]
"""The least difference that earns 1 IMP, 2 IMPs, and so on."""

IMP_SCALE: Scale = (
    20, 50, 90, 130, 170, 220, 270, 320, 370, 430, 500, 600,
    750, 900, 1100, 1300, 1500, 1750, 2000, 2250, 2500, 3000, 3500, 4000,
)  # fmt: skip
IMP_SCALE_1948: Scale = (20, 70, 140, 220, 350, 500, 750, 1000, 1250, 1500, 2000, 2500, 3000, 3500, 4000)


def imps(difference: int, scale: Scale = IMP_SCALE) -> int:
    """The IMPs for a difference in points, with its sign."""
    require("difference", difference, NUMBER, "a number of points")
    size = bisect_right(scale, abs(difference))
    return size if difference >= 0 else -size


def cross_imps(frequencies: Frequencies, scale: Scale = IMP_SCALE) -> dict[int, Points]:
    """For each score, the sum of its IMPs against every other."""
    scores = sorted(frequencies)
    up_to: list[Points] = [0, *accumulate(frequencies[score] for score in scores)]
    # A score wins one IMP from each result that it beats by a step of the scale, for each such step.
    return {
        score: sum(
            up_to[bisect_right(scores, score - step)] - (up_to[-1] - up_to[bisect_left(scores, score + step)])
            for step in scale
        )
        for score in scores
    }
