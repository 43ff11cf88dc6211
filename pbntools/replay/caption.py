"""The caption, which is the words beneath the table: what happened, what the record says of it, and the result."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from pbntools.engine.calls import Bid, Call
from pbntools.records.findings import Finding
from pbntools.replay.coach.meanings import OURS, meaning_of_call
from pbntools.replay.sight import Sight
from pbntools.timeline.position import Position
from pbntools.views.game.commentary import Run, names_cards, one_line, runs
from pbntools.views.game.labels import marked, remarks_on
from pbntools.views.game.narration import ERRORS_SHOWN, ending, happening, meaning
from pbntools.views.screen.palette import ACCENT, BAD, QUIET
from pbntools.views.screen.prose import said
from pbntools.views.screen.scene import Paragraph
from pbntools.views.text import harmless


def is_text_alone(position: Position) -> bool:
    """Whether there is commentary and so far nothing to put on the table, as on a lesson's title page."""
    timeline = position.timeline
    if position.contract or position.moves or any(hand for _, hand in timeline.deal.known()):
        return False
    return bool(timeline.opening or (timeline.closing and not timeline.moves))


def way_on(position: Position, *, has_next_game: bool) -> list[Paragraph]:
    """The keys that lead on from a page of text, which does not show by itself that anything follows."""
    ways = []
    if position.timeline.calls:
        ways.append("→ shows the auction.")
    if has_next_game:
        ways.append("Press n for the next game.")
    return [said(""), said(" ".join(ways), "bold", ACCENT)] if ways else []


def events(position: Position, sight: Sight) -> Iterator[Paragraph]:
    """What the last move did; and at the end, the record's errors and the result."""
    if not is_text_alone(position) and (told := happening(position)):
        yield said(told)
    if (move := position.last_move) and (remarks := remarks_on(sight.noted(move, position))):
        yield Run(f"{marked(move)}: ", ("bold",)), Run("; ".join(remarks), (ACCENT,))
    timeline = position.timeline
    if position.is_last:
        for error in timeline.errors[:ERRORS_SHOWN]:
            yield _error(error, discreet=sight.hides_any(position))
        if timeline.errors or not position.turn:
            for line in ending(timeline):
                yield said(line, "bold") if line.startswith("Result") else said(line)
    elif position.step == 0 and timeline.errors:
        yield said("This record has an error. It is shown where the replay stops.", BAD)


def _error(error: Finding, *, discreet: bool) -> Paragraph:
    message = harmless(error.message)
    if discreet and names_cards(message):
        message = "it names cards that may be hidden. Press h to see them and read it"
    return Run(f"error[{error.code}] at line {error.line}: ", ("bold", BAD)), Run(f"{message}.")


def commentary(position: Position, sight: Sight) -> list[Paragraph]:
    """The comments on this step, without those that would give a hidden hand away."""
    comments, timeline = position.comments, position.timeline
    told = [paragraph(comment) for comment in comments if not sight.withholds(comment, position)]
    if len(told) < len(comments):
        told.append(said("There is commentary here, which may give a hand away: c shows it.", QUIET))
    if position.question:
        told.append(said("→ shows the answer." if position.question.answers else "→ goes on.", QUIET))
    elif position.asks_student and sight.hides_any(position):
        told.append(said("What is your call? → shows the answer.", "bold", ACCENT))
    elif timeline.closing and not (timeline.moves or position.is_last):
        told.append(said("→ shows the commentary that follows.", QUIET))
    return told


def told_since(step: int, position: Position, sight: Sight) -> list[Paragraph]:
    """What a player has been told between a step and a position: the notes on calls, and commentary fit for them.

    What belongs to the position itself is left to `events` and `commentary`.
    """
    timeline = position.timeline
    comments = list(timeline.opening) if step == 0 < position.step else []
    notes: list[Run] = []
    for index in range(max(step - 1, 0), min(position.step - 1, len(timeline.moves))):
        move = sight.noted(timeline.moves[index], position)
        comments += move.comments
        if move.notes and step <= index < timeline.calls:
            # The latest call comes first: it matters most, and a small screen has few lines.
            note = Run("; ".join(map(one_line, move.notes)), (ACCENT,))
            notes[:0] = Run(" · "), Run(f"{move.seat}'s {move.action.symbol}: ", ("bold",)), note
    told = [paragraph(comment) for comment in comments if not sight.withholds(comment, position)]
    return [*told, tuple(notes[1:])] if notes else told


@lru_cache(maxsize=64)
def paragraph(comment: str) -> Paragraph:
    """A comment, with its markup as emphasis."""
    return tuple(runs(comment))


def explanation(position: Position, index: int, sight: Sight) -> Paragraph:
    """What a call means: its notes; or else what it commits to, and its meaning in our system."""
    calls = position.moves
    move = sight.noted(calls[index], position)
    assert isinstance(move.action, Call)
    name, remarks = Run(f"{move.seat}'s {marked(move)}: ", ("bold",)), remarks_on(move)
    if move.notes:
        return name, Run("; ".join(remarks), (ACCENT,))
    bid = next((earlier.action for earlier in reversed(calls[:index]) if isinstance(earlier.action, Bid)), None)
    plain = "; ".join([meaning(move.action, bid), *remarks])
    return name, Run(f"{plain}. {OURS}: "), Run(f"{meaning_of_call(position, index)}.", (ACCENT,))
