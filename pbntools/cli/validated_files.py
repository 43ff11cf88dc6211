"""The findings of `pbn validate`, file by file. They are the same whichever process makes them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from functools import partial
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from pbntools.cli.inputs import CommandInputs, Tally
from pbntools.cli.output import remark
from pbntools.events.mistakes.validate_event import is_archive, with_event_findings
from pbntools.formats.detect import format_of
from pbntools.formats.document import Document
from pbntools.formats.inputs import Input
from pbntools.records.findings import Finding, Sort, Standard
from pbntools.records.game_choice import EVERY_GAME
from pbntools.validation.files import ValidatedPart, is_small, is_small_event, may_be_results

_Validate = Callable[[Iterable[Document]], Iterable[ValidatedPart]]


class FilePart(NamedTuple):
    """The findings on some more of a file, with the sorts of those that are only counted."""

    findings: Sequence[Finding]
    unplaced: Sequence[Sort]
    games: int
    encoding: str
    """As far as the file has been read."""


_File = tuple[str, Iterable[FilePart]]


def validated_files(reading: CommandInputs, standard: Standard, only_counted: Set[Sort]) -> Iterator[_File]:
    """Each file's name and parts. The caller may add to `only_counted` meanwhile."""
    met = _ResultsMet(reading.format)
    yield from _validated(reading, standard, only_counted, met)
    if met.any and (not is_small(reading.weight) or is_archive(reading.games_read, met.rows)):
        remark(
            "The input is too large, or of unknown size, to be checked as one event, so missing or misplaced results "
            "may be unreported. `pbn score` reports them."
        )


class _ResultsMet:
    """Whether any input had the results of pairs, which a director expects to be checked against each other."""

    def __init__(self, format: str | None) -> None:
        self._format, self.any, self.rows = format, False, 0

    def note(self, document: Document) -> Document:
        if not self.any:
            format = self._format or format_of(document)
            self.any = not format.startswith("json") and may_be_results(document, format)
        return document

    def count(self, steps: Iterable[ValidatedPart]) -> Iterator[ValidatedPart]:
        for step in steps:
            if self.any and step.report:
                self.rows += len(step.report.game.score_rows) or 1
            yield step


def _validated(
    reading: CommandInputs, standard: Standard, only_counted: Set[Sort], met: _ResultsMet
) -> Iterator[_File]:
    validate = partial(
        with_event_findings, weight=reading.weight, standard=standard, format=reading.format, pick=reading.pick
    )
    here = partial(validate, only_counted=only_counted)
    if not reading.wants_workers:
        yield from _by_file(reading, met.count(here(met.note(document) for _, document in reading.documents())))
        return
    from pbntools.validation.shares import in_shares

    def work_on(share: list[Input]) -> Callable[[], tuple[list[_File], Tally, bool]]:
        return partial(
            _do_share, partial(validate, only_counted=frozenset(only_counted)), share, reading.encoding, reading.format
        )

    for share, done in in_shares(reading.inputs, work_on, reading.workers, reading.weight):
        if done:
            files, tally, has_results = done
            yield from files
            reading.add(tally)
            met.any |= has_results
            continue
        for _, document in reading.documents(share):
            if _can_be_cut(met.note(document), reading):
                from pbntools.validation.parallel import validate_in_parallel

                yield from _by_file(reading, validate_in_parallel(document, standard, reading.workers, only_counted))
            else:
                yield from _by_file(reading, here([document]))


def _can_be_cut(document: Document, reading: CommandInputs) -> bool:
    """Whether runs of a document's games can be validated apart."""
    format = reading.format or format_of(document)
    return format == "pbn" and reading.pick == EVERY_GAME and not is_small_event(document, format)


def _by_file(reading: CommandInputs, steps: Iterable[ValidatedPart]) -> Iterator[_File]:
    def part_of(step: ValidatedPart) -> FilePart:
        reading.advance(step.document)
        return FilePart(step.findings, step.unplaced, step.games, step.document.encoding)

    for document, own in groupby(steps, attrgetter("document")):
        yield document.path, map(part_of, own)


def _do_share(
    validate: _Validate, share: list[Input], encoding: str | None, format: str | None
) -> tuple[list[_File], Tally, bool]:
    files: list[_File] = []
    size, met = 0, _ResultsMet(format)
    for found in share:
        document, games = met.note(Document(found, encoding)), 0
        findings: list[Finding] = []
        unplaced: list[Sort] = []
        for step in validate([document]):
            findings += step.findings
            unplaced += step.unplaced
            games += step.games
        files.append((document.path, [FilePart(findings, unplaced, games, document.encoding)]))
        size += document.bytes_read
    return files, Tally(len(share), size), met.any
