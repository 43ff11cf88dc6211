"""What an audit finds, for a person to read."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import groupby

from pbntools.analysis.audit import AuditTotals, Disagreement, TableAudit
from pbntools.engine.words import counted
from pbntools.views.analysis.games import game_name
from pbntools.views.text import harmless, paint


def audit_texts(audits: Iterable[TableAudit], totals: AuditTotals) -> Iterator[str]:
    """Each game that does not simply agree with the solver, and then the totals as they stand."""
    yield from ("".join(_lines(audit)) for audit in audits if audit.disagreements or audit.unchecked)
    yield _totals(totals)


def _lines(audit: TableAudit) -> Iterator[str]:
    source = audit.report.game.source
    place = harmless(f"{source.path}:{source.line_of()}: ") if source else ""
    yield place + paint(game_name(audit.report), "bold") + "\n"
    for (tag, declarer), figures in groupby(audit.disagreements, lambda wrong: (wrong.tag, wrong.declarer)):
        if declarer:
            yield f"  {tag} gives {declarer} {', '.join(map(_figure, figures))}\n"
        else:
            yield f"  {tag} gives NS {next(figures).stated:+}; {_par(audit)}\n"
    for reason in audit.unchecked:
        yield f"  {paint('Not compared', 'yellow')}: {reason}\n"


def _totals(totals: AuditTotals) -> str:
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


def _figure(wrong: Disagreement) -> str:
    return f"{wrong.stated} in {wrong.strain} (the solver finds {wrong.solved})"


def _par(audit: TableAudit) -> str:
    report, par = audit.report, audit.optimum and audit.optimum.par
    assumed = report.vulnerable if report.game.vulnerable is None else None
    marks = f", with vulnerable {assumed} taken from the board's number" if assumed else ""
    return f"the par is {par.symbol if par else 'unknown'}{marks}"
