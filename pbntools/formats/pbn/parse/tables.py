"""Reads the columns and rows of a game's tables (PBN 5)."""

from __future__ import annotations

import re
from functools import cache, partial
from itertools import accumulate, chain

from pbntools.formats.memo import Memo
from pbntools.formats.pbn.parse.bare_names import with_whole_names
from pbntools.formats.pbn.parse.draft import Draft
from pbntools.formats.pbn.syntax import parse_groups, pattern
from pbntools.formats.pbn.values.columns import is_sound_row
from pbntools.records.findings import Kind, shorten
from pbntools.records.rules import tables as rules
from pbntools.records.source import Place
from pbntools.records.tables import Column, Table
from pbntools.records.tags import TABLES
from pbntools.records.values import UNKNOWN


def _columns(header: str) -> tuple[Column, ...]:
    columns = []
    for tokens in parse_groups("columns", header):
        parts = {token.type: str(token) for token in tokens}
        width = parts.get("WIDTH", "\\0").upper()
        digits = width.strip("\\LR")
        name = parts["COLUMN_NAME"].rstrip()
        columns.append(Column(name, parts.get("ORDER", ""), int(digits), width[1 + len(digits) :]))
    return tuple(columns)


_COLUMNS = Memo(_columns)


@cache
def _element() -> re.Pattern[str]:
    return re.compile(pattern("ELEMENT", "OPEN_QUOTE") + r"|\S")


_TYPESET = r'("[^"\n]*+")|[“„]([^"“”\n]*+)[”“]|(?<!\S)[–—−]'


def _as_typed(found: re.Match[str]) -> str:
    """Undoes what a word processor changed, outside any string. The length stays the same."""
    string, in_curly_quotes = found.groups()
    if string:
        return string
    if in_curly_quotes is None:
        return "-"
    return '"' + re.sub("^[–−]", "-", in_curly_quotes) + '"'


def read_table(draft: Draft, name: str) -> Table:
    """The table under the tag `name` of a draft. What is wrong with its header or its rows is added to the draft."""
    header = draft.tags[name]
    run = draft.sections.get(name, (0, ""))
    text = run[1]
    if not text.isascii() and name in TABLES and (typed := re.sub(_TYPESET, _as_typed, text)) != text:
        draft.fault(rules.TABLE_TEXT, f"the rows of {name} have curly quotes or long dashes", Place(name))
        text, run = typed, (run[0], typed)
    # With no strings, white space alone parts the elements, and `str.split` is far quicker than the terminal.
    split = _element().findall if '"' in text else str.split
    lines = list(filter(None, map(split, text.split("\n"))))
    columns: tuple[Column, ...] = ()
    if name.endswith("Table") and header not in UNKNOWN:
        columns = _COLUMNS[header]
    tidy = set(map(len, lines)) <= {len(columns)}
    rows = lines
    if columns and not tidy:
        rows = _rows(name, columns, lines)
        if name in TABLES and not all(len(row) == len(columns) and is_sound_row(name, columns, row) for row in rows):
            rows = _with_bare_names(draft, name, columns, text, lines) or rows
    draft.spans.rows[name] = (run, rows)
    if name not in TABLES:
        # A private section is its maker's affair.
        if all(len(row) == len(columns) for row in rows):
            return Table(columns, rows)
        return Table((), lines)
    if not columns and (lines or header not in UNKNOWN):
        kind = Kind.ERROR if name == "ScoreTable" and lines else None
        draft.fault(rules.TABLE_HEADER, f"{shorten(header)} is not a list of columns", Place(name), kind=kind)
    elif not tidy:
        for index, row in enumerate(rows):
            if len(row) != len(columns):
                message = f"this row of {name} has {len(row)} values for {len(columns)} columns"
                draft.fault(rules.TABLE_ROW, message, Place(name, (index, 0)))
    return Table(columns, rows)


def is_row_of(header: str, text: str) -> bool:
    """Whether a text starts with a line that has a value for each column of a table, and is not just words."""
    line = text.lstrip()[:1000].partition("\n")[0]
    width = len(_COLUMNS[header.strip('"] ')])
    # A heading of one or two words would fit a narrow table by chance.
    return width > 2 and len(_element().findall(line)) == width and any(map(str.isdigit, line))


def _with_bare_names(
    draft: Draft, name: str, columns: tuple[Column, ...], text: str, lines: list[list[str]]
) -> list[list[str]] | None:
    """A row for each line, if some have names with spaces and no quotes, and those can be put together."""
    rows, first = list(lines), None
    for index, line in enumerate(filter(str.strip, text.split("\n"))):
        if (row := with_whole_names(line, columns)) and is_sound_row(name, columns, row):
            rows[index] = row
            first = first or Place(name, (index, next((at for at, cell in enumerate(row) if " " in cell), 0)))
    if first is None:
        return None
    draft.fault(rules.TABLE_TEXT, f"a name in {name} has a space, but no quotes", first)
    return rows


def _rows(name: str, columns: tuple[Column, ...], lines: list[list[str]]) -> list[list[str]]:
    """Rows may be laid out freely. But where most lines are one row each, or nearly, an odd line is a bad row.

    Counting on through a short row would shift every later value into the wrong column.
    """
    lengths, width = list(map(len, lines)), len(columns)
    if sum(lengths) % width:
        return lines
    nearly_rows = sum(width < 2 * length < 3 * width for length in lengths)
    elements = list(chain.from_iterable(lines))
    rows = [elements[at : at + width] for at in range(0, len(elements), width)]
    if 2 * nearly_rows < len(lines) or _breaks_follow_rows(lengths, width):
        return rows
    # Text that is wrapped at a margin shows by its values: they fit their columns only if counted on.
    sound = partial(is_sound_row, name, columns)
    if 2 * lengths.count(width) > len(lines) or not all(map(sound, rows)):
        return lines
    # Where any value would fit anywhere, the sign is lines of one length and a last that is much too short for a row.
    filled_evenly = len(lines) > 2 and len(set(lengths[:-1])) == 1 and 2 * lengths[-1] <= width
    return rows if filled_evenly or not all(map(sound, lines)) else lines


def _breaks_follow_rows(lengths: list[int], width: int) -> bool:
    """Whether each line, given by its number of elements, is part of one row or else holds whole rows."""
    for end, length in zip(accumulate(lengths), lengths, strict=True):
        within_one_row = (end - length) // width == (end - 1) // width
        whole_rows = end % width == 0 and length % width == 0
        if not (within_one_row or whole_rows):
            return False
    return True
