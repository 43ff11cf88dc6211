"""Guess each of one seat's calls and cards before it is shown."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from pbntools.engine.calls import Call
from pbntools.engine.cards import Card
from pbntools.engine.seats import Seat
from pbntools.engine.words import counted
from pbntools.replay import caption, equal_cards
from pbntools.replay.activities.base import HELP, LEAVE, STEP, Activity
from pbntools.replay.move_input import require_legal
from pbntools.replay.stage import RefusedError, Stage
from pbntools.timeline.position import Position
from pbntools.views.game.labels import marked, remarks_on
from pbntools.views.screen.palette import BAD, GOOD, QUIET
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
        asked = [question.step for question in record.script.questions if question.is_move]
        turns = [step for step in turns if step in asked] or turns
        if not turns:
            raise RefusedError(f"The record has no call or card of {seat}'s to guess.")
        stage.cursor.return_to_record()
        self._turns = [step for step in turns if step >= stage.position.step] or turns
        self._seat, self._sight = seat, stage.sight
        self._right = self._asked = 0
        self._verdict: list[Paragraph] = []
        self._told: list[Paragraph] = []
        stage.sight = replace(stage.sight, all_hands=False, viewer=seat, bottom=seat, hears_introduction=True)
        self._ask()

    def _ask(self) -> None:
        cursor = self.stage.cursor
        self.awaits_answer = self._asked < len(self._turns)
        cursor.go(self._turns[self._asked] if self.awaits_answer else cursor.timeline.last_step)
        since = self._turns[self._asked - 1] + 1 if self._asked else 0
        self._told = caption.told_since(since, cursor.position, self.stage.sight)

    def status(self) -> str:
        return f"you are {self._seat}: {self._right} right of {self._asked}"

    def caption(self) -> list[Paragraph]:
        if self.awaits_answer:
            return [*self._verdict, *self._told]
        over = said(f"The quiz is over: {self._right} right of {self._asked}.", "bold")
        return [*self._verdict, over, *self._told]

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
        position = self.stage.position
        move, question = position.timeline.moves[position.step], position.question
        self._asked += 1
        if guess is move.action:
            self._judge(position, self._asked, "Right", is_right=True)
        elif guess is None:
            self._judge(position, self._asked, "No guess", is_right=False)
        elif question and question.answers:
            self._compare(position, guess, is_as_good=guess in question.answers)
        elif isinstance(guess, Card) and isinstance(move.action, Card):
            self._weigh(position, guess, move.action)
        else:
            self._compare(position, guess, is_as_good=False)
        self._ask()

    def _compare(self, position: Position, guess: Call | Card, *, is_as_good: bool) -> None:
        start = f"{guess.symbol} is as good" if is_as_good else f"Not {guess.symbol}"
        self._judge(position, self._asked, start, is_right=is_as_good)

    def _weigh(self, position: Position, guess: Card, recorded: Card) -> None:
        play = position.play
        assert play is not None
        if equal_cards.are_equals(play, guess, recorded):
            self._compare(position, guess, is_as_good=True)
        elif problem := equal_cards.solvable(play):
            self._verdict = [said(f"Comparing {guess.symbol} with {recorded.symbol}…", QUIET)]
            solve = partial(equal_cards.tricks_gained, problem, guess, recorded)
            self.stage.ask_while(lambda: True, solve, partial(self._solved, position, self._asked, guess))
        else:
            self._compare(position, guess, is_as_good=equal_cards.are_both_low(play, guess, recorded))

    def _solved(self, position: Position, number: int, guess: Card, gained: int) -> None:
        start = f"Not {guess.symbol}"
        if gained == 0:
            start = f"{guess.symbol} is as good, as the cards lie"
        elif gained > 0:
            start = f"{guess.symbol} is {counted(gained, 'trick')} better, as the cards lie"
        self._judge(position, number, start, is_right=gained >= 0)

    def _judge(self, position: Position, number: int, start: str, *, is_right: bool) -> None:
        """Count the guess with this number, and give its verdict unless another has been made since."""
        if is_right:
            self._right += 1
        if number != self._asked:
            return
        move = position.timeline.moves[position.step]
        answer = marked(move)
        if remarks := remarks_on(move):
            answer += f" ({'; '.join(remarks)})"
        verb = "called" if isinstance(move.action, Call) else "played"
        self._verdict = [said(f"{start}: {self._seat} {verb} {answer}.", "bold", GOOD if is_right else BAD)]

    def leave(self) -> None:
        self.stage.sight = self._sight
