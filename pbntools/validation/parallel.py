"""Validates a large PBN file on several cores, with the same findings in the same order as on one.

This process cuts the text into batches and makes the checks across games. The workers send back findings
and a few facts, since sending whole games would cost as much as reading them.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator, Set
from functools import partial

from pbntools.checks.report import placed
from pbntools.formats.detect import report_no_games
from pbntools.formats.document import Document
from pbntools.formats.pbn.batches import Batch, Handover, runs_of_passages
from pbntools.formats.pbn.cut.passage import Passage
from pbntools.formats.pbn.inheritance import Inheritance
from pbntools.formats.pbn.parse.tree import collect
from pbntools.records.findings import Finding, Sort, Standard, place_faults
from pbntools.records.source import Source
from pbntools.validation.across_games import EventMemory, Sighting
from pbntools.validation.files import LARGE, ValidatedPart, counted_in, examined, merged
from pbntools.validation.workers import Workers

_Seen = tuple[Sighting, str | None, Passage | int]
"""A game's Sighting, its board, and its text: by index in the batch, where the game is a whole passage."""
_Examined = tuple[list[tuple[list[Finding], _Seen | None]], list[Sort], Handover]


def _examine_batch(batch: Batch, standard: Standard, only_counted: Set[Sort]) -> _Examined:
    games: list[tuple[list[Finding], _Seen | None]] = []
    unplaced: list[Sort] = []
    for index, (report, faults, seen) in enumerate(examined(batch, standard)):
        game = report.game
        findings, source = [], game.source
        if faults and not counted_in(unplaced, faults, standard, only_counted):
            findings = placed(faults, game, standard)
        if seen is None or source is None:
            games.append((findings, None))
            continue
        whole = index < len(batch.passages) and batch.passages[index].text is source.text
        text = index if whole else Passage(source.text, source.line, source.column)
        games.append((findings, (seen, game.board, text)))
    return games, unplaced, batch.handover


class _File:
    """The state of one document, as of the last batch that came back."""

    def __init__(self, document: Document, standard: Standard, only_counted: Set[Sort]) -> None:
        self._document, self._standard, self._only_counted = document, standard, only_counted
        self._state, self._memory = Inheritance(), EventMemory()
        self._games = 0

    def work(self, passages: list[Passage]) -> Callable[[], _Examined]:
        batch = Batch(passages, self._document.path, self._state)
        return partial(_examine_batch, batch, self._standard, frozenset(self._only_counted))

    def take(self, passages: list[Passage], result: Callable[[], _Examined]) -> Iterator[ValidatedPart]:
        games, unplaced, handover = result()
        if not handover.fits(self._state):
            # The batch was sent before an earlier one changed the tags that it inherits, so it is done again.
            games, unplaced, handover = self.work(passages)()
        handover.apply(self._state)
        found: list[Finding] = []
        for number, (own, seen) in enumerate(games, self._games + 1):
            findings = [finding._replace(game=number) for finding in own] if own else own
            faults = self._memory.faults(seen[0]) if seen else None
            if seen and faults and not counted_in(unplaced, faults, self._standard, self._only_counted):
                _, board, text = seen
                source = self._source(passages[text] if isinstance(text, int) else text)
                findings = merged(findings, place_faults(faults, source, self._standard, number, board))
            found += findings
        self._games += len(games)
        yield ValidatedPart(self._document, found, len(games), unplaced)

    def _source(self, passage: Passage) -> Source:
        """Few games need their places here, so parsing those again costs less than sending the places of all."""
        draft = collect(passage.text, passage.trailer)
        return Source(self._document.path, "pbn", draft.text, draft.spans, passage.line, passage.column)

    def end(self) -> Iterator[ValidatedPart]:
        if not self._games:
            report_no_games(self._document)
        yield ValidatedPart(self._document, self._document.findings(self._standard), 0)


def validate_in_parallel(
    document: Document, standard: Standard, workers: Workers, only_counted: Set[Sort] = frozenset()
) -> Iterator[ValidatedPart]:
    """Validate a PBN document, giving its findings in order, a batch of games at a time.

    The workers are used only if it is large. Where its size is not known, they are once it proves large.
    """
    file = _File(document, standard, only_counted)
    # Each entry does its part when it is iterated, which is in order.
    waiting: deque[Iterator[ValidatedPart]] = deque()
    for passages in runs_of_passages(document):
        work = file.work(passages)
        if max(document.size or 0, document.bytes_read) > LARGE:
            work = workers.submit(work)
        waiting.append(file.take(passages, work))
        # A few batches for each worker keep them all busy, and keep memory flat.
        if len(waiting) > 3 * workers.count:
            yield from waiting.popleft()
    for steps in waiting:
        yield from steps
    yield from file.end()
