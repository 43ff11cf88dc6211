"""Writes a scored event as PBN or as a sheet, and says if the file would not be scored the same on its own."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from pbntools.checks.report import Report
from pbntools.cli.game_output import write_pbn
from pbntools.cli.output import Output, remark
from pbntools.engine.words import counted, listed
from pbntools.events.conventions import Conventions
from pbntools.events.scores import Scores
from pbntools.events.written.round_trip import MOST_RESCORED, never_written, ranks_the_same
from pbntools.events.written.with_scores import with_scores
from pbntools.export.convert import Conversion
from pbntools.formats.loader import loads
from pbntools.views.scores.results_csv import not_in_sheet, results_sheet


def write_scored_pbn(reports: Iterable[Report], scores: Scores, conventions: Conventions, out: Output) -> None:
    """Write the games with their points and the ranking. The reports are read more than once."""

    def scored() -> Iterable[Report]:
        return map(Report, with_scores(reports, scores))

    write_pbn(scored(), out)
    if faulty := sum(report.has_errors for report in reports):
        remark(f"Nothing is filled in for {counted(faulty, 'game')} with errors.")
    _say_what_is_lost("PBN", never_written(scores, conventions), Conversion(scored(), "pbn").blocks, scores)


def write_results_sheet(scores: Scores, conventions: Conventions, out: Output) -> None:
    """Write every result as CSV, with its points."""
    blocks = list(results_sheet(scores))
    out.write_bytes(blocks)
    _say_what_is_lost("CSV", never_written(scores, conventions) + not_in_sheet(scores), lambda: blocks, scores)


def _say_what_is_lost(form: str, lost: list[str], written: Callable[[], Iterable[bytes]], scores: Scores) -> None:
    # Where nothing is known to be lost, the file is read back, as how files fit together is lost in many ways.
    is_checked = not lost and (scores.ranking or scores.sheets) and len(scores.results) <= MOST_RESCORED
    if is_checked and not ranks_the_same(loads(b"".join(written())), scores):
        lost = ["all that this ranking rests on, so on its own this file gives another"]
    if lost:
        remark(
            f"{form} cannot hold {listed(lost, 'or')}. The points are written, but to score or audit the event "
            "again, use the same files, rulings and options."
        )
