"""Gives each card to its seat. LIN lists cards in the order played, so the tricks must be followed to know that."""

from __future__ import annotations

from contextlib import suppress
from math import ceil
from typing import NamedTuple

from pbntools.engine.cards import Card, Suit
from pbntools.engine.deal import Deal
from pbntools.engine.errors import IllegalMoveError
from pbntools.engine.play import Play
from pbntools.engine.seats import Seat
from pbntools.formats.lin.syntax import Ending
from pbntools.records.sections import EndMark, RecordedPlay, card_index


class SeatedPlay(NamedTuple):
    """A board's cards as PBN records them, in a column for each seat."""

    record: RecordedPlay
    indexes: list[int]
    """Where each card, in the order played, stands in the record."""
    possible: range | None
    """The totals that declarer can reach, if every card could be followed."""


def seat_cards(cards: list[Card | Suit], deal: Deal, start: Ending | None) -> SeatedPlay:
    """The play that these cards make, in the order given. A Suit stands for the player's lowest card in it.

    Nothing is judged: the checks find a wrong card later.
    """
    known: list[Card | None] = []
    leaders: list[Seat] = []
    possible = None
    if start:
        play = Play(deal, start.strain, start.leader)
        _follow(play, cards)
        known += play.cards
        leaders = [trick.leader for trick in play.tricks]
        if len(known) % 4 == 0:
            leaders.append(play.turn)
        if len(known) == len(cards):
            possible = play.possible_tricks(start.leader.side.opponents)
    known += (card if isinstance(card, Card) else None for card in cards[len(known) :])
    # Once the winners are unknown, a trick is taken to be led by the player who was dealt its first card.
    for lead in known[4 * len(leaders) :: 4]:
        holder = deal.holder(lead) if lead else None
        previous = leaders[-1] if leaders else Seat.WEST
        leaders.append(holder or previous)
    indexes = [card_index(leaders[0], at // 4, leaders[at // 4].after(at)) for at in range(len(known))]
    by_seat: list[Card | None] = [None] * (4 * ceil(len(known) / 4))
    for index, card in zip(indexes, known, strict=True):
        by_seat[index] = card
    end = EndMark.CLOSED if len(known) < 52 else None
    return SeatedPlay(RecordedPlay(leaders[0], tuple(by_seat), end=end), indexes, possible)


def _follow(play: Play, cards: list[Card | Suit]) -> None:
    with suppress(IllegalMoveError):
        for card in cards:
            if isinstance(card, Suit):
                hand = play.hand(play.turn)
                if hand is None or not hand.cards(card):
                    return
                card = hand.cards(card)[-1]
            play.play(card, accepted=True)
