"""Trying again a call that left the system."""

from __future__ import annotations

from pbntools.advice.call_review import CallDifference
from pbntools.advice.computer_auction import SYSTEM
from pbntools.engine.calls import Call
from pbntools.engine.cards import Card
from pbntools.replay.activities.posed_move import PosedMove
from pbntools.replay.stage import RefusedError, Stage
from pbntools.views.screen.palette import ACCENT, GOOD, QUIET
from pbntools.views.screen.prose import said
from pbntools.views.screen.scene import Paragraph


class CallRetry(PosedMove):
    """The auction before a call that the system would not have made, with the system's call held back."""

    title = "Your call"

    def __init__(self, stage: Stage, difference: CallDifference) -> None:
        super().__init__(stage, len(difference.after))
        self._difference = difference

    def status(self) -> str:
        return str(self._difference.seat)

    def challenge(self) -> list[Paragraph]:
        seat, made = self._difference.seat, self._difference.made
        return [
            said(f"{seat} called {made.symbol} here. Can you find the call in our system ({SYSTEM})?", "bold"),
            said("The players may have used another system, so it need not be a mistake.", QUIET),
        ]

    def solution(self, opening: Paragraph) -> list[Paragraph]:
        return [opening + said(f" {self._difference.advice.reason}", ACCENT), said(self._difference.why_not, QUIET)]

    def guess(self, action: Call | Card) -> None:
        difference = self._difference
        if action is difference.made:
            raise RefusedError(f"That was the call made. {difference.clue} Try again, or press →.")
        if action is not difference.advice.call:
            raise RefusedError(f"{action.symbol} is not the system's call either. Try again, or press →.")
        self.answer(f"Right, {action.symbol}!", GOOD)

    def give_up(self) -> None:
        self.answer(f"The system calls {self._difference.advice.call.symbol}.", ACCENT)
