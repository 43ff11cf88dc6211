"""Gathers fields into pages. Except in a lesson, each page is a board. Memory follows the size of a page."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from pbntools.formats.document import MAX_GAME
from pbntools.formats.lin.fields import MOVES, Field
from pbntools.formats.lin.syntax import names_table

HEADER_KEYS = ("vg", "rs", "bn")

_MOST_FIELDS = 50_000
_OPENING_KEYS = frozenset({"vg", "qx", "md", "pn", "rs", "ah", "sv"})
"""Only one of these can be the first field of a page."""


class BoardFields:
    """The fields of one board, with any header before it."""

    def __init__(self) -> None:
        self.fields: list[Field] = []
        self.keys: set[str] = set()
        self.start = ""
        """The value of its `qx`."""
        self.deals: list[str] = []
        """The value of each `md`."""
        self.too_large = False
        self.size = 0

    def add(self, field: Field) -> None:
        """Add the next field. Once the board is too large, only its key is kept."""
        key = field.key
        self.keys.add(key)
        self.size += len(field.text)
        if self.size > MAX_GAME or len(self.fields) >= _MOST_FIELDS:
            self.too_large = True
            if self.fields:
                return
        self.fields.append(field)
        if key == "qx":
            self.start = field.value
        elif key == "md":
            self.deals.append(field.value)

    def extend(self, other: BoardFields) -> None:
        """Add the fields that were gathered in another."""
        for field in other.fields:
            self.add(field)
        if other.too_large:
            self.size += MAX_GAME  # so that it stays too large
            self.too_large = True

    def renamed(self, keys: Mapping[str, str]) -> BoardFields:
        """These fields, with some keys changed for others."""
        if self.keys.isdisjoint(keys):
            return self
        other = BoardFields()
        for field in self.fields:
            other.add(replace(field, key=keys.get(field.key, field.key)))
        return other

    @property
    def has_content(self) -> bool:
        """Whether there is a deal, a call, a card or a claim, and not just a header."""
        return "md" in self.keys or not MOVES.isdisjoint(self.keys)

    def is_ended_by(self, key: str) -> bool:
        """Whether a field with this key must belong to the next board."""
        if key == "md":
            # Moves after a bookmark belong to the deal before it.
            return key in self.keys or ("qx" in self.keys and self.has_content and not names_table(self.start))
        return key in ("qx", "vg") and ("qx" in self.keys or self.has_content)

    def may_be_ended_by(self, key: str) -> bool:
        """Whether a field with this key may belong to the next board.

        Names, a heading or a vulnerability may stand before the deal of the next board, or after this one's.
        """
        if key in ("pn", "ah", "sv") and key in self.keys:
            return self.has_content
        return key in ("pn", "rs") and self.has_content and not self.keys.isdisjoint(("pg", *MOVES))


def cut_into_pages(fields: Iterable[Field]) -> Iterator[BoardFields]:
    """The fields from one `qx` or `md` to the next.

    Fields that could belong to either of two boards wait: a new board takes them, and a move gives them to the old.
    """
    board, undecided = BoardFields(), BoardFields()
    for field in fields:
        key = field.key
        may_open = key in _OPENING_KEYS
        if may_open and board.is_ended_by(key):
            yield board
            board, undecided = undecided, BoardFields()
        elif (may_open and board.may_be_ended_by(key)) or (undecided.fields and key not in MOVES):
            undecided.add(field)
            continue
        elif undecided.fields:
            board.extend(undecided)
            undecided = BoardFields()
        board.add(field)
    board.extend(undecided)
    if board.fields:
        yield board
