"""Validates whole inputs: each game, the games against each other, and each file itself."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence, Set
from operator import attrgetter
from typing import NamedTuple

from pbntools.checks.report import Report, placed
from pbntools.formats.detect import read_games
from pbntools.formats.document import Document
from pbntools.formats.few_at_a_time import few_at_a_time
from pbntools.formats.inputs import Input
from pbntools.records.findings import Fault, Finding, Sort, Standard, sorts_of
from pbntools.records.game import Game
from pbntools.records.game_choice import EVERY_GAME, Pick
from pbntools.validation.across_games import EventMemory, Sighting, pairs_twice_in_table, sighting

LARGE = 1_000_000
"""With fewer bytes than this, starting workers costs more than they save, and the inputs may be one event."""
LEAST_WEIGHT = 1_000
"""A file counts for at least so many bytes, since each costs as much as a board or two."""

_POSITION = attrgetter("line", "column")


class ValidatedPart(NamedTuple):
    """Some more of one document has been validated."""

    document: Document
    findings: Sequence[Finding]
    games: int
    unplaced: Sequence[Sort] = ()
    report: Report | None = None
    """That of its one game, where the game was checked in this process."""


def weight_of(inputs: Sequence[Input]) -> int | None:
    """The size of some inputs, to be held against `LARGE`. None if it is not known."""
    if any(found.size is None for found in inputs):
        return None
    return sum(max(found.size or 0, LEAST_WEIGHT) for found in inputs)


def is_small(weight: int | None) -> bool:
    """Whether inputs of this weight are known to be too few to spread over the cores, and may be one event."""
    return weight is not None and weight <= LARGE


def is_small_event(document: Document, format: str) -> bool:
    """Whether a document in this format is known to be small, and starts like the results of pairs."""
    return is_small(document.size) and may_be_results(document, format)


def may_be_results(document: Document, format: str) -> bool:
    """Whether a document in this format starts as the results of pairs may."""
    if format == "pbn":
        return "[ScoreTable" in document.head or "[PairNS" in document.head
    return format not in ("lin", "url")


def validate_documents(
    documents: Iterable[Document],
    standard: Standard,
    format: str | None = None,
    pick: Pick = EVERY_GAME,
    only_counted: Set[Sort] = frozenset(),
) -> Iterator[ValidatedPart]:
    """Validate documents in order, giving a part for each game and one for the end of each document.

    A finding whose sort is in `only_counted` gets no line and column. The caller may add to that set meanwhile.
    """
    for document in documents:
        memory = EventMemory()
        for report, faults, seen in examined(filter(pick.wants, read_games(document, format)), standard):
            game = report.game
            across = memory.faults(seen) if seen else []
            unplaced: list[Sort] = []
            if not (faults or across) or counted_in(unplaced, faults + across, standard, only_counted):
                yield ValidatedPart(document, (), 1, unplaced, report)
            else:
                findings = merged(placed(faults, game, standard), placed(across, game, standard))
                yield ValidatedPart(document, findings, 1, (), report)
        yield ValidatedPart(document, document.findings(standard), 0)


def examined(games: Iterable[Game], standard: Standard) -> Iterator[tuple[Report, list[Fault], Sighting | None]]:
    """Each game's report, all that can be found in it alone, and what the checks across games need of it."""
    for few in few_at_a_time(games, lambda game: len(game.source.text) if game.source else 0):
        reports = [Report(game, standard) for game in few]
        sightings = [sighting(game) for game in few]
        faults = [_faults(report, seen) for report, seen in zip(reports, sightings, strict=True)]
        yield from zip(reports, faults, sightings, strict=True)


def _faults(report: Report, seen: Sighting | None) -> list[Fault]:
    if seen and report.game.score_rows:
        return report.faults + pairs_twice_in_table(report.game)
    return report.faults


def counted_in(unplaced: list[Sort], faults: list[Fault], standard: Standard, only_counted: Set[Sort]) -> bool:
    """If none of these faults will be shown, add their sorts to `unplaced`, and say so."""
    sorts = sorts_of(faults, standard)
    if hidden := all(map(only_counted.__contains__, sorts)):
        unplaced += sorts
    return hidden


def merged(own: list[Finding], across: list[Finding]) -> list[Finding]:
    """A game's own findings and those against other games, together in the order of the text."""
    return sorted(own + across, key=_POSITION) if across else own
