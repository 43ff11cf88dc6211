"""The ideas behind a card."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from pbntools.engine.cards import Card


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
