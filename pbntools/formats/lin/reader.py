"""Reads the games of a LIN document."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from pbntools.formats.document import Document
from pbntools.formats.game_parts import Parts
from pbntools.formats.lin.board import BoardReader
from pbntools.formats.lin.fields import BoardFields, Field, cut_into_boards
from pbntools.formats.lin.match import MatchHeader
from pbntools.records.findings import Fault
from pbntools.records.game import Game
from pbntools.records.rules import files, other_formats as rules
from pbntools.records.source import Source

_HEADER_KEYS = ("vg", "rs", "bn")
_FIELD = re.compile(r"(?im)(?:^|\|)[ \t]*+(?:vg|pn|qx|md|mb|nt)\|")
_CLOSED_ROOM = re.compile(r"(?is)(?:(?!qx\|).)*+(?:(?!vg\||qx\|c).)*+qx\|c")
"""A board of the closed room, under the first header if there is one."""


def recognises(head: str) -> bool:
    """Whether a text that starts like this has one of LIN's common fields."""
    return bool(_FIELD.search(head))


def read_games(document: Document) -> Iterator[Game]:
    """A game for each board of a LIN document."""
    return read_boards(document.chunks(), document, has_rooms=bool(_CLOSED_ROOM.match(document.head)))


def read_boards(chunks: Iterable[str], document: Document, *, has_rooms: bool = False) -> Iterator[Game]:
    """A game for each board in some text of LIN. Faults outside any board are reported to the document.

    `has_rooms` says that the text is a match, though it may have no header.
    """
    match, number, header_line = MatchHeader(has_rooms=has_rooms), 0, 1
    for passage in cut_into_boards(chunks):
        first = passage.fields[0]
        if passage.too_large:
            number += 1
            yield _refused(passage, number, document.path)
            continue
        for field in _header_fields(passage):
            if field.key == "vg":
                _report_missing(match, document, header_line)
                match = MatchHeader(field.value, has_rooms=has_rooms and not number)
            elif field.key == "rs":
                match.list_results(field.value)
                header_line = field.line
            elif field.key == "bn":
                match.list_boards(field.value)
        board, start = BoardReader(match), 0
        for field in passage.fields:
            board.take(field, start)
            start += len(field.text)
        if board.finish(has_content=passage.has_content):
            number += 1
            text = "".join(field.text for field in passage.fields)
            yield board.parts.game(number, Source(document.path, "lin", text, board.spans, first.line, first.column))
    _report_missing(match, document, header_line)


def _header_fields(passage: BoardFields) -> list[Field]:
    # Few boards have any, and the keys tell that without a walk through every field.
    if passage.keys.isdisjoint(_HEADER_KEYS):
        return []
    return [field for field in passage.fields if field.key in _HEADER_KEYS]


def _refused(passage: BoardFields, number: int, path: str) -> Game:
    first, parts = passage.fields[0], Parts()
    parts.refuse(Fault(files.TOO_LARGE, "this board is too long to be read"))
    return parts.game(number, Source(path, "lin", first.text[:200], {}, first.line, first.column, lossy=True))


def _report_missing(match: MatchHeader, document: Document, line: int) -> None:
    if boards := match.missing_boards():
        count = "a result" if len(boards) == 1 else f"{len(boards)} results"
        message = f"the list has {count} with no record in the file, from board {boards[0]}"
        document.report(Fault(rules.LIN_MISSING_BOARD, message), line)
