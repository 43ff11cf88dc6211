"""A rule of the system: a call, what it is for, and what the hand must have. It chooses, shows and explains."""

from __future__ import annotations

from collections.abc import Iterator
from enum import Enum, auto

from pbntools.bidding.hands.needs import Need
from pbntools.engine.calls import CALLS, Call


class Trait(Enum):
    """What kind of call it is. Later rules ask this of the calls before them."""

    FORCING = auto()
    GAME_FORCING = auto()
    ARTIFICIAL = auto()
    INVITING = auto()
    SIGN_OFF = auto()
    TAKEOUT = auto()
    PENALTY = auto()
    STAYMAN = auto()
    TRANSFER = auto()
    TWO_SUITS = auto()
    PRE_EMPTIVE = auto()
    ASKS_FEATURE = auto()
    ASKS_ACES = auto()
    ASKS_KINGS = auto()
    ASKS_TRUMPS = auto()
    INVITES_SLAM = auto()
    ANSWER = auto()
    RESCUE = auto()
    OUTSIDE_THE_SYSTEM = auto()
    UNDERSTOOD = auto()
    """The computer knows what the call means, but does not make it."""


FORCING, GAME_FORCING, ARTIFICIAL = Trait.FORCING, Trait.GAME_FORCING, Trait.ARTIFICIAL
INVITING, SIGN_OFF, TAKEOUT, PENALTY = Trait.INVITING, Trait.SIGN_OFF, Trait.TAKEOUT, Trait.PENALTY
UNDERSTOOD = Trait.UNDERSTOOD
_NEVER_LEGAL = Call()


class Rule:
    """A call, as a Call or as text. One that is None, or is not legal at the time, makes the rule void."""

    __slots__ = ("call", "needs", "purpose", "traits")

    def __init__(self, call: Call | str | None, purpose: str, needs: Need, *traits: Trait) -> None:
        self.call = CALLS[call.upper()] if isinstance(call, str) else call or _NEVER_LEGAL
        self.purpose, self.needs, self.traits = purpose, needs, traits

    def words(self) -> str:
        """The rule as a line of a system book."""
        return ": ".join(filter(None, (self.purpose, self.needs.words())))


def mid_sentence(words: str) -> str:
    """A rule's words without their capital, unless they start with a convention's name."""
    if words.startswith(("Blackwood", "Gerber", "Jacoby", "Michaels", "Stayman")):
        return words
    return words[:1].lower() + words[1:]


Rules = Iterator[Rule]
"""Rules in order of priority: the first that a hand meets gives its call."""
