"""Grids of a rubber or a Chicago: the score sheet, and the list of its deals."""

from __future__ import annotations

from itertools import zip_longest

from pbntools.engine.seats import Side
from pbntools.events.scores import Scores
from pbntools.events.travellers import Line
from pbntools.scoring.rubber import Form, ScoreSheet, SheetEntry
from pbntools.views.scores.boards import CONTRACT_COLUMNS, NOTE, contract_cells
from pbntools.views.scores.grid import Cell, Grid, GridColumn, GridRow, number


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
    columns = [GridColumn("Deal", True), GridColumn("Dealer"), GridColumn("Vul"), *CONTRACT_COLUMNS]
    columns += [number("We"), number("They"), NOTE]
    return Grid("Deals", columns, [_deal_row(line) for line in scores.results])


def _deal_row(line: Line) -> GridRow:
    board = line.board
    cells: list[Cell] = [board.name, board.dealer and board.dealer.letter, str(board.vulnerable), *contract_cells(line)]
    return GridRow([*cells, line.points_ns or None, line.points_ew or None, line.reason], {0: board})
