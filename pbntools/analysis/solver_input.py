"""What the solver may be asked about. DDS crashes, or writes a file, on anything less than a sound position."""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

from pbntools.analysis.errors import UnsolvableError
from pbntools.engine.calls import Strain
from pbntools.engine.cards import Card
from pbntools.engine.deal import Deal
from pbntools.engine.errors import RevokeError
from pbntools.engine.play import Play
from pbntools.engine.seats import SEATS, Seat
from pbntools.engine.words import listed

Hands = tuple[int, ...]
"""The cards of North, East, South and West, as bit sets."""


def open_hands(deal: Deal) -> Hands:
    """The hands of a deal or an ending in which every card is known. Raises UnsolvableError for any other."""
    deal = deal.completed()
    if not deal.is_complete:
        _check_ending(deal)
    return tuple(hand.bits for hand in deal.hands if hand)


def _check_ending(deal: Deal) -> None:
    hands = dict(deal.known())
    if twice := deal.duplicates():
        raise UnsolvableError(f"{twice[0].symbol} is dealt twice")
    if hidden := [str(seat) for seat in SEATS if seat not in hands]:
        raise UnsolvableError(f"the {'hand' if len(hidden) == 1 else 'hands'} of {listed(hidden)} cannot be seen")
    if not deal.is_playable:
        raise UnsolvableError(f"the hands have {listed([str(len(hand)) for hand in hands.values()])} cards")
    if any(any(hand.spots) for hand in hands.values()):
        raise UnsolvableError("some cards are written x, and their ranks can matter")
    if not deal.size:
        raise UnsolvableError("the deal has no cards")


def whole_hands(deal: Deal) -> Hands:
    """The hands of a deal in which all 52 cards are known. Raises UnsolvableError for any other."""
    hands = open_hands(deal)
    if deal.is_ending:
        raise UnsolvableError("an end position has no table of makeable tricks")
    return hands


class SolverPosition(NamedTuple):
    """A moment in a play. Make one with `SolverPosition.of`, which checks it."""

    hands: Hands
    strain: Strain
    leader: Seat
    trick: tuple[Card, ...]
    """The cards played to the trick in progress."""

    @classmethod
    def of(cls, play: Play) -> SolverPosition:
        """Where a play stands now. Raises UnsolvableError unless every card is known."""
        played = sum(card.bit for card in play.cards)
        in_whole_tricks = len(play.cards) - len(play.cards) % 4
        trick = tuple(play.cards[in_whole_tricks:])
        hands = tuple(hand & ~played for hand in open_hands(play.deal))
        return cls(hands, play.strain, play.turn.after(-len(trick)), trick)


def play_before(play: Play, index: int) -> Play:
    """A new Play that stands where the card at this index was about to be played, irregularities and all."""
    if not 0 <= index < len(play.cards):
        raise IndexError(f"the play has no card at index {index}")
    again = Play(play.deal, play.strain, play.opening_leader)
    for trick in play.tricks[: index // 4 + 1]:
        again.lead_out_of_turn(trick.leader)
        again.extend(trick.cards[: index - len(again.cards)], accepted=True)
    return again


def irregular_cards(play: Play) -> set[int]:
    """The index of each accepted revoke, and of each lead out of turn after the first trick."""
    tricks = play.tricks
    found = {4 * at for at, (last, trick) in enumerate(pairwise(tricks), 1) if trick.leader is not last.winner}
    again = Play(play.deal, play.strain, play.turn)
    for number, trick in enumerate(tricks):
        again.lead_out_of_turn(trick.leader)
        while cards := trick.cards[len(again.cards) - 4 * number :]:
            try:
                again.extend(cards)
            except RevokeError:
                found.add(len(again.cards))
                again.play(play.cards[len(again.cards)], accepted=True)
    return found
