"""Draws grids as plain columns. It uses no Rich table, so thousands of rows print at once."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pbntools.views.scores.grid import Grid, GridColumn, PrintedRows
from pbntools.views.text import cut, harmless, paint, width, wrap

_GAP = "  "
_NARROWEST = 12
"""A name cut shorter than this could not be recognised."""
_PAGE = 120
"""The width at which notes are wrapped in a file or a pipe."""


def grid_text(grid: Grid, room: int | None = None) -> Iterator[str]:
    """The grid in pieces. To fit a terminal of `room` columns, long names are cut short, and notes are wrapped."""
    if grid.title:
        yield (paint(harmless(grid.title), "bold") + _GAP + harmless(grid.subtitle)).rstrip() + "\n"
    widths: list[int] = []
    for batch in grid.drawn():
        rows = [_harmless(row.cells) for row in batch.rows]
        needed = [max(map(width, column)) for column in zip(_titles(batch), *rows, strict=True)]
        lines = []
        if widths:
            # A later batch keeps to the columns above it, and widens them only where it must.
            widths = _fitted(batch.columns, list(map(max, widths, needed)), room)
        else:
            widths = _fitted(batch.columns, needed, room)
            lines += [paint(_line(_titles(batch), batch.columns, widths), "bold"), _rule(widths, room)]
        for row, cells in zip(batch.rows, rows, strict=True):
            if row.ruled:
                lines.append(_rule(widths, room))
            lines.append(_line(cells, batch.columns, widths))
        yield "\n".join(lines) + "\n"


def _harmless(cells: Sequence[object]) -> list[str]:
    return [text if text.isprintable() else harmless(text) for text in map(str, cells)]


def _titles(batch: PrintedRows) -> list[str]:
    return _harmless([column.title for column in batch.columns])


def _rule(widths: list[int], room: int | None) -> str:
    return paint(("─" * (sum(widths) + len(_GAP) * (len(widths) - 1)))[:room], "dim")


def _fitted(columns: list[GridColumn], widths: list[int], room: int | None) -> list[int]:
    """Narrow the widest text, but never a figure, and wrap a last column of text."""
    names = [at for at, column in enumerate(columns[:-1]) if not column.right]
    last = widths[-1] if columns[-1].right else min(widths[-1], 2 * _NARROWEST)
    while room and names and sum(widths[:-1]) + last + len(_GAP) * (len(widths) - 1) > room:
        widest = max(names, key=widths.__getitem__)
        if widths[widest] <= _NARROWEST:
            break
        widths[widest] = max(_NARROWEST, min(room, widths[widest] - 1))
    if not columns[-1].right:
        spare = (room or _PAGE) - sum(widths[:-1]) - len(_GAP) * (len(widths) - 1)
        widths[-1] = min(widths[-1], max(spare, last if room else _PAGE // 2))
    return widths


def _line(cells: list[str], columns: list[GridColumn], widths: list[int]) -> str:
    if not columns[-1].right and width(note := cells[-1]) > widths[-1]:
        start = _line([*cells[:-1], ""], columns, widths)
        indent = sum(widths[:-1]) + len(_GAP) * (len(widths) - 1)
        pieces = wrap(note, widths[-1])
        return start + " " * (indent - width(start)) + ("\n" + " " * indent).join(pieces)
    parts = []
    for text, column, room in zip(cells, columns, widths, strict=True):
        if width(text) > room:
            text = cut(text, room - 1) + "…"
        padding = " " * (room - width(text))
        parts.append(padding + text if column.right else text + padding)
    return _GAP.join(parts).rstrip()
