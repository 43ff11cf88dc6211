"""Cuts a stream of LIN into fields, and gathers them in pages. Memory follows the size of a board."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import NamedTuple

from pbntools.formats.document import MAX_GAME
from pbntools.formats.lin.syntax import names_table, parse

MOVES = frozenset({"mb", "pc", "mc", "CARDS"})
HEADER_KEYS = ("vg", "rs", "bn")
_MOST_FIELDS = 50_000
_UNSETTLED = 3
"""How many tokens at the end of a chunk might read otherwise once more text has come."""


class Field(NamedTuple):
    """One `key|value|`, or the text between two, and where it stands in the file."""

    key: str
    """In lower case. What is not one `key|value|` has the name of its terminal here."""
    value: str
    text: str
    """As it is written, with the space after it."""
    offset: int
    """Where the value starts in `text`."""
    line: int
    column: int
    closed: bool = True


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
        self._size = 0

    def add(self, field: Field) -> None:
        """Add the next field. Once the board is too large, only its key is kept."""
        self.keys.add(field.key)
        self._size += len(field.text)
        self.too_large = self._size > MAX_GAME or len(self.fields) >= _MOST_FIELDS
        if not self.too_large or not self.fields:
            self.fields.append(field)
            if field.key == "qx":
                self.start = field.value
            elif field.key == "md":
                self.deals.append(field.value)

    def extend(self, other: BoardFields) -> None:
        """Add the fields that were gathered in another."""
        for field in other.fields:
            self.add(field)
        if other.too_large:
            self._size += MAX_GAME  # so that it stays too large
            self.too_large = True

    def renamed(self, keys: Mapping[str, str]) -> BoardFields:
        """These fields, with some keys changed for others."""
        if self.keys.isdisjoint(keys):
            return self
        other = BoardFields()
        for field in self.fields:
            other.add(field._replace(key=keys.get(field.key, field.key)))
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
        if key in ("pn", "rs") and not self.keys.isdisjoint(("pg", *MOVES)):
            return self.has_content
        return key in ("pn", "ah", "sv") and key in self.keys and self.has_content


def cut_into_pages(chunks: Iterable[str]) -> Iterator[BoardFields]:
    """The fields in a text of LIN, from one `qx` or `md` to the next. Except in a lesson, each page is a board.

    Fields that could belong to either of two boards wait: a new board takes them, and a move gives them to the old.
    """
    board, undecided = BoardFields(), BoardFields()
    for field in _fields(chunks):
        if board.is_ended_by(field.key):
            yield board
            board, undecided = undecided, BoardFields()
        elif field.key not in MOVES and (undecided.fields or board.may_be_ended_by(field.key)):
            undecided.add(field)
            continue
        elif undecided.fields:
            board.extend(undecided)
            undecided = BoardFields()
        board.add(field)
    board.extend(undecided)
    if board.fields:
        yield board


def _fields(chunks: Iterable[str]) -> Iterator[Field]:
    text, line, column = "", 1, 1
    for chunk in chain(chunks, [None]):
        text += chunk or ""
        tokens = parse("fields", text) or []
        starts = [token.start_pos or 0 for token in tokens] + [len(text)]
        settled = max(0, len(tokens) - _UNSETTLED)
        if chunk is None or len(text) > 2 * MAX_GAME:  # no more is coming, or too much is held already
            settled = len(tokens)
        for token, start, end in zip(tokens[:settled], starts, starts[1:], strict=False):
            down, across = (token.line or 1) - 1, token.column or 1
            at = (line + down, across if down else column + across - 1)
            if token.type.endswith("FIELD"):
                key, _, value = token.partition("|")
                name = "".join(key.split()).lower()
                yield Field(name, value.removesuffix("|"), text[start:end], len(key) + 1, *at, token.type == "FIELD")
            else:
                yield Field(token.type, str(token), text[start:end], 0, *at)
        done, text = text[: starts[settled]], text[starts[settled] :]
        line += done.count("\n")
        column = len(done) - done.rfind("\n") if "\n" in done else column + len(done)
