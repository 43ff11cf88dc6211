"""Gathers a board's calls, with their alerts and explanations, and finds the contract that they reach."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pbntools.engine.auction import Auction, closing_passes
from pbntools.engine.calls import PASS, Call
from pbntools.engine.errors import IllegalMoveError
from pbntools.engine.seats import Seat
from pbntools.formats.lin.syntax import Listed
from pbntools.records.sections import ALERT, MOST_NOTES, Annotation, Comment, RecordedAuction
from pbntools.records.source import Place

_WITH_NOTE = {number: Annotation((number,)) for number in range(1, MOST_NOTES + 1)}


class Disclosure(NamedTuple):
    """What was said of a call."""

    alerted: bool = False
    explanation: str = ""

    @property
    def note(self) -> str:
        """The text of its PBN note, as in "Alert: 15-17"."""
        if not self.alerted:
            return self.explanation
        return f"{ALERT}: {self.explanation}" if self.explanation else ALERT


def recorded_auction(
    calls: Sequence[Call], disclosures: Mapping[int, Disclosure], dealer: Seat | None, comments: list[Comment]
) -> RecordedAuction:
    """The auction, with a note for each alert or explanation. `disclosures` has those by the index of their call.

    PBN numbers only so many notes, so any more are added to `comments`.
    """
    numbers: dict[str, int] = {}
    annotations = {}
    for index in sorted(disclosures):
        note = disclosures[index].note
        if note in numbers or len(numbers) < MOST_NOTES:
            annotations[index] = _WITH_NOTE[numbers.setdefault(note, len(numbers) + 1)]
        else:
            comments.append(Comment(note, Place("Auction", index)))
    notes = {number: text for text, number in numbers.items()}
    return RecordedAuction(dealer, tuple(calls), annotations, notes)


def contract_reached(calls: list[Call], dealer: Seat, *, closing: bool = False) -> Listed | None:
    """The contract and declarer that the calls lead to. None unless they are legal and the auction ends.

    With `closing`, the passes after the last bid may be missing.
    """
    if closing:
        calls = calls + [PASS for _ in range(closing_passes(calls))]
    auction = Auction(dealer)
    try:
        auction.extend(calls)
    except IllegalMoveError:
        if not auction.ended:  # calls after the end change nothing
            return None
    contract = auction.contract
    if not contract or (closing and auction.last_bid is None):
        return None
    return Listed(contract, auction.declarer)
