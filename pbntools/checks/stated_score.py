"""Compares a score that a record states with its contract, and uses it where nothing else gives one."""

from __future__ import annotations

from pbntools.checks.outcome import Basis, Outcome, scored
from pbntools.checks.possible_scores import impossible_score
from pbntools.engine.contract import Contract
from pbntools.engine.deal import HAND_SIZE
from pbntools.engine.seats import Vulnerability
from pbntools.records.findings import Fault
from pbntools.records.rules import result as rules
from pbntools.records.source import Place
from pbntools.records.values import Figures
from pbntools.scoring.duplicate import duplicate_score

_SCORE = Place("Score")


def weigh_score(
    outcome: Outcome, stated: Figures, vulnerable: Vulnerability | None, old_penalties: bool
) -> tuple[Outcome, Fault | None]:
    """The outcome in the light of a stated score, and what is wrong with that score."""
    points = stated.net_ns(outcome.declarer)
    if points is None or (points == outcome.score_ns and not stated.is_split):
        return outcome, None
    said = f"NS {points:+}".replace("+0", "0")
    if stated.is_split:
        said = f"NS {stated.ns} and EW {stated.ew}"
    if outcome.score_ns is not None:
        what = f"{outcome.symbol} by {outcome.declarer}" if outcome.declarer is not None else "a passed-out board"
        message = f"the score is given as {said}, but {what} is NS {outcome.score_ns:+}"
        return outcome, Fault(rules.SCORE_MISMATCH, message, _SCORE)
    contract, taken = outcome.contract, with_stated_score(outcome, stated)
    if stated.is_split:
        return taken, None
    if not isinstance(contract, Contract):
        return taken, impossible_score(int(points), vulnerable, old_penalties)
    tricks = range(HAND_SIZE + 1) if outcome.tricks is None else [outcome.tricks]
    message = f"the score is given as {said}, but {outcome.symbol} cannot give that"
    sizes = (
        duplicate_score(contract, n, vul, old_penalties=old_penalties).total for n in tricks for vul in (False, True)
    )
    if abs(int(points)) not in map(abs, sizes):
        return outcome._replace(reason=message), Fault(rules.SCORE_MISMATCH, message, _SCORE)
    # The right size, but for the other side or the other vulnerability: the table's own figure stands.
    exact = {scored(contract, outcome.declarer, n, vulnerable, None, old_penalties).score_ns for n in tricks}
    if points in exact or None in exact:
        return taken, None
    return taken, Fault(rules.SCORE_MISMATCH, f"{message} on this board", _SCORE)


def with_stated_score(outcome: Outcome, score: Figures) -> Outcome:
    """An outcome that cannot be worked out, with the score that the record gives it."""
    points = score.net_ns(outcome.declarer)
    if points is None:
        return outcome
    return Outcome(outcome.contract, outcome.declarer, outcome.tricks, int(points), Basis.SCORE)
