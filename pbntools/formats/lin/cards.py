"""Gives each card to its seat. LIN lists cards in the order played, so the tricks must be followed to know that."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from pbntools.engine.cards import Card, Suit
from pbntools.engine.contract import Contract
from pbntools.engine.deal import Deal
from pbntools.engine.errors import IllegalMoveError
from pbntools.engine.play import Play
from pbntools.engine.seats import Seat
from pbntools.formats.lin.syntax import Listed
from pbntools.records.sections import EndMark, RecordedPlay, card_index


class SeatedPlay(NamedTuple):
    record: RecordedPlay
    indexes: list[int]
    """Where each card, in the order played, stands in the record."""
    possible: range | None
    """The totals that declarer can reach, if every card could be followed."""


def seat_cards(cards: list[Card | Suit], deal: Deal, reached: Listed | None) -> SeatedPlay:
    """A Suit stands for the player's lowest card in it. Nothing is judged: the checks find a wrong card later."""
    known: list[Card | None] = []
    leaders: list[Seat] = []
    possible = None
    if reached and reached.declarer and isinstance(reached.contract, Contract):
        play = Play(deal, reached.contract.strain, reached.declarer.lho)
        _follow(play, cards)
        known += play.cards
        leaders = [trick.leader for trick in play.tricks] + [play.turn] * (len(known) % 4 == 0)
        possible = play.possible_tricks(reached.declarer.side) if len(known) == len(cards) else None
    known += (card if isinstance(card, Card) else None for card in cards[len(known) :])
    # Once the winners are unknown, a trick is taken to be led by the player who was dealt its first card.
    for lead in known[4 * len(leaders) :: 4]:
        leaders.append((lead and deal.holder(lead)) or (leaders[-1] if leaders else Seat.WEST))
    indexes = [card_index(leaders[0], at // 4, leaders[at // 4].after(at)) for at in range(len(known))]
    by_seat: list[Card | None] = [None] * (len(known) + -len(known) % 4)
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
