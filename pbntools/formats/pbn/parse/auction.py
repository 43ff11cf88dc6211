"""Reads the calls of an auction (PBN 3.5). They are not judged here."""

from __future__ import annotations

from itertools import repeat

from lark import Token

from pbntools.engine.auction import closing_passes
from pbntools.engine.calls import CALLS, PASS, Call
from pbntools.formats.pbn.parse.draft import Draft
from pbntools.formats.pbn.parse.section import SectionReader
from pbntools.formats.pbn.parse.spans import Run
from pbntools.formats.pbn.syntax import span_of
from pbntools.formats.pbn.values.readers import SEAT
from pbntools.records.rules import auction
from pbntools.records.sections import (
    RecordedAuction,
)

_MOST_CALLS = 400
"""More than the longest legal auction has."""


def read_auction(draft: Draft, run: Run | None, tokens: list[Token]) -> RecordedAuction:
    """A draft's auction. `run` is the calls that came in one token with the tag, and `tokens` all that follows."""
    seat = SEAT[draft.tags["Auction"]]
    calls = tuple(map(CALLS.__getitem__, run[1].upper().split())) if run else ()
    draft.spans.words["Auction"] = [(0, run)] if run else []
    if not tokens:
        # The usual auction is one token, with nothing to look at call by call.
        return RecordedAuction(seat.value if seat else None, calls)
    section = _AuctionReader(draft, calls)
    section.read(tokens)
    first = seat.value.after(section.dashes) if seat else None
    return RecordedAuction(first, section.readable_moves(), section.annotations, {}, section.end)


class _AuctionReader(SectionReader[Call]):
    name, noun = "Auction", "call"
    unreadable, spelling = auction.UNREADABLE_CALL, auction.CALL_SPELLING
    first_glyph, own_glyphs = 1, frozenset({1, 2, 3, 4, 5, 6, 13})

    dashes = 0
    _late_dash: Token | None = None

    def _take(self, token: Token) -> None:
        kind = token.type
        if kind == "NOT_YET":
            self._dash(token)
            return
        if self._late_dash and self._readable_count is None:
            # A dash after the last call only pads the line, but one that a call follows hides a call.
            self.draft.faults[:] = [fault for fault in self.draft.faults if fault.at != span_of(self._late_dash)]
            message = "- stands in the middle of the auction, where a call is needed"
            self._broken(self.unreadable, message, self._late_dash, len(self.moves))
        if kind == "CALLS":
            self._add(token, map(CALLS.__getitem__, token.upper().split()), run=True)
        elif kind == "SKIPPED":
            self._add(token, [None])
        elif kind == "LOOSE_CALL":
            call = Call.parse(token)
            self._report_spelling(token, call.text)
            self._add(token, [call])
        else:
            if kind == "LOOSE_ALL_PASS":
                self._report_spelling(token, "AP")
            self._add(token, repeat(PASS, closing_passes(self.moves[-_MOST_CALLS:])))

    def _dash(self, token: Token) -> None:
        if self.moves:
            self._late_dash = self._late_dash or token
        else:
            self.dashes += 1
        if self.moves or len(token) > 1:
            self._report_spelling(token, "padding")
