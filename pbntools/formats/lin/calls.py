"""Gathers a board's calls, with their alerts and explanations, and finds the contract that they reach."""

from __future__ import annotations

from dataclasses import dataclass

from pbntools.engine.auction import Auction, closing_passes
from pbntools.engine.calls import PASS, Call
from pbntools.engine.errors import IllegalMoveError
from pbntools.engine.seats import Seat
from pbntools.formats.lin.syntax import Listed
from pbntools.records.sections import ALERT, MOST_NOTES, Annotation, Comment, RecordedAuction
from pbntools.records.source import Place, Span


@dataclass(slots=True)
class MadeCall:
    """A call, where it stands in the text, and what was said of it."""

    call: Call
    span: Span
    alerted: bool = False
    explanation: str = ""

    @property
    def note(self) -> str:
        """The text of its PBN note, as in "Alert: 15-17". Empty if nothing was said."""
        if not self.alerted:
            return self.explanation
        return f"{ALERT}: {self.explanation}" if self.explanation else ALERT


def recorded_auction(calls: list[MadeCall], dealer: Seat | None, comments: list[Comment]) -> RecordedAuction:
    """The auction, with a note for each alert or explanation.

    PBN numbers only so many notes, so any more are added to `comments`.
    """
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
    """The contract and declarer that the calls lead to. None unless they are legal and the auction ends.

    With `closing`, the passes after the last bid may be missing.
    """
    if closing:
        calls = calls + [PASS for _ in range(closing_passes(calls))]
    auction = Auction(dealer)
    try:
        for call in calls:
            if not auction.ended:
                auction.call(call)
    except IllegalMoveError:
        return None
    if not auction.contract or (closing and auction.last_bid is None):
        return None
    return Listed(auction.contract, auction.declarer)
