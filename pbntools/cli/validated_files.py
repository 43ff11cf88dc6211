"""The findings of `pbn validate`, file by file. It settles which process makes them, which changes none of them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from functools import partial
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from pbntools.cli.inputs import CommandInputs, Tally
from pbntools.events.mistakes.validate_event import with_event_findings
from pbntools.formats.detect import format_of
from pbntools.formats.document import Document
from pbntools.formats.inputs import Input
from pbntools.records.findings import Finding, Sort, Standard
from pbntools.records.game_choice import EVERY_GAME
from pbntools.validation.files import ValidatedPart, is_small_event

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
    validate = partial(
        with_event_findings, weight=reading.weight, standard=standard, format=reading.format, pick=reading.pick
    )
    here = partial(validate, only_counted=only_counted)
    if not reading.wants_workers:
        yield from _by_file(reading, here(document for _, document in reading.documents()))
        return
    from pbntools.validation.shares import in_shares

    def work_on(share: list[Input]) -> Callable[[], tuple[list[_File], Tally]]:
        return partial(_do_share, partial(validate, only_counted=frozenset(only_counted)), share, reading.encoding)

    for share, done in in_shares(reading.inputs, work_on, reading.workers, reading.weight):
        if done:
            yield from done[0]
            reading.add(done[1])
            continue
        for _, document in reading.documents(share):
            if _can_be_cut(document, reading):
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


def _do_share(validate: _Validate, share: list[Input], encoding: str | None) -> tuple[list[_File], Tally]:
    files: list[_File] = []
    size = 0
    for found in share:
        document, games = Document(found, encoding), 0
        findings: list[Finding] = []
        unplaced: list[Sort] = []
        for step in validate([document]):
            findings += step.findings
            unplaced += step.unplaced
            games += step.games
        files.append((document.path, [FilePart(findings, unplaced, games, document.encoding)]))
        size += document.bytes_read
    return files, Tally(len(share), size)
