"""A hand of cards, and what it is worth."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from pbntools.engine.cards import PACK, SUITS, Card, Rank, Suit, cards_in

Shape = tuple[int, int, int, int]
NO_SPOTS: Shape = (0, 0, 0, 0)

_ACES, _FROM_KINGS, _FROM_QUEENS, _FROM_JACKS = (
    sum(card.bit for card in PACK if card.rank >= lowest) for lowest in (Rank.ACE, Rank.KING, Rank.QUEEN, Rank.JACK)
)


def high_card_points(bits: int) -> int:
    """The points of the cards in a mask: ace 4, king 3, queen 2, jack 1."""
    # An ace is in all four masks, and a jack in one.
    high = (bits & _ACES).bit_count() + (bits & _FROM_KINGS).bit_count()
    return high + (bits & _FROM_QUEENS).bit_count() + (bits & _FROM_JACKS).bit_count()


@cache
def length_points(shape: Shape) -> int:
    """A point for each card over four in a suit."""
    return sum(max(0, length - 4) for length in shape)


@dataclass(frozen=True, slots=True, repr=False)
class Hand:
    """The cards that one player holds. Build one with `Hand.of(cards)`.

    `spots` counts, from spades to clubs, the small cards whose rank is not given: the `x` of a bridge book.
    They count towards length, but iteration cannot yield them.
    """

    bits: int = 0
    spots: Shape = NO_SPOTS

    @classmethod
    def of(cls, cards: Iterable[Card]) -> Hand:
        """The hand that holds these cards."""
        return cls(sum({card.bit for card in cards}))

    def without(self, cards: Iterable[Card]) -> Hand:
        """What is left once these cards are played. One that the hand does not name was a small card of its suit."""
        bits, spots = self.bits, dict(zip(SUITS, self.spots, strict=True))
        for card in cards:
            if card not in self and spots[card.suit]:
                spots[card.suit] -= 1
            bits &= ~card.bit
        spades, hearts, diamonds, clubs = spots.values()
        return Hand(bits, (spades, hearts, diamonds, clubs))

    def cards(self, suit: Suit) -> tuple[Card, ...]:
        """The cards of one suit, highest first."""
        return tuple(cards_in(self.bits & suit.bits))

    def holding(self, suit: Suit) -> str:
        """The ranks of one suit, as in `AQ7` or `Kxx`; empty for a void."""
        return "".join(card.text[1] for card in self.cards(suit)) + "x" * self.spots[SUITS.index(suit)]

    @property
    def spades(self) -> tuple[Card, ...]:
        """The spades in the hand, highest first."""
        return self.cards(Suit.SPADES)

    @property
    def hearts(self) -> tuple[Card, ...]:
        """The hearts in the hand, highest first."""
        return self.cards(Suit.HEARTS)

    @property
    def diamonds(self) -> tuple[Card, ...]:
        """The diamonds in the hand, highest first."""
        return self.cards(Suit.DIAMONDS)

    @property
    def clubs(self) -> tuple[Card, ...]:
        """The clubs in the hand, highest first."""
        return self.cards(Suit.CLUBS)

    @property
    def shape(self) -> Shape:
        """The lengths of spades, hearts, diamonds and clubs."""
        spades, hearts, diamonds, clubs = (
            (self.bits & suit.bits).bit_count() + spots for suit, spots in zip(SUITS, self.spots, strict=True)
        )
        return spades, hearts, diamonds, clubs

    @property
    def hcp(self) -> int:
        """High-card points: ace 4, king 3, queen 2, jack 1."""
        return high_card_points(self.bits)

    @property
    def length_points(self) -> int:
        """A point for each card over four in a suit."""
        return length_points(self.shape)

    @property
    def balanced(self) -> bool:
        """No void or singleton, and at most one doubleton."""
        shape = self.shape
        return min(shape) >= 2 and shape.count(2) <= 1

    def __len__(self) -> int:
        return self.bits.bit_count() + sum(self.spots)

    def __contains__(self, card: Card) -> bool:
        return bool(self.bits & card.bit)

    def __iter__(self) -> Iterator[Card]:
        return iter(cards_in(self.bits))

    def __str__(self) -> str:
        return ".".join(self.holding(suit) for suit in SUITS)

    def __repr__(self) -> str:
        return f"<Hand {self}>"
