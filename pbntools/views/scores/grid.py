"""A table of figures, which the terminal and the web page each draw in their own way."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from pbntools.scoring.exact import Points, rounded

Cell = str | Points | None
_BATCH = 5000
LONGEST_NUMBER = 8
"""Those with longer ids go by their names, which need more room."""


class GridColumn(NamedTuple):
    """A column's title, and how its cells are aligned and its figures are printed."""

    title: str
    right: bool = False
    places: int = 0
    """The decimals of a number. A column of whole numbers has none, unless it is `fixed`."""
    signed: bool = False
    fixed: bool = False
    minor: bool = False
    """Whether a narrow page may leave the column out."""
    bar: bool = False
    """Whether a page draws each figure, which is a percentage, as a bar too."""
    names: bool = False
    """Whether it holds names, which a narrow page breaks, or sets on a line of their own."""
    decides: bool = False
    """Whether it decides the ranking or the match, so that a page sets it in bold."""


class GridRow(NamedTuple):
    """One row of a grid, with a cell for each column."""

    cells: Sequence[Cell]
    links: dict[int, object] | None = None
    """The board, contestant or match that a cell names, by its column."""
    ruled: bool = False
    """Whether a line is drawn above it."""
    about: object = None
    """The result or the contestant that it is for, by which a page links to it or marks it."""


class PrintedRows(NamedTuple):
    """Some rows of a grid with their figures printed, and the columns that are shown."""

    columns: list[GridColumn]
    rows: list[GridRow]
    """Every cell is text."""

    @property
    def has_long_names(self) -> bool:
        """Whether any name would crowd out the figures beside it on a narrow page."""
        columns = [at for at, column in enumerate(self.columns) if column.names]
        return any(len(str(row.cells[at])) > LONGEST_NUMBER for row in self.rows for at in columns)


@dataclass(slots=True)
class Grid:
    """A titled table, whose rows may be a stream."""

    title: str
    columns: list[GridColumn]
    rows: Iterable[GridRow]
    subtitle: str = ""
    about: object = None
    """What links to this grid."""
    kind: str = ""
    """The class by which a page styles it."""

    def drawn(self) -> Iterator[PrintedRows]:
        """The rows in batches, so that a stream stays one. A table of one batch loses its empty columns."""
        rows, first = iter(self.rows), True
        while batch := list(islice(rows, _BATCH)):
            cells = zip(*(row.cells for row in batch), strict=True)
            texts = [_texts(column, values) for column, values in zip(self.columns, cells, strict=True)]
            whole = first and len(batch) < _BATCH
            shown = [at for at, column in enumerate(texts) if any(column) or not whole]
            moved = {old: new for new, old in enumerate(shown)}
            printed = zip(*(texts[at] for at in shown), strict=True)
            yield PrintedRows(
                [self.columns[at] for at in shown],
                [
                    GridRow(cells, _moved_links(row, moved), row.ruled, row.about)
                    for row, cells in zip(batch, printed, strict=False)
                ],
            )
            first = False


def number(
    title: str, places: int = 0, *, signed: bool = False, fixed: bool = False, minor: bool = False
) -> GridColumn:
    """A column of figures, aligned right. The options are those of `GridColumn`."""
    return GridColumn(title, True, places, signed, fixed, minor)


def names(title: str) -> GridColumn:
    """A column of contestants or other text that may be long."""
    return GridColumn(title, names=True)


def _moved_links(row: GridRow, moved: dict[int, int]) -> dict[int, object] | None:
    """A row's links once columns are dropped. `moved` has the new place of each column that is left."""
    if not row.links:
        return row.links
    return {moved[at]: target for at, target in row.links.items() if at in moved}


def _texts(column: GridColumn, cells: Sequence[Cell]) -> list[str]:
    has_decimals = column.fixed or any(type(cell) is Fraction and cell.denominator > 1 for cell in cells)
    places = column.places if has_decimals else 0
    texts = []
    for cell in cells:
        if cell is None:
            texts.append("")
        elif isinstance(cell, str):
            texts.append(cell)
        else:
            texts.append(figure(cell, places, column.signed))
    return texts


@lru_cache(maxsize=4096)
def figure(value: Points, places: int, signed: bool = False) -> str:
    """A figure rounded to so many decimals. With `signed`, one above zero has a plus."""
    printed = rounded(value, places)
    return f"{printed:+f}" if signed and printed else f"{printed:f}"


def short(value: Points) -> str:
    """A figure in a sentence, with no more decimals than it needs."""
    return figure(value, 2).rstrip("0").rstrip(".")
