"""The auction (Laws 17 to 22). An Auction holds only legal calls, and irregular ones that were accepted."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from copy import copy

from pbntools.engine.calls import BIDS, CALLS, DOUBLE, PASS, Bid, Call, Strain
from pbntools.engine.contract import CONTRACTS, PASSED_OUT, FinalContract, Risk
from pbntools.engine.errors import (
    AuctionOverError,
    BadDoubleError,
    BadRedoubleError,
    IllegalMoveError,
    InsufficientBidError,
)
from pbntools.engine.misuse import require
from pbntools.engine.seats import NEXT, Seat

_EVERYONE = 0b1111
_UNDOUBLED, _DOUBLED, _REDOUBLED = Risk


class Auction:
    """An auction in progress. `call` adds the next call, or raises IllegalMoveError and changes nothing."""

    __slots__ = ("_bidder", "_content", "_risk", "calls", "dealer", "last_bid", "turn")

    def __init__(self, dealer: Seat, calls: Iterable[Call] = ()) -> None:
        self.dealer = dealer
        self.turn = dealer
        self.calls: list[tuple[Seat, Call]] = []
        self.last_bid: Bid | None = None
        self._bidder = dealer
        self._risk = _UNDOUBLED
        # A bit for each seat that made the last bid, double or redouble, or has passed since.
        self._content = 0
        self.extend(calls)

    def call(self, call: Call, *, accepted: bool = False) -> None:
        """Make the next call. With `accepted`, an insufficient bid stands (Law 27A)."""
        self.extend((call,), accepted=accepted)

    def extend(self, calls: Iterable[Call], *, accepted: bool = False) -> None:
        """Make several calls in turn, up to the first that is illegal."""
        made, seat = self.calls, self.turn
        for call in calls:
            # Most calls are passes or sufficient bids, which are legal until the end, so they skip `objection`.
            if call is PASS and self._content != _EVERYONE:
                self._content |= 1 << seat
            elif isinstance(call, Bid):
                last = self.last_bid
                if self._content == _EVERYONE or (last is not None and call.height <= last.height):
                    self._raise_objection(call, accepted=accepted)
                self._content, self.last_bid, self._bidder, self._risk = 1 << seat, call, seat, _UNDOUBLED
            else:
                self._raise_objection(call, accepted=accepted)
                self._content = 1 << seat
                self._risk = _DOUBLED if call is DOUBLE else _REDOUBLED
            made.append((seat, call))
            self.turn = seat = NEXT[seat]

    def _raise_objection(self, call: Call, *, accepted: bool) -> None:
        objection = self.objection(call)
        if objection and not (accepted and isinstance(objection, InsufficientBidError)):
            raise objection

    def skip(self) -> None:
        """Pass over a player who lost the turn to an accepted call out of rotation (Law 29A)."""
        self.turn = NEXT[self.turn]

    def objection(self, call: Call) -> IllegalMoveError | None:
        """Why this call may not be made now, or None if it may."""
        require("call", call, Call, "a Call, such as Call.parse gives")
        if self._content == _EVERYONE:
            return AuctionOverError(f"{self.turn} calls {call.symbol} after the auction has ended")
        if isinstance(call, Bid):
            last = self.last_bid
            if last is not None and call.height <= last.height:
                return InsufficientBidError(
                    f"{self.turn} bids {call.symbol}, which is not higher than {self._bidder}'s {last.symbol}"
                )
            return None
        if call is PASS:
            return None
        return self._against_double() if call is DOUBLE else self._against_redouble()

    def _against_double(self) -> BadDoubleError | None:
        if self.last_bid is None:
            return BadDoubleError(f"{self.turn} doubles, but nobody has bid")
        if self._bidder.side is self.turn.side:
            return BadDoubleError(f"{self.turn} doubles {self.last_bid.symbol}, which is their own side's bid")
        if self._risk is not _UNDOUBLED:
            state = self._risk.name.lower()
            return BadDoubleError(f"{self.turn} doubles {self.last_bid.symbol}, which is already {state}")
        return None

    def _against_redouble(self) -> BadRedoubleError | None:
        if self.last_bid is None:
            return BadRedoubleError(f"{self.turn} redoubles, but nobody has bid")
        start = f"{self.turn} redoubles {self.last_bid.symbol}"
        if self._risk is not _DOUBLED:
            state = "not doubled" if self._risk is _UNDOUBLED else "already redoubled"
            return BadRedoubleError(f"{start}, which is {state}")
        if self._bidder.side is not self.turn.side:
            return BadRedoubleError(f"{start}, which their own side doubled")
        return None

    def legal_calls(self) -> list[Call]:
        """Every call that the player on turn may make: pass, double and redouble first, then the bids upwards."""
        return [call for call in CALLS.values() if self.objection(call) is None]

    @property
    def ended(self) -> bool:
        """Whether the auction is over: three passes have followed a bid, or all four players have passed."""
        return self._content == _EVERYONE

    @property
    def contract(self) -> FinalContract | None:
        """The contract, or PASSED_OUT; None until the auction has ended."""
        if self._content != _EVERYONE:
            return None
        return PASSED_OUT if self.last_bid is None else CONTRACTS[self.last_bid, self._risk]

    @property
    def declarer(self) -> Seat | None:
        """The first of the contracting side to name the strain; None until there is a contract."""
        if self._content == _EVERYONE and self.last_bid is not None:
            return self.first_to_name(self.last_bid.strain, self._bidder)
        return None

    def first_to_name(self, strain: Strain, player: Seat) -> Seat | None:
        """Which of a player and partner first bid a strain, if either has."""
        partner = NEXT[NEXT[player]]
        for seat, call in self.calls:
            if isinstance(call, Bid) and call.strain is strain and seat in (player, partner):
                return seat
        return None

    def if_all_pass(self) -> Auction:
        """The auction as it would end if everyone passed from here."""
        ended = copy(self)
        ended.calls = list(self.calls)
        while not ended.ended:
            ended.call(PASS)
        return ended


def closing_passes(calls: Sequence[Call | None]) -> int:
    """How many more passes end an auction that began with these calls. None is a skipped turn."""
    auction = Auction(Seat.NORTH)
    for call in calls:
        if auction.ended:
            return 0
        if call is None:
            auction.skip()
        else:
            # Only whether a call is a pass matters here, so any bid stands in for the others.
            auction.call(PASS if call is PASS else BIDS[0], accepted=True)
    made = len(auction.calls)
    while not auction.ended:
        auction.call(PASS)
    return len(auction.calls) - made
