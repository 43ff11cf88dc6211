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


class GridRow(NamedTuple):
    """One row of a grid, with a cell for each column."""

    cells: Sequence[Cell]
    links: dict[int, object] | None = None
    """The board, contestant or match that a cell names, by its column."""
    ruled: bool = False
    """Whether a line is drawn above it."""


class PrintedRows(NamedTuple):
    """Some rows of a grid with their figures printed, and the columns that are shown."""

    columns: list[GridColumn]
    rows: list[GridRow]
    """Every cell is text."""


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
                    GridRow(cells, _moved_links(row, moved), row.ruled)
                    for row, cells in zip(batch, printed, strict=False)
                ],
            )
            first = False


def number(
    title: str, places: int = 0, *, signed: bool = False, fixed: bool = False, minor: bool = False
) -> GridColumn:
    """A column of figures, aligned right. The options are those of `GridColumn`."""
    return GridColumn(title, True, places, signed, fixed, minor)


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
