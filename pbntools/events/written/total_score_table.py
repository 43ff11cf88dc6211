"""The ranking as a TotalScoreTable."""

from __future__ import annotations

from decimal import Decimal

from pbntools.events.audit.totals import COMPUTED_COLUMNS
from pbntools.events.gather.total_rows import listed_rows
from pbntools.events.methods import RankBy
from pbntools.events.ranking import Standing
from pbntools.events.scores import Scores
from pbntools.events.written.layout import Row, table_of, written_figure
from pbntools.events.written.ruled_cells import cells_of_contestants, needs_directions, with_direction
from pbntools.records.tables import Table


def total_score_table(scores: Scores) -> Table:
    """An event's ranking as a TotalScoreTable. Of the file's own table, the columns that are not computed are kept."""
    old = dict(listed_rows(scores.event))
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
