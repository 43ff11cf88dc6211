"""Counts and lists in English, for the messages of every layer."""

from collections.abc import Sequence

from pbntools.engine.cards import Suit


def counted(number: int, thing: str) -> str:
    """A number with its noun, as in `1 trick` or `1,200 games`."""
    return f"{number:,} {thing}" if number == 1 else f"{number:,} {thing}s"


def listed(words: Sequence[str], joint: str = "and") -> str:
    """Words as in `North, East and West`."""
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else "".join(words)


def singular(suit: Suit) -> str:
    """`spade`, `heart`, `diamond` or `club`."""
    return str(suit).removesuffix("s")
