"""Trying a costly card again."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from pbntools.advice.card_review import JudgedCard, judge_costly
from pbntools.analysis.tricks import CostlyCard
from pbntools.engine.calls import Call
from pbntools.engine.cards import Card
from pbntools.engine.words import counted
from pbntools.replay.activities.posed_move import PosedMove
from pbntools.replay.coach import phrases
from pbntools.replay.stage import RefusedError, Stage
from pbntools.views.analysis import judgements
from pbntools.views.analysis.games import cards_by_suit
from pbntools.views.screen.palette import ACCENT, BAD, GOOD, QUIET
from pbntools.views.screen.prose import said
from pbntools.views.screen.scene import Paragraph

Verdict = Callable[[], JudgedCard | None]
"""Tells whether a card was a mistake or bad luck, or None while that is being worked out."""


class CardRetry(PosedMove):
    """The position before a costly card, with the card and the answer held back.

    It says whether the card was a mistake or bad luck, once that is known. Without a `verdict` it asks the solver.
    """

    title = "Costly card"

    def __init__(self, stage: Stage, costly: CostlyCard, verdict: Verdict | None = None) -> None:
        super().__init__(stage, stage.cursor.timeline.calls + costly.at)
        self._costly, self._is_open = costly, True
        self._verdict = verdict or self._ask_verdict()

    def _ask_verdict(self) -> Verdict:
        found: list[JudgedCard] = []
        judge = partial(judge_costly, self.stage.cursor.timeline.report, self._costly)
        self.stage.ask_while(lambda: self._is_open, judge, found.append)
        return lambda: next(iter(found), None)

    @property
    def _judged(self) -> JudgedCard | None:
        return self._verdict()

    def status(self) -> str:
        return f"trick {self._costly.trick}, {self._costly.seat}"

    def challenge(self) -> Iterator[Paragraph]:
        cost = counted(self._costly.cost, "trick")
        yield said(f"{self._costly.seat}'s next card cost {cost}, with all four hands in view.", "bold")
        if self._judged is None:
            yield phrases.JUDGING
        else:
            task = "a better card" if self._judged.is_mistake else "one that works as the cards lie"
            yield said(f"{judgements.verdict(self._judged)} Can you find {task}?", "bold")

    def solution(self, opening: Paragraph) -> Iterator[Paragraph]:
        stage, judged = self.stage, self._judged
        if judged is None:
            yield from (opening, phrases.JUDGING)
            return
        yield opening + said(f" {judgements.verdict(judged)}", "bold")
        if judged.better and stage.sees(judged.chooser):
            yield said(judgements.better_card(judged), ACCENT)
        if stage.sight.hides_any(stage.position):
            more = "how the mistake is punished" if judged.is_mistake else "what works as they lie"
            yield said(f"h shows all four hands, and {more}.", QUIET)
            return
        works = f"{cards_by_suit(self._costly.better)} would have cost nothing."
        if judged.is_mistake:
            works = f"{judgements.punishment(judged)} {works}"
        yield phrases.with_four_hands(works)

    def guess(self, action: Call | Card) -> None:
        better = self._judged and self._judged.better
        if action not in self._costly.better and not (better and action is better.card):
            which = "was the card played" if action is self._costly.card else "costs too"
            raise RefusedError(f"{action.symbol} {which}. Try again, or press → for the answer.")
        self.answer(f"Right! At the table {self._costly.seat} played {self._costly.card.symbol}.", GOOD)

    def give_up(self) -> None:
        self.stage.cursor.move(1)
        self.answer(f"{self._costly.seat} played {self._costly.card.symbol}.", BAD)

    def leave(self) -> None:
        self._is_open = False
