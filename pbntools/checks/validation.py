"""Validates a whole input: each game, the games against each other, and the file itself."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain

from pbntools.checks.across import EventMemory, own_faults, sighting
from pbntools.checks.report import Report
from pbntools.formats.document import Document
from pbntools.formats.loading import Loadable, open_documents
from pbntools.formats.reading import read_games
from pbntools.records.findings import Finding, Standard
from pbntools.records.picking import EVERY_GAME, Pick


class Validation:
    """Iterate once for the findings. `games` counts the games as they are read."""

    def __init__(
        self,
        document: Document,
        standard: Standard = Standard.LENIENT,
        format: str | None = None,
        pick: Pick = EVERY_GAME,
    ) -> None:
        self.document = document
        self.games = 0
        self._standard = standard
        self._format = format
        self._pick = pick

    def __iter__(self) -> Iterator[Finding]:
        return chain.from_iterable(self.batches())

    def batches(self) -> Iterator[list[Finding]]:
        """The findings a few at a time, with an empty list now and then where there are none."""
        memory = EventMemory()
        for game in read_games(self.document, self._format):
            if not self._pick.wants(game):
                continue
            self.games += 1
            report = Report(game, self._standard)
            if seen := sighting(game):
                report.faults += own_faults(game, seen) + memory.faults(seen)
            yield report.findings
        yield self.document.findings(self._standard)


def validate(
    source: Loadable,
    *,
    strict: bool = False,
    export: bool = False,
    format: str | None = None,
    encoding: str | None = None,
) -> Iterator[Finding]:
    """Every finding in a file or folder, as `pbn validate` gives them: with the checks across games."""
    standard = Standard.of(strict=strict, export=export)
    documents = open_documents(source, encoding)
    return (finding for document in documents for finding in Validation(document, standard, format))
