"""Grids of matches: the list of them all, and each one's scorecard."""

from __future__ import annotations

from collections.abc import Callable

from pbntools.events.methods import Method, RankBy
from pbntools.events.rulings.allowances import Allowance
from pbntools.events.scores import Scores
from pbntools.events.teams.matches import Match, Swing, Tab
from pbntools.events.travellers import Line
from pbntools.scoring.exact import Points
from pbntools.views.scores.allowances import kind_in_words
from pbntools.views.scores.boards import NOTE, contract_cells
from pbntools.views.scores.grid import Cell, Grid, GridColumn, GridRow, figure, names, number, short


def matches_grid(scores: Scores) -> Grid:
    """A row for each match, with both sides' IMPs or points, and their victory points."""
    matches, unit = scores.matches, _match_unit(scores)
    by_vps = scores.ranked_by is RankBy.VPS and any(match.home.vps is not None for match in matches)
    carried = any(tab.carry_over or tab.head_start for match in matches for tab in match.tabs)
    figures: dict[GridColumn, list[str | None]] = {}
    if carried:
        # The whole match comes first, as the boards that are here may have gone the other way.
        figures[GridColumn(f"{unit} in all", True, decides=True)] = _both(matches, lambda tab: _short(tab.in_all))
        figures[GridColumn("Carried", True)] = _both(matches, lambda tab: short(tab.carry_over + tab.head_start))
        unit = "These boards"
    places = 2 if scores.is_swiss_pairs and scores.unit != "IMP" else None
    points = _both(matches, lambda tab: _short(tab.points, places))
    figures[GridColumn(unit, True, decides=not (by_vps or carried))] = points
    figures[GridColumn("Net", True)] = [" / ".join(map(_net, one.tabs)) if _shows_net(one) else None for one in matches]
    whole = scores.is_swiss_pairs and all(type(tab.vps) is int for match in matches for tab in match.tabs)
    vps = _both(matches, lambda tab: _short(tab.vps, 0 if whole else 2))
    figures[GridColumn("VPs", True, decides=by_vps and not carried)] = vps
    sides = ("NS", "EW") if scores.is_swiss_pairs else ("Home", "Away")
    columns = [GridColumn("Round", True), *map(names, sides), number("Boards", minor=True), *figures]
    rows = [
        GridRow([match.round, match.home.name, match.away.name, match.boards, *cells], _match_links(match), about=match)
        for match, *cells in zip(matches, *figures.values(), strict=True)
    ]
    return Grid("Matches" if len(rows) > 1 else "Match", columns, rows)


def _match_unit(scores: Scores) -> str:
    if scores.unit == "IMP":
        return "IMPs"
    return "%" if scores.is_swiss_pairs else "Points"


def _match_links(match: Match) -> dict[int, object]:
    return {1: match.home.team, 2: match.away.team} if match.lines else {4: match}


def _shows_net(match: Match) -> bool:
    """In Swiss pairs each side's own figure is shown anyway, so only a ruling on the match needs it."""
    return any(tab.penalty for tab in match.tabs) if match.lines else match.is_split


def _net(tab: Tab) -> str:
    if tab.net is not None and tab.net > 0:
        return f"+{short(tab.net)}"
    return _short(tab.net)


def _short(points: Points | None, places: int | None = None) -> str:
    if points is None:
        return ""
    return short(points) if places is None else figure(points, places)


def _both(matches: list[Match], text_of: Callable[[Tab], str]) -> list[str | None]:
    """Each match's two figures, with the dashes in line."""
    figures = [(text_of(match.home), text_of(match.away)) for match in matches]
    width = max((len(away) for _, away in figures), default=0)
    # A pair's IMPs are often below zero, which a dash would hide.
    between = "/" if matches[0].lines else "–"
    return [f"{home} {between} {away:>{width}}" if home or away else None for home, away in figures]


def match_card(scores: Scores, match: Match, allowances: list[Allowance]) -> Grid:
    """Both rooms side by side, with North-South's scores, and the swing under the team that gained it."""
    by, score = GridColumn("By"), number("NS", signed=True)
    columns = [GridColumn("Board", True), GridColumn("Open"), by, score, GridColumn("Closed"), by, score]
    columns += [number(tab.name, 1) for tab in match.tabs]
    rows = [_swing_row(scores, swing) for swing in match.swings]
    rows += _footer(match, allowances)
    title = f"{match.home.name} v {match.away.name}"
    if match.round:
        title += f", round {match.round}"
    seating = f"{match.home.name} is North-South in the open room"
    if any(line.turned for swing in match.swings for line in swing.lines):
        seating += ", and in the closed room too, where the hands are turned one seat"
    return Grid(title, [*columns, NOTE], rows, seating, match, "match")


def _swing_row(scores: Scores, swing: Swing) -> GridRow:
    first = swing.lines[0]
    note = "; ".join(dict.fromkeys(line.reason for line in swing.lines if line.reason))
    cells = [first.board.name, *_room_cells(swing.open), *_room_cells(swing.closed), *_gains(scores, swing), note]
    return GridRow(cells, {0: first})


def _footer(match: Match, allowances: list[Allowance]) -> list[GridRow]:
    def row(label: str, cells: list[Points | None], note: str | None = None) -> GridRow:
        return GridRow([None, label, *[None] * 5, *cells, note], ruled=label == "Total")

    rows = [row("Total", [tab.points for tab in match.tabs])]
    for one in allowances:
        gains = [one.gain if tab.team is one.contestant else None for tab in match.tabs]
        rows.append(row(kind_in_words(one), gains, one.note))
    if any(tab.carry_over for tab in match.tabs):
        rows.append(row("Carried", [tab.carry_over for tab in match.tabs]))
    if len(rows) > 1:
        rows.append(row("In all", [tab.in_all for tab in match.tabs]))
    return rows


def _room_cells(line: Line | None) -> list[Cell]:
    return [*contract_cells(line), line.score_ns] if line else [None] * 3


def _gains(scores: Scores, swing: Swing) -> list[Points | None]:
    if swing.points is None:
        return [None, None]
    # A swing stands under the gainer alone, unless an adjustment gave each team a figure of its own.
    balanced = scores.method is Method.TEAMS and sum(swing.points) == 0
    return [None if balanced and points <= 0 else points for points in swing.points]
