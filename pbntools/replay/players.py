"""Who chooses the computer's moves, and what they are allowed to see."""

from __future__ import annotations

from functools import lru_cache
from typing import Protocol

from pbntools.analysis.errors import UnsolvableError
from pbntools.analysis.solver_input import open_hands
from pbntools.bidding.reading import call_for
from pbntools.engine.calls import Call
from pbntools.engine.cards import Card
from pbntools.engine.deal import HAND_SIZE
from pbntools.engine.seat_view import SeatView, chooser
from pbntools.engine.seats import Seat
from pbntools.players.card_player import CardChoice, choose_card
from pbntools.replay.coach.problem import has_solver, require_play
from pbntools.replay.stage import RefusedError
from pbntools.timeline.moves import Timeline
from pbntools.timeline.position import Position


class ComputerPlayer(Protocol):
    """Chooses for the seats that the user does not play.

    A Position leads to all four hands, so one that plays fair hands on only what the seat on turn has seen.
    """

    def require_playable(self, timeline: Timeline) -> None:
        """Raise RefusedError, with the reason, if this player cannot play the deal."""

    def choose(self, position: Position) -> Call | Card:
        """A legal move for the seat on turn. It runs on another thread, so it may be slow, and must change nothing."""


class FairPlayer:
    """Bids by the system and plays the cards, from what the seat on turn has seen. It needs no solver."""

    def require_playable(self, timeline: Timeline) -> None:
        """Refuse unless all four hands are known."""
        try:
            open_hands(timeline.deal)
        except UnsolvableError as error:
            raise RefusedError(f"The computer cannot play this deal: {error}.") from None

    def choose(self, position: Position) -> Call | Card:
        """The system's call, or the card player's card."""
        view = view_at(position)
        return call_for(view) if view.legal_calls else card_choice(view).card


def is_call_next(position: Position) -> bool:
    """Whether the next move is a call. An end position has no auction."""
    return position.is_bidding and not position.timeline.deal.is_ending


def chooser_at(position: Position) -> Seat:
    """Who chooses the next move: declarer plays dummy's cards. Raises RefusedError if there is no next move."""
    if is_call_next(position):
        return position.auction.turn
    require_play(position)
    if position.play is None:
        raise RefusedError("The hands do not make a sound deal, so they cannot be played.")
    if position.turn is None:
        raise RefusedError("The deal is over.")
    return chooser(position.turn, position.declarer)


def view_at(position: Position) -> SeatView:
    """All that the player who chooses the next move has seen. Raises RefusedError if that is too little to choose."""
    seat, timeline = chooser_at(position), position.timeline
    deal = timeline.deal.completed()
    if "Deal" in timeline.game.unreadable or deal.duplicates():
        raise RefusedError("The hands do not make a sound deal.")
    for needed in filter(None, (seat, position.dummy)):
        hand = deal[needed]
        if hand is None:
            raise RefusedError(f"{needed}'s hand is not recorded.")
        if position.play is None and len(hand) != HAND_SIZE:
            raise RefusedError(f"{needed}'s hand does not have {HAND_SIZE} cards.")
        if position.play and any(hand.spots):
            raise RefusedError(f"Some of {needed}'s cards are written x, and their ranks can matter.")
    return SeatView.of(
        seat,
        deal,
        auction=position.auction if position.auction.calls or position.play is None else None,
        play=position.play,
        dealer=timeline.dealer,
        vulnerable=timeline.report.vulnerable,
        contract=position.contract,
        declarer=position.declarer,
    )


def card_choice(view: SeatView) -> CardChoice:
    """The card player's choice. It is remembered, since Why? asks about the cards that it has just chosen."""
    return _remembered_choice(view, has_solver())


@lru_cache(maxsize=128)
def _remembered_choice(view: SeatView, use_solver: bool) -> CardChoice:
    return choose_card(view, use_solver=use_solver)
