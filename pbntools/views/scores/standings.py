"""Grids of who won: rankings and score sheets."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby, zip_longest

from pbntools.engine.seats import Side
from pbntools.events.methods import RankBy
from pbntools.events.ranking import Standing
from pbntools.events.scores import Scores
from pbntools.scoring.rubber import Form, ScoreSheet, SheetEntry
from pbntools.views.scores.boards import CONTRACT_COLUMNS, NOTE, contract_cells, points_column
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


def score_sheet(sheet: ScoreSheet, place: int, we: Side = Side.NS) -> Grid:
    """A rubber or a chukker as on paper: bonuses grow upwards from the line, and each game is ruled off below it."""
    rows = _side_by_side([entry for entry in sheet.entries if entry.game is None], we, ruled=False)[::-1]
    if sheet.form is Form.CHICAGO:
        rows += _side_by_side([entry for entry in sheet.entries if entry.game is not None], we, ruled=True)
    else:
        for game in sorted({entry.game for entry in sheet.entries if entry.game is not None}):
            rows += _side_by_side([entry for entry in sheet.entries if entry.game == game], we, ruled=True)
    rows.append(GridRow(["Total", sheet.total(we), sheet.total(we.opponents), ""], ruled=True))
    columns = [GridColumn(str(we), True), number("We"), number("They"), GridColumn(str(we.opponents))]
    title = f"{'Rubber' if sheet.form is Form.RUBBER else 'Chukker'} {place}"
    return Grid(title, columns, rows, "" if sheet.finished else "unfinished", kind="sheet")


def _side_by_side(entries: list[SheetEntry], left: Side, *, ruled: bool) -> list[GridRow]:
    sides = ([entry for entry in entries if entry.side is side] for side in (left, left.opponents))
    return [
        GridRow([_label(we), we and we.points, they and they.points, _label(they)], ruled=ruled and not at)
        for at, (we, they) in enumerate(zip_longest(*sides))
    ]


def _label(entry: SheetEntry | None) -> str:
    if entry is None:
        return ""
    return f"{entry.label} (deal {entry.deal})" if entry.deal else entry.label


def deals_grid(scores: Scores) -> Grid:
    """Each deal of a rubber or a Chicago, with its contract and the points that each side scored."""
    columns = [
        GridColumn("Deal", True),
        GridColumn("Dealer"),
        GridColumn("Vul"),
        *CONTRACT_COLUMNS,
        number("We"),
        number("They"),
        NOTE,
    ]
    rows = [
        GridRow(
            [
                *(line.board.name, line.board.dealer and line.board.dealer.letter, str(line.board.vulnerable)),
                *(*contract_cells(line), line.points_ns or None, line.points_ew or None, line.reason),
            ],
            {0: line.board},
        )
        for line in scores.results
    ]
    return Grid("Deals", columns, rows)
