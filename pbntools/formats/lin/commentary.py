"""Turns what was said during a board into comments, each after the call or card that it followed."""

from __future__ import annotations

from pbntools.formats.lin.cards import SeatedPlay
from pbntools.formats.lin.line_of_play import Remark
from pbntools.records.sections import Comment, RecordedAuction
from pbntools.records.source import END, Place


def comments_from(
    remarks: list[Remark], before_moves: Place, auction: RecordedAuction | None, seated: SeatedPlay | None
) -> list[Comment]:
    """A comment for each remark. One that was made before any call or card stands at `before_moves`."""
    comments, last_point, place, after = [], None, before_moves, ""
    for text, point in remarks:
        if point != last_point:  # remarks come in bursts
            last_point = calls, cards, claimed = point
            place, after = before_moves, ""
            if seated and cards:
                place = Place("Play", END if claimed and seated.record.end else seated.index_of(cards - 1))
            elif auction and calls:
                place = Place("Auction", calls - 1)
                if annotation := auction.annotations.get(calls - 1):
                    after = f"={annotation.notes[0]}="
        comments.append(Comment(text, place, "{", after))
    return comments
