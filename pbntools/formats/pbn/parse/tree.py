"""Walks the parse tree of one game, and collects its tags, sections and comments into a Draft."""

from __future__ import annotations

import sys
from itertools import chain, pairwise
from typing import cast

from lark import Token, Tree

from pbntools.formats.memo import Memo
from pbntools.formats.pbn.cut.prescan import more_of_section
from pbntools.formats.pbn.parse.auction import read_auction
from pbntools.formats.pbn.parse.draft import ASIDES, Draft, Note
from pbntools.formats.pbn.parse.play import read_play
from pbntools.formats.pbn.parse.table_text import keep_table_text
from pbntools.formats.pbn.parse.tables import is_row_of
from pbntools.formats.pbn.parse.tag_text import read_tag
from pbntools.formats.pbn.syntax import parse_game, span_of, start_of
from pbntools.formats.pbn.tag_names import WELL_NAMED
from pbntools.records.findings import Fault, Kind, shorten
from pbntools.records.rules import auction, notes as note_rules, play, tables, tags
from pbntools.records.source import GAME_END, GAME_START, Place, Span
from pbntools.records.tags import STANDARD, TABLES

NEEDS = {"Auction": ("Dealer",), "Play": ("Deal", "Declarer", "Contract")}
"""The tags that must come before each section (PBN 3.1)."""
_MOST_INTERRUPTIONS = 400
"""More than there can be calls and cards."""
_AROUND_NAME = "][ \n\t\v"


def collect(text: str, trailer: int | None = None) -> Draft:
    """Parse one game's text to a Draft. From `trailer` on, the text has no tags and is no part of any section."""
    text = text if text.endswith("\n") else text + "\n"
    collector = _Collector(Draft(text))
    body = text[:trailer] if trailer else text
    collector.take(parse_game(body))
    if interruptions := collector.interruptions:
        # The grammar ends a section at a tag, so the game is parsed again with such tags out of the way.
        collector = _Collector(Draft(text))
        collector.take(_parse_around(body, interruptions))
        for span in interruptions:
            collector.draft.fault(
                note_rules.MISPLACED_NOTE, "a tag stands among the calls or the cards", (span[0], span[0] + 1)
            )
    if trailer:
        rest = parse_game(text, (trailer, len(text)))
        collector.between([token for token in rest if isinstance(token, Token)], GAME_END)
    return collector.draft


def _parse_around(text: str, interruptions: list[Span]) -> list[Token | Tree[Token]]:
    """Parse the text without the tags that interrupt a section, and then those tags. Blanks keep the offsets."""
    edges = pairwise([0, *chain.from_iterable(interruptions), len(text)])
    pieces = [text[start:end] for start, end in edges]
    pieces[1::2] = ["\n" * len(piece) for piece in pieces[1::2]]
    parts = parse_game("".join(pieces))
    for span in interruptions:
        parts += parse_game(text, span)
    return sorted(parts, key=_start_of_part)


def _start_of_part(part: Token | Tree[Token]) -> int:
    if isinstance(part, Tree):
        return start_of(cast("Token", part.children[0]))
    return start_of(part)


