"""The ideas behind a card, and how each is told to a player who cannot see the hand."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from pbntools.engine.cards import Card
from pbntools.engine.seats import Seat


class Idea(StrEnum):
    """Why a card is played, as a teacher would name it."""

    SEQUENCE = "top of a sequence"
    ACE_FROM_ACE_KING = "ace from ace-king"
    FOURTH_BEST = "fourth best"
    LOW_FROM_THREE = "low from three"
    TOP_OF_NOTHING = "top of nothing"
    SECOND_HIGHEST = "second highest"
    DOUBLETON = "top of a doubleton"
    SINGLETON = "singleton"
    PARTNERS_SUIT = "lead partner's suit"
    RETURN_SUIT = "return partner's suit"
    TRUMP_LEAD = "lead a trump"
    GIVE_RUFF = "give partner a ruff"
    UP_TO_WEAKNESS = "lead up to weakness"
    THROUGH_STRENGTH = "lead through strength"
    SECOND_LOW = "second hand low"
    THIRD_HIGH = "third hand high"
    COVER = "cover an honour"
    SPLIT = "split honours"
    WIN = "win the trick"
    FOLLOW_LOW = "follow low"
    ENCOURAGE = "encourage"
    DISCOURAGE = "discourage"
    COUNT = "give count"
    RUFF = "ruff"
    OVERRUFF = "overruff"
    DISCARD = "discard"
    DISCARD_LOSER = "discard a loser"
    KEEP_GUARD = "keep a guard"
    DRAW_TRUMPS = "draw trumps"
    RUFF_IN_DUMMY = "ruff in dummy"
    RUFF_IN_HAND = "ruff in hand"
    FINESSE = "finesse"
    TOWARDS_HONOUR = "lead towards an honour"
    DROP = "play for the drop"
    HOLD_UP = "hold up"
    UNBLOCK = "unblock"
    OVERTAKE = "overtake"
    KEEP_ENTRY = "keep an entry"
    CROSS = "cross to the other hand"
    LONG_SUIT = "set up the long suit"
    FORCE_OUT = "force out a high card"
    CASH = "cash a winner"
    EXIT = "give up the lead"
    ONLY_CARD = "only card"


class Proposal(NamedTuple):
    """A card that a rule of thumb would play. The reason speaks to the player who chooses it."""

    card: Card
    idea: Idea
    reason: str


# An idea is missing here if to name it would place a hidden card: a hold-up shows the ace, and "only card" a void.
# Leads and signals are agreements, which the opponents are entitled to know.
_TOLD = {
    Idea.SEQUENCE: "an honour led is usually the top of a sequence",
    Idea.ACE_FROM_ACE_KING: "an honour led is usually the top of a sequence",
    Idea.FOURTH_BEST: "a low card led is usually fourth best, or low from three",
    Idea.LOW_FROM_THREE: "a low card led is usually fourth best, or low from three",
    Idea.PARTNERS_SUIT: "it is the suit that partner bid",
    Idea.RETURN_SUIT: "it returns partner's suit",
    Idea.TRUMP_LEAD: "a trump lead cuts down ruffs",
    Idea.GIVE_RUFF: "partner may be able to ruff",
    Idea.UP_TO_WEAKNESS: "it leads up to dummy's weakness",
    Idea.THROUGH_STRENGTH: "it leads through dummy's strength",
    Idea.SECOND_LOW: "second hand plays low",
    Idea.THIRD_HIGH: "third hand plays high",
    Idea.COVER: "it covers an honour with an honour",
    Idea.SPLIT: "it stops a cheap trick",
    Idea.WIN: "it tries to win the trick",
    Idea.ENCOURAGE: "on partner's lead a high card encourages, and a low one discourages",
    Idea.DISCOURAGE: "on partner's lead a high card encourages, and a low one discourages",
    Idea.COUNT: "high then low shows an even number of cards",
    Idea.DRAW_TRUMPS: "it draws trumps",
    Idea.RUFF_IN_DUMMY: "it plays for a ruff in dummy",
    Idea.FINESSE: "it tries a finesse",
    Idea.CROSS: "it tries to reach the other hand",
    Idea.LONG_SUIT: "it works to set up the suit",
    Idea.FORCE_OUT: "it works to set up the suit",
    Idea.CASH: "it tries to cash a trick",
}
_TOLD.update(
    dict.fromkeys(
        (Idea.TOP_OF_NOTHING, Idea.SECOND_HIGHEST, Idea.DOUBLETON, Idea.SINGLETON),
        "such a lead is usually from a short suit, or one with no honour",
    )
)


def told(seat: Seat, verb: str, card: Card, idea: Idea | None) -> str:
    """A sentence for the whole table, which names no card but the one played."""
    if idea in _TOLD:
        return f"{seat} {verb} {card.symbol}: {_TOLD[idea]}."
    return f"{seat} {verb} {card.symbol}."
