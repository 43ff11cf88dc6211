"""The play of the cards (Laws 41 and 44). A Play holds only legal cards, and irregular ones that were accepted.

A hidden hand may play any card that nobody else is known to hold, in any suit in which it has not shown out.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from operator import attrgetter, itemgetter
from typing import NamedTuple

from pbntools.engine.calls import Strain
from pbntools.engine.cards import PACK, Card, Suit, cards_in
from pbntools.engine.deal import HAND_SIZE, Deal
from pbntools.engine.errors import CardNotHeldError, CardPlayedError, IllegalMoveError, RevokeError
from pbntools.engine.hand import Hand
from pbntools.engine.seats import NEXT, SEATS, Seat, Side

_BIT = attrgetter("bit")
STARTING_AT = [itemgetter(*((first + turn) % 4 for turn in range(4))) for first in range(4)]
"""`STARTING_AT[n](cards)` is four cards, turned to start with the one at index `n`, which may be negative."""


class Trick(NamedTuple):
    """Cards in the order played. An unfinished trick has no winner."""

    leader: Seat
    cards: tuple[Card, ...]
    winner: Seat | None

    def plays(self) -> list[tuple[Seat, Card]]:
        """Each card with the seat that played it."""
        return [(self.leader.after(turn), card) for turn, card in enumerate(self.cards)]


class Play:
    """A play in progress. `play` adds the next card, or raises IllegalMoveError and changes nothing."""

    __slots__ = ("_held", "_leaders", "_led", "_shown_out", "_trumps", "_winners", "cards", "deal", "strain", "turn")

    def __init__(self, deal: Deal, strain: Strain, leader: Seat, cards: Iterable[Card] = ()) -> None:
        self.deal = deal
        self.strain = strain
        self.turn = leader
        self.cards: list[Card] = []
        self._held = [0 if hand is None else hand.bits for hand in deal.completed().hands]
        self._shown_out = [0, 0, 0, 0]
        self._trumps = strain.trump.bits if strain.trump else 0
        self._leaders: list[Seat] = []
        self._winners: list[Seat] = []
        self._led = 0
        for card in cards:
            self.play(card)

    def play(self, card: Card, *, accepted: bool = False) -> None:
        """Play the next card. With `accepted`, a revoke stands as it happened."""
        seat, led, objection = self.turn, self._led, self.objection(card)
        if objection and not (accepted and isinstance(objection, RevokeError)):
            raise objection
        if not led:
            self._led = card.suit_bits
            self._leaders.append(seat)
        elif not (card.bit & led or accepted):
            self._shown_out[seat] |= led
        self._held[seat] &= ~card.bit
        self.cards.append(card)
        self.turn = NEXT[seat]
        if len(self.cards) % 4 == 0:
            trick = [card.bit for card in self.cards[-4:]]
            self.turn = self.turn.after(trick.index(winning_bit(sum(trick), led, self._trumps)))
            self._winners.append(self.turn)
            self._led = 0

    def extend(self, cards: Iterable[Card], *, accepted: bool = False) -> None:
        """Play several cards in turn, up to the first that is illegal."""
        for card in cards:
            self.play(card, accepted=accepted)

    def play_plain_tricks(self, cards: Sequence[Card | None], first: Seat) -> None:
        """Between tricks, play whole tricks whose cards are listed by seat from `first`, at speed.

        Nearly every recorded card is legal, and taking four at a time saves several calls for each. This stops
        before a trick with a card that is unknown, illegal or from a hidden hand, and leaves that to `play`.
        """
        seats, held, trumps, played = SEATS[first:] + SEATS[:first], self._held, self._trumps, self.cards
        hand_a, hand_b, hand_c, hand_d = held[first:] + held[:first]
        lead, leaders, columns = (self.turn - first) % 4, [self.turn], iter(cards)
        for row in zip(columns, columns, columns, columns):
            card_a, card_b, card_c, card_d = row
            if card_a is None or card_b is None or card_c is None or card_d is None:
                break
            bits = a, b, c, d = card_a.bit, card_b.bit, card_c.bit, card_d.bit
            trick = STARTING_AT[lead](row)
            led = trick[0].suit_bits
            # Each card must come from the holding in the suit led, or from the hand if that is void.
            if not (
                a & (hand_a & led or hand_a)
                and b & (hand_b & led or hand_b)
                and c & (hand_c & led or hand_c)
                and d & (hand_d & led or hand_d)
            ):
                break
            hand_a, hand_b, hand_c, hand_d = hand_a - a, hand_b - b, hand_c - c, hand_d - d
            played += trick
            lead = bits.index(winning_bit(a + b + c + d, led, trumps))
            leaders.append(seats[lead])
        held[seats[0]], held[seats[1]], held[seats[2]], held[seats[3]] = hand_a, hand_b, hand_c, hand_d
        self._leaders += leaders[:-1]
        self._winners += leaders[1:]
        self.turn = leaders[-1]

    def lead_out_of_turn(self, seat: Seat) -> None:
        """Give the lead to a player whose lead out of turn was accepted (Law 53A)."""
        if self._led:
            raise ValueError("the lead cannot change hands during a trick")
        self.turn = seat

    def objection(self, card: Card) -> IllegalMoveError | None:
        """Why this card may not be played now, or None if it may."""
        if not isinstance(card, Card):
            raise TypeError(f"card must be a Card, such as Card.parse gives, not {type(card).__name__}")
        seat, led = self.turn, self._led
        held = self._held[seat]
        if not held & card.bit and (objection := self._against_unseen(seat, card)):
            return objection
        if held & led and not card.bit & led:
            holding = cards_in(held & led)
            ranks = " ".join(card.text[1] for card in holding)
            return RevokeError(f"{self._plays(seat, card)} while holding {holding[0].suit.symbol}{ranks}")
        return None

    def _against_unseen(self, seat: Seat, card: Card) -> IllegalMoveError | None:
        earlier = self.cards.index(card) // 4 + 1 if card in self.cards else None
        if objection := misplaced(self.deal, seat, card, self.trick_number, earlier):
            return objection
        if self.ended:
            return CardNotHeldError(f"{seat} plays {card.symbol} after the last trick")
        if self._shown_out[seat] & card.bit:
            return RevokeError(f"{self._plays(seat, card)} after showing out of {card.suit}")
        return None

    def _plays(self, seat: Seat, card: Card) -> str:
        return _plays(seat, card, self.trick_number)

    def legal_cards(self) -> list[Card]:
        """The cards that the player on turn may play, as far as the hand is known."""
        dealt, held = self.deal[self.turn], self._held[self.turn]
        if dealt is not None and not any(dealt.spots):
            return cards_in(held & self._led or held)
        return [card for card in PACK if self.objection(card) is None]

    def hand(self, seat: Seat) -> Hand | None:
        """What a player still holds; None for a hidden hand."""
        dealt = self.deal[seat]
        if dealt is None:
            return None
        return dealt.without(card for trick in self.tricks for player, card in trick.plays() if player is seat)

    @property
    def opening_leader(self) -> Seat:
        """Who led to the first trick, or is about to."""
        return self._leaders[0] if self._leaders else self.turn

    @property
    def suit_led(self) -> Suit | None:
        """The suit of the trick in progress; None between tricks."""
        return self.cards[self._cards_in_whole_tricks()].suit if self._led else None

    def _cards_in_whole_tricks(self) -> int:
        return 4 * len(self._winners)

    @property
    def trick_number(self) -> int:
        """The trick in progress or about to start, counted from 1."""
        return len(self._winners) + 1

    @property
    def ended(self) -> bool:
        """Whether every trick has been played."""
        return len(self._winners) >= self.deal.size

    @property
    def tricks(self) -> list[Trick]:
        """Every trick so far, the last of them perhaps unfinished."""
        winners = [*self._winners, None]
        return [
            Trick(leader, tuple(self.cards[4 * number : 4 * number + 4]), winners[number])
            for number, leader in enumerate(self._leaders)
        ]

    def tricks_won(self, side: Side) -> int:
        """How many of the finished tricks a side has won."""
        one, other = side.seats
        return self._winners.count(one) + self._winners.count(other)

    def possible_tricks(self, side: Side) -> range:
        """The totals that a side can still reach, and so can claim or concede (Law 68)."""
        won = self.tricks_won(side)
        return range(won, won + HAND_SIZE - len(self._winners) + 1)

    def sure_trump_tricks(self, side: Side) -> int:
        """Tricks still to come that a side wins however anyone plays, because its trumps cannot all be beaten."""
        trumps, sure = self._trumps, 0
        one, other = self._held[side.seats[0]] & trumps, self._held[side.seats[1]] & trumps
        if not (one or other):
            return 0
        gone = sum(map(_BIT, self.cards[: self._cards_in_whole_tricks()]))
        against = trumps & ~(gone | one | other)
        for held in (one, other):
            # One hand's trumps fall on different tricks, and each higher trump beats at most one of them.
            while held.bit_count() > sure:
                lowest = held & -held
                higher = against & ~(lowest - 1)
                sure = max(sure, held.bit_count() - higher.bit_count())
                held ^= lowest
        return sure


def winning_bit(trick: int, led: int, trumps: int) -> int:
    """Of a trick's cards, as bits, the one that wins: the highest trump, or else the highest of the suit led."""
    contenders = trick & trumps or trick & led
    return 1 << (contenders.bit_length() - 1)


def misplaced(deal: Deal, seat: Seat, card: Card, trick: int, earlier: int | None) -> IllegalMoveError | None:
    """Why a seat cannot have this card for this trick. `earlier` is the trick it was already played to, if any."""
    hand, holder = deal[seat], deal.holder(card)
    if holder is not None and holder is not seat:
        return CardNotHeldError(f"{_plays(seat, card, trick)}, but it was dealt to {holder}")
    if earlier is not None:
        return CardPlayedError(f"{_plays(seat, card, trick)}, but it was already played to trick {earlier}")
    if holder is None and hand is not None and "x" not in hand.holding(card.suit):
        return CardNotHeldError(f"{_plays(seat, card, trick)}, but does not hold it")
    return None


def _plays(seat: Seat, card: Card, trick: int) -> str:
    return f"{seat} plays {card.symbol} to trick {trick}"
