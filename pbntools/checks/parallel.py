"""Validates large PBN input on several cores, with the same findings in the same order as on one.

This process cuts the text into batches and makes the checks across games. The workers send back findings
and a few facts, since sending whole games would cost as much as reading them.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from functools import partial
from typing import NamedTuple

from pbntools.checks.across import EventMemory, Sighting
from pbntools.checks.validation import Step, examine, merged, placed, validate_documents
from pbntools.checks.workers import LARGE, Workers
from pbntools.formats.document import Document
from pbntools.formats.pbn.batches import Batch, Handover, runs_of_passages
from pbntools.formats.pbn.inheritance import Inheritance
from pbntools.formats.pbn.passage import Passage
from pbntools.formats.reading import format_of, report_no_games
from pbntools.records.findings import Finding, Standard, place_faults
from pbntools.records.source import Source, Span


class _Seen(NamedTuple):
    """A game's Sighting, with enough to place a fault that another game shows in it."""

    sighting: Sighting
    board: str | None
    spans: list[Span]
    """Of each of the sighting's `places`."""
    passage: Passage | int
    """Its index in the batch, where the game is a whole passage."""


_Examined = tuple[list[tuple[list[Finding], _Seen | None]], Handover]


def _examine_batch(batch: Batch, standard: Standard) -> _Examined:
    examined: list[tuple[list[Finding], _Seen | None]] = []
    for index, game in enumerate(batch):
        faults, seen = examine(game, standard)
        findings, source = placed(faults, game, standard), game.source
        if seen is None or source is None:
            examined.append((findings, None))
            continue
        whole = index < len(batch.passages) and batch.passages[index].text is source.text
        passage = index if whole else Passage(source.text, source.line, source.column)
        spans = [source.span(place) for place in seen.places]
        examined.append((findings, _Seen(seen, game.board, spans, passage)))
    return examined, batch.handover


class _File:
    """The state of one document, as of the last batch that came back."""

    def __init__(self, document: Document, standard: Standard) -> None:
        self._document, self._standard = document, standard
        self._state, self._memory = Inheritance(), EventMemory()
        self._games = 0

    def work(self, passages: list[Passage]) -> Callable[[], _Examined]:
        return partial(_examine_batch, Batch(passages, self._document.path, self._state), self._standard)

    def take(self, passages: list[Passage], result: Callable[[], _Examined]) -> Iterator[Step]:
        examined, handover = result()
        if not handover.fits(self._state):
            examined, handover = self.work(passages)()
        handover.apply(self._state)
        found = []
        for number, (own, seen) in enumerate(examined, self._games + 1):
            findings = [finding._replace(game=number) for finding in own]
            if seen and (faults := self._memory.faults(seen.sighting)):
                across = place_faults(faults, self._source(seen, passages), self._standard, number, seen.board)
                findings = merged(findings, across)
            found += findings
        self._games += len(examined)
        yield Step(self._document, found, len(examined))

    def _source(self, seen: _Seen, passages: list[Passage]) -> Source:
        passage = passages[seen.passage] if isinstance(seen.passage, int) else seen.passage
        spans = dict(zip(seen.sighting.places, seen.spans))
        return Source(self._document.path, "pbn", passage.text, spans, passage.line, passage.column)

    def end(self) -> Iterator[Step]:
        if not self._games:
            report_no_games(self._document)
        yield Step(self._document, self._document.findings(self._standard), 0)


def validate_in_parallel(
    documents: Iterable[Document], standard: Standard, format: str | None, jobs: int, size: int | None = None
) -> Iterator[Step]:
    """As `validate_documents`. Where the input's `size` is not known, the workers start once it proves large."""
    with closing(Workers(jobs)) as workers:
        # Each entry does its part when it is iterated, which is in order.
        waiting: deque[Iterator[Step]] = deque()
        for steps in _started(documents, standard, format, workers, size or 0):
            waiting.append(steps)
            if len(waiting) > 3 * workers.count:
                yield from waiting.popleft()
        while waiting:
            yield from waiting.popleft()


def _started(
    documents: Iterable[Document], standard: Standard, format: str | None, workers: Workers, size: int
) -> Iterator[Iterator[Step]]:
    read = 0
    for document in documents:
        if (format or format_of(document)) != "pbn":
            yield validate_documents([document], standard, format)
            continue
        file = _File(document, standard)
        for passages in runs_of_passages(document):
            work = file.work(passages)
            large = max(size, read + document.bytes_read) > LARGE
            yield file.take(passages, workers.submit(work) if large else work)
        read += document.bytes_read
        yield file.end()
