"""A board that one player played, and the cards and calls of theirs that there may be something to learn from."""

from __future__ import annotations

from typing import NamedTuple

from pbntools.advice.call_review import CallDifference, review_calls
from pbntools.analysis.errors import UnsolvableError
from pbntools.analysis.games import trusted_play
from pbntools.analysis.par_gap import score_with
from pbntools.analysis.tricks import CostlyCard, analyze_play
from pbntools.checks.report import Report
from pbntools.engine.seat_view import chooser
from pbntools.engine.seats import Seat
from pbntools.match.assistance import Assistance
from pbntools.match.missteps import chooses_card
from pbntools.scoring.duplicate import points_for_side


class OwnBoard(NamedTuple):
    """A game, and where the player sat in it. One name may hold several seats, as a robot's does."""

    place: int
    """Its index among the player's boards."""
    report: Report
    seats: tuple[Seat, ...]

    @property
    def seat(self) -> Seat:
        """The seat to see it from: of several, declarer's, and never dummy's."""
        declarer = self.report.outcome.declarer
        if declarer in self.seats:
            return declarer
        return next((seat for seat in self.seats if seat.partner is not declarer), self.seats[0])

    @property
    def has_play(self) -> bool:
        """Whether the record gives any card."""
        play = self.report.game.play
        return play is not None and any(play.cards)


class OwnCard(NamedTuple):
    """A card of the player's that cost a trick, with all four hands in view."""

    board: OwnBoard
    costly: CostlyCard
    seat: Seat
    """Whose view it was chosen from, which is declarer's for dummy's cards."""
    points: int | None
    """What it took off the side's score, with best play before and after it. None if the game has no score."""


class OwnCall(NamedTuple):
    """A call of the player's that our system would not have made."""

    board: OwnBoard
    difference: CallDifference

    @property
    def seat(self) -> Seat:
        """Who made it."""
        return self.difference.seat


def own_calls(board: OwnBoard) -> list[OwnCall]:
    """The player's calls that differ from the system's. An auction with a fault is passed over."""
    report = board.report
    if report.auction is None or report.game.deal is None or not report.walk.auction_sound:
        return []
    review = review_calls(report.auction, report.game.deal, report.vulnerable, board.seats)
    return [OwnCall(board, difference) for difference in review.differences]


def own_cards(board: OwnBoard) -> list[OwnCard] | None:
    """The player's costly cards; None if there is no play that can be analysed. It needs the solver."""
    report = board.report
    try:
        play, declarer = trusted_play(report)
        costly = analyze_play(play, declarer).costly
    except UnsolvableError:
        return None
    assistance = Assistance.of(report.game)
    return [
        OwnCard(board, card, chooser(card.seat, declarer), _points(report, card))
        for card in costly
        if any(chooses_card(seat, declarer, card.seat, card.at, assistance) for seat in board.seats)
    ]


def _points(report: Report, card: CostlyCard) -> int | None:
    if report.play is None or report.play.deal.is_ending:
        return None
    before, after = (score_with(report, report.outcome, tricks) for tricks in (card.before, card.after))
    if before is None or after is None:
        return None
    return points_for_side(card.seat.side, before - after)
