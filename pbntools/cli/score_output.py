"""Sends what `pbn score` works out to its output, in the form that was asked for."""

from __future__ import annotations

import gc
import shutil
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from math import isnan
from typing import TYPE_CHECKING, Any

import click

from pbntools.checks.report import Report
from pbntools.cli.inputs import CommandInputs
from pbntools.cli.output import Output, remark
from pbntools.cli.progress import Progress
from pbntools.engine.words import counted
from pbntools.events.audit.compare import Audit, Difference
from pbntools.events.conventions import Conventions
from pbntools.events.event import Event
from pbntools.events.gather.copies import counted_twice
from pbntools.events.gather.lines import lines_by_game
from pbntools.events.methods import Method
from pbntools.events.ranking import Standing
from pbntools.events.score_event import score_event
from pbntools.events.scores import Scores
from pbntools.events.travellers import Board
from pbntools.records.game_choice import EVERY_GAME, Pick
from pbntools.views.scores import data, summary, text
from pbntools.views.scores.json_document import as_json
from pbntools.views.text import harmless

if TYPE_CHECKING:
    from pbntools.analysis.optimum import Optimum

_WARNINGS_SHOWN = 10
_LABELS_SHOWN = 12


def conventions_of(options: dict[str, Any]) -> Conventions:
    """The conventions that the options given on the command line make."""
    given = {name: value for name, value in options.items() if value is not None}
    if isnan(given.get("average_imps", 0)):
        raise click.UsageError("--average-imps must be a number.")
    return Conventions(**given)


@contextmanager
def _without_collecting() -> Iterator[None]:
    """An event keeps all that it makes, so a search for garbage takes a fifth of the time and finds none."""
    gc.disable()
    try:
        yield
    finally:
        # This counts the event as old, or else the next search would go through all of it.
        gc.freeze()
        gc.unfreeze()
        gc.enable()


