"""Suits, ranks and the 52 cards. Each card exists once, so cards compare by identity."""

from __future__ import annotations

from enum import Enum, IntEnum
from typing import NoReturn

SUIT_WIDTH = 13
"""A set of cards is an integer with this many bits for each suit: clubs lowest, and the two first."""


class Suit(Enum):
    """A suit. Iteration runs from spades down, as hands are written."""

    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"

    def __init__(self, letter: str) -> None:
        height = "CDHS".index(letter)
        self.letter = letter
        self.symbol = "♣♦♥♠"[height]
        self.shift = height * SUIT_WIDTH
        self.bits = ((1 << SUIT_WIDTH) - 1) << self.shift

    def __str__(self) -> str:
        return self.name.lower()


class Rank(IntEnum):
    """A card's rank, from 2 for the two up to 14 for the ace."""

    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    @property
    def letter(self) -> str:
        """The rank as one character: `2` to `9`, `T`, `J`, `Q`, `K` or `A`."""
        return "23456789TJQKA"[self - 2]


class Card:
    """One of the 52 cards. `str` gives `SK`, and `symbol` gives `♠K`."""

    __slots__ = ("bit", "rank", "suit", "suit_bits", "symbol", "text")
    suit: Suit
    rank: Rank
    text: str
    symbol: str
    bit: int
    suit_bits: int

    def __new__(cls, suit: Suit, rank: Rank) -> Card:
        return CARDS[suit.letter + Rank(rank).letter]

    @classmethod
    def parse(cls, text: str) -> Card:
        """The card written `SK`, `h10` or `♠K`."""
        card = CARDS.get(_in_letters(text))
        if card is None:
            raise ValueError(f"{text!r} is not a card: write the suit and then the rank, as in SK or HT")
        return card

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a card cannot be changed")

    def __reduce__(self) -> tuple[type[Card], tuple[Suit, Rank]]:
        return Card, (self.suit, self.rank)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"Card.parse({self.text!r})"


def _make(suit: Suit, rank: Rank) -> Card:
    card = object.__new__(Card)
    for name, value in {
        "suit": suit,
        "rank": rank,
        "text": suit.letter + rank.letter,
        "symbol": suit.symbol + rank.letter,
        "bit": 1 << (suit.shift + rank - 2),
        "suit_bits": suit.bits,
    }.items():
        object.__setattr__(card, name, value)
    return card


SUITS = tuple(Suit)
PACK = tuple(_make(suit, rank) for suit in SUITS for rank in reversed(Rank))
"""Every card, from the ace of spades to the two of clubs."""
CARDS = {card.text: card for card in PACK}
WHOLE_PACK = (1 << len(PACK)) - 1
SUIT_LETTERS = str.maketrans("♠♥♦♣♤♡♢♧", "SHDCSHDC", "\ufe0e\ufe0f")
"""Turns suit symbols, filled, hollow or marked as emoji, into letters."""


def card_either_way(text: str) -> Card | None:
    """The card written with its suit first or last, as in `H2`, `2H` or `10♥`. None if the text is no card."""
    letters = _in_letters(text)
    return CARDS.get(letters) or CARDS.get(letters[::-1])


def _in_letters(text: str) -> str:
    return text.strip().upper().translate(SUIT_LETTERS).replace("10", "T")


def cards_in(bits: int) -> list[Card]:
    """The cards of a bit set, in the pack's order."""
    cards, rest = [], bits & WHOLE_PACK
    while rest:
        card = PACK[-rest.bit_length()]
        cards.append(card)
        rest ^= card.bit
    return cards
