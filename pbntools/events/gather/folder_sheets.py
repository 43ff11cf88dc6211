"""The CSV files in a folder or a zip, which may be an evening's results and names, or exports of its other files."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import groupby

from pbntools.checks.given_games import SomeGames, each_report
from pbntools.checks.outcome import Trust
from pbntools.checks.report import Report
from pbntools.events.errors import ScoringError
from pbntools.events.gather.copies import SeenResults
from pbntools.formats.detect import format_of, read_games
from pbntools.formats.document import Document
from pbntools.formats.inputs import Input, find_inputs, sheets_in
from pbntools.formats.write_guard import spare

_OUR_HEADERS = re.compile(r"file,(?:line,)?game,|game,(?:line,)?board,|rank,id,name,|id,side,score,")
_Tell = Callable[[str], None]


def event_reports(games: SomeGames, trust: Trust | str | None = None, tell: _Tell = lambda _: None) -> Iterator[Report]:
    """As `each_report`, with the results and names in CSV that a folder or a zip holds."""
    if not isinstance(games, str | os.PathLike):
        return each_report(games, trust)
    inputs, sheets = event_inputs(games, None, tell)
    read = (game for found in inputs + sheets for game in read_games(Document(found, None)))
    reports = each_report(read, trust)
    return without_copies(reports, sheets, tell) if sheets else reports


def event_inputs(
    path: str | os.PathLike[str], encoding: str | None, tell: _Tell = lambda _: None
) -> tuple[list[Input], list[Input]]:
    """What `find_inputs` finds under a path, and the sheets of the event besides. Raises OSError if neither has any."""
    sheets = sheets_in(os.fspath(path))
    try:
        inputs = find_inputs(path)
    except FileNotFoundError:
        if only_sheets := of_the_event(sheets, [], encoding, tell):
            return [], only_sheets
        raise
    return inputs, of_the_event(sheets, inputs, encoding, tell)


def of_the_event(sheets: list[Input], named: list[Input], encoding: str | None, tell: _Tell) -> list[Input]:
    """Those `sheets` that hold results or names, and that no command of ours wrote. It tells of the others."""
    known = {os.path.realpath(found.name) for found in named}
    taken = []
    for sheet in sheets:
        if os.path.realpath(sheet.name) in known:
            continue
        known.add(os.path.realpath(sheet.name))
        why = "cannot be opened"
        with suppress(OSError):
            why = _why_not(Document(sheet, encoding))
        if why:
            tell(f"Not read: {sheet.name}, which {why}.")
        else:
            taken.append(sheet)
    spare(sheet.name for sheet in taken)
    return taken


def first_unread(sheets: list[Input], read: list[Input], encoding: str | None) -> Input | None:
    """The first of the `sheets` that has an event's results, and is not among those that are `read`."""
    known = {os.path.realpath(found.name) for found in read}
    for sheet in sheets:
        if os.path.realpath(sheet.name) in known:
            continue
        with suppress(OSError):
            document = Document(sheet, encoding)
            if format_of(document) == "csv" and not _OUR_HEADERS.match(document.head):
                return sheet
    return None


def _why_not(document: Document) -> str:
    if _OUR_HEADERS.match(document.head):
        return "pbntools wrote; it counts if it is named"
    return "" if format_of(document) in ("csv", "roster") else "has no columns of results or of names"


def without_copies(reports: Iterable[Report], sheets: list[Input], tell: _Tell) -> Iterator[Report]:
    """The reports, less those of the `sheets` that repeat an earlier file. One that nearly does is refused."""
    names, seen = {sheet.name for sheet in sheets}, SeenResults()
    for name, group in groupby(reports, lambda report: report.game.source.path if report.game.source else ""):
        own = list(group)
        results = [(report.game, result) for report in own for result in report.results]
        original = seen.original_of(results) if name in names else None
        if original is None:
            seen.add(name, results)
            yield from own
        elif original.is_exact:
            tell(f"Not read: {name}, which has the same results as {original.name}.")
        else:
            raise ScoringError(
                f"{name} has most of its results in common with {original.name}; name the files to score"
            )
