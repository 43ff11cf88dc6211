"""What the user might learn from a deal: the calls that left the system, and the cards that cost."""

from __future__ import annotations

from pbntools.advice.call_review import CallDifference, review_calls
from pbntools.analysis.tricks import CostlyCard, analyze_play
from pbntools.checks.report import Report
from pbntools.engine.seats import Seat
from pbntools.match.assistance import Assistance

_LAST_TRICK = 48
"""How many cards are played before the trick in which nobody has a choice."""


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
