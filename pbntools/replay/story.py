"""The words beneath the table: what has happened, what the record says of it, and the result."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache

from pbntools.engine.calls import Bid, Call
from pbntools.records.findings import Finding
from pbntools.replay.sight import Sight
from pbntools.timeline.moves import Move
from pbntools.timeline.position import Position
from pbntools.views.game.commentary import Run, runs
from pbntools.views.game.labels import marked, remarks_on
from pbntools.views.game.narration import ending, happening, meaning
from pbntools.views.screen.palette import ACCENT, BAD, QUIET
from pbntools.views.screen.prose import said
from pbntools.views.screen.scene import Paragraph
from pbntools.views.text import harmless

_NAMES_CARDS = re.compile(r"[♠♥♦♣][2-9TJQKA]|\w*\.\w*\.\w*\.")
_ERRORS_SHOWN = 5


def is_text_alone(position: Position) -> bool:
    """A lesson's title page, or an exercise's heading, has commentary and so far nothing to put on the table."""
    timeline = position.timeline
    if position.contract or position.moves or any(hand for _, hand in timeline.deal.known()):
        return False
    return bool(timeline.opening or (timeline.closing and not timeline.moves))


def way_on(position: Position, *, has_next_game: bool) -> list[Paragraph]:
    """A page of text does not show by itself that anything follows."""
    ways = ["→ shows the auction."] * bool(position.timeline.calls) + ["Press n for the next game."] * has_next_game
    return [said(""), said(" ".join(ways), "bold", ACCENT)] if ways else []


def events(position: Position, sight: Sight) -> Iterator[Paragraph]:
    if not is_text_alone(position) and (told := happening(position)):
        yield said(told)
    if (move := position.last_move) and (remarks := remarks_on(move)):
        yield Run(f"{marked(move)}: ", ("bold",)), Run("; ".join(remarks), (ACCENT,))
    timeline = position.timeline
    if position.is_last:
        for error in timeline.errors[:_ERRORS_SHOWN]:
            yield _error(error, discreet=sight.hides_any(position))
        if timeline.errors or not position.turn:
            yield from (said(line, "bold" * line.startswith("Result")) for line in ending(timeline))
    elif position.step == 0 and timeline.errors:
        yield said("This record has an error. It is shown where the replay stops.", BAD)


def _error(error: Finding, *, discreet: bool) -> Paragraph:
    message = harmless(error.message)
    if discreet and _NAMES_CARDS.search(message):
        message = "it names cards that may be hidden. Press h to see them and read it"
    return Run(f"error[{error.code}] at line {error.line}: ", ("bold", BAD)), Run(f"{message}.")


def comments_at(position: Position) -> list[str]:
    timeline, move = position.timeline, position.last_move
    comments = list(move.comments) if move else [] if position.step else list(timeline.opening)
    return comments + timeline.closing if position.is_last else comments


def commentary(position: Position, sight: Sight) -> list[Paragraph]:
    comments, timeline = comments_at(position), position.timeline
    told = [paragraph(comment) for comment in comments if not sight.withholds(comment, position)]
    if len(told) < len(comments):
        told.append(said("There is commentary here, which may give a hand away: c shows it.", QUIET))
    if timeline.closing and not (timeline.moves or position.is_last):
        told.append(said("→ shows the commentary that follows.", QUIET))
    return told


@lru_cache(maxsize=64)
def paragraph(comment: str) -> Paragraph:
    return tuple(runs(comment))


def explanation(calls: list[Move], index: int) -> Paragraph:
    """What a call means: its notes, or else what it commits to."""
    move = calls[index]
    assert isinstance(move.action, Call)
    bid = next((earlier.action for earlier in reversed(calls[:index]) if isinstance(earlier.action, Bid)), None)
    remarks = [meaning(move.action, bid)] * (not move.notes) + remarks_on(move)
    return Run(f"{move.seat}'s {marked(move)}: ", ("bold",)), Run("; ".join(remarks), (ACCENT,))
