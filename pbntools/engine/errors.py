"""Calls and cards that the Laws forbid. Each error says what is wrong in bridge words, and cites its Law."""

from typing import ClassVar


class IllegalMoveError(ValueError):
    """A call or card that the Laws do not allow at this point."""

    law: ClassVar[str]


class InsufficientBidError(IllegalMoveError):
    law = "Law 18D"


class BadDoubleError(IllegalMoveError):
    law = "Law 19A"


class BadRedoubleError(IllegalMoveError):
    law = "Law 19B"


class AuctionOverError(IllegalMoveError):
    law = "Law 39"


class CardNotHeldError(IllegalMoveError):
    law = "Law 44B"


class CardPlayedError(IllegalMoveError):
    law = "Law 65A"


class RevokeError(IllegalMoveError):
    law = "Law 44C"
