"""Gives each card to its seat. LIN lists cards in the order played, so the tricks must be followed to know that."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from math import ceil
from typing import NamedTuple, cast

from pbntools.engine.cards import PACK, Card, Suit
from pbntools.engine.deal import HAND_SIZE, Deal
from pbntools.engine.errors import IllegalMoveError
from pbntools.engine.play import STARTING_AT, Play, winning_bit
from pbntools.engine.seats import Seat
from pbntools.formats.lin.syntax import Ending
from pbntools.records.sections import EndMark, RecordedPlay


class SeatedPlay(NamedTuple):
    """A board's cards as PBN records them, in a column for each seat."""

    record: RecordedPlay
    lead_columns: list[int]
    """The column of each trick's leader."""
    possible: range | None
    """The totals that declarer can reach, if every card could be followed."""

    def index_of(self, turn: int) -> int:
        """Where a card stands in the record, given how many were played before it."""
        return _index_of(turn, self.lead_columns)

    def turn_of(self, index: int) -> int:
        """How many cards were played before the one at an index in the record."""
        if index // 4 >= len(self.lead_columns):
            return index
        return index - index % 4 + (index - self.lead_columns[index // 4]) % 4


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
    columns = [(leader - leaders[0]) % 4 for leader in leaders]
    by_seat: list[Card | None] = [None] * (4 * ceil(len(known) / 4))
    for turn, card in enumerate(known):
        by_seat[_index_of(turn, columns)] = card
    return SeatedPlay(_recorded(leaders[0], by_seat, len(known)), columns, possible)


def seat_held_cards(cards: list[Card | Suit], deal: Deal, start: Ending) -> SeatedPlay | None:
    """What `seat_cards` gives, at speed, for a complete deal and no Suit.

    None unless each card is held by the player on turn.
    """
    played, first = cast("list[Card]", cards), start.leader
    held = [hand.bits for hand in deal.hands[first:] + deal.hands[:first] if hand is not None]
    hand_a, hand_b, hand_c, hand_d = held
    trumps = start.strain.trump.bits if start.strain.trump else 0
    by_seat: list[Card | None] = []
    lead, columns, each = 0, [0], iter(played)
    for trick in zip(each, each, each, each, strict=False):
        # The trick, turned to start with the first column.
        card_a, card_b, card_c, card_d = row = STARTING_AT[-lead](trick)
        bits = a, b, c, d = card_a.bit, card_b.bit, card_c.bit, card_d.bit
        if not (a & hand_a and b & hand_b and c & hand_c and d & hand_d):
            return None
        hand_a, hand_b, hand_c, hand_d = hand_a - a, hand_b - b, hand_c - c, hand_d - d
        by_seat += row
        lead = bits.index(winning_bit(a + b + c + d, trick[0].suit_bits, trumps))
        columns.append(lead)
    if unfinished := played[len(by_seat) :]:
        by_seat += (None, None, None, None)
        for column, card in enumerate(unfinished, lead):
            if not card.bit & (hand_a, hand_b, hand_c, hand_d)[column % 4]:
                return None
            by_seat[column % 4 - 4] = card
    won, to_come = columns.count(1) + columns.count(3), HAND_SIZE - len(played) // 4
    return SeatedPlay(_recorded(first, by_seat, len(played)), columns, range(won, won + to_come + 1))


def _index_of(turn: int, lead_columns: list[int]) -> int:
    return turn - turn % 4 + (lead_columns[turn // 4] + turn) % 4


def _recorded(first: Seat, by_seat: Sequence[Card | None], count: int) -> RecordedPlay:
    return RecordedPlay(first, tuple(by_seat), end=EndMark.CLOSED if count < len(PACK) else None)


def _follow(play: Play, cards: list[Card | Suit]) -> None:
    with suppress(IllegalMoveError):
        for card in cards:
            if isinstance(card, Suit):
                hand = play.hand(play.turn)
                if hand is None or not hand.cards(card):
                    return
                card = hand.cards(card)[-1]
            play.play(card, accepted=True)
