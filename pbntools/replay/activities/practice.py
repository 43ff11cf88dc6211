"""Practice against the solver: trying a costly card again, and playing a hand out."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from pbntools.analysis.best_card import best_card
from pbntools.analysis.hints import Verdict, why
from pbntools.analysis.optimum import Optimum, optimum_of
from pbntools.analysis.solver_input import play_before
from pbntools.analysis.tricks import CostlyCard
from pbntools.checks.outcome import Outcome
from pbntools.engine.calls import Call
from pbntools.engine.cards import Card
from pbntools.engine.seats import SEATS, Seat
from pbntools.engine.words import counted
from pbntools.replay.activities.base import HELP, HINT, LEAVE, UNDO, WHY, Activity
from pbntools.replay.coach import Problem
from pbntools.replay.move_input import require_legal
from pbntools.replay.stage import RefusedError, Stage
from pbntools.timeline.position import Position
from pbntools.views.game.labels import result_of, score_of
from pbntools.views.screen.palette import BAD, GOOD
from pbntools.views.screen.prose import said
from pbntools.views.screen.scene import Button, Paragraph


class Retry(Activity):
    """The position before a costly card, with the card and the answer held back."""

    badge = "Costly card"
    is_a_test = True

    def __init__(self, stage: Stage, costly: CostlyCard) -> None:
        super().__init__(stage)
        self._costly, self._problem = costly, Problem.whole(stage.cursor.timeline)
        self.step = stage.cursor.timeline.calls + costly.at
        stage.cursor.go(self.step)

    def status(self) -> str:
        return f"trick {self._costly.trick}, {self._costly.seat}"

    def story(self) -> list[Paragraph]:
        cost = counted(self._costly.cost, "trick")
        challenge = f"{self._costly.seat}'s next card cost {cost}. Can you find a better one?"
        return [said(challenge, "bold")] if self.is_a_test else []

    def buttons(self) -> list[Button]:
        answer = Button("right", "→", "answer" if self.is_a_test else "step")
        return [answer, *[Button("x", "x", "next costly card")] * (not self.is_a_test), HELP, LEAVE]

    def attempt(self, action: Call | Card) -> None:
        if not self.is_a_test:
            super().attempt(action)
            return
        require_legal(action, self.stage)
        if action not in self._costly.better:
            which = "was the card played" if action is self._costly.card else "costs too"
            raise RefusedError(f"{action.symbol} {which}. Try again, or press → for the answer.")
        assert isinstance(action, Card)
        self._answer(action, f"Right! At the table {self._costly.seat} played {self._costly.card.symbol}.", GOOD)

    def forward(self) -> None:
        if self.is_a_test:
            self.stage.cursor.move(1)
            self._answer(self._costly.card, "The answer:", BAD)
        else:
            super().forward()

    def undo(self) -> None:
        if self.is_a_test:
            raise RefusedError("There is nothing to undo.")
        super().undo()

    def _answer(self, card: Card, opening: str, colour: str) -> None:
        stage, (whole, declarer, contract) = self.stage, self._problem
        self.is_a_test = False
        play = play_before(whole, self._costly.at)
        play.play(card)

        def tell(verdict: Verdict) -> None:
            stage.say(f"{opening} {verdict.reason}", "bold", colour)

        seen = stage.sight.shown(stage.position) | {self._costly.seat}
        stage.confide(partial(why, play, declarer, contract, seen=seen), tell)


class PlayOut(Activity):
    """The user plays declarer and dummy, or one defender, and the computer plays the rest."""

    badge = "Play it out"

    def __init__(self, stage: Stage, seat: Seat) -> None:
        super().__init__(stage)
        cursor = stage.cursor
        timeline = cursor.timeline
        Problem.whole(timeline)
        declarer = timeline.declarer
        self._seats = seat.side.seats if declarer is None or seat.side is declarer.side else (seat,)
        if cursor.position.turn is None or cursor.position.step <= timeline.calls:
            # An exercise is set on its opening lead, so the computer does not choose another.
            cursor.go(timeline.calls + bool(timeline.cards and timeline.leader not in self._seats))
        self._viewer = declarer if declarer in self._seats and declarer else seat
        self._sight = stage.sight
        self._turns: list[Position] = []
        """Where the user has played from."""
        self._last_own: Position | None = None
        self._thinking: Position | None = None
        self._optimum: Optimum | None = None
        stage.sight = replace(stage.sight, all_hands=declarer is None, viewer=self._viewer, bottom=self._viewer)

    @property
    def _over(self) -> bool:
        return self.stage.position.turn is None

    @property
    def asks_for_moves(self) -> bool:
        return not self._over

    @property
    def holds_cursor(self) -> bool:
        return True

    @property
    def offers_claim(self) -> bool:
        return self._is_users_turn and self.stage.position.declarer in self._seats

    def explained(self) -> Position:
        """The computer has answered by now, and the user's own card is the one in question."""
        return self._last_own or self.stage.position

    @property
    def _is_users_turn(self) -> bool:
        return self.stage.position.turn in self._seats

    @property
    def waits_for_computer(self) -> bool:
        return self._thinking is not self.stage.position and not self._is_users_turn

    def tick(self) -> None:
        stage = self.stage
        self._thinking = position = stage.position
        if not self._over:
            stage.consult(partial(best_card, Problem.at(position).play), self._play)
            return
        stage.sight = replace(stage.sight, all_hands=True)
        if not position.timeline.deal.is_ending:
            stage.consult(partial(optimum_of, stage.cursor.record.report), self._keep)

    def _play(self, card: Card) -> None:
        self.stage.cursor.branch(card, by_user=False)

    def _keep(self, optimum: Optimum) -> None:
        self._optimum = optimum

    def status(self) -> str:
        return "you play " + " and ".join(str(seat) for seat in SEATS if seat in self._seats)

    def story(self) -> list[Paragraph]:
        cursor = self.stage.cursor
        if not self._over or cursor.timeline.deal.is_ending:
            return []
        par = "…" if self._optimum is None else self._optimum.par.symbol if self._optimum.par else "unknown"
        return [
            said(f"You:     {_summary(cursor.timeline.report.outcome)}", "bold"),
            said(f"Record:  {_summary(cursor.record.report.outcome)}"),
            said(f"Par:     {par}"),
        ]

    def buttons(self) -> list[Button]:
        undo = UNDO._replace(partner=("left", "←/"))
        return [HINT, WHY, undo, Button("m", "m", "claim the rest"), Button("f", "f", "save"), HELP, LEAVE]

    def _require_users_turn(self) -> None:
        if not self._is_users_turn:
            raise RefusedError("The deal is over." if self._over else f"It is {self.stage.position.turn}'s turn.")

    def enter(self, text: str) -> None:
        self._require_users_turn()
        super().enter(text)

    def attempt(self, action: Call | Card) -> None:
        stage = self.stage
        self._require_users_turn()
        if isinstance(action, Call):
            raise RefusedError("The auction is over: play a card.")
        require_legal(action, stage)
        self._turns.append(stage.position)
        stage.cursor.branch(action)
        self._last_own = stage.position

    def forward(self) -> None:
        if self.waits_for_computer:
            self.tick()

    def undo(self) -> None:
        if not self._turns:
            raise RefusedError("There is nothing to undo.")
        if self._over:
            self.stage.sight = replace(self.stage.sight, all_hands=self.stage.position.declarer is None)
        self.stage.cursor.undo_to(self._turns.pop())
        self._last_own = None

    def leave(self) -> None:
        self.stage.sight = self._sight


def _summary(outcome: Outcome) -> str:
    return f"{score_of(outcome.score_ns)}: {result_of(outcome)}" if outcome.score_ns is not None else "no result"
