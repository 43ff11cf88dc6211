"""Calls and cards that the Laws forbid. Each error says what is wrong in bridge words, and cites its Law."""

from typing import ClassVar


class IllegalMoveError(ValueError):
    """A call or card that the Laws do not allow at this point."""

    law: ClassVar[str]


class InsufficientBidError(IllegalMoveError):
    """A bid that is not higher than the last."""

    law = "Law 18D"


class BadDoubleError(IllegalMoveError):
    """A double of anything but an opponent's undoubled bid."""

    law = "Law 19A"


class BadRedoubleError(IllegalMoveError):
    """A redouble of anything but the player's own side's doubled bid."""

    law = "Law 19B"


class AuctionOverError(IllegalMoveError):
    """A call after the final pass."""

    law = "Law 39"


class CardNotHeldError(IllegalMoveError):
    """A card that the player was not dealt, or one after the last trick."""

    law = "Law 44B"


class CardPlayedError(IllegalMoveError):
    """A card that was played to an earlier trick."""

    law = "Law 65A"


class RevokeError(IllegalMoveError):
    """A failure to follow suit by a player who could."""

    law = "Law 44C"
