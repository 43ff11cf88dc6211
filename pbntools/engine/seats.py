"""The four seats, the two sides, and who is vulnerable."""

from __future__ import annotations

from enum import Enum, IntEnum
from functools import cached_property


class Seat(IntEnum):
    """A place at the table. The values run clockwise from North, so a seat can index a tuple."""

    NORTH = 0
    EAST = 1
    SOUTH = 2
    WEST = 3

    @classmethod
    def parse(cls, text: str) -> Seat:
        """The seat called `N`, `e`, `South` and so on."""
        for seat in SEATS:
            if text.upper() in (seat.letter, seat.name):
                return seat
        raise ValueError(f"{text!r} is not a seat: use N, E, S or W")

    @cached_property
    def letter(self) -> str:
        """`N`, `E`, `S` or `W`."""
        return "NESW"[self]

    @cached_property
    def side(self) -> Side:
        """The partnership that this seat belongs to."""
        return _SIDES[self & 1]

    @cached_property
    def lho(self) -> Seat:
        """The left-hand opponent, who calls or plays next."""
        return NEXT[self]

    @cached_property
    def partner(self) -> Seat:
        """The seat across the table."""
        return self.after(2)

    @cached_property
    def rho(self) -> Seat:
        """The right-hand opponent."""
        return self.after(3)

    def after(self, turns: int) -> Seat:
        """The seat that many places clockwise."""
        return SEATS[(self + turns) % 4]

    def __bool__(self) -> bool:
        # North's value is 0, and `declarer or ...` must not lose North.
        return True

    def __str__(self) -> str:
        return ("North", "East", "South", "West")[self]

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


class Side(Enum):
    """A partnership."""

    NS = "NS"
    EW = "EW"

    def __init__(self, letters: str) -> None:
        self.seats = (Seat.NORTH, Seat.SOUTH) if letters == "NS" else (Seat.EAST, Seat.WEST)

    @cached_property
    def opponents(self) -> Side:
        """The other partnership."""
        return self.seats[0].lho.side

    def __str__(self) -> str:
        return "North-South" if self is Side.NS else "East-West"


class Vulnerability(Enum):
    """Which sides are vulnerable: `seat in vulnerability` tells for one seat or side."""

    NONE = "None"
    NS = "NS"
    EW = "EW"
    ALL = "All"

    __hash__ = object.__hash__  # Enum's own is written in Python, and this is a key for every score

    def __init__(self, label: str) -> None:
        sides = [side for side in Side if label in (side.value, "All")]
        self._members = (*(seat for side in sides for seat in side.seats), *sides)

    @classmethod
    def of(cls, *, ns: bool, ew: bool) -> Vulnerability:
        """The vulnerability in which each side is vulnerable or not, as given."""
        if ns:
            return cls.ALL if ew else cls.NS
        return cls.EW if ew else cls.NONE

    def __contains__(self, who: Seat | Side) -> bool:
        if who in self._members:
            return True
        if isinstance(who, str):
            raise TypeError(f"only a Seat or a Side can be vulnerable, not the text {who!r}")
        return False

    def __str__(self) -> str:
        return self.value


SEATS = tuple(Seat)
NEXT = SEATS[1:] + SEATS[:1]
_SIDES = tuple(Side)
