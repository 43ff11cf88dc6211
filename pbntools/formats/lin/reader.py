"""Reads the games of a LIN document."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter

from pbntools.formats.document import Document
from pbntools.formats.few_at_a_time import few_at_a_time
from pbntools.formats.game_parts import Parts
from pbntools.formats.lin.board import BoardReader
from pbntools.formats.lin.fields import fields_in
from pbntools.formats.lin.hands import HIDDEN
from pbntools.formats.lin.match import MatchHeader
from pbntools.formats.lin.paged_boards import join_pages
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
    file = _LinFile(document, has_rooms=has_rooms, in_link=in_link)
    for batch in few_at_a_time(join_pages(cut_into_pages(fields_in(chunks))), attrgetter("size")):
        boards = [file.read_fields(passage) for passage in batch]
        games = [file.game_of(passage, board) for passage, board in zip(batch, boards, strict=True)]
        yield from filter(None, games)
    file.report_missing()


class _LinFile:
    """What runs on from one board to the next. Each method takes the boards in their order."""

    def __init__(self, document: Document, *, has_rooms: bool, in_link: bool) -> None:
        self._document, self._has_rooms, self._in_link = document, has_rooms, in_link
        self._match = MatchHeader(has_rooms=has_rooms)
        self._hands: Sequence[str] = [HIDDEN] * 4
        self._number, self._line_of_results = 0, 1

    def read_fields(self, passage: BoardFields) -> BoardReader | None:
        """A reader that has taken a board's fields. None if the board is too large."""
        if passage.too_large:
            return None
        board, start = BoardReader(self._hands), 0
        for field in passage.fields:
            board.take(field, start)
            start += len(field.text)
        self._hands = board.hands.hands
        if self._in_link:
            board.parts.tags.setdefault("Vulnerable", "None")
        return board

    def game_of(self, passage: BoardFields, board: BoardReader | None) -> Game | None:
        """The game of a board whose fields have been read. None if it is only a header or a page of text."""
        if board is None:
            self._number += 1
            return _refused(passage, self._number, self._document.path)
        if not passage.keys.isdisjoint(HEADER_KEYS):
            self._take_header(passage)
        if not board.finish(self._match, has_content=passage.has_content):
            return None
        self._number += 1
        first, text = passage.fields[0], "".join([field.text for field in passage.fields])
        source = Source(self._document.path, "lin", text, board.spans, first.line, first.column)
        return board.parts.game(self._number, source)

    def report_missing(self) -> None:
        """At the end of a match, report the results in its list that had no board."""
        if boards := self._match.missing_boards():
            count = "a result" if len(boards) == 1 else f"{len(boards)} results"
            message = f"the list has {count} with no record in the file, from board {boards[0]}"
            self._document.report(Fault(rules.LIN_MISSING_BOARD, message), self._line_of_results)

    def _take_header(self, passage: BoardFields) -> None:
        for field in passage.fields:
            if field.key == "vg":
                self.report_missing()
                self._match = MatchHeader(field.value, has_rooms=self._has_rooms and not self._number)
            elif field.key == "rs":
                self._match.list_results(field.value)
                self._line_of_results = field.line
            elif field.key == "bn":
                self._match.list_boards(field.value)


def _refused(passage: BoardFields, number: int, path: str) -> Game:
    first, parts = passage.fields[0], Parts()
    parts.refuse(Fault(files.TOO_LARGE, "this board is too long to be read"))
    return parts.game(number, Source(path, "lin", first.text[:200], {}, first.line, first.column, lossy=True))
