"""What an audit finds, for a person to read."""

from __future__ import annotations

from collections.abc import Iterator

from pbntools.analysis.audit import Audit, AuditTotals, Disagreement
from pbntools.views.analysis.games import game_name
from pbntools.views.text import counted, harmless, paint


def audit_lines(audit: Audit) -> Iterator[str]:
    """Nothing, for a game that agrees with the solver."""
    if not (audit.disagreements or audit.unchecked):
        return
    source = audit.report.game.source
    place = harmless(f"{source.path}:{source.line_of()}: ") if source else ""
    yield place + paint(game_name(audit.report), "bold") + "\n"
    for wrong in audit.disagreements:
        yield f"  {_disagreement(wrong, audit)}\n"
    for reason in audit.unchecked:
        yield f"  {paint('Not compared', 'yellow')}: {reason}\n"


def totals_line(totals: AuditTotals) -> str:
    if not totals.games:
        return "No game states a table or a par, so there is nothing to audit.\n"
    wrong = totals.disagreeing_games
    verdict = paint(f"{counted(wrong, 'game')} in disagreement", "red") if wrong else paint("no disagreement", "green")
    line = f"Compared {counted(totals.compared, 'figure')} in {counted(totals.games, 'game')}: {verdict}."
    if totals.masked:
        line += f" Masked, and allowed for: {counted(totals.masked, 'figure')}."
    if totals.unchecked_games:
        line += f" Not compared in full: {counted(totals.unchecked_games, 'game')}."
    return line + "\n"


def _disagreement(wrong: Disagreement, audit: Audit) -> str:
    if wrong.declarer and wrong.strain:
        stated = f"{wrong.declarer} {counted(wrong.stated, 'trick')} in {wrong.strain}"
        return f"{wrong.tag} gives {stated}; the solver finds {wrong.solved}"
    par = audit.optimum and audit.optimum.par
    return f"{wrong.tag} gives NS {wrong.stated:+}; the par is {par.symbol if par else wrong.solved}"
