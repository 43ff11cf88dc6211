"""The end of every edit: the changed game is written and read again, so what is shown is what will be saved."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from pbntools.checks.report import Report
from pbntools.editing.source_text import CannotChangeError, reread
from pbntools.export.complete import mended
from pbntools.formats.pbn.write.layout import lay_out
from pbntools.formats.pbn.write.tags import export_tags
from pbntools.records.game import Game
from pbntools.records.sections import EndMark
from pbntools.records.source import END, GAME_END, Place
from pbntools.records.tags import MANDATORY
from pbntools.timeline.moves import YOUR_CALL, Timeline

INTRODUCTION, ANSWER = Place("Deal"), Place("Result")
"""Where a lesson keeps what is read before the first move, and what is read at the end."""


class EditError(ValueError):
    """The edit cannot be made. The message is a sentence that says why."""


class Change(NamedTuple):
    """An edited game."""

    game: Game
    effects: tuple[str, ...] = ()
    """A sentence for each thing that was dropped or changed besides what was asked."""


def settled(before: Game, after: Game, effects: Iterable[str] = ()) -> Change:
    """The change from one game to another. Raises EditError if it would put an error into a sound game."""
    if before.source and before.source.lossy:
        raise EditError("This game is too large to be read, so it cannot be changed.")
    timeline = Timeline(Report(before))
    steps = {comment.place: step for comment, step in timeline.comment_steps}
    comments = tuple(each._replace(place=_lasting_place(each.place, steps, after)) for each in after.comments)
    after, asks = _without_question_mark(before, replace(after, comments=comments))
    report = Report(after)
    game = report.game if report.has_errors else mended(report)
    text = _text(game, before)
    if asks:
        head, tag, auction = text.partition('[Auction "')
        text = head + tag + re.sub(r"(?m)(?<!\S)\+$", "+ $2", auction, count=1)
    try:
        game = reread(text, before)
    except CannotChangeError:
        raise EditError("That text would read as the start of another game.") from None
    if not timeline.report.has_errors:
        if error := next((fault for fault in Report(game).faults if fault.is_error), None):
            raise EditError(f"That would make the record wrong: {error.message}.")
    elif any(fault.is_error for fault in before.faults):
        effects = (*effects, "Part of this game could not be read, and may now be left out.")
    return Change(game, tuple(effects))


def _lasting_place(place: Place, steps: Mapping[Place, int | None], game: Game) -> Place:
    """Where a comment is still shown at its step, once the tags are in export order and any game may follow."""
    if place == GAME_END:
        return ANSWER
    if place not in steps or place.tag in ("", "Auction", "Play"):
        return place
    if steps[place] is None:
        return place if place.tag.startswith("Score") else ANSWER
    if steps[place] and game.auction:
        return Place("Auction", END)
    return INTRODUCTION if place.tag in game.tables else place


def _without_question_mark(before: Game, after: Game) -> tuple[Game, bool]:
    """Takes the mark of `+ $2`, "your call", off the call that the reader hung it on. True if it is still to ask."""
    old, new = before.auction, after.auction
    if not (old and new and old.end is EndMark.CONTINUED and before.source and YOUR_CALL.search(before.source.text)):
        return after, False
    last = len(old.calls) - 1
    annotations = dict(new.annotations)
    if last in annotations and annotations[last].glyphs[-1:] == (2,):
        annotations[last] = replace(annotations[last], glyphs=annotations[last].glyphs[:-1])
    return replace(after, auction=replace(new, annotations=annotations)), new.end is EndMark.CONTINUED


def _text(game: Game, before: Game) -> str:
    tags = {**dict.fromkeys(MANDATORY, "?"), **export_tags(game)}
    standing = before.source.standing if before.source else frozenset()
    for name, text in tags.items():
        if name in standing:
            tags[name] = f"##{text}"  # later games rely on it
        elif text == "#" or text.startswith("##"):
            tags[name] = f" {text}"
    return lay_out(game, tags)


def without_stale(game: Game, starts: tuple[str, ...], effects: list[str]) -> Game:
    """The game without the tags and tables whose names start so. `effects` is told of those that said something."""
    stale = [name for name in {**game.tags, **game.tables} if name.startswith(starts)]
    if told := [name for name in stale if game.tag(name) and name != "Generator"]:
        effects.append(f"Dropped, as no longer true: {', '.join(told)}.")
    return replace(
        game,
        tags={name: text for name, text in game.tags.items() if name not in stale},
        tables={name: table for name, table in game.tables.items() if name not in stale},
        comments=tuple(each._replace(place=ANSWER) if each.place.tag in stale else each for each in game.comments),
    )
