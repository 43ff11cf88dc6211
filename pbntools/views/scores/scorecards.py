"""One contestant's scorecard: each board, what rulings gave or took, and the total."""

from __future__ import annotations

from collections.abc import Iterable

from pbntools.events.contestant import Contestant
from pbntools.events.ranking import Standing, natural
from pbntools.events.rulings.allowances import Allowance
from pbntools.events.scores import Scores
from pbntools.events.teams.matches import Match
from pbntools.events.travellers import Share
from pbntools.views.scores.allowances import kind_in_words, note_of_allowance
from pbntools.views.scores.boards import CONTRACT_COLUMNS, NOTE, contract_cells, in_session, points_column, who_links
from pbntools.views.scores.grid import Cell, Grid, GridColumn, GridRow, figure, names, number, short


def in_board_order(shares: Iterable[Share]) -> list[Share]:
    """A contestant's results by session, and then by board number."""
    return sorted(shares, key=lambda share: (share.line.session, natural(share.line.board.name)))


def scorecard(scores: Scores, standing: Standing, allowances: list[Allowance], matches: list[Match]) -> Grid:
    """One contestant's result on each board, its `allowances`, and the total. `matches` are its own, in a Swiss."""
    columns = [number("Session"), GridColumn("Board", True), GridColumn("Sat"), names("Against"), *CONTRACT_COLUMNS]
    columns += [number("Score", signed=True), points_column(scores), GridColumn("%", True, bar=True)]
    columns += [number("VPs", 2), NOTE]
    who = standing.contestant
    if scores.is_swiss_pairs:
        rows = _swiss_rows(scores, who, matches)
    else:
        rows = [_scorecard_row(scores, who, share) for share in in_board_order(who.shares)]
    for allowance in allowances:
        label, note = kind_in_words(allowance), note_of_allowance(allowance)
        if allowance.unit == "VP":
            rows.append(_summary_row(label, vps=allowance.gain, note=note))
        else:
            rows.append(_summary_row(label, points=allowance.gain, note=note))
    average = standing.average if scores.unit == "MP" else None
    if scores.is_swiss_pairs:
        last = _summary_row("Total", percent=average, vps=standing.total)
    else:
        last = _summary_row("Total", points=standing.total, percent=average)
    title = who.label if who.name in (None, who.id) else f"{who.label}: {who.name}"
    return Grid(title, columns, [*rows, last._replace(ruled=True)], _standing_in_words(scores, standing), who)


def _scorecard_row(scores: Scores, who: Contestant, share: Share) -> GridRow:
    line = share.line
    percent = share.percentage_of(who) if scores.unit == "MP" else None
    cells: list[Cell] = [in_session(scores, line.session), line.board.name, share.side.value, share.opponents.who]
    cells += [*contract_cells(line), share.score, share.points_of(who), percent, None, line.reason]
    return GridRow(cells, {1: line, **who_links(3, share.opponents)})


def _summary_row(label: str, points: Cell = None, percent: Cell = None, vps: Cell = None, note: Cell = None) -> GridRow:
    return GridRow([None, None, None, None, label, None, None, points, percent, vps, note])


def _swiss_rows(scores: Scores, who: Contestant, matches: list[Match]) -> list[GridRow]:
    """The boards of each match, and under them what it came to. Boards that are in no match come last."""
    waiting = {share.line: share for share in who.shares}
    rows: list[GridRow] = []
    for match in matches:
        shares = in_board_order(waiting.pop(line) for line in match.lines if line in waiting)
        first = shares[0] if rows else None
        rows += [_scorecard_row(scores, who, share)._replace(ruled=first == share) for share in shares]
        tab = match.home if match.home.team is who else match.away
        label = f"Round {match.round}" if match.round else "Match"
        if scores.unit == "MP":
            rows.append(_summary_row(label, percent=tab.points, vps=tab.vps))
        else:
            rows.append(_summary_row(label, points=tab.points, vps=tab.vps))
    return rows + [_scorecard_row(scores, who, share) for share in in_board_order(waiting.values())]


def _standing_in_words(scores: Scores, standing: Standing) -> str:
    if standing.rank is None:
        rank = "not ranked"
    elif standing.tied:
        rank = f"rank {standing.rank}="
    else:
        rank = f"rank {standing.rank}"
    average = standing.average or 0
    if scores.is_swiss_pairs:
        return f"{rank}, {short(standing.total or 0)} VPs"
    if scores.unit == "IMP":
        return f"{rank}, {figure(average, 2, signed=True)} IMPs a board"
    return f"{rank}, {figure(average, 2)}%"
