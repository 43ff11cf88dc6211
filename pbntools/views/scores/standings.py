"""Grids of who won: rankings, matches and their scorecards, and score sheets."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby, zip_longest

from pbntools.engine.seats import Side
from pbntools.events.methods import Method
from pbntools.events.ranking import Standing
from pbntools.events.scores import Scores
from pbntools.events.teams.matches import Match, Swing, Tab
from pbntools.events.travellers import Line
from pbntools.scoring.exact import Points
from pbntools.scoring.rubber import ScoreSheet, SheetEntry
from pbntools.views.scores.boards import CONTRACT_COLUMNS, NOTE, contract_cells, points_column
from pbntools.views.scores.grid import Cell, Grid, GridColumn, GridRow, figure, number, short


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
        who = [GridColumn("No.", True), GridColumn(kind)]
    elif any(standing.name != standing.id for standing in scores.ranking):
        who = [GridColumn("Pair", True), GridColumn("Names")]
    else:
        who = [GridColumn("Pair", True), GridColumn("Pair")]
    total = number("VPs", 2, fixed=True) if scores.method is Method.TEAMS else points_column(scores)
    average = number("IMPs/board", 2, signed=True, fixed=True) if scores.unit == "IMP" else number("%", 2, fixed=True)
    return [GridColumn("Rank", True), *who, number("Boards", minor=True), total, average]


def _ranking_row(scores: Scores, standing: Standing) -> GridRow:
    rank = str(standing.rank or "-")
    rank += "=" if standing.tied else " "
    # An id that is the name is shown once, as a column that is empty throughout is dropped.
    contestant_id = None if standing.id == standing.name else standing.id
    total = None if scores.unit == "%" else standing.total
    cells: list[Cell] = [rank, contestant_id, standing.name, standing.boards, total, standing.average]
    return GridRow(cells, {1: standing.contestant, 2: standing.contestant})


def matches_grid(scores: Scores) -> Grid:
    """A row for each match, with both teams' IMPs or points, and their victory points."""
    unit = "IMPs" if scores.method is Method.TEAMS else "Points"
    columns = [GridColumn("Round", True), GridColumn("Home"), GridColumn("Away"), number("Boards", minor=True)]
    points = _home_against_away([[_short(tab.points) for tab in match.tabs] for match in scores.matches])
    vps = _home_against_away(
        [["" if tab.vps is None else figure(tab.vps, 2) for tab in match.tabs] for match in scores.matches]
    )
    nets = [" / ".join(map(_net, match.tabs)) if match.is_split else None for match in scores.matches]
    rows = [
        GridRow([match.round, match.home.name, match.away.name, match.boards, *figures], {4: match})
        for match, *figures in zip(scores.matches, points, nets, vps, strict=True)
    ]
    columns += [GridColumn(unit, True), GridColumn("Net", True), GridColumn("VPs", True)]
    return Grid("Matches" if len(rows) > 1 else "Match", columns, rows)


def _net(tab: Tab) -> str:
    if tab.net is not None and tab.net > 0:
        return f"+{short(tab.net)}"
    return _short(tab.net)


def _short(points: Points | None) -> str:
    return "" if points is None else short(points)


def _home_against_away(figures: list[list[str]]) -> list[str | None]:
    """Each match's two figures, with the dashes in line."""
    width = max((len(away) for _, away in figures), default=0)
    return [f"{home} – {away:>{width}}" if home or away else None for home, away in figures]


def match_card(scores: Scores, match: Match) -> Grid:
    """Both rooms side by side, with North-South's scores, and the swing under the team that gained it."""
    by, score = GridColumn("By", minor=True), number("NS", signed=True)
    columns = [GridColumn("Board", True), GridColumn("Open"), by, score, GridColumn("Closed"), by, score]
    columns += [number(tab.name, 1) for tab in match.tabs]
    rows = [
        GridRow(
            [
                *(
                    swing.lines[0].board.name,
                    *_room_cells(swing.open),
                    *_room_cells(swing.closed),
                    *_gains(scores, swing),
                ),
                "; ".join(dict.fromkeys(filter(None, (line.reason for line in swing.lines)))),
            ],
            {0: swing.lines[0].board},
        )
        for swing in match.swings
    ]
    footer: dict[str, list[Cell]] = {"Total": [tab.points for tab in match.tabs]}
    if any(tab.penalty for tab in match.tabs):
        footer["Penalty"] = [-tab.penalty or None for tab in match.tabs]
    if any(tab.carry_over for tab in match.tabs):
        footer["Carried"] = [tab.carry_over for tab in match.tabs]
        footer["In all"] = [tab.carry_over + (tab.points or 0) - tab.penalty for tab in match.tabs]
    rows += [GridRow([label, *[None] * 6, *cells, None], ruled=label == "Total") for label, cells in footer.items()]
    title = f"{match.home.name} v {match.away.name}"
    if match.round:
        title += f", round {match.round}"
    return Grid(title, [*columns, NOTE], rows, f"{match.home.name} is North-South in the open room", match, "match")


def _room_cells(line: Line | None) -> list[Cell]:
    return [*contract_cells(line), line.score_ns] if line else [None] * 3


def _gains(scores: Scores, swing: Swing) -> list[Points | None]:
    if swing.points is None:
        return [None, None]
    # A swing stands under the gainer alone, unless an adjustment gave each team a figure of its own.
    balanced = scores.method is Method.TEAMS and sum(swing.points) == 0
    return [None if balanced and points <= 0 else points for points in swing.points]


def score_sheet(scores: Scores, sheet: ScoreSheet, place: int) -> Grid:
    """A rubber or a chukker as on paper: bonuses grow upwards from the line, and each game is ruled off below it."""
    rows = _side_by_side([entry for entry in sheet.entries if entry.game is None], ruled=False)[::-1]
    if scores.method is Method.CHICAGO:
        rows += _side_by_side([entry for entry in sheet.entries if entry.game is not None], ruled=True)
    else:
        for game in sorted({entry.game for entry in sheet.entries if entry.game is not None}):
            rows += _side_by_side([entry for entry in sheet.entries if entry.game == game], ruled=True)
    rows.append(GridRow(["Total", sheet.total(Side.NS), sheet.total(Side.EW), ""], ruled=True))
    columns = [GridColumn("North-South", True), number("We"), number("They"), GridColumn("East-West")]
    title = f"{'Rubber' if scores.method is Method.RUBBER else 'Chukker'} {place}"
    return Grid(title, columns, rows, "" if sheet.finished else "unfinished", kind="sheet")


def _side_by_side(entries: list[SheetEntry], *, ruled: bool) -> list[GridRow]:
    sides = ([entry for entry in entries if entry.side is side] for side in Side)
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
