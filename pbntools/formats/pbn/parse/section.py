"""What reading an auction and a play have in common: annotations, end marks, and words that are no moves."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import ClassVar, Generic, TypeVar

from lark import Token

from pbntools.engine.calls import Call
from pbntools.engine.cards import Card
from pbntools.formats.pbn.parse.draft import ASIDES, Draft
from pbntools.formats.pbn.syntax import span_of, start_of
from pbntools.records.findings import RecordRule, shorten
from pbntools.records.rules import files, notes as note_rules
from pbntools.records.sections import (
    MOST_NOTES,
    SUFFIXES,
    Annotation,
    EndMark,
    Irregularity,
)
from pbntools.records.source import END, Place

Move = TypeVar("Move", Call, Card)

_MARKS = {
    "INSUFFICIENT": Irregularity.INSUFFICIENT,
    "REVOKE": Irregularity.REVOKE,
    "OUT_OF_TURN": Irregularity.LEAD,
}
_ANNOTATIONS = frozenset({"NOTE_REFERENCE", "LOOSE_FOOTNOTE", "GLYPH", "SUFFIX"})
_UNREADABLE = frozenset({"WORD", "OPEN_QUOTE", "STRAY"})
_RAISED_FIGURES = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")
_PLAIN = Annotation()
_MOST_ANNOTATIONS = 300
"""More than every glyph and every note. The limit keeps reading linear."""


class SectionReader(Generic[Move]):
    """Reads an auction or a play token by token. A subclass says what its own moves are."""

    name: ClassVar[str]
    noun: ClassVar[str]
    unreadable: ClassVar[RecordRule]
    spelling: ClassVar[RecordRule]
    own_glyphs: ClassVar[frozenset[int]]
    first_glyph: ClassVar[int]

    end: EndMark | None = None
    _readable_count: int | None = None
    """How many moves came before the section broke down, if it has."""
    _irregularity: Token | None = None
    """A mark such as ^R that waits for its move."""
    _last_annotation = ""
    _has_suffix = False
    """Whether the last move has a ! or a ?, of which it may have only one."""
    _last_word = -1
    """The offset of the last word that was no move."""
    _comments_at_last_word = -1
    _spelled_loosely = False

    def __init__(self, draft: Draft, moves: Iterable[Move | None]) -> None:
        self.draft = draft
        self.moves: list[Move | None] = list(moves)
        self.annotations: dict[int, Annotation] = {}
        self._runs = draft.spans.words[self.name]

    def read(self, tokens: list[Token]) -> None:
        """Take the section's tokens. Its comments and its faults go to the draft."""
        for token in tokens:
            kind = token.type
            if kind in ASIDES:
                self.draft.aside(token, self._place(), self._last_annotation)
                if kind == "COMMENT" and token.endswith("}") and "{" in token[1:]:
                    message = f"this comment holds another {{, so it may have taken in some {self.noun}s"
                    self.draft.fault(files.TAGS_IN_COMMENT, message, (start_of(token), start_of(token) + 1))
            elif kind in _ANNOTATIONS:
                self._annotate(token)
            elif kind == "END_MARK":
                self._end_mark(token)
            elif kind in _UNREADABLE:
                self._word(token)
            elif kind == "LOOSE_PUNCTUATION":
                self._punctuation(token)
            elif kind in _MARKS:
                self._drop_irregularity()
                self._irregularity = token
            else:
                self._take(token)
        if self._irregularity:
            self._drop_irregularity()

    def readable_moves(self) -> tuple[Move | None, ...]:
        """The moves up to the first thing that could not be read."""
        return tuple(self.moves[: self._readable_count])

    def _take(self, token: Token) -> None:
        raise NotImplementedError

    def _add(self, token: Token, moves: Iterable[Move | None], *, run: bool = False) -> None:
        first = len(self.moves)
        self.moves += moves
        if run:
            self._runs.append((first, (start_of(token), token)))
        else:
            for index in range(first, len(self.moves)):
                self.draft.spans.known[Place(self.name, index)] = span_of(token)
        if self.end and self._ends_before(first):
            self._broken(note_rules.END_MARK, f"a {self.noun} follows the {self.end.value}", token, first)
        if self._irregularity:
            self.annotations[first] = Annotation(irregularity=_MARKS[self._irregularity.type])
            self._irregularity = None
        self._last_annotation, self._has_suffix = "", False

    def _ends_before(self, index: int) -> bool:
        return self._readable_count is None

    def _place(self) -> Place:
        if self.end is EndMark.CLOSED or (self.end and self.name == "Auction"):
            return Place(self.name, END)
        return Place(self.name, len(self.moves) - 1 if self.moves else None)

    def _broken(self, rule: RecordRule, message: str, token: Token, index: int) -> None:
        """After this, nobody can tell whose turn it is."""
        self.draft.fault(rule, message, (start_of(token), start_of(token) + len(token.split()[0])))
        self.draft.unreadable.add(self.name)
        if self._readable_count is None:
            self._readable_count = index

    def _report_spelling(self, token: Token, standard: str) -> None:
        if not self._spelled_loosely:
            self._spelled_loosely = True
            self.draft.fault(self.spelling, f"{shorten(token)} is read as {standard}", span_of(token))

    def _punctuation(self, token: Token) -> None:
        if self.moves and not self.end:
            self._report_spelling(token, "a space")
        else:
            self._word(token)

    def _word(self, token: Token) -> None:
        draft, start = self.draft, start_of(token)
        # A spare } or a word after the * cannot be a misspelled move, so the section still stands.
        if not token.strip("}") or self.end is EndMark.CLOSED:
            if self._last_word < 0 or draft.text.find("\n", self._last_word, start) >= 0:
                draft.stray(str(token), start, self._place())
            else:
                draft.set_aside(token, self._place(), same_line=len(draft.comments) == self._comments_at_last_word)
            self._comments_at_last_word = len(draft.comments)
        elif token[0] in "$=" and len(token) < 6:
            draft.fault(note_rules.BAD_ANNOTATION, f"{shorten(token)} is no glyph or note", span_of(token))
            draft.set_aside(token, self._place())
        elif self._readable_count is None or draft.text.find("\n", self._last_word, start) >= 0:
            # A line of prose is one fault, not one for each word.
            self._broken(self.unreadable, f"{shorten(token)} is not a {self.noun}", token, len(self.moves))
        self._last_word = start

    def _end_mark(self, token: Token) -> None:
        mark = EndMark(str(token))
        if self.end is None:
            self.end = mark
            self.draft.spans.known[Place(self.name, END)] = span_of(token)
        elif mark is self.end is EndMark.CLOSED:
            self.draft.fault(self.spelling, "the * is repeated", span_of(token))
        elif self._readable_count is None:
            self._broken(note_rules.END_MARK, f"{token} follows the {self.end.value}", token, len(self.moves))
        self._last_annotation = ""

    def _is_joined_star(self, token: Token) -> bool:
        """Whether a token is a * that touches a call or a card of a section that is still open."""
        if token != "*" or self.end or not self.moves:
            return False
        return not self.draft.text[start_of(token) - 1].isspace()

    def _drop_irregularity(self) -> None:
        if self._irregularity:
            message = f"{self._irregularity} has no {self.noun} straight after it"
            self.draft.fault(note_rules.FALSE_IRREGULARITY, message, span_of(self._irregularity))
            self._irregularity = None

    def _annotate(self, token: Token) -> None:
        index, problem = len(self.moves) - 1, ""
        known = self.annotations.get(index, _PLAIN)
        if index < 0:
            problem = f"{token} comes before any {self.noun}"
            self.draft.set_aside(token, self._place())
        elif len(known.notes) + len(known.glyphs) > _MOST_ANNOTATIONS:
            problem = f"this {self.noun} has too many annotations"
            self.draft.set_aside(token, self._place())
        elif token.type in ("NOTE_REFERENCE", "LOOSE_FOOTNOTE"):
            number = int(token.strip("=()").translate(_RAISED_FIGURES))
            if token.type == "LOOSE_FOOTNOTE":
                self._report_spelling(token, f"={number}=")
            if known.notes:
                problem = f"this {self.noun} already refers to a note"
            elif not 1 <= number <= MOST_NOTES:
                problem = f"notes are numbered from 1 to {MOST_NOTES}, not {number}"
            self.annotations[index] = replace(known, notes=_including(known.notes, number))
            self._last_annotation = f"={number}="
        else:
            glyph = int(token[1:]) if token.type == "GLYPH" else self.first_glyph + SUFFIXES.index(token)
            problem = self._glyph_problem(glyph)
            if token.type == "SUFFIX":
                if self._has_suffix:
                    problem = f"this {self.noun} is already marked {known.suffix}"
                self._has_suffix = True
            self.annotations[index] = replace(known, glyphs=tuple(sorted(_including(known.glyphs, glyph))))
            self._last_annotation = f"${glyph}"
        if problem:
            self.draft.fault(note_rules.BAD_ANNOTATION, problem, span_of(token))

    def _glyph_problem(self, glyph: int) -> str:
        if glyph > 255:
            return f"glyphs run up to $255, not ${glyph}"
        if 1 <= glyph <= 14 and glyph not in self.own_glyphs:
            return f"${glyph} cannot be used for a {self.noun}"
        return ""


def _including(numbers: tuple[int, ...], number: int) -> tuple[int, ...]:
    return numbers if number in numbers else (*numbers, number)
