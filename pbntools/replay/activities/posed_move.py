"""What trying a card again and trying a call again have in common."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable

from pbntools.engine.calls import Call
from pbntools.engine.cards import Card
from pbntools.replay.activities.base import HELP, LEAVE, Activity
from pbntools.replay.move_input import require_legal
from pbntools.replay.stage import RefusedError, Stage
from pbntools.timeline.position import Position
from pbntools.views.screen.prose import said
from pbntools.views.screen.scene import Button, Paragraph

_NEXT = Button("x", "x", "next costly card")


class PosedMove(Activity, ABC):
    """The position after `step` moves, set as a problem. The user guesses until right, or gives up with →."""

    awaits_answer = True

    def __init__(self, stage: Stage, step: int) -> None:
        super().__init__(stage)
        self._step = step
        self._answered_at: Position | None = None
        self._opening = said("")
        stage.cursor.go(step)

    @abstractmethod
    def challenge(self) -> Iterable[Paragraph]:
        """The problem in words."""

    @abstractmethod
    def solution(self, opening: Paragraph) -> Iterable[Paragraph]:
        """The answer in words, which begin with those that were given to `answer`."""

    @abstractmethod
    def guess(self, action: Call | Card) -> None:
        """Call `answer` if this legal move is right, and else refuse it."""

    @abstractmethod
    def give_up(self) -> None:
        """Call `answer`, as the user has asked for it."""

    def answer(self, opening: str, colour: str) -> None:
        """Show the solution, for as long as the cursor stays where it is."""
        self.awaits_answer = False
        self._opening, self._answered_at = said(opening, "bold", colour), self.stage.position

    def caption(self) -> list[Paragraph]:
        if self.awaits_answer:
            return list(self.challenge())
        return list(self.solution(self._opening)) if self.stage.position is self._answered_at else []

    def buttons(self, onward: Button = _NEXT) -> list[Button]:
        if self.awaits_answer:
            return [Button("right", "→", "answer"), HELP, LEAVE]
        return [Button("right", "→", "step"), onward, Button("y", "y", "play it out"), HELP, LEAVE]

    @property
    def posed_step(self) -> int | None:
        return self._step

    def attempt(self, action: Call | Card) -> None:
        if self.awaits_answer:
            require_legal(action, self.stage)
            self.guess(action)
        else:
            super().attempt(action)

    def forward(self) -> None:
        if self.awaits_answer:
            self.give_up()
        else:
            super().forward()

    def undo(self) -> None:
        if self.awaits_answer:
            raise RefusedError("There is nothing to undo.")
        super().undo()
