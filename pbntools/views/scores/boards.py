"""Grids of results: the plain list, each board's traveller, and one contestant's scorecard."""

from __future__ import annotations

from collections.abc import Iterable

from pbntools.checks.sittings import LEAD
from pbntools.events.ranking import Standing, natural
from pbntools.events.scores import Scores
from pbntools.events.travellers import Board, Line, Share
from pbntools.views.scores.grid import Cell, Grid, GridColumn, GridRow, figure, number, short

PLAYED = [GridColumn("Contract"), GridColumn("By")]
NOTE = GridColumn("Note")


def played(line: Line) -> list[Cell]:
    outcome = line.outcome
    return [outcome.symbol, outcome.declarer and outcome.declarer.letter]


def note(line: Line) -> str | None:
    tables = line.result.multiplicity
    return "; ".join(filter(None, [f"{tables} tables" * (tables > 1), line.reason])) or None


def in_session(scores: Scores, session: int) -> int | None:
    """A session's number, which is worth showing only where there are several."""
    return session if len(scores.event.files) > 1 else None


def results_grid(scores: Scores, lines: Iterable[Line], title: str = "", *, several: bool) -> Grid:
    """With `several` files, each row says which one it is from."""
    columns = [
        GridColumn("File"),
        number("Game"),
        GridColumn("Board", True),
        GridColumn("NS"),
        GridColumn("EW"),
        *PLAYED,
    ]
    files = scores.event.files
    rows = (
        GridRow(
            [
                *(files[line.session - 1] if several else None, line.result.game, line.result.board),
                *(line.ns.who, line.ew.who, *played(line), line.outcome.tricks, line.score_ns, note(line)),
            ]
        )
        for line in lines
    )
    return Grid(title, [*columns, number("Tricks"), number("NS score", signed=True), NOTE], rows)


def points_column(scores: Scores, whose: str = "") -> GridColumn:
    title = {"MP": "MPs", "IMP": "IMPs", "%": "%", None: "Points"}[scores.unit]
    return number(f"{whose} {title}".strip(), scores.places, signed=scores.unit == "IMP")


def traveller(scores: Scores, board: Board, *, marks: bool = True) -> Grid:
    """Without `marks`, the dealer and the vulnerability are left to a diagram."""
    columns = [
        GridColumn("Room", minor=True),
        GridColumn("NS"),
        GridColumn("EW"),
        *PLAYED,
        GridColumn("Lead", minor=True),
    ]
    balanced = scores.unit == "IMP" and not any(line.is_adjusted for line in board.lines)
    columns += [number("Score", signed=True), points_column(scores, "NS")]
    columns += [points_column(scores, "EW")._replace(minor=balanced), NOTE]
    lines = board.lines
    if scores.unit and not scores.matches:
        lines = sorted(lines, key=lambda line: (line.points_ns is None, -(line.points_ns or 0), _natural(line)))
    elif scores.matches:
        lines = sorted(lines, key=lambda line: (sorted([line.ns.who or "", line.ew.who or ""]), line.room != "Open"))
    rows = [
        GridRow(
            [
                *(line.room, line.ns.who, line.ew.who, *played(line), _lead(line)),
                *(line.score_ns, line.points_ns, line.points_ew, note(line)),
            ],
            _who_links(1, line.ns) | _who_links(2, line.ew),
        )
        for line in lines
    ]
    facts = [
        f"dealer {board.dealer}" if marks and board.dealer else None,
        f"vulnerable {board.vulnerable}" if marks and board.vulnerable else None,
        f"top {short(board.top)}" if board.top and scores.unit == "MP" else None,
        None if board.datum is None else f"datum {board.datum:+}",
    ]
    session = f"Session {board.session}, board" if in_session(scores, board.session) else "Board"
    return Grid(f"{session} {board.name}", columns, rows, ", ".join(filter(None, facts)), board)


def _natural(line: Line) -> tuple[str, str]:
    return natural(line.ns.who or "")


def _lead(line: Line) -> str | None:
    text = line.stated("Lead")
    return card.symbol if text and (card := LEAD[text]) is not None else text


def _who_links(at: int, share: Share) -> dict[int, object]:
    return {at: share.contestants[0]} if len(share.contestants) == 1 else {}


def in_board_order(shares: Iterable[Share]) -> list[Share]:
    return sorted(shares, key=lambda share: (share.line.session, natural(share.line.board.name)))


def scorecard(scores: Scores, standing: Standing) -> Grid:
    columns = [
        number("Session"),
        GridColumn("Board", True),
        GridColumn("Sat", minor=True),
        GridColumn("Against"),
        *PLAYED,
    ]
    columns += [number("Score", signed=True), points_column(scores), GridColumn("%", True, bar=True), NOTE]
    rows = []
    for share in in_board_order(standing.contestant.shares):
        line, percent = share.line, share.percentage if scores.unit == "MP" else None
        cells: list[Cell] = [in_session(scores, line.session), line.board.name, share.side.value, share.opponents.who]
        cells += [*played(line), share.score, share.points, percent, line.reason]
        rows.append(GridRow(cells, {1: line.board, **_who_links(3, share.opponents)}))
    who, average = standing.contestant, standing.average if scores.unit == "MP" else None
    if who.penalty:
        rows.append(GridRow([None, None, None, "Penalty", None, None, None, -who.penalty, None, None]))
    rows.append(GridRow([None, None, None, "Total", None, None, None, standing.total, average, None], ruled=True))
    title = who.label if who.name in (None, who.id) else f"{who.label}: {who.name}"
    return Grid(title, columns, rows, _standing_in_words(scores, standing), who)


def _standing_in_words(scores: Scores, standing: Standing) -> str:
    rank = "not ranked" if standing.rank is None else f"rank {standing.rank}{'=' * standing.tied}"
    average = figure(standing.average or 0, 2, scores.unit == "IMP")
    return f"{rank}, {average}{' IMPs a board' if scores.unit == 'IMP' else '%'}"
