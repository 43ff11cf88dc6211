"""Looks each score up in its board's InstantScoreTable (PBN 5.5)."""

from __future__ import annotations

from math import inf

from pbntools.engine.seats import Side
from pbntools.events.awards import Award
from pbntools.events.conventions import Conventions
from pbntools.events.errors import ScoringError
from pbntools.events.figures import exact_figure, figure
from pbntools.events.gather.boards import Event
from pbntools.events.travellers import Share
from pbntools.records.tables import Table
from pbntools.scoring.exact import Points, total

_TABLE = "InstantScoreTable"
_Rows = list[dict[str, str]]


def score_instantly(event: Event, conventions: Conventions) -> str:
    """Give each line its points from an InstantScoreTable, and return their unit: `%` or `IMP`."""
    tables = {line.board: line.game.tables[_TABLE] for line in event.firsts() if _TABLE in line.game.tables}
    if not tables:
        raise ScoringError(f"instant scoring needs an {_TABLE}, and no game has one")
    kind = "Percentage" if any(map(_has_percentages, tables.values())) else "IMP"
    for board in event.boards:
        rows = tables[board].rows() if board in tables else []
        board.top = 100 if kind == "Percentage" else None
        for line in board.lines:
            if line.is_left_out or line.is_sit_out:
                continue
            line.ns.points, line.ew.points = (_points(share, rows, kind, conventions) for share in (line.ns, line.ew))
            if line.ns.points is None and line.ew.points is None:
                line.leave_out(f"the {_TABLE} has no points for this score" if rows else f"the board has no {_TABLE}")
    return "%" if kind == "Percentage" else "IMP"


def _has_percentages(table: Table) -> bool:
    return any(figure(cell) is not None for side in Side for cell in table.column(f"Percentage_{side.value}") or ())


def _points(share: Share, rows: _Rows, kind: str, conventions: Conventions) -> Points | None:
    if isinstance(share.due, Award):
        return share.due.percent if kind == "Percentage" else share.due.in_imps(conventions.average_imps)
    parts = []
    for score, weight in share.due or ():
        row = _row_for(score, share.side, rows)
        own, other = (exact_figure(row.get(f"{kind}_{side.value}")) for side in (share.side, share.side.opponents))
        if own is None and other is not None:
            own = 100 - other if kind == "Percentage" else -other
        if own is None:
            return None
        parts.append(own * weight)
    return total(parts) if parts else None


def _row_for(score: int, side: Side, rows: _Rows) -> dict[str, str]:
    """A range leaves out its ends. A score on an end still takes that range, if it is in no other."""
    inside, on_end = [], []
    for row in rows:
        for whose, value in ((side, score), (side.opponents, -score)):
            if ends := _ends(row.get(f"ScoreRange_{whose.value}", "")):
                low, high = ends
                if low < value < high or low == value == high:
                    inside.append(row)
                elif value in ends:
                    on_end.append(row)
                break
    found = inside or on_end
    return found[0] if len(found) == 1 else {}


def _ends(text: str) -> tuple[float, float] | None:
    parts = [part.strip() for part in text.split(",")]
    low = -inf if parts[0] == "*" else figure(parts[0])
    high = inf if parts[-1] == "*" else figure(parts[-1])
    if low is None or high is None:
        return None
    return float(low), float(high)
