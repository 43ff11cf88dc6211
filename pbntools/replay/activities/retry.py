"""Trying a costly card again."""

from __future__ import annotations

from functools import partial

from pbntools.analysis.hints import Verdict, why
from pbntools.analysis.solver_input import play_before
from pbntools.analysis.tricks import CostlyCard
from pbntools.engine.calls import Call
from pbntools.engine.cards import Card
from pbntools.engine.words import counted
from pbntools.replay.activities.base import HELP, LEAVE, Activity
from pbntools.replay.coach.problem import Problem
from pbntools.replay.move_input import require_legal
from pbntools.replay.stage import RefusedError, Stage
from pbntools.views.screen.palette import BAD, GOOD
from pbntools.views.screen.prose import said
from pbntools.views.screen.scene import Button, Paragraph


class Retry(Activity):
    """The position before a costly card, with the card and the answer held back."""

    title = "Costly card"
    awaits_answer = True

    def __init__(self, stage: Stage, costly: CostlyCard) -> None:
        super().__init__(stage)
        self._costly, self._problem = costly, Problem.whole(stage.cursor.timeline)
        self._step = stage.cursor.timeline.calls + costly.at
        stage.cursor.go(self._step)

    def status(self) -> str:
        return f"trick {self._costly.trick}, {self._costly.seat}"

    def story(self) -> list[Paragraph]:
        cost = counted(self._costly.cost, "trick")
        challenge = f"{self._costly.seat}'s next card cost {cost}. Can you find a better one?"
        return [said(challenge, "bold")] if self.awaits_answer else []

    def buttons(self) -> list[Button]:
        if self.awaits_answer:
            return [Button("right", "→", "answer"), HELP, LEAVE]
        return [Button("right", "→", "step"), Button("x", "x", "next costly card"), HELP, LEAVE]

    @property
    def posed_step(self) -> int | None:
        return self._step

    def attempt(self, action: Call | Card) -> None:
        if not self.awaits_answer:
            super().attempt(action)
            return
        require_legal(action, self.stage)
        if action not in self._costly.better:
            which = "was the card played" if action is self._costly.card else "costs too"
            raise RefusedError(f"{action.symbol} {which}. Try again, or press → for the answer.")
        assert isinstance(action, Card)
        self._answer(action, f"Right! At the table {self._costly.seat} played {self._costly.card.symbol}.", GOOD)

    def forward(self) -> None:
        if self.awaits_answer:
            self.stage.cursor.move(1)
            self._answer(self._costly.card, "The answer:", BAD)
        else:
            super().forward()

    def undo(self) -> None:
        if self.awaits_answer:
            raise RefusedError("There is nothing to undo.")
        super().undo()

    def _answer(self, card: Card, opening: str, colour: str) -> None:
        stage, (whole, declarer, contract) = self.stage, self._problem
        self.awaits_answer = False
        play = play_before(whole, self._costly.at)
        play.play(card)

        def tell(verdict: Verdict) -> None:
            stage.say(f"{opening} {verdict.reason}", "bold", colour)

        seen = stage.sight.shown(stage.position) | {self._costly.seat}
        stage.ask_about_visible_cards(partial(why, play, declarer, contract, seen=seen), tell)
