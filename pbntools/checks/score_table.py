"""Scores each row of a game's ScoreTable, and compares that with the score that the row states."""

from __future__ import annotations

from functools import cache

from pbntools.checks.outcome import Basis, Outcome, has_old_penalties, scored
from pbntools.checks.stated_score import weigh_score, with_stated_score
from pbntools.engine.deal import HAND_SIZE
from pbntools.engine.seats import Vulnerability
from pbntools.formats.memo import Memo
from pbntools.records.findings import Fault
from pbntools.records.game import Game
from pbntools.records.rules import tables
from pbntools.records.source import Place
from pbntools.records.tables import ScoreRow


def row_outcomes(game: Game, vulnerable: Vulnerability | None, faults: list[Fault]) -> tuple[Outcome, ...]:
    """The outcome of each row. What is wrong with one is added to `faults`."""
    judged = _judged(vulnerable, has_old_penalties(game))
    outcomes, wrong = zip(*map(judged.__getitem__, game.score_rows))
    if not any(wrong):
        return outcomes
    for index, (row, fault) in enumerate(zip(game.score_rows, wrong)):
        if fault:
            column = game.tables["ScoreTable"].index(_column_at_fault(row, fault)) or 0
            faults.append(fault._replace(at=Place("ScoreTable", (index, column))))
    return outcomes


def _column_at_fault(row: ScoreRow, fault: Fault) -> str:
    if fault.is_error:
        return "Result"
    return "Score_NS" if row.score and row.score.ns else "Score_EW"


@cache
def _judged(vulnerable: Vulnerability | None, old_penalties: bool) -> Memo[ScoreRow, tuple[Outcome, Fault | None]]:
    """Travellers repeat the same few results, and the reader gives rows that are written alike as one object."""
    return Memo(lambda row: _judge(row, vulnerable, old_penalties))


def _judge(row: ScoreRow, vulnerable: Vulnerability | None, old_penalties: bool) -> tuple[Outcome, Fault | None]:
    if row.problem:
        return Outcome(reason=row.problem), None
    tricks = row.tricks.for_declarer(row.declarer, row.contract) if row.tricks else None
    if tricks is not None and not 0 <= tricks <= HAND_SIZE:
        message = f"the Result would give declarer {tricks} tricks"
        return Outcome(row.contract, row.declarer, reason=message), Fault(tables.UNREADABLE_ROW, message)
    if row.award:
        words = " / ".join(dict.fromkeys(filter(None, row.award)))
        adjusted = any(word in ("A", "A+", "A-") or word.endswith("%") for word in row.award)
        return Outcome(reason=f"adjusted score: {words}" if adjusted else f"not played: {words}"), None
    declarer = row.declarer if row.contract else None
    outcome = scored(row.contract, declarer, tricks, vulnerable, Basis.STATED, old_penalties)
    if row.score is None:
        return outcome, None
    if row.assigned:
        return with_stated_score(outcome, row.score), None
    return weigh_score(outcome, row.score, vulnerable, old_penalties)
