"""The solver's figures for every step of a game, worked out beforehand for a reader who has no solver."""

from __future__ import annotations

from typing import NamedTuple

from pbntools.analysis.errors import UnsolvableError
from pbntools.analysis.optimum import Optimum
from pbntools.analysis.tricks import CostlyCard, analyze_play, card_tricks
from pbntools.engine.cards import Card
from pbntools.engine.seats import Seat
from pbntools.timeline.moves import Timeline
from pbntools.timeline.position import Position


class StepFigures(NamedTuple):
    """What best play gives in one game. The keys are steps of its timeline."""

    optimum: Optimum | None
    declarer: Seat | None
    """Whose side's tricks are counted. In an end position with no declarer, the leader stands in."""
    by_card: dict[int, dict[Card, int]]
    """The tricks after each card that may be played next."""
    costly: dict[int, CostlyCard]


def step_figures(timeline: Timeline, optimum: Optimum | UnsolvableError) -> StepFigures:
    """Solve each position of a game's play. Raises UnsolvableError if it has neither a table nor a play to solve."""
    table = optimum if isinstance(optimum, Optimum) else None
    declarer = timeline.declarer or timeline.leader
    plays = {step: Position(timeline, step).play for step in range(timeline.calls, len(timeline.moves) + 1)}
    whole = plays[len(timeline.moves)]
    if whole is None or declarer is None:
        if isinstance(optimum, UnsolvableError):
            raise optimum
        return StepFigures(table, None, {}, {})
    by_card = {step: card_tricks(play, declarer) for step, play in plays.items() if play and not play.ended}
    costly = analyze_play(whole, declarer).costly if whole.cards else ()
    return StepFigures(table, declarer, by_card, {timeline.calls + card.at + 1: card for card in costly})
