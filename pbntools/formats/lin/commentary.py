"""Turns what was said during a board into comments, each after the call or card that it followed."""

from __future__ import annotations

from collections.abc import Iterator

from pbntools.formats.lin.cards import SeatedPlay
from pbntools.formats.lin.line_of_play import Remark
from pbntools.records.sections import Comment, RecordedAuction
from pbntools.records.source import END, Place


def comments_from(
    remarks: list[Remark], before_moves: Place, auction: RecordedAuction | None, seated: SeatedPlay | None
) -> Iterator[Comment]:
    """A comment for each remark. One that was made before any call or card stands at `before_moves`."""
    for text, calls, cards, claimed in remarks:
        if seated and cards:
            yield Comment(text, Place("Play", END if claimed and seated.record.end else seated.index_of(cards - 1)))
        elif auction and calls:
            annotation = auction.annotations.get(calls - 1)
            note = f"={annotation.notes[0]}=" if annotation else ""
            yield Comment(text, Place("Auction", calls - 1), after=note)
        else:
            yield Comment(text, before_moves)
