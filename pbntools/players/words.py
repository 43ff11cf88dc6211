"""Cards and chances as a reason writes them."""

from __future__ import annotations

from collections.abc import Sequence

from pbntools.engine.cards import Card, Suit
from pbntools.engine.words import counted, listed

_FRACTIONS = ((1, 10), (1, 5), (1, 4), (1, 3), (2, 5), (1, 2), (3, 5), (2, 3), (3, 4), (4, 5), (9, 10))
_RARE = 0.06


def spelled(cards: Sequence[Card]) -> str:
    """Cards of one suit, as in `♥K Q J`."""
    return cards[0].suit.symbol + " ".join(card.rank.letter for card in cards)


def either(cards: Sequence[Card]) -> str:
    """Cards as in `♠A or ♠K`; many of them are `a higher spade`."""
    if len(cards) > 3:
        return f"a higher {one(cards[0].suit)}"
    return listed([card.symbol for card in cards], "or")


def one(suit: Suit) -> str:
    """`spade`, `heart`, `diamond` or `club`."""
    return str(suit).removesuffix("s")


def is_or_are(cards: Sequence[Card]) -> str:
    """Cards with their verb, as in `♠K is` or `♠K Q are`."""
    return f"{spelled(cards)} {'is' if len(cards) == 1 else 'are'}"


def how_often(chance: float) -> str:
    """A share of the layouts that were tried, as in `about 3 layouts of 4`."""
    if chance == 0:
        return "none of the layouts tried"
    if chance == 1:
        return "every layout tried"
    if chance < _RARE:
        return "very few layouts"
    if chance > 1 - _RARE:
        return "nearly every layout"
    some, total = min(_FRACTIONS, key=lambda fraction: abs(fraction[0] / fraction[1] - chance))
    return f"about {counted(some, 'layout')} of {total}"
