"""A printable hand-out, with several boards to a page and none split between two."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from pbntools.records.game import Game
from pbntools.views.game import commentary, diagrams, labels as wording
from pbntools.views.game.composer_flags import ComposerFlag, is_switched_off
from pbntools.views.game.handout import ANSWERS
from pbntools.views.game.sheet import Sheet
from pbntools.views.html.pages import render_pieces

_TITLE = re.compile(r'\s*HRTitleEvent\s+"?([^"]*)')
"""BridgeComposer's title for a whole file, on a `%` line."""
_HALF_LINE = 55
"""About how many characters a line holds in half the width of the page."""
_TALLEST_HALF = 14
"""A lone hand with more lines than this beneath it gets the width of the page, as does a whole deal with any."""
_TALLEST_COLUMN = 20
"""More lines than this go beneath the diagram, and not beside it."""
_SHORT_ANSWER = 24
_BRIEF = 60
"""So few characters fit in a third of the width."""


def handout(sheets: Iterable[Sheet], answers: Sequence[Sheet] = ()) -> Iterator[str]:
    """A hand-out as a web page, piece by piece. `answers` is not read until the last of `sheets` has been."""
    sheets = iter(sheets)
    first = next(sheets, None)
    return render_pieces(
        "handout.html",
        title=(first and _title(first.timeline.game)) or "Bridge deals",
        sheets=chain([first] if first else [], sheets),
        answers=answers,
        answers_title=ANSWERS,
        event_under=_event_under,
        size_of=_size_of,
        is_introduction=_is_introduction,
        has_heading=_has_heading,
        has_layout=_has_layout,
        runs=commentary.runs,
        auction_rows=diagrams.auction_rows,
        footnotes=diagrams.footnotes,
        wording=wording,
    )


def _title(game: Game) -> str:
    stated = (_TITLE.match(comment.text) for comment in game.comments if comment.style == "%")
    title = next((commentary.one_line(found[1][:200]) for found in stated if found), "")
    event = wording.tag_text(game, "Event")
    return event if title in event else title


def _event_under(title: str, game: Game) -> str:
    """A game's event, round and room, without what the page's title has said."""
    event = wording.event_of(game)
    if f"{event},".startswith(f"{title},"):
        return event.removeprefix(title).lstrip(", ")
    return event


def _size_of(sheet: Sheet) -> str:
    """How much of a row a board takes: `small`, `half` or `wide`; or `words`, for a whole row with no diagram.

    `long` is added for one that may be taller than a page.
    """
    comments = [*sheet.opening, *(comment for _, comment in sheet.later_comments)]
    texts = list(map(commentary.plain, comments))
    is_bid = bool(sheet.calls or sheet.next_caller)
    is_brief = sum(map(len, texts)) <= _BRIEF and not (is_bid or sheet.tricks or sheet.optimum)
    lines = sum(len(line) // _HALF_LINE + 1 for text in texts for line in text.split("\n")) + len(sheet.tricks)
    if sheet.is_words_alone or _is_introduction(sheet):
        if lines > _TALLEST_COLUMN:
            return "words long"
        is_short_answer = sum(map(len, texts)) <= _SHORT_ANSWER and not _is_introduction(sheet)
        return "small" if is_short_answer else "words"
    if lines + len(diagrams.footnotes(sheet.calls)) // 2 > _TALLEST_COLUMN or any(map(_has_layout, comments)):
        return "wide long"
    is_compact = len(sheet.shown) <= 1 or len(wording.suits_in(sheet.timeline.deal)) == 1
    if is_brief and is_compact:
        return "small"
    fits_half = lines == 0 or (is_compact and lines <= _TALLEST_HALF)
    return "half" if fits_half else "wide"


def _is_introduction(sheet: Sheet) -> bool:
    """Whether a game has no hands and leads up to the next: with its opening words, or with a line all in bold."""
    if sheet.shown or sheet.is_answer:
        return False
    first = [commentary.runs(text.strip().partition("\n")[0]) for _, text in sheet.later_comments[:1]]
    return bool(sheet.opening) or any(all("bold" in run.emphasis for run in line) for line in first)


def _has_heading(sheet: Sheet) -> bool:
    """In BridgeComposer's games without a diagram, the board's number is for its author's eyes."""
    is_prose = is_switched_off(sheet.timeline.game, ComposerFlag.DIAGRAM) and not sheet.shown
    return not is_prose or sheet.is_answer


def _has_layout(comment: str) -> bool:
    return commentary.has_layout(commentary.plain(comment))
