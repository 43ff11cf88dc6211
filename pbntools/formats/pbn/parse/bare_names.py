"""Puts together the names in a table's row that have spaces but no quotes."""

from __future__ import annotations

import re
from collections.abc import Sequence

from pbntools.records.tables import Column

_NAME_COLUMNS = ("name", "club", "teamname", "roster", "country")


def with_whole_names(line: str, columns: Sequence[Column]) -> list[str] | None:
    """The elements of a line that has too many words, if its layout settles which of them make each name."""
    named = [at for at, column in enumerate(columns) if column.name.lower().startswith(_NAME_COLUMNS)]
    words = list(re.finditer(r'"[^"]*"|\S+', line))
    if not named or len(words) <= len(columns):
        return None
    first, after = named[0], len(words) - (len(columns) - 1 - named[-1])
    middle, stretch = columns[first : named[-1] + 1], line[words[first].start() : words[after - 1].end()]
    for cells in (_by_gaps(stretch), _by_widths(stretch, middle)):
        if len(cells) == len(middle) and all(_fits(cell, at in named) for at, cell in enumerate(cells, first)):
            return [word[0] for word in words[:first]] + cells + [word[0] for word in words[after:]]
    return None


def _by_gaps(text: str) -> list[str]:
    return re.split(r"\s{2,}|\t", text)


def _by_widths(text: str, columns: Sequence[Column]) -> list[str]:
    """Empty unless each column ends at a space, and the next starts straight after it."""
    cells = []
    for column in columns[:-1]:
        if not column.width or not re.match(r" \S", text[column.width :]):
            return []
        cells.append(text[: column.width].rstrip())
        text = text[column.width + 1 :]
    return [*cells, text]


def _fits(cell: str, is_name: bool) -> bool:
    """A figure among the words is more likely a value too many than a part of the name."""
    if " " not in cell or re.fullmatch(r'"[^"]*"', cell):
        return True
    return is_name and cell[0].isalpha() and '"' not in cell and not re.search(r"\s[-+^]?[0-9]|\s[-?]$", cell)
