"""The ranking as a TotalScoreTable, and how the figures and columns of our PBN tables are laid out."""

from __future__ import annotations

from decimal import Decimal

from pbntools.events.audit.totals import COMPUTED_COLUMNS
from pbntools.events.gather.total_rows import contestants_of_rows
from pbntools.events.methods import RankBy
from pbntools.events.ranking import Standing
from pbntools.events.scores import Scores
from pbntools.events.written.ruled_cells import cells_of_contestants, needs_directions, with_direction
from pbntools.records.tables import Column, Table, as_element
from pbntools.scoring.exact import Points, rounded

Row = dict[str, object]
"""The cells of one row of a table, by the names of their columns."""
_WIDEST = 24


def total_score_table(scores: Scores) -> Table:
    """An event's ranking as a TotalScoreTable. Of the file's own table, the columns that are not computed are kept."""
    old: dict[object, dict[str, str]] = {}
    for line in scores.event.totals:
        if table := line.game.tables.get("TotalScoreTable"):
            old.update(zip(contestants_of_rows(scores.event, table.rows(), line), table.rows(), strict=True))
    ruled, directions = cells_of_contestants(scores), needs_directions(scores)
    rows = []
    for standing in scores.ranking:
        who = standing.contestant
        row = _standing(standing, scores) | {name: Decimal(size) for name, size in ruled.get(who, {}).items()}
        if directions and who.number:
            row["PairId"] = with_direction(who.number, who)
        kept = {name: value for name, value in old.get(who, {}).items() if not name.startswith("Ruled")}
        rows.append(row | {name: kept[name] for name in kept if name not in COMPUTED_COLUMNS and not row.get(name)})
    return table_of(rows)


def _standing(standing: Standing, scores: Scores) -> Row:
    who, side = standing.contestant, standing.contestant.direction or standing.field
    kind = scores.contestant_kind
    names = {"Team": "TeamName", "Player": "Name", "Pair": "Names"}[kind]
    total, average = ("TotalIMP", "MeanIMP") if scores.unit == "IMP" else ("TotalMP", "TotalPercentage")
    if scores.ranked_by is RankBy.VPS:
        total = "TotalVP"
    name = standing.name
    if name and kind == "Pair":
        name = name.replace(" - ", ";")
    row = {
        "Rank": standing.rank,
        "Section": who.section,
        f"{kind}Id": who.number,
        "Direction": side and "-".join(side.value),
        names: name,
        total: written_figure(standing.total, 2),
        average: written_figure(standing.average, 2),
        "NrBoards": standing.boards,
    }
    return {name: value for name, value in row.items() if value is not None}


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
