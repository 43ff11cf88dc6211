"""The datum against which Butler scoring measures each result."""

from __future__ import annotations

from pbntools.scoring.exact import Frequencies, Points, nearest, ratio


def datum(frequencies: Frequencies, *, drop: int = 1, median: bool = False, step: int = 10) -> int:
    """The mean or median score, to the nearest `step`.

    The mean leaves out `drop` scores at each end, or fewer where none would remain.
    """
    count = sum(frequencies.values())
    if median:
        # Of a whole number of scores this keeps the middle one, or half of each of the middle two.
        return nearest(ratio(_mean_between(frequencies, ratio(count - 1, 2), ratio(count + 1, 2)), step)) * step
    ends = dropped(frequencies, drop)
    return nearest(ratio(_mean_between(frequencies, ends, count - ends), step)) * step


def dropped(frequencies: Frequencies, drop: int) -> int:
    """How many of `drop` can be left out at each end, so that a score remains."""
    return min(drop, (sum(frequencies.values()) - 1) // 2)


def _mean_between(frequencies: Frequencies, start: Points, end: Points) -> Points:
    """The mean of the scores that stand between two positions, when all are laid out in order."""
    position: Points = 0
    points: Points = 0
    for score in sorted(frequencies):
        after = position + frequencies[score]
        points += score * max(0, min(after, end) - max(position, start))
        position = after
    return ratio(points, end - start)
