"""Who chooses the computer's moves."""

from __future__ import annotations

from typing import Protocol

from pbntools.analysis.best_card import best_card
from pbntools.engine.calls import Call
from pbntools.engine.cards import Card
from pbntools.replay.coach.problem import Problem, require_solvable
from pbntools.timeline.moves import Timeline
from pbntools.timeline.position import Position


class ComputerPlayer(Protocol):
    """Chooses for the seats that the user does not play.

    A Position leads to all four hands, so one that plays fair hands on only what the seat on turn has seen.
    """

    def require_playable(self, timeline: Timeline) -> None:
        """Raise RefusedError or UnsolvableError, with the reason, if this player cannot play the deal."""

    def choose(self, position: Position) -> Call | Card:
        """A legal move for the seat on turn. It runs on another thread, so it may be slow, and must change nothing."""


class DoubleDummyPlayer:
    """Plays the solver's best card, with all four hands in view. It does not bid."""

    def require_playable(self, timeline: Timeline) -> None:
        """Refuse unless the solver is installed and all four hands are known."""
        require_solvable(timeline)

    def choose(self, position: Position) -> Card:
        """A card that takes the most tricks for the side on turn."""
        return best_card(Problem.at(position).play)
