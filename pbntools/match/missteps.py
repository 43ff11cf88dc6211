"""What the user might learn from a deal: the calls that left the system, and the cards that cost."""

from __future__ import annotations

from typing import NamedTuple

from pbntools.advice.call_review import CallDifference, review_calls
from pbntools.advice.card_suggestion import view_on_turn
from pbntools.analysis.solver_input import play_before
from pbntools.analysis.tricks import CostlyCard, analyze_play
from pbntools.checks.report import Report
from pbntools.engine.cards import Card
from pbntools.engine.seats import Seat
from pbntools.match.assistance import Assistance
from pbntools.match.computer_table import play_on
from pbntools.players.card_player import CardChoice, choose_card

_LAST_TRICK = 48
"""How many cards are played before the trick in which nobody has a choice."""


class CardDifference(NamedTuple):
    """A card that the rules of thumb would not have played, where theirs takes more tricks."""

    at: int
    """Its index among the cards in the order played."""
    card: Card
    better: CardChoice
    cost: int
    """How many more, when the rules of thumb play all four hands from there."""


def chooses_card(user: Seat, declarer: Seat, turn: Seat, cards_played: int, assistance: Assistance) -> bool:
    """Whether the user chooses the next card: a defender's own, or either hand's when playing the contract."""
    if turn.side is not user.side or cards_played >= _LAST_TRICK:
        return False
    if user is declarer.partner:
        return assistance.taken_over_after is not None and cards_played >= assistance.taken_over_after
    return user in (turn, declarer)


def calls_off_system(report: Report, user: Seat) -> list[CallDifference]:
    """The user's calls that the system would not have made."""
    if report.auction is None or report.game.deal is None:
        return []
    return review_calls(report.auction, report.game.deal, report.vulnerable, [user]).differences


def own_costly_cards(report: Report, user: Seat) -> list[CostlyCard]:
    """The cards that the user chose and that cost a trick, with all four hands in view. It needs the solver."""
    declarer, assistance = report.outcome.declarer, Assistance.of(report.game)
    if report.play is None or declarer is None:
        return []
    costly = analyze_play(report.play, declarer).costly
    return [card for card in costly if chooses_card(user, declarer, card.seat, card.at, assistance)]


def card_off_rules(report: Report, user: Seat, at: int) -> CardDifference | None:
    """Without the solver, the nearest to a mistake that can be found in the card played at this index."""
    declarer, whole = report.outcome.declarer, report.play
    assert declarer is not None
    assert whole is not None
    before, card = play_before(whole, at), whole.cards[at]
    if not chooses_card(user, declarer, before.turn, at, Assistance.of(report.game)):
        return None
    choice = choose_card(view_on_turn(report, before), use_solver=False)
    if choice.card is card:
        return None

    def tricks_after(first: Card) -> int:
        play = play_before(whole, at)
        play.play(first)
        play_on(report, play, use_solver=False)
        return play.tricks_won(user.side)

    cost = tricks_after(choice.card) - tricks_after(card)
    return CardDifference(at, card, choice, cost) if cost > 0 else None
