"""Grids of results: the plain list, each board's traveller, and one contestant's scorecard."""

from __future__ import annotations

from collections.abc import Iterable

from pbntools.checks.sittings import LEAD
from pbntools.events.ranking import Standing, natural
from pbntools.events.scores import Scores
from pbntools.events.travellers import Board, Line, Share
from pbntools.views.scores.grid import Cell, Grid, GridColumn, GridRow, figure, number, short

CONTRACT_COLUMNS = [GridColumn("Contract"), GridColumn("By")]
NOTE = GridColumn("Note")


def contract_cells(line: Line) -> list[Cell]:
    """The cells of a result's contract and declarer, for the columns `CONTRACT_COLUMNS`."""
    outcome = line.outcome
    return [outcome.symbol, outcome.declarer and outcome.declarer.letter]


def note_of(line: Line) -> str | None:
    """What a result's Note column says: at how many tables it occurred, and why it is adjusted or left out."""
    notes = []
    if line.result.multiplicity > 1:
        notes.append(f"{line.result.multiplicity} tables")
    if line.reason:
        notes.append(line.reason)
    return "; ".join(notes) or None


def in_session(scores: Scores, session: int) -> int | None:
    """A session's number, which is worth showing only where there are several."""
    return session if len(scores.event.files) > 1 else None


def results_grid(scores: Scores, lines: Iterable[Line], title: str = "", *, several: bool) -> Grid:
    """A plain list of results. With `several` files, each row says which one it is from."""
    columns = [
        GridColumn("File"),
        number("Game"),
        GridColumn("Board", True),
        GridColumn("NS"),
        GridColumn("EW"),
        *CONTRACT_COLUMNS,
    ]
    files = scores.event.files
    rows = (
        GridRow(
            [
                *(files[line.session - 1] if several else None, line.result.game, line.result.board),
                *(line.ns.who, line.ew.who, *contract_cells(line), line.outcome.tricks, line.score_ns, note_of(line)),
            ]
        )
        for line in lines
    )
    return Grid(title, [*columns, number("Tricks"), number("NS score", signed=True), NOTE], rows)


def points_column(scores: Scores, whose: str = "") -> GridColumn:
    """The column for the event's matchpoints, IMPs or points, with `whose` before its title."""
    title = {"MP": "MPs", "IMP": "IMPs", "%": "%", None: "Points"}[scores.unit]
    return number(f"{whose} {title}".strip(), scores.places, signed=scores.unit == "IMP")


def traveller(scores: Scores, board: Board, *, marks: bool = True) -> Grid:
    """Every result on one board. Without `marks`, the dealer and the vulnerability are left to a diagram."""
    columns = [
        GridColumn("Room", minor=True),
        GridColumn("NS"),
        GridColumn("EW"),
        *CONTRACT_COLUMNS,
        GridColumn("Lead", minor=True),
    ]
    # At IMPs one side's figure is the other's negative, unless it was adjusted, so a narrow page needs only one.
    balanced = scores.unit == "IMP" and not any(line.is_adjusted for line in board.lines)
    columns += [number("Score", signed=True), points_column(scores, "NS")]
    columns += [points_column(scores, "EW")._replace(minor=balanced), NOTE]
    lines = board.lines
    if scores.unit and not scores.matches:
        # North-South's best first, and those with no points last.
        lines = sorted(
            lines, key=lambda line: (line.points_ns is None, -(line.points_ns or 0), _north_south_order(line))
        )
    elif scores.matches:
        # The two rooms of a match together, the open room first.
        lines = sorted(lines, key=lambda line: (sorted([line.ns.who or "", line.ew.who or ""]), line.room != "Open"))
    rows = [
        GridRow(
            [
                *(line.room, line.ns.who, line.ew.who, *contract_cells(line), _lead(line)),
                *(line.score_ns, line.points_ns, line.points_ew, note_of(line)),
            ],
            _who_links(1, line.ns) | _who_links(2, line.ew),
        )
        for line in lines
    ]
    facts = []
    if marks and board.dealer:
        facts.append(f"dealer {board.dealer}")
    if marks and board.vulnerable:
        facts.append(f"vulnerable {board.vulnerable}")
    if board.top and scores.unit == "MP":
        facts.append(f"top {short(board.top)}")
    if board.datum is not None:
        facts.append(f"datum {board.datum:+}")
    session = f"Session {board.session}, board" if in_session(scores, board.session) else "Board"
    return Grid(f"{session} {board.name}", columns, rows, ", ".join(facts), board)


def _north_south_order(line: Line) -> tuple[str, str]:
    return natural(line.ns.who or "")


def _lead(line: Line) -> str | None:
    text = line.stated("Lead")
    return card.symbol if text and (card := LEAD[text]) is not None else text


def _who_links(at: int, share: Share) -> dict[int, object]:
    return {at: share.contestants[0]} if len(share.contestants) == 1 else {}


def in_board_order(shares: Iterable[Share]) -> list[Share]:
    """A contestant's results by session, and then by board number."""
    return sorted(shares, key=lambda share: (share.line.session, natural(share.line.board.name)))


def scorecard(scores: Scores, standing: Standing) -> Grid:
    """One contestant's result on each board, with any penalty and the total."""
    columns = [
        number("Session"),
        GridColumn("Board", True),
        GridColumn("Sat", minor=True),
        GridColumn("Against"),
        *CONTRACT_COLUMNS,
    ]
    columns += [number("Score", signed=True), points_column(scores), GridColumn("%", True, bar=True), NOTE]
    rows = []
    for share in in_board_order(standing.contestant.shares):
        line = share.line
        percent = share.percentage if scores.unit == "MP" else None
        cells: list[Cell] = [in_session(scores, line.session), line.board.name, share.side.value, share.opponents.who]
        cells += [*contract_cells(line), share.score, share.points, percent, line.reason]
        rows.append(GridRow(cells, {1: line.board, **_who_links(3, share.opponents)}))
    who = standing.contestant
    average = standing.average if scores.unit == "MP" else None
    if who.penalty:
        rows.append(GridRow([None, None, None, "Penalty", None, None, None, -who.penalty, None, None]))
    rows.append(GridRow([None, None, None, "Total", None, None, None, standing.total, average, None], ruled=True))
    title = who.label if who.name in (None, who.id) else f"{who.label}: {who.name}"
    return Grid(title, columns, rows, _standing_in_words(scores, standing), who)


def _standing_in_words(scores: Scores, standing: Standing) -> str:
    if standing.rank is None:
        rank = "not ranked"
    elif standing.tied:
        rank = f"rank {standing.rank}="
    else:
        rank = f"rank {standing.rank}"
    average = standing.average or 0
    if scores.unit == "IMP":
        return f"{rank}, {figure(average, 2, signed=True)} IMPs a board"
    return f"{rank}, {figure(average, 2)}%"
