"""Edits of what is said about a game: comments, alerts and marks."""

from __future__ import annotations

import textwrap
from dataclasses import replace
from itertools import pairwise

from pbntools.engine.cards import SUITS
from pbntools.records.game import Game
from pbntools.records.sections import MOST_NOTES, SUFFIXES, Annotation, Comment, RecordedAuction, RecordedPlay
from pbntools.records.source import Place, note_place
from pbntools.teaching.lesson.change import Change, EditError, settled

# PBN's character set has no suit symbols.
_ESCAPES = {suit.symbol: f"\\{suit.letter}" for suit in SUITS}
_MARGIN = 76
_SHORT_LINE = 30
"""No reader takes a line as short as this for one that the margin ended."""


def with_symbols(text: str) -> str:
    """A comment or a note with a symbol for each of PBN's escapes for a suit."""
    for symbol, escape in _ESCAPES.items():
        text = text.replace(escape, symbol)
    return text


def _escaped(text: str) -> str:
    return text.translate(str.maketrans(_ESCAPES))


def _as_comment(typed: str) -> str:
    """Lines of a length that PBN allows, with its `\\n` wherever a meant break could be taken for the margin's."""
    lines = [line.rstrip() for line in _escaped(typed).strip("\n").rstrip().split("\n")]
    if "}" in typed:
        return "\\n".join(lines)  # it must be a ; comment, which is one line
    written = []
    for line, following in pairwise([*lines, ""]):
        written += textwrap.wrap(line, _MARGIN, break_long_words=False, break_on_hyphens=False) or [""]
        if following and len(written[-1]) > _SHORT_LINE:
            written[-1] += "\\n"
    return "\n".join(written)


def with_comment(game: Game, where: Place | Comment, text: str) -> Change:
    """The game with a new comment at a place, or with new words for one that it has. No words remove it."""
    comments, written = list(game.comments), _as_comment(text)
    if isinstance(where, Comment):
        at = comments.index(where)
        comments[at : at + 1] = [where._replace(text=written, style="{")] if written else []
    elif written:
        comments.append(Comment(written, where))
        return settled(game, _comments_last(replace(game, comments=tuple(comments)), where))
    return settled(game, replace(game, comments=tuple(comments)))


def with_note(game: Game, place: Place, text: str) -> Change:
    """The game with this alert or note on the call or card at `place`, and no other. No words remove it."""
    record, index = _record(game, place)
    text = _escaped(" ".join(text.split()))
    annotations = {**record.annotations, index: replace(record.annotations.get(index, Annotation()), notes=())}
    # Other moves may share the note that this one gives up.
    freed = set(record.annotations.get(index, Annotation()).notes)
    freed -= {number for annotation in annotations.values() for number in annotation.notes}
    notes = {number: note for number, note in record.notes.items() if number not in freed}
    if text:
        number = next((number for number in range(1, MOST_NOTES + 1) if notes.get(number, text) == text), None)
        if number is None:
            raise EditError(f"PBN has room for only {MOST_NOTES} notes here. Write a comment instead.")
        notes[number], annotations[index] = text, replace(annotations[index], notes=(number,))
    orphaned = {note_place(place.tag, number) for number in freed}
    comments = tuple(each._replace(place=place) if each.place in orphaned else each for each in game.comments)
    after = _with_record(game, replace(record, annotations=annotations, notes=notes))
    return settled(game, _comments_last(replace(after, comments=comments), place))


def with_mark(game: Game, place: Place, mark: str) -> Change:
    """The game with a judgement such as `!` or `??` on the call or card at `place`. An empty one removes it."""
    if mark and mark not in SUFFIXES:
        raise EditError(f"A mark is one of {'  '.join(SUFFIXES)}")
    record, index = _record(game, place)
    annotation = record.annotations.get(index, Annotation())
    glyphs = [glyph for glyph in annotation.glyphs if not 1 <= glyph <= 2 * len(SUFFIXES)]
    if mark:
        first_glyph = 1 if place.tag == "Auction" else 1 + len(SUFFIXES)
        glyphs.insert(0, first_glyph + SUFFIXES.index(mark))
    annotations = {**record.annotations, index: replace(annotation, glyphs=tuple(glyphs))}
    return settled(game, _comments_last(_with_record(game, replace(record, annotations=annotations)), place))


def _comments_last(game: Game, place: Place) -> Game:
    """A move's comments go after its notes and marks, where other programs look for them."""
    if not isinstance(place.item, int):
        return game
    record, index = _record(game, place)
    annotation = record.annotations.get(index, Annotation())
    marks = ["", *(f"={number}=" for number in annotation.notes), *(f"${glyph}" for glyph in sorted(annotation.glyphs))]
    comments = (each._replace(after=marks[-1]) if each.place == place else each for each in game.comments)
    return replace(game, comments=tuple(comments))


def _record(game: Game, place: Place) -> tuple[RecordedAuction | RecordedPlay, int]:
    record = game.auction if place.tag == "Auction" else game.play
    assert record is not None
    assert isinstance(place.item, int)
    return record, place.item


def _with_record(game: Game, record: RecordedAuction | RecordedPlay) -> Game:
    if isinstance(record, RecordedAuction):
        return replace(game, auction=record)
    return replace(game, play=record)
