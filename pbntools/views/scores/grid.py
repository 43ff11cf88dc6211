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
    cells: Sequence[Cell]
    links: dict[int, object] | None = None
    """The board, contestant or match that a cell names, by its column."""
    ruled: bool = False
    """Whether a line is drawn above it."""


class Drawn(NamedTuple):
    columns: list[GridColumn]
    rows: list[GridRow]
    """Every cell is text."""


@dataclass(slots=True)
class Grid:
    title: str
    columns: list[GridColumn]
    rows: Iterable[GridRow]
    subtitle: str = ""
    about: object = None
    """What links to this grid."""
    kind: str = ""
    """The class by which a page styles it."""

    def drawn(self) -> Iterator[Drawn]:
        """The rows in batches, so that a stream stays one. A table of one batch loses its empty columns."""
        rows, first = iter(self.rows), True
        while batch := list(islice(rows, _BATCH)):
            cells = zip(*(row.cells for row in batch), strict=True)
            texts = [_texts(column, values) for column, values in zip(self.columns, cells, strict=True)]
            whole = first and len(batch) < _BATCH
            shown = [at for at, column in enumerate(texts) if any(column) or not whole]
            moved = {old: new for new, old in enumerate(shown)}
            yield Drawn(
                [self.columns[at] for at in shown],
                [
                    GridRow(
                        cells, row.links and {moved[at]: to for at, to in row.links.items() if at in moved}, row.ruled
                    )
                    for row, cells in zip(batch, zip(*(texts[at] for at in shown), strict=True), strict=False)
                ],
            )
            first = False


def number(
    title: str, places: int = 0, *, signed: bool = False, fixed: bool = False, minor: bool = False
) -> GridColumn:
    return GridColumn(title, True, places, signed, fixed, minor)


def _texts(column: GridColumn, cells: Sequence[Cell]) -> list[str]:
    broken = column.fixed or any(type(cell) is Fraction and cell.denominator > 1 for cell in cells)
    places, signed = column.places if broken else 0, column.signed
    return ["" if cell is None else cell if isinstance(cell, str) else figure(cell, places, signed) for cell in cells]


@lru_cache(maxsize=4096)
def figure(value: Points, places: int, signed: bool = False) -> str:
    printed = rounded(value, places)
    return f"{printed:+f}" if signed and printed else f"{printed:f}"


def short(value: Points) -> str:
    """A figure in a sentence, with no more decimals than it needs."""
    return figure(value, 2).rstrip("0").rstrip(".")
