"""Where a result on one of a file's boards would have stood."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from pbntools.analysis.optimum import optimum_of
from pbntools.checks.outcome import Outcome
from pbntools.checks.report import Report, Result
from pbntools.engine.seats import Side
from pbntools.match.computer_table import play_deal
from pbntools.match.set_boards import SetBoard
from pbntools.scoring.duplicate import points_for_side
from pbntools.scoring.exact import Points, ratio
from pbntools.scoring.imps import imps
from pbntools.scoring.matchpoints import matchpoints_by_score, top

_ROOMS = 2
"""More tables than a team match has make a traveller."""


class ImpsWon(NamedTuple):
    """The IMPs won against one other result."""

    against: str
    """As in `the open room`, or `par`."""
    result: str
    score: int
    """What was scored there by those who held the user's cards."""
    imps: int


class ComparedResult(NamedTuple):
    """One result beside the others: in `matchpoints` out of `top` on a traveller, or else in `swings`."""

    swings: Sequence[ImpsWon] = ()
    matchpoints: Points = 0
    top: int = 0
    better: int = 0
    """How many of the traveller's results were better."""
    same: int = 0

    @property
    def imps(self) -> Points:
        """The mean of the swings."""
        return ratio(sum(swing.imps for swing in self.swings), len(self.swings) or 1)


def compare(board: SetBoard, outcome: Outcome, side: Side, *, use_solver: bool) -> ComparedResult:
    """A side's result against the file's own. Where it has none: par, or without the solver the computer's table.

    It is slow only where the file has no result.
    """
    own = _score_for(side, outcome.score_ns)
    if len(board.results) > _ROOMS or any(result.row is not None for _, result in board.results):
        return _on_traveller(own, side, [result for _, result in board.results])
    others = [(_table_name(board, at), result.outcome) for at, (_, result) in enumerate(board.results)]
    if not others and use_solver:
        par = optimum_of(Report(board.game)).par
        assert par is not None
        score = _score_for(side, par.score_ns)
        contract = par.contracts[0].symbol if par.contracts else "Pass"
        return ComparedResult([ImpsWon("par", contract, score, imps(own - score))])
    if not others:
        others = [("the computer's table", play_deal(board.game, use_solver=False).outcome)]
    swings = []
    for name, other in others:
        score = _score_for(side, other.score_ns)
        by = f" by {other.declarer.letter}" if other.declarer else ""
        swings.append(ImpsWon(name, other.symbol + by, score, imps(own - score)))
    return ComparedResult(swings)


def _score_for(side: Side, score_ns: int | None) -> int:
    assert score_ns is not None
    return points_for_side(side, score_ns)


def _on_traveller(own: int, side: Side, results: Sequence[Result]) -> ComparedResult:
    """The user's result is one more on the traveller."""
    scores = Counter([own])
    for result in results:
        scores[_score_for(side, result.outcome.score_ns)] += result.multiplicity
    return ComparedResult(
        matchpoints=matchpoints_by_score(scores, scores.total())[own],
        top=top(scores.total()),
        better=sum(count for score, count in scores.items() if score > own),
        same=scores[own] - 1,
    )


def _table_name(board: SetBoard, index: int) -> str:
    room = (board.results[index][0].game.tag("Room") or "").lower()
    if room in ("open", "closed"):
        return f"the {room} room"
    return f"table {index + 1}" if len(board.results) > 1 else "the other table"
