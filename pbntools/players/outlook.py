"""What follows for certain from a SeatView, in the terms that the rules of thumb ask about."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from pbntools.engine.cards import SUITS, Card, Rank, Suit, cards_in
from pbntools.engine.contract import Contract
from pbntools.engine.seat_view import SeatView
from pbntools.engine.seats import SEATS, Seat

Holding = tuple[Card, ...]
"""Cards of one suit, highest first."""


@cache
def holding(bits: int) -> Holding:
    """The cards of a bit set that lies within one suit."""
    return tuple(cards_in(bits))


def above(cards: Sequence[Card], card: Card) -> Holding:
    """Those of a suit's cards that outrank this one."""
    return tuple(other for other in cards if other.rank > card.rank)


def below(cards: Sequence[Card], card: Card) -> Holding:
    """Those of a suit's cards that this one outranks."""
    return tuple(other for other in cards if other.rank < card.rank)


def beats(card: Card, best: Card, trump: Suit | None) -> bool:
    """Whether a card beats the one that is winning a trick."""
    if card.suit is best.suit:
        return card.rank > best.rank
    return card.suit is trump


def best_of(trick: Sequence[Card], trump: Suit | None) -> Card:
    """The card that is winning a trick."""
    best = trick[0]
    for card in trick[1:]:
        if beats(card, best, trump):
            best = card
    return best


