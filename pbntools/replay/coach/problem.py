"""A position as the solver takes it, or the reason that it cannot."""

from __future__ import annotations

from typing import NamedTuple

from pbntools.analysis.errors import install_message
from pbntools.analysis.solver import solver_available
from pbntools.analysis.solver_input import open_hands
from pbntools.engine.contract import PASSED_OUT, Contract
from pbntools.engine.play import Play
from pbntools.engine.seats import Seat
from pbntools.replay.move_input import example_contract
from pbntools.replay.stage import RefusedError
from pbntools.timeline.moves import Timeline
from pbntools.timeline.position import Position


def has_solver() -> bool:
    """Whether the replayer may use the solver. Without it, the rules of thumb play alone."""
    return solver_available()


def require_solvable(timeline: Timeline) -> None:
    """Refuse unless the solver is installed and all four hands are known."""
    if not has_solver():
        raise RefusedError(install_message())
    open_hands(timeline.deal)


def has_play(timeline: Timeline) -> bool:
    """Whether the strain and the leader are known, so that cards could be played."""
    return timeline.strain is not None and timeline.leader is not None


def require_play(position: Position) -> None:
    """Refuse a game in which no card could be played, and say how to choose a contract."""
    timeline = position.timeline
    if not has_play(timeline):
        lack = "The deal is passed out" if timeline.contract is PASSED_OUT else "There is no contract yet"
        example = example_contract(position)
        raise RefusedError(f"{lack}. Press y to choose a contract and play it, or Enter and type one, as in {example}.")


class Problem(NamedTuple):
    """A position as the solver takes it. In an end position with no declarer, the side on lead stands in."""

    play: Play
    declarer: Seat
    contract: Contract | None

    @classmethod
    def at(cls, position: Position) -> Problem:
        """The problem at a position. Where there is none, a RefusedError tells the user what to do."""
        timeline = position.timeline
        require_solvable(timeline)
        require_play(position)
        if position.play is None or timeline.leader is None:
            raise RefusedError("The solver judges only the play. Press l for the opening lead.")
        contract = position.contract if isinstance(position.contract, Contract) else None
        return cls(position.play, position.declarer or timeline.leader, contract)

    @classmethod
    def whole(cls, timeline: Timeline) -> Problem:
        """The problem after a line's last move."""
        return cls.at(Position(timeline, len(timeline.moves)))

    @property
    def is_declarers_turn(self) -> bool:
        """Whether declarer or dummy plays the next card."""
        return self.play.turn.side is self.declarer.side
