"""Looks each score up in its board's InstantScoreTable (PBN 5.5)."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import defaultdict
from math import inf

from pbntools.engine.seats import Side
from pbntools.events.awards import Award
from pbntools.events.conventions import Conventions
from pbntools.events.errors import ScoringError
from pbntools.events.event import Event
from pbntools.events.figures import exact_figure, figure
from pbntools.events.own_average import leans_of, settle_averages
from pbntools.events.travellers import Share
from pbntools.records.tables import Table
from pbntools.scoring.exact import Points, total

_TABLE = "InstantScoreTable"
_Rows = list[dict[str, str]]


def score_instantly(event: Event, conventions: Conventions) -> tuple[str, list[str]]:
    """Give each line its points from an InstantScoreTable. Returns their unit, `%` or `IMP`, and the conventions."""
    games = [*event.hands, *event.firsts()]
    tables = {line.board: line.game.tables[_TABLE] for line in games if _TABLE in line.game.tables}
    if not tables:
        raise ScoringError(f"instant scoring needs an {_TABLE}, and no game has one")
    kind = "Percentage" if any(map(_has_percentages, tables.values())) else "IMP"
    awarded: list[Share] = []
    for board in event.boards:
        rows = tables[board].rows() if board in tables else []
        board.top = 100 if kind == "Percentage" else None
        lines = [line for line in board.lines if not (line.is_left_out or line.is_sit_out)]
        for side in Side:
            shares = [line.share(side) for line in lines]
            ranges = _Ranges(rows, side, shares)
            for share in shares:
                share.points = _points(share, ranges, kind, conventions)
            awarded += [share for share in shares if isinstance(share.due, Award)]
        for line in lines:
            if line.ns.points is None and line.ew.points is None:
                line.leave_out(f"the {_TABLE} has no points for this score" if rows else f"the board has no {_TABLE}")
    unit, words = "%" if kind == "Percentage" else "IMP", [f"each score looked up in its board's {_TABLE}"]
    if awarded:
        words.append(settle_averages(leans_of(awarded), unit, conventions))
    return unit, words


def _has_percentages(table: Table) -> bool:
    return any(figure(cell) is not None for side in Side for cell in table.column(f"Percentage_{side.value}") or ())


def _points(share: Share, ranges: _Ranges, kind: str, conventions: Conventions) -> Points | None:
    if isinstance(share.due, Award):
        return share.due.percent if kind == "Percentage" else share.due.in_imps(conventions.average_imps)
    parts = []
    for score, weight in share.due or ():
        row = ranges.row_for(score)
        own, other = (exact_figure(row.get(f"{kind}_{side.value}")) for side in (share.side, share.side.opponents))
        if own is None and other is not None:
            own = 100 - other if kind == "Percentage" else -other
        if own is None:
            return None
        parts.append(own * weight)
    return total(parts) if parts else None


class _Ranges:
    """The row of an InstantScoreTable for each score that one side made on a board."""

    def __init__(self, rows: _Rows, side: Side, shares: list[Share]) -> None:
        scores = sorted({score for share in shares if not isinstance(share.due, Award) for score, _ in share.due or ()})
        self._inside: dict[float, _Rows] = defaultdict(list)
        self._on_end: dict[float, _Rows] = defaultdict(list)
        for row in rows:
            if ends := _own_ends(row, side):
                low, high = ends
                for score in scores[bisect_right(scores, low) : bisect_left(scores, high)]:
                    self._inside[score].append(row)
                for end in set(ends):
                    (self._inside if low == high else self._on_end)[end].append(row)

    def row_for(self, score: int) -> dict[str, str]:
        """A range leaves out its ends. A score on an end still takes that range, if it is in no other."""
        found = self._inside.get(score) or self._on_end.get(score, [])
        return found[0] if len(found) == 1 else {}


def _own_ends(row: dict[str, str], side: Side) -> tuple[float, float] | None:
    """A row's range in one side's own scores, though it may be given for the other side."""
    if ends := _ends(row.get(f"ScoreRange_{side.value}", "")):
        return ends
    if ends := _ends(row.get(f"ScoreRange_{side.opponents.value}", "")):
        return -ends[1], -ends[0]
    return None


def _ends(text: str) -> tuple[float, float] | None:
    parts = [part.strip() for part in text.split(",")]
    low = -inf if parts[0] == "*" else figure(parts[0])
    high = inf if parts[-1] == "*" else figure(parts[-1])
    if low is None or high is None:
        return None
    return float(low), float(high)
