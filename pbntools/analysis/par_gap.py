"""The difference between a result and par, split by where it arose.

The score is followed from par to the contract played with best play, through each costly card, to the result.
Each step is charged to one part, so the parts always add up to the difference.
"""

from __future__ import annotations

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from pbntools.analysis.par import Par
from pbntools.analysis.tricks import CostlyCard
from pbntools.checks.outcome import Outcome, has_old_penalties, scored
from pbntools.checks.report import Report
from pbntools.engine.seats import Seat


class Part(StrEnum):
    """A part of a game in which points are won or lost against par."""

    BIDDING = "bidding"
    OPENING_LEAD = "opening_lead"
    DECLARER_PLAY = "declarer_play"
    DEFENCE = "defence"
    CLAIM = "claim"
    OTHER = "other"
    """Play that is not recorded, an irregularity, or a score that was agreed or assigned."""


class Split(NamedTuple):
    """Points for North-South, above par or below it."""

    difference_ns: int
    parts: dict[Part, int | None]
    """Every part, in order. None where the record does not show that part of the game."""


class TrickChange(NamedTuple):
    """A change in the tricks that declarer is due."""

    part: Part
    before: int
    after: int


def part_of(costly: CostlyCard, declarer: Seat) -> Part:
    """The part of the game to which a costly card is charged."""
    if costly.seat.side is declarer.side:
        return Part.DECLARER_PLAY
    return Part.DEFENCE if costly.at else Part.OPENING_LEAD


def score_with(report: Report, outcome: Outcome, tricks: int | None) -> int | None:
    """North-South's score, had declarer taken that many tricks."""
    old_penalties = has_old_penalties(report.game)
    return scored(outcome.contract, outcome.declarer, tricks, report.vulnerable, None, old_penalties).score_ns


def split_of(
    report: Report,
    outcome: Outcome,
    par: Par | None,
    makeable: int | None,
    seen: Iterable[Part],
    steps: Iterable[TrickChange],
) -> Split | None:
    """A result's difference from par, part by part; None where the score or the par is unknown.

    `seen` has the parts of the play that the record shows, and `steps` the changes in declarer's tricks.
    """
    if par is None or outcome.score_ns is None:
        return None
    parts = dict.fromkeys(seen, 0)
    if (due := score_with(report, outcome, makeable)) is not None:
        parts[Part.BIDDING] = due - par.score_ns
    for part, before, after in steps:
        earlier, later = score_with(report, outcome, before), score_with(report, outcome, after)
        if earlier is None or later is None:
            return None
        parts[part] += later - earlier
    difference = outcome.score_ns - par.score_ns
    parts[Part.OTHER] = difference - sum(parts.values())
    return Split(difference, {part: parts.get(part) for part in Part})
