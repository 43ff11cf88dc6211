"""Mistake or bad luck: each card that cost a trick, judged by what its player could see. It needs the solver."""

from __future__ import annotations

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

from pbntools.advice.card_suggestion import choosers_view
from pbntools.analysis.best_card import best_card
from pbntools.analysis.solver import cores
from pbntools.analysis.solver_input import play_before
from pbntools.analysis.tricks import CostlyCard
from pbntools.checks.report import Report
from pbntools.engine.play import Play, Trick
from pbntools.engine.seat_view import SeatView
from pbntools.engine.seats import Seat
from pbntools.players.card_player import CardChoice, declarer_plan, judge_card
from pbntools.players.samples.trial import FairValue

_TRICKS_AFTER = 2


class JudgedCard(NamedTuple):
    """A card that cost a trick as the cards lay, and whether its player could have known better."""

    costly: CostlyCard
    chooser: Seat
    """Who chose the card, which is declarer for dummy's."""
    value: FairValue
    """What the card was worth on what that player could see."""
    better: CardChoice | None
    """A card that was clearly better on what that player could see. None if it was bad luck."""
    punishment: tuple[Trick, ...]
    """For a mistake, best play with all four hands in view: the card's own trick, and the next two."""

    @property
    def is_mistake(self) -> bool:
        """Whether the player could have known better."""
        return self.better is not None


def judge_cards(report: Report, cards: Iterable[CostlyCard]) -> list[JudgedCard]:
    """Judge these costly cards of a game's play, on all cores."""
    with ThreadPoolExecutor(cores()) as pool:
        return list(pool.map(partial(judge_costly, report), cards))


def judge_costly(report: Report, costly: CostlyCard) -> JudgedCard:
    """Judge one costly card of a game's play. The same game always gets the same judgement."""
    assert report.play is not None
    play = play_before(report.play, costly.at)
    view = choosers_view(report, play)
    judgement = judge_card(view, costly.card)
    if not judgement.is_mistake:
        return JudgedCard(costly, view.seat, judgement.value, None, ())
    play.play(costly.card)
    return JudgedCard(costly, view.seat, judgement.value, without_plan(judgement.best, view), _best_line(play))


def without_plan(choice: CardChoice, view: SeatView) -> CardChoice:
    """A choice with the reason for its card alone. The plan at trick 1 belongs to a hint, and not to hindsight."""
    return choice._replace(reason=choice.reason.removeprefix(declarer_plan(view) or "").lstrip())


def _best_line(play: Play) -> tuple[Trick, ...]:
    first = len(play.tricks) - 1
    while not play.ended and play.trick_number <= first + 1 + _TRICKS_AFTER:
        play.play(best_card(play))
    return tuple(play.tricks[first:])
