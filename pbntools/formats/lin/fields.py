"""Cuts a stream of LIN into fields. Memory follows the size of a field."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from pbntools.formats.document import MAX_GAME
from pbntools.formats.lin.syntax import parse
from pbntools.records.source import Span

RUN_OF_MOVES = "MOVES"
"""The key of a Field that is a whole run of plain calls and cards, with what is said between them."""
MOVES = frozenset({"mb", "pc", "mc", RUN_OF_MOVES})

_BATCH = 1 << 16
_UNSETTLED = 3
"""How many tokens at the end of a chunk might read otherwise once more text has come."""
_IN_RUN = re.compile(r"((..)\|([^|]*+)\|[^a-z]*+)")
"""One field of a run, with the space after it. The grammar has checked the run, so this need only part it."""
_PLAIN_OFFSET = len("md|")


@dataclass(slots=True)
class Field:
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

    def singly(self) -> list[Field]:
        """The fields of a run of moves; or else just this field."""
        return _fields_of_run(self.text, self.line, self.column) if self.key == RUN_OF_MOVES else [self]


def fields_in(chunks: Iterable[str]) -> Iterator[Field]:
    """The fields in a text of LIN. A run of moves is one."""
    text, line, column = "", 1, 1
    chunks, is_last = iter(chunks), False
    in_field = in_long_field = False
    while not is_last:
        text, is_last = _with_more(text, chunks, to_a_bar=in_field)
        if in_long_field:
            # Its board is refused already, and each of its lines and words would be lexed.
            before_bar, bar, _ = text.partition("|")
            if rest := text[: max(before_bar.rfind("\n"), before_bar.rfind(" ")) + 1]:
                yield Field("STRAY", rest, rest, 0, line, column)
                (line, column), text = _after(rest, line, column), text[len(rest) :]
            in_long_field = not bar
        tokens = parse("fields", text) or []
        in_field = bool(tokens) and tokens[-1].type == "OPEN_FIELD"
        starts = [token.start_pos or 0 for token in tokens] + [len(text)]
        settled = max(0, len(tokens) - _UNSETTLED)
        if is_last or len(text) > 2 * MAX_GAME:  # no more is coming, or too much is held already
            settled = len(tokens)
            in_long_field |= in_field and len(tokens[-1]) > MAX_GAME
        for token, start, end in zip(tokens[:settled], starts, starts[1:], strict=False):
            down, across = (token.line or 1) - 1, token.column or 1
            at = (line + down, across if down else column + across - 1)
            if token.type == "PLAIN_FIELDS":
                yield from _fields_of_run(text[start:end], *at)
            elif token.type in ("FIELD", "OPEN_FIELD"):
                key, _, value = token.partition("|")
                name = "".join(key.split()).lower()
                yield Field(name, value.removesuffix("|"), text[start:end], len(key) + 1, *at, token.type == "FIELD")
            else:
                yield Field(token.type, token.value, text[start:end], 0, *at)
        line, column = _after(text[: starts[settled]], line, column)
        text = text[starts[settled] :]


def spans_in_run(run: str, start: int, key: str) -> Iterator[Span]:
    """Where each call or card with this key stands, in a run of moves that starts at `start`."""
    for found in _IN_RUN.finditer(run):
        if found[2] == key:
            yield start + found.start(3), start + found.start(3) + len(found[3].rstrip("!"))


def _with_more(held: str, chunks: Iterator[str], *, to_a_bar: bool) -> tuple[str, bool]:
    """More text, and whether that is all. What is held is parsed again, so it doubles: a long field stays linear.

    With `to_a_bar`, it goes on until the open field may have ended, or is too long.
    """
    room = 2 * MAX_GAME - len(held)
    pieces, wanted = [held], max(_BATCH, min(len(held), room))
    for chunk in chunks:
        pieces.append(chunk)
        wanted -= len(chunk)
        room -= len(chunk)
        to_a_bar = to_a_bar and room >= 0 and "|" not in chunk
        if wanted < 0 and not to_a_bar:
            return "".join(pieces), False
    return "".join(pieces), True


def _fields_of_run(run: str, line: int, column: int) -> list[Field]:
    fields = []
    for text, key, value in _IN_RUN.findall(run):
        fields.append(Field(key, value, text, _PLAIN_OFFSET, line, column))
        if "\n" in text:
            line, column = _after(text, line, column)
        else:
            column += len(text)
    return fields


def _after(text: str, line: int, column: int) -> tuple[int, int]:
    """The line and column that follow a text which starts at these."""
    if "\n" in text:
        return line + text.count("\n"), len(text) - text.rfind("\n")
    return line, column + len(text)