class ScoreOutput:
    """The output of one run of `pbn score`, as a table, JSON, CSV, HTML, PBN or USEBIO."""

    def __init__(self, reading: CommandInputs, out: Output, form: str, *, travellers: bool, double_dummy: bool) -> None:
        self._reading, self._out, self._form = reading, out, form
        self._travellers, self._double_dummy = travellers, double_dummy
        self.can_stream = form in ("table", "json", "csv") and not travellers
        if double_dummy:
            from pbntools.analysis.solver import require_solver

            require_solver()

    def stream_contracts(self, reports: Iterable[Report]) -> None:
        """Write each result's score as its game is read. It needs no other game, so memory stays flat."""
        scores, several = Scores(Method.CONTRACT, "it was asked for", Event()), len(self._reading.inputs) > 1
        games = lines_by_game(reports, scores.event.files)
        lines = chain(next(games, []), chain.from_iterable(games))
        if self._reading.found_nothing:
            return
        given = Counter(found.name for found in self._reading.inputs)
        scores.warnings.extend(counted_twice(name, name) for name in given if given[name] > 1)
        if self._form == "table":
            self._write_text(scores, summary.contracts(scores, lines, several=several))
        elif self._form == "json":
            self._write(as_json(scores, data.results(scores, lines, several=several), [], None))
        else:
            self._out.write_bytes(data.as_csv(data.results(scores, lines, several=several)))
        _warn(scores)

    @_without_collecting()
    def write_event(
        self,
        reports: Iterable[Report],
        method: str | None,
        conventions: Conventions,
        rulings: str | None,
        pairs: Iterable[str],
        *,
        audit: bool,
    ) -> None:
        """Score the games as one event, and write the ranking, the scorecards of `pairs`, or the audit."""
        if self._form == "pbn" or self._double_dummy:
            reports = list(reports)
        scores = score_event(reports, method, conventions=conventions, rulings=rulings)
        if self._reading.found_nothing:
            return
        chosen = [standing for who in pairs for standing in _find(scores, who)]
        audited = _audit(scores, self._reading.pick) if audit else None
        self._reading.has_errors |= bool(audited and audited.differences)
        if self._form == "pbn":
            from pbntools.cli.scored_files import write_scored_pbn

            write_scored_pbn(reports, scores, conventions, self._out)
        elif self._form == "csv" and self._is_sheet(scores, chosen, audited):
            from pbntools.cli.scored_files import write_results_sheet

            write_results_sheet(scores, conventions, self._out)
        elif self._form == "usebio":
            self._write_usebio(scores)
        else:
            self._write_scores(scores, chosen, audited, _optimums(reports, scores) if self._double_dummy else {})
        if chosen and (self._form in ("pbn", "usebio") or (self._form == "csv" and audit)):
            remark("--pair has no effect on this output.")
        self._remarks(scores)

    def _is_sheet(self, scores: Scores, chosen: list[Standing], audit: Audit | None) -> bool:
        """Whether CSV is to hold every result, and not a ranking, a scorecard or an audit."""
        return not (audit or chosen) and (self._travellers or not scores.ranking)

    def _write_scores(
        self, scores: Scores, chosen: list[Standing], audit: Audit | None, optimums: dict[Board, Optimum]
    ) -> None:
        results = data.results(scores, scores.results, several=len(scores.event.files) > 1)
        if self._form == "html":
            from pbntools.views.scores.page import as_page

            self._out.write_bytes(["".join(as_page(scores, audit, optimums, chosen)).encode()])
        elif self._form == "json":
            self._write(as_json(scores, results, chosen, audit))
        elif self._form == "csv" and audit:
            self._out.write_bytes(data.as_csv(data.differences(scores, audit), ("file", *Difference._fields[1:])))
        elif self._form == "csv" and chosen:
            self._out.write_bytes(data.as_csv(data.scorecards(scores, chosen)))
        elif self._form == "csv":
            self._out.write_bytes(data.as_csv(data.ranking(scores)))
            remark("This is the ranking alone. With --travellers, CSV has the results, and can be scored again.")
        else:
            shown = not audit or chosen or self._travellers
            parts = text.parts_of(scores, chosen, travellers=self._travellers) if shown else ()
            self._write_text(scores, chain(parts, summary.audit_parts(scores, audit) if audit else ()))

    def _write_usebio(self, scores: Scores) -> None:
        from pbntools.views.usebio.event import as_usebio, remarks_on

        written = as_usebio(scores)
        self._out.write_bytes([written])
        for words in remarks_on(written, scores):
            remark(words)

    def _write_text(self, scores: Scores, parts: Iterable[summary.Part]) -> None:
        self._write(text.as_text(scores, parts, shutil.get_terminal_size().columns if self._out.is_terminal else None))

    def _write(self, pieces: Iterator[str]) -> None:
        for piece in pieces:
            self._out.write(piece)

    def _remarks(self, scores: Scores) -> None:
        """What the output itself has no place for."""
        if self._form in ("csv", "pbn", "usebio"):
            remark("\n".join(map(harmless, summary.how_scored(scores))))
            if scores.unit and (left_out := len(scores.left_out)):
                remark(f"Left out: {counted(left_out, 'result')}, which the table form lists.")
        _warn(scores)


def _warn(scores: Scores) -> None:
    for warning in scores.warnings[:_WARNINGS_SHOWN]:
        remark(harmless(f"warning: {warning}"))
    if (more := len(scores.warnings) - _WARNINGS_SHOWN) > 0:
        remark(f"There {'is' if more == 1 else 'are'} {counted(more, 'more warning')}, which --format json lists.")


def _find(scores: Scores, who: str) -> list[Standing]:
    found = scores.find(who)
    if not found:
        known = ", ".join(standing.contestant.label for standing in scores.ranking[:_LABELS_SHOWN])
        if len(scores.ranking) > _LABELS_SHOWN:
            known += ", and more"
        hint = f"It has {known}." if known else "Nobody is ranked."
        raise click.UsageError(harmless(f"There is no {scores.contestant_kind.lower()} {who} in the ranking. {hint}"))
    return found


def _audit(scores: Scores, pick: Pick) -> Audit:
    from pbntools.events.audit.boards import audit_event

    return audit_event(scores, totals=pick == EVERY_GAME)


def _optimums(reports: Iterable[Report], scores: Scores) -> dict[Board, Optimum]:
    from pbntools.analysis.optimum import Optimum, optimums

    games = zip(reports, scores.event.read, strict=True)
    dealt = {lines[0].board: report for report, lines in games if report.game.deal and lines[0].board.deal}
    progress, found = Progress("Solving"), {}
    for done, (board, (_, optimum)) in enumerate(zip(dealt, optimums(dealt.values()), strict=True), 1):
        progress.update(done, len(dealt))
        if isinstance(optimum, Optimum):
            found[board] = optimum
    progress.hide()
    return found
