"""Reads the games of a LIN document."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence

from pbntools.formats.document import Document
from pbntools.formats.game_parts import Parts
from pbntools.formats.lin.board import BoardReader
from pbntools.formats.lin.fields import Field, fields_in
from pbntools.formats.lin.hands import HIDDEN
from pbntools.formats.lin.lessons import join_pages
from pbntools.formats.lin.match import MatchHeader
from pbntools.formats.lin.pages import HEADER_KEYS, BoardFields, cut_into_pages
from pbntools.formats.quote_marks import unquoted
from pbntools.records.findings import Fault
from pbntools.records.game import Game
from pbntools.records.rules import files, other_formats as rules
from pbntools.records.source import Source

_FIELD = re.compile(r"(?im)(?:^|\|)[ \t>]*+(?:vg|pn|qx|md|mb|nt)\|")
_DEAL = re.compile(r"(?i)md\|[0-4]?[SHDC,]")
_CLOSED_ROOM = re.compile(r"(?is)(?:(?!qx\|).)*+(?:(?!vg\||qx\|c).)*+qx\|c")
"""A board of the closed room, under the first header if there is one."""


def recognises(head: str) -> bool:
    """Whether a text that starts like this has one of LIN's common fields. One in a table's cell does not count."""
    field = _FIELD.search(head)
    if field is None:
        return False
    above = head[: head.rfind("\n", 0, field.start()) + 1]
    may_be_table = above if _DEAL.search(head) else head
    if not may_be_table:
        return True
    from pbntools.formats.csv.reader import recognises as is_table

    return not is_table(may_be_table)


def starts_with_field(head: str) -> bool:
    """Whether a text opens with one of LIN's common fields."""
    return bool(_FIELD.match(head))


def read_games(document: Document) -> Iterator[Game]:
    """A game for each board of a LIN document."""
    field = _FIELD.search(document.head)
    chunks = unquoted(document, field.start() if field else 0)
    return read_boards(chunks, document, has_rooms=bool(_CLOSED_ROOM.match(document.head)))


def read_boards(
    chunks: Iterable[str], document: Document, *, has_rooms: bool = False, in_link: bool = False
) -> Iterator[Game]:
    """A game for each board in some text of LIN. Faults outside any board are reported to the document.

    `has_rooms` says that the text is a match, though it may have no header. `in_link` says that it is meant for the
    Handviewer, where nobody is vulnerable unless the text says so.
    """
    match, number, header_line = MatchHeader(has_rooms=has_rooms), 0, 1
    hands: Sequence[str] = [HIDDEN] * 4
    for passage in join_pages(cut_into_pages(fields_in(chunks))):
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
        board, start = BoardReader(match, hands), 0
        for field in passage.fields:
            board.take(field, start)
            start += len(field.text)
        hands = board.hands.hands
        if in_link:
            board.parts.tags.setdefault("Vulnerable", "None")
        if board.finish(has_content=passage.has_content):
            number += 1
            text = "".join([field.text for field in passage.fields])
            yield board.parts.game(number, Source(document.path, "lin", text, board.spans, first.line, first.column))
    _report_missing(match, document, header_line)


def _header_fields(passage: BoardFields) -> list[Field]:
    # Few boards have any, and the keys tell that without a walk through every field.
    if passage.keys.isdisjoint(HEADER_KEYS):
        return []
    return [field for field in passage.fields if field.key in HEADER_KEYS]


def _refused(passage: BoardFields, number: int, path: str) -> Game:
    first, parts = passage.fields[0], Parts()
    parts.refuse(Fault(files.TOO_LARGE, "this board is too long to be read"))
    return parts.game(number, Source(path, "lin", first.text[:200], {}, first.line, first.column, lossy=True))


def _report_missing(match: MatchHeader, document: Document, line: int) -> None:
    if boards := match.missing_boards():
        count = "a result" if len(boards) == 1 else f"{len(boards)} results"
        message = f"the list has {count} with no record in the file, from board {boards[0]}"
        document.report(Fault(rules.LIN_MISSING_BOARD, message), line)
