"""Matchpoints (Law 78A): 2 for each score beaten, and 1 for each tie."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from pbntools.engine.misuse import NUMBER, require
from pbntools.scoring.exact import Frequencies, Points, ratio


def matchpoints(scores: Iterable[int], expected: int | None = None) -> list[Points]:
    """The matchpoints of each score on one board.

    If more results were `expected`, Neuberg's formula scales these to the top of a full board.
    """
    require("scores", scores, Iterable, "the scores on one board")
    require("expected", expected, NUMBER | None, "a number of results")
    made = list(scores)
    for score in made:
        require("each score", score, NUMBER, "a number")
    by_score = matchpoints_by_score(Counter(made), len(made) if expected is None else expected)
    return [by_score[score] for score in made]


def matchpoints_by_score(frequencies: Frequencies, expected: Points) -> dict[int, Points]:
    """The matchpoints of each score on a board, scaled by Neuberg's formula to `expected` results."""
    count = sum(frequencies.values())
    if expected < count:
        raise ValueError(f"there are {count} results, so {expected} cannot be the number expected")
    by_score = {}
    below: Points = 0
    for score in sorted(frequencies):
        by_score[score] = ratio((2 * below + frequencies[score]) * expected - count, count)
        below += frequencies[score]
    return by_score


def top(results: int) -> int:
    """The most that one of so many results can earn."""
    return 2 * (results - 1)


SMALL_GROUP = 3
"""The most results that the rule for small groups covers."""


def small_group_percentages(frequencies: Frequencies) -> dict[int, Points]:
    """One result gets 60%, two get 65% and 55%, and three get 70%, 60% and 50%. Ties are shared."""
    count = sum(frequencies.values())
    return {score: 60 + 5 * (points - count + 1) for score, points in matchpoints_by_score(frequencies, count).items()}
