"""The board cycle of Law 2: each board number has its dealer and vulnerability."""

from pbntools.engine.misuse import WHOLE_NUMBER, require
from pbntools.engine.seats import SEATS, Seat, Vulnerability

_CYCLE = (Vulnerability.NONE, Vulnerability.NS, Vulnerability.EW, Vulnerability.ALL)


def board_dealer(number: int) -> Seat:
    """The dealer marked on the board with this number."""
    return SEATS[_from_zero(number) % 4]


def board_vulnerability(number: int) -> Vulnerability:
    """The vulnerability marked on the board with this number."""
    index = _from_zero(number)
    # Each group of four boards starts one step further along the cycle.
    return _CYCLE[(index + index // 4) % 4]


def _from_zero(number: int) -> int:
    require("a board's number", number, WHOLE_NUMBER, "a whole number")
    if number < 1:
        raise ValueError(f"boards are numbered from 1, not {number}")
    return number - 1
