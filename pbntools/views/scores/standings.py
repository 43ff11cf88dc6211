"""Grids of the ranking."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby

from pbntools.events.methods import RankBy
from pbntools.events.ranking import Standing
from pbntools.events.scores import Scores
from pbntools.views.scores.boards import points_column
from pbntools.views.scores.grid import Cell, Grid, GridColumn, GridRow, names, number


def rankings(scores: Scores) -> Iterator[Grid]:
    """The ranking, as a grid for each field: two if North-South and East-West are ranked apart."""
    columns = _ranking_columns(scores)
    overall = "League table" if scores.contestant_kind == "Team" else "Ranking"
    for field, standings in groupby(scores.ranking, lambda standing: standing.field):
        rows = [_ranking_row(scores, standing) for standing in standings]
        yield Grid(str(field or overall), columns, rows, kind="ranking")


def _ranking_columns(scores: Scores) -> list[GridColumn]:
    kind = scores.contestant_kind
    if kind != "Pair":
        who = [GridColumn("No.", True), names(kind)]
    elif any(standing.name != standing.id for standing in scores.ranking):
        who = [GridColumn("Pair", True), names("Names")]
    else:
        who = [GridColumn("Pair", True), names("Pair")]
    total = number("VPs", 2, fixed=True) if scores.ranked_by is RankBy.VPS else points_column(scores)
    average = number("IMPs/board", 2, signed=True, fixed=True) if scores.unit == "IMP" else number("%", 2, fixed=True)
    if scores.ranked_by is RankBy.AVERAGE or all(standing.total is None for standing in scores.ranking):
        average = average._replace(decides=True)
    else:
        total = total._replace(decides=True)
    return [GridColumn("Rank", True), *who, number("Boards", minor=True), total, average]


def _ranking_row(scores: Scores, standing: Standing) -> GridRow:
    rank = str(standing.rank or "-")
    rank += "=" if standing.tied else " "
    # An id that is the name is shown once, as a column that is empty throughout is dropped.
    contestant_id = None if standing.id == standing.name else standing.id
    total = None if scores.unit == "%" and not scores.is_swiss_pairs else standing.total
    cells: list[Cell] = [rank, contestant_id, standing.name, standing.boards, total, standing.average]
    return GridRow(cells, {1: standing.contestant, 2: standing.contestant}, about=standing.contestant)