class _Collector:
    __slots__ = ("_in_section", "_section", "_tags_start", "draft", "interruptions")

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self._section: str | None = None
        self._in_section = False
        self._tags_start: int | None = None
        """Where the tags after the last calls or cards begin."""
        self.interruptions: list[Span] = []
        """Each stretch of tags that has calls, or cards, both before and after it."""

    def take(self, parts: list[Token | Tree[Token]]) -> None:
        trees = parts
        if parts and isinstance(parts[0], Token):
            opening = [part for part in parts if isinstance(part, Token)]
            self.between(opening, GAME_START)
            trees = parts[len(opening) :]
        for tree in cast("list[Tree[Token]]", trees):
            tokens = cast("list[Token]", tree.children)
            kind = tokens[0].type
            if self.draft.spans.start is None:
                self.draft.spans.start = tokens[0].start_pos
            if self._section and self._tags_start is None:
                self._tags_start = tokens[0].start_pos
            if kind == "TAGS":
                self._run_of_tags(tokens)
            elif kind == "NOTES":
                self._run_of_notes(tokens)
            elif kind == "TAG_NAME":
                self._single_tag(tokens)
            else:
                self._auction_or_play(tokens)

    def _run_of_tags(self, tokens: list[Token]) -> None:
        draft, run = self.draft, tokens[0]
        # The grammar allows no quote in these tags but those around the values, so one split finds them all.
        pieces = run.split('"')
        openings = pieces[:-1:2]
        found = dict(zip(map(_NAME_IN.__getitem__, openings), pieces[1::2]))
        self._in_section = False
        if len(found) == len(openings) and "" not in found and draft.tags.keys().isdisjoint(found):
            draft.tags.update(found)
            draft.spans.tag_runs.append((start_of(run), run))
            last: str | None = _NAME_IN[openings[-1]]
        else:
            # A name is repeated or misspelled, so each tag is taken alone, with its place.
            at = start_of(run)
            for before, value in zip(openings, pieces[1::2]):
                bracket, quote = at + before.rindex("["), at + len(before)
                last = self._add(*read_tag(draft, before.strip(_AROUND_NAME), bracket, f'"{value}"]', quote, "VALUE"))
                at = quote + len(value) + 2
        if len(tokens) > 1:
            self._after_tag(last, tokens[1:])

    def _single_tag(self, tokens: list[Token]) -> None:
        name, value, span, whole = self._tag(tokens)
        if name == "Note":
            self.between(tokens[2:], self._note(value, span))
            return
        # Words in brackets among the calls, as in `2C [strong] Pass`, look like a tag and cut the section short.
        is_prose = tokens[1].type == "LOOSE_BARE" and name not in STANDARD and not self.draft.starts_line(tokens[0])
        if is_prose and self._section and self._in_section and self._is_open():
            rule = auction.UNREADABLE_CALL if self._section == "Auction" else play.UNREADABLE_CARD
            words = shorten(self.draft.text[slice(*whole)])
            self.draft.faults[:] = [fault for fault in self.draft.faults if not _within(fault, whole)]
            self.draft.fault(rule, f"{words} stands in the {self._section.lower()}; a comment needs {{ }}", whole)
            self.draft.unreadable.add(self._section)
        self._in_section = False
        self._after_tag(self._add(name, value, span, whole), tokens[2:])

    def _tag(self, tokens: list[Token]) -> tuple[str, str | None, Span, Span]:
        name, value = tokens[:2]
        return read_tag(self.draft, name[1:].strip(), start_of(name), value, start_of(value), value.type)

    def _add(self, name: str, value: str | None, span: Span, whole: Span) -> str | None:
        """Add a tag, and return its name; or None if the game has it already."""
        draft = self.draft
        if name in draft.tags:
            draft.repeats = True
            message = f"{name} is given again; the first value, {shorten(draft.tags[name])}, is used"
            # Ignoring a second traveller would change the ranking.
            draft.fault(tags.DUPLICATE_TAG, message, whole, kind=Kind.ERROR if name == "ScoreTable" else None)
            draft.set_aside(draft.text[slice(*whole)], Place(name))
            return None
        if value is None:
            draft.unreadable.add(name)
        draft.tags[name] = "?" if value is None else value
        draft.spans.known[Place(name)] = span
        return name

    def _run_of_notes(self, tokens: list[Token]) -> None:
        pieces, at = tokens[0].split('"'), start_of(tokens[0])
        for before, value in zip(pieces[::2], pieces[1::2], strict=False):
            at += len(before) + len(value) + 2
            place = self._note(value, (at - len(value) - 1, at - 1))
        self.between(tokens[1:], place)

    def _note(self, value: str | None, span: Span) -> Place:
        """Add a note. Its place is by position until the notes are given to their sections."""
        notes = self.draft.notes
        text = self.draft.text[slice(*span)] if value is None else value
        notes.append(Note(text, span, self._section, self._in_section))
        return Place("Note", len(notes) - 1)

    def _auction_or_play(self, tokens: list[Token]) -> None:
        draft, opening = self.draft, tokens[0]
        name = "Auction" if opening.type.startswith("AUCTION") else "Play"
        run = None
        if opening.type.endswith("NAME"):
            added, tokens = self._add(*self._tag(tokens)), tokens[2:]
            if added is None:
                self._after_tag(None, tokens)
                return
        else:
            # The tag and the calls or cards that follow it came as one token.
            start, size = start_of(opening), len(name) + len('[ "N"]')
            if name in draft.tags:
                self._add(name, "", (start, start), (start, start + size))
                draft.set_aside(draft.text[start + size : span_of(tokens[-1])[1]], Place(name))
                return
            draft.tags[name] = opening[size - len('N"]')]
            run, tokens = (start + size, opening[size:]), tokens[1:]
            draft.spans.tag_runs.append((start, opening))
        self._section, self._in_section, self._tags_start = name, True, None
        for needed in NEEDS[name]:
            if needed not in draft.tags:
                draft.late.append((name, needed))
        if name == "Auction":
            draft.auction = read_auction(draft, run, tokens)
        else:
            draft.play = read_play(draft, run, tokens)

    def _after_tag(self, name: str | None, tokens: list[Token]) -> None:
        draft = self.draft
        if name is None:
            # What follows a repeated tag is ignored with it.
            place = Place(next(reversed(draft.tags)))
            if any(token.type not in ASIDES for token in tokens):
                draft.set_aside(draft.text[start_of(tokens[0]) : span_of(tokens[-1])[1]], place)
            else:
                self.between(tokens, place)
        elif name in TABLES or (name not in STANDARD and any(token.type == "ELEMENTS" for token in tokens)):
            keep_table_text(draft, name, tokens)
        else:
            self.between(tokens, Place(name))

    def between(self, tokens: list[Token], place: Place) -> None:
        """Take what stands outside any section. Stray text is one fault up to the next comment."""
        stray: list[Token] = []
        for token in tokens:
            if token.type not in ASIDES or (stray and token.type == "ODD_SPACE"):
                stray.append(token)
                continue
            if stray:
                self._stray(stray, place)
                stray = []
            self.draft.aside(token, place)
        if stray:
            self._stray(stray, place)

    def _stray(self, tokens: list[Token], place: Place) -> None:
        start, end = start_of(tokens[0]), span_of(tokens[-1])[1]
        self._look_at_stray(start)
        self.draft.stray(self.draft.text[start:end], start, place)

    def _look_at_stray(self, start: int) -> None:
        """Calls, cards or results that a tag has cut off from their section must not pass for idle words."""
        draft, text = self.draft, self.draft.text[start : start + 1000]
        if self._is_open() and self._tags_start is not None and more_of_section(text) == self._section:
            if len(self.interruptions) < _MOST_INTERRUPTIONS:
                self.interruptions.append((self._tags_start, start))
            self._tags_start = None
        elif "ScoreTable" in draft.sections and is_row_of(draft.tags["ScoreTable"], text):
            message = "a tag parts these rows from the ScoreTable, so they are not scored"
            draft.fault(tables.TABLE_ROW, message, (start, start + len(text.partition("\n")[0])))

    def _is_open(self) -> bool:
        """Whether the last auction or play has no end mark."""
        record = self.draft.auction if self._section == "Auction" else self.draft.play
        return record is not None and record.end is None


def _within(fault: Fault, span: Span) -> bool:
    return not isinstance(fault.at, Place) and span[0] <= fault.at[0] < span[1]


def _name_in(opening: str) -> str:
    """The name in what stands between two values, such as `] [Board `. Empty if it is not well formed."""
    name = opening.strip(_AROUND_NAME)
    return sys.intern(name) if WELL_NAMED[name] else ""


_NAME_IN = Memo(_name_in)
