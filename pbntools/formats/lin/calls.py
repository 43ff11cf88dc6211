"""Gathers a board's calls, with their alerts and explanations, and finds the contract that they reach."""

from __future__ import annotations

from dataclasses import dataclass

from pbntools.engine.auction import Auction, closing_passes
from pbntools.engine.calls import PASS, Call
from pbntools.engine.errors import IllegalMoveError
from pbntools.engine.seats import Seat
from pbntools.formats.lin.syntax import ALERT, Listed
from pbntools.records.sections import MOST_NOTES, Annotation, Comment, RecordedAuction
from pbntools.records.source import Place, Span


@dataclass(slots=True)
class MadeCall:
    call: Call
    span: Span
    alerted: bool = False
    explanation: str = ""

    @property
    def note(self) -> str:
        return ": ".join(filter(None, (ALERT * self.alerted, self.explanation)))


def recorded_auction(calls: list[MadeCall], dealer: Seat | None, comments: list[Comment]) -> RecordedAuction:
    """An explanation for which no note's number is left is added to `comments`."""
    numbers: dict[str, int] = {}
    annotations = {}
    for index, made in enumerate(calls):
        if not (made.alerted or made.explanation):
            continue
        if made.note in numbers or len(numbers) < MOST_NOTES:
            annotations[index] = Annotation((numbers.setdefault(made.note, len(numbers) + 1),))
        else:
            comments.append(Comment(made.note, Place("Auction", index)))
    notes = {number: text for text, number in numbers.items()}
    return RecordedAuction(dealer, tuple(made.call for made in calls), annotations, notes)


def contract_reached(calls: list[Call], dealer: Seat, *, closing: bool = False) -> Listed | None:
    """None unless the calls are legal and the auction ends. With `closing`, the last passes may be missing."""
    auction = Auction(dealer)
    try:
        for call in [*calls, *[PASS] * closing_passes(calls)] if closing else calls:
            if not auction.ended:
                auction.call(call)
    except IllegalMoveError:
        return None
    contract = auction.contract
    return Listed(contract, auction.declarer) if contract and not (closing and auction.last_bid is None) else None
