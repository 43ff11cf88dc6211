"""Writes CSV that a spreadsheet opens properly: UTF-8 with a byte-order mark, and no text taken for a formula.

`unguard` is for the reader. It is here so that it stays the exact inverse of `guard`.
"""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from types import SimpleNamespace

Cell = str | int | float | Decimal | None

_BLOCK = 1 << 16
# Text that starts with apostrophes before such a sign is guarded too, so that `unguard` is exact.
_FORMULA = re.compile(r"'*(?:[\t\r\n]|\s*[=+\-@＝＋－＠])")


def guard(text: str) -> str:
    """Text with an apostrophe before it, if a spreadsheet might otherwise run it."""
    return "'" + text if _FORMULA.match(text) else text


def unguard(cell: str) -> str:
    """A cell's text without the apostrophe that `guard` put before it."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def csv_blocks(rows: Iterable[Iterable[Cell]]) -> Iterator[bytes]:
    """A CSV file's bytes, in pieces. Text is guarded, a number is not, and None is an empty cell."""
    return in_blocks(csv_lines(rows))


def csv_lines(rows: Iterable[Iterable[Cell]]) -> Iterator[str]:
    """The text of each row, with its line end."""
    lines: list[str] = []
    writer = csv.writer(SimpleNamespace(write=lines.append))
    for row in rows:
        writer.writerow([guard(cell) if isinstance(cell, str) else cell for cell in row])
        yield lines.pop()


def in_blocks(lines: Iterable[str]) -> Iterator[bytes]:
    """The bytes of a CSV file that has these lines, in pieces."""
    buffer = io.StringIO(newline="")
    buffer.write("\ufeff")
    for line in lines:
        buffer.write(line)
        if buffer.tell() >= _BLOCK:
            yield buffer.getvalue().encode(errors="replace")
            buffer.seek(0)
            buffer.truncate()
    yield buffer.getvalue().encode(errors="replace")
