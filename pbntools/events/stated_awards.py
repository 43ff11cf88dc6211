"""PBN's own way to give an artificial score: a row with points, but neither contract nor score (PBN 5.9)."""

from __future__ import annotations

import re
from collections import Counter
from fractions import Fraction

from pbntools.events.awards import Award, Weighted
from pbntools.events.figures import exact_figure
from pbntools.events.travellers import Board, Line
from pbntools.scoring.exact import Points, ratio, rounded
from pbntools.scoring.matchpoints import top

_WEIGHTED_SCORE = re.compile(r"(-?[0-9]{1,5}):([0-9]{1,20}(?:/[1-9][0-9]{0,19})?)")


def take_stated_awards(board: Board) -> None:
    """Take a board's weighted scores, and make an award of the points in each row that has nothing else."""
    _take_points(board)
    for share in (share for line in board.lines for share in (line.ns, line.ew) if type(share.due) is not tuple):
        if share.line.result.row is not None:
            share.due = _weighted(share.line.stated(f"Weighted_{share.side.value}") or "") or share.due


def _take_points(board: Board) -> None:
    blank = {line: line.result.row for line in board.lines if line.ns.due is None and line.result.row is not None}
    if not blank or len(blank) == len(board.lines):
        # With no real result beside them, the points are all that the file gives, and are no awards.
        return
    stated_top = _stated_top([line for line in board.lines if line not in blank])
    for line, at in blank.items():
        row = line.game.score_rows[at]
        if row.problem or (row.contract and not row.award):
            continue
        from_matchpoints = _percentages(line, stated_top)
        for share, fallback in zip((line.ns, line.ew), from_matchpoints, strict=True):
            if share.due is not None:
                continue
            stated, imps = (exact_figure(line.stated(f"{kind}_{share.side.value}")) for kind in ("Percentage", "IMP"))
            percent = fallback if stated is None else stated
            if percent is not None and 0 <= percent <= 100:
                share.due = Award(f"{float(rounded(percent, 4)):g}%", percent, imps)
            elif imps is not None:
                share.due = Award(f"{float(imps):+g} IMPs", imps=imps)


def weighted_cell(due: Weighted) -> str:
    """A side's weighted scores as our own column `Weighted_NS` or `Weighted_EW` has them: `420:3/5,-50:2/5`."""
    return ",".join(f"{score}:{weight}" for score, weight in due)


def _weighted(cell: str) -> Weighted | None:
    parts = [_WEIGHTED_SCORE.fullmatch(part) for part in cell.split(",")]
    due = tuple((int(part[1]), Fraction(part[2])) for part in parts if part)
    return due if len(due) == len(parts) and sum(weight for _, weight in due) == 1 else None


def _matchpoints(line: Line) -> list[Fraction | None]:
    return [exact_figure(line.stated(name)) for name in ("MP_NS", "MP_EW")]


def _stated_top(lines: list[Line]) -> Points | None:
    """What the two sides' matchpoints add up to in most rows, as the file may be on either scale."""
    sums = Counter(ns + ew for ns, ew in map(_matchpoints, lines) if ns is not None and ew is not None)
    return next((points for points, _ in sums.most_common(1)), None)


def _percentages(line: Line, stated_top: Points | None) -> list[Points | None]:
    """Each side's matchpoints as a percentage. With no caret, they count only if the other rows show the top."""
    ns, ew = _matchpoints(line)
    is_marked = any((line.stated(name) or "").startswith("^") for name in ("MP_NS", "MP_EW"))
    most = stated_top
    if most is None and is_marked:
        most = top(sum(other.result.multiplicity for other in line.board.lines))
        if "mp2" in (line.game.tag("Scoring") or "").lower():
            most = ratio(most, 2)
    if not most or most < 0 or not (is_marked or ns or ew):
        return [None, None]
    return [None if points is None else ratio(100 * points, most) for points in (ns, ew)]
