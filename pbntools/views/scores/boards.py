"""Grids of results: the plain list, and each board's traveller."""

from __future__ import annotations

from collections.abc import Iterable

from pbntools.checks.sittings import LEAD
from pbntools.events.ranking import natural
from pbntools.events.scores import Scores
from pbntools.events.travellers import Board, Line, Share
from pbntools.views.scores.grid import Cell, Grid, GridColumn, GridRow, names, number, short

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
    return session if scores.event.sessions > 1 else None


def results_grid(scores: Scores, lines: Iterable[Line], title: str = "", *, several: bool) -> Grid:
    """A plain list of results. With `several` files, each row says which one it is from."""
    columns = [names("File"), number("Game"), GridColumn("Board", True), names("NS"), names("EW"), *CONTRACT_COLUMNS]
    columns += [number("Tricks"), number("NS score", signed=True), NOTE]

    def row_of(line: Line) -> GridRow:
        file = scores.event.files[line.file - 1] if several else None
        cells: list[Cell] = [file, line.result.game or None, line.result.board, line.ns.who, line.ew.who]
        return GridRow([*cells, *contract_cells(line), line.outcome.tricks, line.score_ns, note_of(line)])

    return Grid(title, columns, map(row_of, lines))


def points_column(scores: Scores, whose: str = "") -> GridColumn:
    """The column for the event's matchpoints, IMPs or points, with `whose` before its title."""
    title = {"MP": "MPs", "IMP": "IMPs", "%": "%", None: "Points"}[scores.unit]
    return number(f"{whose} {title}".strip(), scores.places, signed=scores.unit == "IMP")


def traveller(scores: Scores, board: Board, *, marks: bool = True) -> Grid:
    """Every result on one board. Without `marks`, the dealer and the vulnerability are left to a diagram."""
    columns = [GridColumn("Room"), names("NS"), names("EW"), *CONTRACT_COLUMNS, GridColumn("Lead")]
    # At IMPs one side's figure is the other's negative, unless it was adjusted, so a narrow page needs only one.
    balanced = scores.unit == "IMP" and not any(line.is_adjusted for line in board.lines)
    columns += [number("Score", signed=True), points_column(scores, "NS")]
    columns += [points_column(scores, "EW")._replace(minor=balanced), NOTE]
    rows = [_traveller_row(line) for line in _in_traveller_order(scores, board.lines)]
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
    return Grid(f"{session} {board.name}", columns, rows, ", ".join(facts), board, "traveller")


def _in_traveller_order(scores: Scores, lines: list[Line]) -> list[Line]:
    if not scores.unit:
        return lines
    if scores.method.is_teams:
        # The two rooms of a match together, the open room first.
        return sorted(lines, key=lambda line: (sorted([line.ns.who or "", line.ew.who or ""]), line.room != "Open"))
    # North-South's best first, and those with no points last.
    return sorted(lines, key=lambda line: (line.points_ns is None, -(line.points_ns or 0), natural(line.ns.who or "")))


def _traveller_row(line: Line) -> GridRow:
    cells: list[Cell] = [line.room, line.ns.who, line.ew.who, *contract_cells(line), _lead(line)]
    cells += [line.score_ns, line.points_ns, line.points_ew, note_of(line)]
    links = who_links(1, line.ns) | who_links(2, line.ew)
    if line.played:
        links[3] = line.played
    return GridRow(cells, links, about=line)


def _lead(line: Line) -> str | None:
    text = line.stated("Lead")
    return card.symbol if text and (card := LEAD[text]) is not None else text


def who_links(at: int, share: Share) -> dict[int, object]:
    """The link from the cell in a column to the pair or team that it names; none for two players."""
    return {at: share.contestants[0]} if len(share.contestants) == 1 else {}
