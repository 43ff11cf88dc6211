"""Playing a hand out against the computer."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pbntools.analysis.optimum import Optimum, optimum_of
from pbntools.checks.outcome import Outcome
from pbntools.engine.calls import Call
from pbntools.engine.cards import Card
from pbntools.engine.seats import SEATS, Seat
from pbntools.replay.activities.base import HELP, HINT, LEAVE, UNDO, WHY, Activity
from pbntools.replay.coach.phrases import NO_SOLVER
from pbntools.replay.coach.problem import has_solver, require_play
from pbntools.replay.move_input import require_legal
from pbntools.replay.players import ComputerPlayer
from pbntools.replay.stage import RefusedError, Stage
from pbntools.timeline.moves import Timeline
from pbntools.timeline.position import Position
from pbntools.views.game.labels import result_of, score_of
from pbntools.views.screen.prose import said
from pbntools.views.screen.scene import Button, Paragraph


class PlayOut(Activity):
    """The user plays declarer and dummy, or one defender, and `computer` plays the rest."""

    title = "Play it out"
    steps_back_by_undo = True

    def __init__(self, stage: Stage, seat: Seat, computer: ComputerPlayer) -> None:
        super().__init__(stage)
        cursor = stage.cursor
        timeline = cursor.timeline
        computer.require_playable(timeline)
        require_play(cursor.position)
        self._computer = computer
        declarer = timeline.declarer
        self._seats: tuple[Seat, ...] = (seat,)
        viewer = seat
        if declarer is None:
            self._seats = seat.side.seats
        elif seat.side is declarer.side:
            self._seats, viewer = seat.side.seats, declarer
        if cursor.position.turn is None or cursor.position.step <= timeline.calls:
            cursor.go(self._first_step(timeline))
        self._sight = stage.sight
        self._turns: list[Position] = []
        """Where the user has played from."""
        self._start = cursor.position.step
        self._thinking: Position | None = None
        self._optimum: Optimum | None = None
        stage.sight = replace(stage.sight, all_hands=declarer is None, viewer=viewer, bottom=viewer)

    def _first_step(self, timeline: Timeline) -> int:
        """An exercise is set on its opening lead, so the computer does not choose another."""
        if timeline.cards and timeline.leader not in self._seats:
            return timeline.calls + 1
        return timeline.calls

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
        return self._is_users_turn

    def explained(self) -> Sequence[Position]:
        """The user's last card, and each of the computer's since."""
        position = self.stage.position
        first = self._turns[-1].step if self._turns else self._start
        steps = range(first + 1, len(position.moves) + 1)
        return [Position(position.timeline, step) for step in steps] or [position]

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
            stage.ask_in_background(partial(self._computer.choose, position), self._play)
            return
        stage.sight = replace(stage.sight, all_hands=True)
        if has_solver() and not position.timeline.deal.is_ending:
            stage.ask_in_background(partial(optimum_of, stage.cursor.record.report), self._keep)

    def _play(self, move: Call | Card) -> None:
        self.stage.cursor.branch(move, by_user=False)

    def _keep(self, optimum: Optimum) -> None:
        self._optimum = optimum

    def status(self) -> str:
        return "you play " + " and ".join(str(seat) for seat in SEATS if seat in self._seats)

    def caption(self) -> list[Paragraph]:
        cursor = self.stage.cursor
        if not (has_solver() or self._turns or self.stage.remarks):
            return [NO_SOLVER]
        if not self._over or cursor.timeline.deal.is_ending:
            return []
        return [
            said(f"You:     {_summary(cursor.timeline.report.outcome)}", "bold"),
            said(f"Record:  {_summary(cursor.record.report.outcome)}"),
            said(f"Par:     {self._par()}"),
        ]

    def _par(self) -> str:
        if self._optimum is None and has_solver():
            return "…"
        if self._optimum and self._optimum.par:
            return self._optimum.par.symbol
        return "unknown"

    def buttons(self) -> list[Button]:
        undo = UNDO._replace(partner=("left", "←/"))
        return [HINT, WHY, undo, Button("m", "m", "claim the rest"), Button("f", "f", "save"), HELP, LEAVE]

    def _require_users_turn(self) -> None:
        if self._over:
            raise RefusedError("The deal is over.")
        if not self._is_users_turn:
            raise RefusedError(f"It is {self.stage.position.turn}'s turn.")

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

    def forward(self) -> None:
        if self.waits_for_computer:
            self.tick()

    def undo(self) -> None:
        stage, position = self.stage, self.stage.position
        has_claimed = self._over and not stage.cursor.on_record and position.play and not position.play.ended
        if not (has_claimed or self._turns):
            raise RefusedError("There is nothing to undo.")
        if self._over:
            stage.sight = replace(stage.sight, all_hands=position.declarer is None)
        if has_claimed:
            stage.cursor.undo()
        else:
            stage.cursor.undo_to(self._turns.pop())

    def leave(self) -> None:
        self.stage.sight = self._sight


def _summary(outcome: Outcome) -> str:
    if outcome.score_ns is None:
        return "no result"
    return f"{score_of(outcome.score_ns)}: {result_of(outcome)}"
