"""Adds to the findings of `validation` those that take a whole event to see. What it holds at once is bounded."""

from __future__ import annotations

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import replace

from pbntools.checks.report import Report, placed
from pbntools.engine.misuse import require
from pbntools.engine.seats import Vulnerability
from pbntools.formats.detect import format_of, require_readable
from pbntools.formats.document import Document
from pbntools.formats.inputs import Input, find_inputs, sheets_in
from pbntools.formats.loader import Loadable, open_documents
from pbntools.records.findings import Finding, Sort, Standard
from pbntools.records.game_choice import EVERY_GAME, Pick
from pbntools.records.rules.entries import IMPOSSIBLE_SCORE
from pbntools.records.rules.result import SCORE_MISMATCH
from pbntools.validation.files import ValidatedPart, is_small, is_small_event, merged, validate_documents, weight_of

MOST_RESULTS = 20_000
MOST_GAMES = 5_000
"""Files with more than this are an archive, and not one event."""

_FEWEST_TABLES = 3
_OF_SCORES = {SCORE_MISMATCH.code, IMPOSSIBLE_SCORE.code}


def validate(
    source: Loadable,
    *,
    strict: bool = False,
    export: bool = False,
    format: str | None = None,
    encoding: str | None = None,
) -> Iterator[Finding]:
    """Every finding in a file or folder, as `pbn validate` gives them: with the checks across games."""
    require_readable(format)
    require("encoding", encoding, str | None, "the name of an encoding")
    standard, weight = Standard.of(strict=strict, export=export), None
    documents: Iterator[Document]
    if isinstance(source, str | os.PathLike):
        inputs = _inputs(source, format, encoding)
        documents, weight = (Document(found, encoding) for found in inputs), weight_of(inputs)
    else:
        documents = open_documents(source, encoding)
    steps = with_event_findings(documents, weight, standard, format)
    return (finding for step in steps for finding in step.findings)


def _inputs(path: str | os.PathLike[str], format: str | None, encoding: str | None) -> list[Input]:
    if format not in (None, "csv") or not sheets_in(os.fspath(path)):
        return find_inputs(path)
    from pbntools.events.gather.folder_sheets import event_inputs

    inputs, sheets = event_inputs(path, encoding)
    return inputs + sheets


def with_event_findings(
    documents: Iterable[Document],
    weight: int | None,
    standard: Standard,
    format: str | None,
    pick: Pick = EVERY_GAME,
    only_counted: Set[Sort] = frozenset(),
) -> Iterator[ValidatedPart]:
    """As `validate_documents`, with the event's findings among the others. `weight` is that of all the inputs.

    Inputs that are small are one event, as they are for scoring. Of larger ones, each small file of results is.
    """
    if pick.numbers:  # a few games of each file are no event
        yield from validate_documents(documents, standard, format, pick, only_counted)
        return
    # An event's findings are held against those of its games, so none of these is only counted.
    if is_small(weight):
        yield from _as_one_event(validate_documents(documents, standard, format, pick))
        return
    for document in documents:
        its_format = format or format_of(document)
        if is_small_event(document, its_format):
            yield from _as_one_event(validate_documents([document], standard, its_format, pick))
        else:
            yield from validate_documents([document], standard, its_format, pick, only_counted)


def is_archive(games: int, results: int) -> bool:
    """Whether so many are too many to be held as one event."""
    return games > MOST_GAMES or results > MOST_RESULTS


def _as_one_event(steps: Iterator[ValidatedPart]) -> Iterator[ValidatedPart]:
    held: list[ValidatedPart] = []
    results = 0
    for step in steps:
        held.append(step)
        if step.report:
            results += len(step.report.game.score_rows) or 1
        if is_archive(len(held), results):
            yield from held
            held.clear()
            yield from steps
            return
    reports = [step.report for step in held if step.report]
    found, marks = _findings(reports) if _may_be_an_event(reports) else ({}, {})
    for step in held:
        if step.report and step.report in marks:
            step = step._replace(findings=_at_vulnerability(step.findings, step.report, marks[step.report]))
        if step.report in found:
            told = {(finding.code, finding.line) for finding in step.findings}
            more = [finding for finding in found[step.report] if (finding.code, finding.line) not in told]
            yield step._replace(findings=merged(list(step.findings), more))
        else:
            yield step


def _at_vulnerability(findings: Sequence[Finding], report: Report, vulnerable: Vulnerability | None) -> list[Finding]:
    """A game's findings, with its stated scores held to another vulnerability than the one that it assumed."""
    again = Report(replace(report.game, vulnerable=vulnerable))
    faults = [fault for fault in again.faults if fault.rule.code in _OF_SCORES]
    kept = [finding for finding in findings if finding.code not in _OF_SCORES]
    return merged(kept, placed(faults, report.game, Standard.LENIENT))


def _may_be_an_event(reports: list[Report]) -> bool:
    """Most files are not, and then nothing more is loaded."""
    games = [report.game for report in reports]
    if any(game.score_rows or game.tag("PairNS") for game in games):
        return True
    tables = Counter((game.board, game.deal) for game in games if game.board and (game.contract or game.score))
    undealt = {board for board, deal in tables if deal is None}
    return max(tables.values(), default=0) >= _FEWEST_TABLES or any(
        game.deal and game.board in undealt for game in games
    )


def _findings(reports: list[Report]) -> tuple[dict[Report | None, list[Finding]], dict[Report, Vulnerability | None]]:
    """Each game's mistakes of entry; and the vulnerability of those for which a hand record overrules the number."""
    from pbntools.events.choice.infer_method import sign_of_teams
    from pbntools.events.gather.assemble import assemble
    from pbntools.events.gather.fouled import find_fouled
    from pbntools.events.mistakes.find import slips_against_hands, slips_of_movement

    event = assemble(reports)
    report_of = {id(lines[0].game): report for report, lines in zip(reports, event.read, strict=True)}
    marks = {report_of[id(line.game)]: board.vulnerable for board in event.marked_by_hands for line in board.lines}
    slips = list(slips_against_hands(event))
    if not (sign_of_teams(event) or any(report.game.is_rubber_or_chicago for report in reports)):
        find_fouled(event)
        slips += slips_of_movement(event)
    found: dict[Report | None, list[Finding]] = defaultdict(list)
    for slip in slips:
        report = report_of[id(slip.line.game)]
        # The event kept only the place of a game with calls or cards, but here its text is still at hand.
        slip.line.source = report.game.source
        found[report].append(slip.finding)
    return found, marks
