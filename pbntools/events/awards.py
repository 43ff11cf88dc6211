"""What one side is due at one table: a score, a weighted mix of scores, or an artificial award (Law 12C)."""

from __future__ import annotations

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from pbntools.scoring.exact import Points, rounded

Weighted = tuple[tuple[int, Points], ...]
"""A side's own scores, each with its weight. An ordinary result is one score of weight 1."""


class Award(NamedTuple):
    """Points that are given, and not won by comparison."""

    label: str
    percent: Points | None = None
    imps: Points | None = None
    """IMPs in the event's own measure, as a file states them."""
    lean: int | None = None
    """For an average: 1 for plus, 0, or -1 for minus."""

    def in_imps(self, average_plus: Points) -> Points | None:
        """The award in IMPs, given the worth of average plus. None for a percentage that is none of the averages."""
        if self.imps is not None:
            return self.imps
        lean = next((average.lean for average in AVERAGES.values() if average.percent == self.percent), None)
        return None if lean is None else lean * average_plus


Due = Weighted | Award | None
"""None where the result is not known."""

AVERAGES = {"A+": Award("A+", 60, lean=1), "A": Award("A", 50, lean=0), "A-": Award("A-", 40, lean=-1)}
SIT_OUT = Award("Bye")


def award_named(word: str) -> Award | None:
    """The award written `A+`, `A`, `A-`, `65%` or `Bye`."""
    if word.endswith("%"):
        percent = Fraction(word[:-1])
        return Award(word, percent) if percent <= 100 else None
    return SIT_OUT if word.lower() in ("bye", "sitout", "sit-out") else AVERAGES.get(word)


@lru_cache(maxsize=2048)
def outright(score: int) -> Weighted:
    """An ordinary score, as what a side is due."""
    return ((score, 1),)


def mirrored(due: Due) -> Due:
    """What is due to the other side, if the two balance."""
    if due is None:
        return None
    if not isinstance(due, Award):
        return tuple((-score, weight) for score, weight in due)
    if due.lean is not None:
        return next(average for average in AVERAGES.values() if average.lean == -due.lean)
    return due if due.percent is None else Award(f"{float(100 - due.percent):g}%", 100 - due.percent)


def in_words(due: Due) -> str:
    """What a side is due, as in `+420`, `A+` or `60% of +420, 40% of -50`."""
    if due is None:
        return "no score"
    if isinstance(due, Award):
        return due.label
    if len(due) == 1:
        return f"{due[0][0]:+}"
    return ", ".join(f"{float(rounded(100 * weight, 1)):g}% of {score:+}" for score, weight in due)
