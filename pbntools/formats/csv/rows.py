"""Finds the header of a table and its separator, and cuts the text under it into rows."""

from __future__ import annotations

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from pbntools.formats.csv.columns import Header
from pbntools.formats.csv.writer import unguard
from pbntools.formats.document import MAX_LINE, Document
from pbntools.records.findings import Fault
from pbntools.records.source import Span

SEPARATORS = ",;\t|"
TITLE_LINES = 50
"""The most lines above the header, and in one cell."""

# What a database pads a name with, or a web page leaves in it. It would make two pairs of one.
_UNSEEN = re.compile(r"[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u200e\u200f\u2060]")
_AS_TEXT = re.compile(r'="(.*)"|\'([-+=\d].*)', re.S)


class SheetRow(NamedTuple):
    """One row: its text, the line that it starts on, and its cells, or else why they cannot be read."""

    text: str
    line: int
    cells: list[str]
    problem: str = ""

    def span(self, column: int) -> Span:
        """Where a column's cell stands in the row's text."""
        start = end = 0
        for cell in self.cells[: column + 1]:
            found = self.text.find(cell, end)
            if found >= 0:
                start, end = found, found + len(cell)
            else:  # it is written otherwise, as with doubled quotes
                start = end
        return start, max(end, start + 1)


def header_in(line: str) -> tuple[Header, str] | None:
    """A line's columns and its separator, if it is a header."""
    if len(line) > 10_000:
        return None
    headers = [(Header(_cells(line, separator) or []), separator) for separator in SEPARATORS if separator in line]
    # The right separator is the one that parts the line into the most known names.
    best = max(headers, key=lambda found: len(found[0].roles), default=None)
    return best if best and best[0].is_likely else None


def cut_into_rows(lines: Iterable[tuple[int, str]], separator: str) -> Iterator[SheetRow]:
    """The rows in some numbered lines, but for empty ones. A quote that is never closed spoils only its own line."""
    lines, ahead = iter(lines), deque[tuple[int, str]]()
    while True:
        numbered = ahead.popleft() if ahead else next(lines, None)
        if numbered is None:
            return
        number, text = numbered
        cells = _cells(text, separator)
        if cells is None and len(text) <= MAX_LINE:
            # A quoted cell may hold line ends. It would close on the next line with an odd number of quotes.
            ahead += islice(lines, TITLE_LINES - len(ahead))
            more = next((count for count, (_, line) in enumerate(ahead, 1) if line.count('"') % 2), 0)
            whole = "\n".join([text, *(line for _, line in islice(ahead, more))])
            if more and (cells := _cells(whole, separator)):
                text, ahead = whole, deque(islice(ahead, more, None))
        if cells is None:
            problem = "a quote in this row is not closed"
            if len(text) > MAX_LINE:
                problem = f"this row has more than {MAX_LINE:,} characters"
            yield SheetRow(text[:1000], number, [], problem)
        elif any(cells):
            yield SheetRow(text, number, cells)


def _cells(text: str, separator: str) -> list[str] | None:
    """None if the text is too long, or leaves a quote open."""
    if len(text) > MAX_LINE:
        return None
    if not text.isprintable():
        text = _UNSEEN.sub("", text)
    if len(text) > csv.field_size_limit():
        # The csv module's own limit is lower than ours, and can be raised only for the whole process.
        csv.field_size_limit(MAX_LINE)
    try:
        # Strict, so that a quote that is left open is noticed; but spaces may follow one that is closed.
        tidy = re.sub(rf'(?<!")" ++(?={re.escape(separator)}|$)', '"', text) if '" ' in text else text
        cells = next(csv.reader([tidy], delimiter=separator, skipinitialspace=True, strict=True), [])
    except csv.Error:
        return None
    if len(cells) == 1 and cells[0].count(separator) > 2 and f"{separator} " not in cells[0]:
        # A spreadsheet that took the whole row for one cell has put it in quotes.
        return _cells(cells[0], separator) or cells
    return [_bare(cell.strip()) for cell in cells]


def _bare(cell: str) -> str:
    """Without the marks that keep a spreadsheet from taking text for a number or a formula."""
    if not cell.startswith(("'", "=")):
        return cell
    if marked := _AS_TEXT.fullmatch(cell):
        return marked[1] or marked[2] or ""
    return unguard(cell)


def report_row(document: Document, fault: Fault, row: SheetRow) -> None:
    """Report a fault of a whole row, which belongs to no game."""
    document.report(fault._replace(at=(0, len(row.text))), row.line, row.text)