class Outlook:
    """The table as the player who must now choose a card knows it. Raises ValueError if there is no such choice."""

    def __init__(self, view: SeatView) -> None:
        if view.turn is None or view.strain is None or view.hand_to_play is None or not len(view.hand_to_play):
            raise ValueError(f"{view.seat} has no card to choose now")
        if any(view.dealt.spots) or (view.dummy_dealt and any(view.dummy_dealt.spots)):
            raise ValueError("some cards are written x, and their ranks can matter")
        self.view, self.strain, self.trump = view, view.strain, view.strain.trump
        self.seat: Seat = view.turn
        """The hand that is to play, which is dummy when declarer chooses dummy's card."""
        self.held = {view.seat: view.hand.bits}
        self.dummy: Seat | None = None
        """Dummy's seat, once the cards are faced."""
        if view.dummy is not None and view.dummy_hand is not None:
            self.dummy = view.dummy
            self.held[view.dummy] = view.dummy_hand.bits
        self.declaring = view.seat is view.declarer and self.dummy is not None
        self.opponents = (self.seat.lho, self.seat.rho)
        self.hidden = tuple(seat for seat in SEATS if seat not in self.held)
        self.legal = view.legal_cards
        self.trick = view.current_trick.cards if view.current_trick else ()
        self.led = view.suit_led
        self.tricks_left = len(view.hand_to_play)
        self.left = [self.tricks_left for _ in SEATS]
        """How many cards each seat holds."""
        for turns_ago in range(1, len(self.trick) + 1):
            self.left[self.seat.after(-turns_ago)] -= 1
        self.voids = [view.shown_out(seat) for seat in SEATS]
        self.spare = len(view.unseen) - sum(self.left[seat] for seat in self.hidden)
        """Unseen cards that nobody holds, as in an end position with hidden hands."""
        self.contract: Contract | None = None
        if isinstance(view.contract, Contract) and view.declarer is not None and len(view.dealt) == len(Rank):
            self.contract = view.contract
        self.won = view.tricks_won(self.seat.side)
        self._live = view.unseen.bits | sum(self.held.values()) | sum(card.bit for card in self.trick)

    @property
    def needed(self) -> int:
        """The tricks that this side still needs to make or to beat the contract; without one, all that are left."""
        if self.contract is None:
            return self.tricks_left
        if self.view.declarer in self.seat.side.seats:
            return self.contract.target - self.won
        return len(self.view.dealt) + 1 - self.contract.target - self.won

    @property
    def is_opening_lead(self) -> bool:
        """Whether nothing but this hand has been seen."""
        return self.dummy is None and not self.view.tricks

    @property
    def side_suits(self) -> list[Suit]:
        """Every suit but trumps."""
        return [suit for suit in SUITS if suit is not self.trump]

    def mine(self, suit: Suit | None) -> Holding:
        """The cards of the hand that is to play."""
        return self.seen(self.seat, suit)

    def seen(self, seat: Seat | None, suit: Suit | None) -> Holding:
        """The cards that a seat is seen to hold; none if the hand is hidden."""
        if seat is None or suit is None:
            return ()
        return holding(self.held.get(seat, 0) & suit.bits)

    def unseen(self, suit: Suit | None) -> Holding:
        """The cards that are neither played nor in view."""
        return holding(self.view.unseen.bits & suit.bits) if suit else ()

    def possible(self, seat: Seat, suit: Suit | None) -> Holding:
        """The cards that a seat holds or may hold."""
        if seat in self.held:
            return self.seen(seat, suit)
        if suit in self.voids[seat] or not self.left[seat]:
            return ()
        return self.unseen(suit)

    def against(self, suit: Suit | None) -> Holding:
        """The cards that either opponent holds or may hold."""
        return holding(sum({card.bit for seat in self.opponents for card in self.possible(seat, suit)}))

    def most(self, seat: Seat, suit: Suit | None) -> int:
        """The greatest length that a seat can have in a suit."""
        return min(len(self.possible(seat, suit)), self.left[seat])

    def least(self, seat: Seat, suit: Suit) -> int:
        """The least length that a seat can have in a suit."""
        if seat in self.held:
            return len(self.seen(seat, suit))
        elsewhere = sum(self.most(other, suit) for other in self.hidden if other is not seat) + self.spare
        other_suits = sum(self.most(seat, other) for other in SUITS if other is not suit)
        return max(0, len(self.unseen(suit)) - elsewhere, self.left[seat] - other_suits)

    def is_master(self, card: Card) -> bool:
        """Whether no opponent can hold a higher card of its suit."""
        return not above(self.against(card.suit), card)

    def can_ruff(self, seat: Seat, suit: Suit) -> bool:
        """Whether a seat is known to be out of a side suit, and holds or may hold a trump."""
        return suit is not self.trump and not self.possible(seat, suit) and bool(self.possible(seat, self.trump))

    def may_be_ruffed(self, suit: Suit) -> bool:
        """Whether an opponent is out of a side suit, or one of them must be, while they may have a trump."""
        if any(self.can_ruff(seat, suit) for seat in self.opponents):
            return True
        return suit is not self.trump and len(self.against(suit)) < 2 and bool(self.against(self.trump))

    def equals(self, card: Card) -> Holding:
        """The run of this hand's cards, this one among them, that no card still in play splits."""
        others = holding(self._live & ~self.held[self.seat] & card.suit_bits)
        higher = above(others, card)
        return tuple(each for each in self.mine(card.suit) if above(others, each) == higher)

    @property
    def best(self) -> Card:
        """The card that is winning the trick in progress."""
        return best_of(self.trick, self.trump)

    @property
    def partner_is_winning(self) -> bool:
        """Whether the hand opposite played the best card of the trick so far."""
        return len(self.trick) >= 2 and self.best is self.trick[-2]

    @property
    def winners(self) -> Holding:
        """The legal cards that beat the trick so far."""
        best = self.best
        return tuple(card for card in self.legal if beats(card, best, self.trump))

    @property
    def sure_winners(self) -> Holding:
        """The winners that the next player cannot beat in their own suit."""
        return tuple(card for card in self.winners if not self.threats(card))

    def rounds_of(self, suit: Suit) -> int:
        """How often a suit has been led, with the trick in progress."""
        return sum(trick.cards[0].suit is suit for trick in self.view.tricks)

    def threats(self, card: Card) -> Holding:
        """The higher cards of its suit that the next player, if still to play to this trick, may hold."""
        if len(self.trick) == len(SEATS) - 1:
            return ()
        return above(self.possible(self.seat.lho, card.suit), card)

    def name(self, seat: Seat) -> str:
        """A hand as this player would speak of it: `dummy`, `your hand`, `partner`, `declarer` or `West`."""
        if seat is self.view.seat:
            return "your hand"
        if seat is self.view.dummy:
            return "dummy"
        if seat is self.view.declarer:
            return "declarer"
        return "partner" if seat is self.view.seat.partner else str(seat)

    def has(self, seat: Seat) -> str:
        """`you have`, `dummy has` and so on."""
        return "you have" if seat is self.view.seat else f"{self.name(seat)} has"

    def whose(self, seat: Seat) -> str:
        """`your`, `dummy's` and so on."""
        return "your" if seat is self.view.seat else f"{self.name(seat)}'s"
