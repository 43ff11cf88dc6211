"""What a finished deal has to teach. The calls are known at once, and the cards as they are judged."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from pbntools.advice.call_review import CallDifference
from pbntools.advice.card_review import JudgedCard, judge_costly
from pbntools.analysis.tricks import CostlyCard
from pbntools.engine.calls import Call
from pbntools.engine.cards import Card
from pbntools.engine.words import counted, listed
from pbntools.match.assistance import Assistance
from pbntools.match.missteps import CardDifference, calls_off_system, card_off_rules, own_costly_cards
from pbntools.records.game import Game
from pbntools.replay.coach.problem import has_solver
from pbntools.timeline.moves import Timeline
from pbntools.views.analysis import judgements

if TYPE_CHECKING:
    from pbntools.replay.match.session import MatchSession

T = TypeVar("T")


class Misstep(NamedTuple):
    """A move of the user's that could have been better."""

    step: int
    """How many moves came before it."""
    made: Call | Card
    good: Collection[Call | Card]
    headline: str
    """One line, which does not give the answer."""
    challenge: str
    answer: str


class DealMissteps:
    """The missteps of the deal just played, which began as `start`."""

    def __init__(self, session: MatchSession, start: Game) -> None:
        self.session, self.start = session, start
        self.timeline = Timeline(session.match.played[-1].report)
        report, seat = self.timeline.report, session.seat
        self.was_bid = start.contract is None
        """Whether the user bid it, rather than kept the record's auction."""
        self.missteps = list(map(_call_misstep, calls_off_system(report, seat))) if self.was_bid else []
        self._unlucky: list[CostlyCard] = []
        self._unanswered = 0
        self.is_open = True
        """Once the next deal begins, the solver is wanted for that."""
        if has_solver():
            self._ask(partial(own_costly_cards, report, seat), self._judge)
        else:
            for at in range(self.timeline.cards):
                self._ask(partial(card_off_rules, report, seat, at), self._keep_difference)

    def _ask(self, work: Callable[[], T], on_answer: Callable[[T], None]) -> None:
        def take(answer: T) -> None:
            self._unanswered -= 1
            on_answer(answer)

        self._unanswered += 1
        self.session.stage.ask_while(lambda: self.is_open, work, take)

    def _judge(self, cards: list[CostlyCard]) -> None:
        for card in cards:
            self._ask(partial(judge_costly, self.timeline.report, card), self._keep)

    def _keep_difference(self, difference: CardDifference | None) -> None:
        if difference:
            self.missteps.append(_rule_misstep(difference, self.timeline.calls))

    def _keep(self, judged: JudgedCard) -> None:
        if judged.is_mistake:
            self.missteps.append(_card_misstep(judged, self.timeline.calls))
        else:
            self._unlucky.append(judged.costly)

    def closing_words(self) -> Iterator[str]:
        """What there is to say beside the missteps."""
        is_dummy = self.timeline.declarer is self.session.seat.partner and not self._took_over
        if self.was_bid and not any(isinstance(misstep.made, Call) for misstep in self.missteps):
            yield "Your calls were all the system's."
        if not self.timeline.cards or is_dummy:
            return
        if self._unanswered:
            yield "Looking through your cards…"
        elif not has_solver():
            yield 'The solver would judge your cards better than rules of thumb can: pip install ".[solver]".'
        elif not any(isinstance(misstep.made, Card) for misstep in self.missteps):
            yield "No card of yours was a mistake."
        if self._unlucky:
            cards = listed([f"{card.card.symbol} at trick {card.trick}" for card in self._unlucky])
            yield f"Just bad luck: {cards} cost as the cards lay."

    @property
    def _took_over(self) -> bool:
        return Assistance.of(self.timeline.game).taken_over_after is not None


def _call_misstep(difference: CallDifference) -> Misstep:
    made, advice = difference.made, difference.advice
    before = " ".join(call.symbol for call in difference.after[-4:])
    when = f"after {before}" if before else "as dealer"
    if len(difference.after) > 4:
        when = f"after … {before}"
    return Misstep(
        len(difference.after),
        made,
        [advice.call],
        f"Your {made.symbol}, {when}, left the system.",
        f"You called {made.symbol} here. {difference.clue} Can you find the system's call?",
        f"{difference.why_not} The system's call is {advice.call.symbol}. {advice.reason}",
    )


def _card_misstep(judged: JudgedCard, calls: int) -> Misstep:
    costly = judged.costly
    assert judged.better is not None
    cost = counted(costly.cost, "trick")
    return Misstep(
        calls + costly.at,
        costly.card,
        [judged.better.card, *costly.better],
        f"Your {costly.card.symbol} at trick {costly.trick} was a mistake, and cost {cost}.",
        f"You played {costly.card.symbol} here, which cost {cost}. Can you find a better card?",
        f"{judgements.better_card(judged)} {judgements.punishment(judged)}",
    )


def _rule_misstep(difference: CardDifference, calls: int) -> Misstep:
    at, card, better, cost = difference
    return Misstep(
        calls + at,
        card,
        [better.card],
        f"Your {card.symbol} at trick {at // 4 + 1} left the rules of thumb, and may have cost.",
        f"You played {card.symbol} here. Can you find the card that the rules of thumb play?",
        f"The rules play {better.card.symbol}. {better.reason} Played on by them, it gains {counted(cost, 'trick')}.",
    )
