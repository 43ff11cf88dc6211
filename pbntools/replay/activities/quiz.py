"""Guess each of one seat's calls and cards before it is shown."""

from __future__ import annotations

from dataclasses import replace

from pbntools.engine.calls import Call
from pbntools.engine.cards import Card
from pbntools.engine.seats import Seat
from pbntools.replay.activities.base import HELP, LEAVE, STEP, Activity
from pbntools.replay.move_input import require_legal
from pbntools.replay.stage import RefusedError, Stage
from pbntools.views.game.labels import marked, remarks_on
from pbntools.views.screen.palette import BAD, GOOD
from pbntools.views.screen.prose import said
from pbntools.views.screen.scene import Button, Paragraph


class Quiz(Activity):
    """The user sees what one seat saw, and guesses each of its moves in the record."""

    title = "Quiz"
    awaits_answer = True

    def __init__(self, stage: Stage, seat: Seat) -> None:
        super().__init__(stage)
        record = stage.cursor.record
        turns = [step for step, move in enumerate(record.moves) if move.seat is seat]
        if not turns:
            raise RefusedError(f"The record has no call or card of {seat}'s to guess.")
        stage.cursor.return_to_record()
        self._turns = [step for step in turns if step >= stage.position.step] or turns
        self._seat, self._sight = seat, stage.sight
        self._right = self._asked = 0
        self._verdict: list[Paragraph] = []
        stage.sight = replace(stage.sight, all_hands=False, viewer=seat, bottom=seat)
        self._ask()

    def _ask(self) -> None:
        cursor = self.stage.cursor
        self.awaits_answer = self._asked < len(self._turns)
        cursor.go(self._turns[self._asked] if self.awaits_answer else cursor.timeline.last_step)

    def status(self) -> str:
        return f"you are {self._seat}: {self._right} right of {self._asked}"

    def story(self) -> list[Paragraph]:
        if self.awaits_answer:
            return self._verdict
        return [*self._verdict, said(f"The quiz is over: {self._right} right of {self._asked}.", "bold")]

    def buttons(self) -> list[Button]:
        return [Button("right", "→", "show me") if self.awaits_answer else STEP, HELP, LEAVE]

    def attempt(self, action: Call | Card) -> None:
        if not self.awaits_answer:
            raise RefusedError("The quiz is over. Esc leaves it.")
        require_legal(action, self.stage)
        self._reveal(action)

    def forward(self) -> None:
        if self.awaits_answer:
            self._reveal(None)
        else:
            super().forward()

    def undo(self) -> None:
        raise RefusedError("A guess cannot be taken back.")

    def _reveal(self, guess: Call | Card | None) -> None:
        move = self.stage.cursor.record.moves[self._turns[self._asked]]
        remarks = remarks_on(move)
        answer = marked(move)
        if remarks:
            answer += f" ({'; '.join(remarks)})"
        if guess is move.action:
            start, colour = "Right", GOOD
            self._right += 1
        elif guess:
            start, colour = f"Not {guess.symbol}", BAD
        else:
            start, colour = "No guess", BAD
        verb = "called" if isinstance(move.action, Call) else "played"
        self._verdict = [said(f"{start}: {self._seat} {verb} {answer}.", "bold", colour)]
        self._asked += 1
        self._ask()

    def leave(self) -> None:
        self.stage.sight = self._sight
