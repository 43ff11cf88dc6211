"""The play of the cards (Laws 41 and 44). A Play holds only legal cards, and irregular ones that were accepted.

A hidden hand may play any card that nobody else is known to hold, in any suit in which it has not shown out.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from pbntools.engine.calls import Strain
from pbntools.engine.cards import WHOLE_PACK, Card, Suit, cards_in
from pbntools.engine.deal import HAND_SIZE, Deal
from pbntools.engine.errors import CardNotHeldError, CardPlayedError, IllegalMoveError, RevokeError
from pbntools.engine.hand import Hand
from pbntools.engine.seats import NEXT, Seat, Side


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

    __slots__ = (
        "_beating", "_held", "_leaders", "_led", "_shown_out", "_trumps", "_winners", "_winning",
        "cards", "deal", "strain", "turn",
    )  # fmt: skip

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
        # The trick in progress: the suit led, who is winning it, and the cards that would take it over.
        self._led = 0
        self._winning = leader
        self._beating = WHOLE_PACK
        self.extend(cards)

    def play(self, card: Card, *, accepted: bool = False) -> None:
        """Play the next card. With `accepted`, a revoke stands as it happened."""
        self.extend((card,), accepted=accepted)

    def extend(self, cards: Iterable[Card], *, accepted: bool = False) -> None:
        """Play several cards in turn, up to the first that is illegal."""
        hands, played, trumps = self._held, self.cards, self._trumps
        seat, led, beating = self.turn, self._led, self._beating
        try:
            for card in cards:
                bit, held = card.bit, hands[seat]
                if held & bit and (bit & led or not led):
                    hands[seat] = held ^ bit
                else:
                    self._take_unusual(seat, card, led, accepted)
                if not led:
                    led = card.suit_bits
                    self._leaders.append(seat)
                if bit & beating:
                    self._winning = seat
                    higher = card.suit_bits & -(bit << 1)
                    beating = higher if bit & trumps else higher | trumps
                played.append(card)
                if len(played) & 3:
                    seat = NEXT[seat]
                else:
                    seat, led, beating = self._winning, 0, WHOLE_PACK
                    self._winners.append(seat)
        finally:
            self.turn, self._led, self._beating = seat, led, beating

    def _take_unusual(self, seat: Seat, card: Card, led: int, accepted: bool) -> None:
        """Take a card that is off suit, or that the player is not known to hold."""
        objection = self._objection(seat, card, led)
        if objection is None:
            if not card.bit & led:
                self._shown_out[seat] |= led
        elif not (accepted and isinstance(objection, RevokeError)):
            raise objection
        self._held[seat] &= ~card.bit

    def lead_out_of_turn(self, seat: Seat) -> None:
        """Give the lead to a player whose lead out of turn was accepted (Law 53A)."""
        if self._led:
            raise ValueError("the lead cannot change hands during a trick")
        self.turn = seat

    def objection(self, card: Card) -> IllegalMoveError | None:
        """Why this card may not be played now, or None if it may."""
        return self._objection(self.turn, card, self._led)

    def _objection(self, seat: Seat, card: Card, led: int) -> IllegalMoveError | None:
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
        return [card for card in cards_in(WHOLE_PACK) if self.objection(card) is None]

    def hand(self, seat: Seat) -> Hand | None:
        """What a player still holds; None for a hidden hand."""
        dealt = self.deal[seat]
        if dealt is None:
            return None
        spots = dict(zip(Suit, dealt.spots, strict=True))
        for trick in self.tricks:
            for player, card in trick.plays():
                if player is seat and card not in dealt:
                    spots[card.suit] -= 1
        spades, hearts, diamonds, clubs = (max(0, count) for count in spots.values())
        return Hand(self._held[seat], (spades, hearts, diamonds, clubs))

    @property
    def suit_led(self) -> Suit | None:
        """The suit of the trick in progress; None between tricks."""
        return self.cards[len(self.cards) & ~3].suit if self._led else None

    @property
    def trick_number(self) -> int:
        """The trick in progress or about to start, counted from 1."""
        return len(self._winners) + 1

    @property
    def ended(self) -> bool:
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
        one, other = side.seats
        return self._winners.count(one) + self._winners.count(other)

    def possible_tricks(self, side: Side) -> range:
        """The totals that a side can still reach, and so can claim or concede (Law 68)."""
        won = self.tricks_won(side)
        return range(won, won + HAND_SIZE - len(self._winners) + 1)

    def sure_trump_tricks(self, side: Side) -> int:
        """Tricks still to come that a side wins however anyone plays, because its trumps cannot all be beaten."""
        one, other = (self._held[seat] & self._trumps for seat in side.seats)
        gone = sum([card.bit for card in self.cards[: len(self.cards) & ~3]])
        against, sure = self._trumps & ~(gone | one | other), 0
        for held in (one, other):
            # One hand's trumps fall on different tricks, and each higher trump beats at most one of them.
            while held:
                lowest = held & -held
                sure = max(sure, held.bit_count() - (against & -lowest).bit_count())
                held ^= lowest
        return sure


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
