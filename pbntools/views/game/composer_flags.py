"""The BCFlags tag, in which BridgeComposer notes what it prints of a game."""

from __future__ import annotations

from enum import IntFlag

from pbntools.records.game import Game


class ComposerFlag(IntFlag):
    """The bits that a hand-out heeds."""

    FINAL_COMMENTARY = 0x04
    DIAGRAM = 0x08
    NO_DEALER = 0x200000
    NO_VULNERABILITY = 0x400000


def is_switched_on(game: Game, flag: ComposerFlag) -> bool:
    """Whether a game's BCFlags has this bit."""
    flags = _flags(game)
    return flags is not None and bool(flags & flag)


def is_switched_off(game: Game, flag: ComposerFlag) -> bool:
    """Whether a game has BCFlags, and they lack this bit."""
    flags = _flags(game)
    return flags is not None and not flags & flag


def _flags(game: Game) -> int | None:
    try:
        return int(game.tag("BCFlags") or "", 16)
    except ValueError:
        return None
