"""How the figures and the columns of the PBN tables that we write are laid out."""

from __future__ import annotations

from decimal import Decimal

from pbntools.records.tables import Column, Table, as_element
from pbntools.scoring.exact import Points, rounded

Row = dict[str, object]
"""The cells of one row of a table, by the names of their columns."""
_WIDEST = 24


def table_of(rows: list[Row]) -> Table:
    """A table with every column that any row has. Text is set to the left, and figures to the right."""
    names = list(dict.fromkeys(name for row in rows for name in row))
    columns = []
    for name in names:
        cells = [as_element(row.get(name)) for row in rows]
        width, is_text = min(_WIDEST, max(map(len, cells))), any(cell[0] == '"' for cell in cells)
        columns.append(Column(name, "", width, "L" if is_text or name == "Contract" else "R"))
    return Table.of(columns, ([row.get(name) for name in names] for row in rows))


def written_figure(points: Points | None, places: int) -> Decimal | None:
    """Points rounded for a PBN tag or table; None where there are none."""
    return None if points is None else rounded(points, places)
