"""A printable hand-out, with several boards to a page."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain

from pbntools.views.game import commentary, diagrams, labels as wording, transcript
from pbntools.views.game.handout import Sheet
from pbntools.views.html.pages import render_pieces

_LONG = 1200
"""Commentary of more characters than this gets the width of the page."""


def handout(sheets: Iterable[Sheet]) -> Iterator[str]:
    """A hand-out as a web page, piece by piece. It takes its title from the first game's event."""
    sheets = iter(sheets)
    first = next(sheets, None)
    return render_pieces(
        "handout.html",
        title=(first and wording.tag_text(first.timeline.game, "Event")) or "Bridge deals",
        sheets=chain([first] if first else [], sheets),
        is_long=_is_long,
        has_layout=_has_layout,
        runs=commentary.runs,
        auction_rows=diagrams.auction_rows,
        footnotes=diagrams.footnotes,
        tricks_of=transcript.tricks_of,
        wording=wording,
    )


def _is_long(sheet: Sheet) -> bool:
    comments = [*sheet.opening, *(comment for _, comment in sheet.later_comments())]
    return sum(map(len, comments)) > _LONG or any(map(_has_layout, comments))


def _has_layout(comment: str) -> bool:
    return any(map(commentary.is_laid_out, commentary.plain(comment).split("\n")))
