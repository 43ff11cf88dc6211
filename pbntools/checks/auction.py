"""Follows a recorded auction through the engine."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from pbntools.engine.auction import Auction
from pbntools.engine.calls import PASS, Call
from pbntools.engine.errors import BadDoubleError, IllegalMoveError, InsufficientBidError
from pbntools.engine.seats import Seat
from pbntools.records.findings import Fault
from pbntools.records.rules import auction as rules, notes as note_rules
from pbntools.records.sections import Annotation, Irregularity, RecordedAuction
from pbntools.records.source import Place

_MOST_FAULTS = 100
"""A text with more illegal calls than this is not an auction, and more findings would tell nobody anything."""


class AuctionWalk(NamedTuple):
    """What came of following a recorded auction."""

    auction: Auction
    """The calls up to the first that is illegal."""
    faults: list[Fault]
    sound: bool
    """Whether every call could be followed."""


def follow_auction(record: RecordedAuction, first: Seat) -> AuctionWalk:
    """Make a record's calls in turn from the first seat, and find those that are illegal or irregular."""
    calls = record.calls
    # Nearly every auction is legal, so the engine tries it whole before each call is looked at.
    if None not in calls and not (record.annotations and has_irregularity(record.annotations)):
        try:
            return AuctionWalk(Auction(first, calls), [], True)  # type: ignore[arg-type]
        except IllegalMoveError:
            pass
    walker = _Walker(record, first)
    walker.follow(len(calls))
    if walker.stop is None:
        return AuctionWalk(walker.auction, walker.faults, True)
    legal = _Walker(record, first)
    legal.follow(walker.stop)
    return AuctionWalk(legal.auction, walker.faults, False)


def has_irregularity(marks: Mapping[int, Annotation]) -> bool:
    """Whether any call or card is marked as an accepted irregularity: `^I`, `^R` or `^L`."""
    return any(annotation.irregularity for annotation in marks.values())


class _Walker:
    """Goes on past an illegal call, to find the faults that do not follow from it."""

    def __init__(self, record: RecordedAuction, first: Seat) -> None:
        self._record = record
        self.auction = Auction(first)
        self.faults: list[Fault] = []
        self.stop: int | None = None
        # The height of the bid that stood at the last bad double or redouble.
        self._doubted: int | None = None

    def follow(self, count: int) -> None:
        calls = self._record.calls
        for index, call in enumerate(calls[:count]):
            if len(self.faults) >= _MOST_FAULTS and self.stop is not None:
                return
            if self.auction.ended:
                self._after_end(index)
                return
            if call is None:
                message = f"{self.auction.turn} loses a turn to a call out of rotation, which was accepted"
                self.faults.append(Fault(note_rules.IRREGULARITY, message, Place("Auction", index)))
                self.auction.skip()
            else:
                self._call(call, index)

    def _call(self, call: Call, index: int) -> None:
        auction, place = self.auction, Place("Auction", index)
        annotation = self._record.annotations.get(index)
        marked = annotation is not None and annotation.irregularity is Irregularity.INSUFFICIENT
        objection = auction.objection(call)
        if objection is None:
            if marked:
                message = f"{auction.turn}'s {call.symbol} is marked ^I, but is not an insufficient bid"
                self._illegal(Fault(note_rules.FALSE_IRREGULARITY, message, place), index)
            auction.call(call)
        elif isinstance(objection, InsufficientBidError):
            if marked:
                self.faults.append(Fault(note_rules.IRREGULARITY, f"{objection}; it was accepted", place))
            else:
                hint = f"If it was accepted at the table, write ^I {call}."
                self._illegal(Fault(rules.INSUFFICIENT_BID, str(objection), place, hint=hint), index)
            auction.call(call, accepted=True)
        else:
            # A redouble of a bad double is not a second mistake.
            standing = auction.last_bid.height if auction.last_bid else -1
            if standing != self._doubted:
                rule = rules.BAD_DOUBLE if isinstance(objection, BadDoubleError) else rules.BAD_REDOUBLE
                self._illegal(Fault(rule, str(objection), place), index)
            self._doubted = standing
            auction.skip()

    def _after_end(self, index: int) -> None:
        rest = self._record.calls[index:]
        late = next((at for at, call in enumerate(rest) if call not in (PASS, None)), None)
        if late is None:
            message = "a pass follows" if len(rest) == 1 else f"{len(rest)} passes follow"
            self.faults.append(Fault(rules.EXTRA_PASS, f"{message} the end of the auction", Place("Auction", index)))
        elif self.stop is None and (call := rest[late]):
            message = f"{self.auction.turn.after(late)} calls {call.symbol} after the auction has ended"
            self._illegal(Fault(rules.CALL_AFTER_END, message, Place("Auction", index + late)), index)

    def _illegal(self, fault: Fault, index: int) -> None:
        self.faults.append(fault)
        if self.stop is None:
            self.stop = index
