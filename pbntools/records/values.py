"""The typed values of tags."""

from __future__ import annotations

from decimal import Decimal
from typing import NamedTuple

from pbntools.engine.contract import Contract, FinalContract
from pbntools.engine.deal import HAND_SIZE
from pbntools.engine.seats import Seat, Side, Vulnerability

UNKNOWN = frozenset({"", "?", "-"})
"""What a record writes for a value that is unknown or does not apply."""


class StatedTricks(NamedTuple):
    """A Result, in whichever way the record gives it. What it does not give is None."""

    declarer: int | None = None
    ns: int | None = None
    ew: int | None = None
    margin: int | None = None
    """Overtricks, or undertricks below zero: `+1`, `=`, `-2`."""
    agreed: bool = False
    """Whether the table agreed on this number though the cards give another: `^9`."""

    def for_declarer(self, declarer: Seat | None, contract: FinalContract | None) -> int | None:
        """Declarer's tricks, if they follow from this."""
        if self.declarer is not None:
            return self.declarer
        if self.margin is not None:
            return contract.target + self.margin if isinstance(contract, Contract) else None
        if declarer is None:
            return None
        own, other = (self.ns, self.ew) if declarer.side is Side.NS else (self.ew, self.ns)
        if own is None and other is not None:
            return HAND_SIZE - other
        return own

    def so_far(self, declarer: Seat | None, played: int) -> int | None:
        """Declarer's tricks, if this counts only the tricks that have been played. None if it cannot do that."""
        if self.declarer is not None or declarer is None:
            return self.declarer
        own, other = (self.ns, self.ew) if declarer.side is Side.NS else (self.ew, self.ns)
        if other is None:
            return own
        return played - other if other <= played and own in (None, played - other) else None


class Figures(NamedTuple):
    """Points, IMPs, matchpoints or a percentage: for declarer, or for one side or both."""

    declarer: Decimal | None = None
    ns: Decimal | None = None
    ew: Decimal | None = None

    @property
    def is_split(self) -> bool:
        """Whether the two sides were given scores that do not balance."""
        return bool(self.ns and self.ew and self.ns != -self.ew)

    def net_ns(self, declarer: Seat | None = None) -> Decimal | None:
        """North-South's score, where one side's gain is the other's loss. A 0 beside a score is a blank."""
        if self.declarer is None:
            if self.ns or self.ew is None:
                return self.ns
            return -self.ew
        if declarer is None:
            # Only a score of 0 is the same whoever declared.
            return None if self.declarer else self.declarer
        return self.declarer if declarer.side is Side.NS else -self.declarer


class Date(NamedTuple):
    """A date, any part of which may be unknown."""

    year: int | None
    month: int | None
    day: int | None


class RubberScore(NamedTuple):
    """Points above and below the line, as a pair, for declarer or for one side or both."""

    declarer: tuple[int, int] | None = None
    ns: tuple[int, int] | None = None
    ew: tuple[int, int] | None = None


class RubberColumn(NamedTuple):
    """One side's half of a rubber score sheet."""

    earlier_rubbers: int
    above: int
    below: tuple[int, ...]
    """The points below the line in each game, the last of them unfinished."""


class RubberHistory(NamedTuple):
    """The score sheet as a deal begins."""

    ns: RubberColumn
    ew: RubberColumn

    @property
    def vulnerable(self) -> Vulnerability:
        """Who is vulnerable: each side that has won a game of this rubber."""
        finished = list(zip(self.ns.below[:-1], self.ew.below[:-1], strict=False))
        return Vulnerability.of(ns=any(ns > ew for ns, ew in finished), ew=any(ew > ns for ns, ew in finished))
