"""Validates whole inputs: each game, the games against each other, and each file itself."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from operator import attrgetter
from typing import NamedTuple

from pbntools.checks.across import EventMemory, Sighting, own_faults, sighting
from pbntools.checks.report import Report
from pbntools.formats.document import Document
from pbntools.formats.loading import Loadable, open_documents
from pbntools.formats.reading import read_games
from pbntools.records.findings import Finding, Standard, place_faults
from pbntools.records.game import Game
from pbntools.records.picking import EVERY_GAME, Pick

_POSITION = attrgetter("line", "column")


class Step(NamedTuple):
    """Some more of one document has been validated."""

    document: Document
    findings: list[Finding]
    games: int


def validate(
    source: Loadable,
    *,
    strict: bool = False,
    export: bool = False,
    format: str | None = None,
    encoding: str | None = None,
) -> Iterator[Finding]:
    """Every finding in a file or folder, as `pbn validate` gives them: with the checks across games."""
    steps = validate_documents(open_documents(source, encoding), Standard.of(strict=strict, export=export), format)
    return (finding for step in steps for finding in step.findings)


def validate_documents(
    documents: Iterable[Document], standard: Standard, format: str | None = None, pick: Pick = EVERY_GAME
) -> Iterator[Step]:
    """At least one step for each document, in order."""
    for document in documents:
        memory = EventMemory()
        for game in filter(pick.wants, read_games(document, format)):
            findings, seen = examine(game, standard)
            if seen and (faults := memory.faults(seen)):
                findings = merged(findings, place_faults(faults, game.source, standard, game.number, game.board))
            yield Step(document, findings, 1)
        yield Step(document, document.findings(standard), 0)


def examine(game: Game, standard: Standard) -> tuple[list[Finding], Sighting | None]:
    """All that can be found in one game alone, and what the checks across games need of it."""
    report, seen = Report(game, standard), sighting(game)
    if seen:
        report.faults += own_faults(game, seen)
    return report.findings, seen


def merged(own: list[Finding], across: list[Finding]) -> list[Finding]:
    return sorted(own + across, key=_POSITION)
