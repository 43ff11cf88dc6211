"""Cards as a reason writes them."""

from __future__ import annotations

from collections.abc import Sequence

from pbntools.engine.cards import Card
from pbntools.engine.words import listed, singular


def spelled(cards: Sequence[Card]) -> str:
    """Cards of one suit, as in `♥K Q J`."""
    return cards[0].suit.symbol + " ".join(card.rank.letter for card in cards)


def either(cards: Sequence[Card]) -> str:
    """Cards as in `♠A or ♠K`; many of them are `a higher spade`."""
    if len(cards) > 3:
        return f"a higher {singular(cards[0].suit)}"
    return listed([card.symbol for card in cards], "or")


def is_or_are(cards: Sequence[Card]) -> str:
    """Cards with their verb, as in `♠K is` or `♠K Q are`."""
    return f"{spelled(cards)} {'is' if len(cards) == 1 else 'are'}"
