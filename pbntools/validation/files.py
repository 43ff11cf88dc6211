"""Validates whole inputs: each game, the games against each other, and each file itself."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence, Set
from operator import attrgetter
from typing import NamedTuple

from pbntools.checks.report import Report, placed
from pbntools.formats.detect import read_games, require_readable
from pbntools.formats.document import Document
from pbntools.formats.loader import Loadable, open_documents
from pbntools.records.findings import Fault, Finding, Sort, Standard, sorts_of
from pbntools.records.game import Game
from pbntools.records.game_choice import EVERY_GAME, Pick
from pbntools.validation.across_games import EventMemory, Sighting, own_faults, sighting

_POSITION = attrgetter("line", "column")


class ValidatedPart(NamedTuple):
    """Some more of one document has been validated."""

    document: Document
    findings: Sequence[Finding]
    games: int
    unplaced: Sequence[Sort] = ()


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
    steps = validate_documents(open_documents(source, encoding), Standard.of(strict=strict, export=export), format)
    return (finding for step in steps for finding in step.findings)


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
        for game in filter(pick.wants, read_games(document, format)):
            faults, seen = examine(game, standard)
            across = memory.faults(seen) if seen else []
            unplaced: list[Sort] = []
            if not (faults or across) or counted_in(unplaced, faults + across, standard, only_counted):
                yield ValidatedPart(document, (), 1, unplaced)
            else:
                yield ValidatedPart(document, merged(placed(faults, game, standard), placed(across, game, standard)), 1)
        yield ValidatedPart(document, document.findings(standard), 0)


def examine(game: Game, standard: Standard) -> tuple[list[Fault], Sighting | None]:
    """All that can be found in one game alone, and what the checks across games need of it."""
    faults, seen = Report(game, standard).faults, sighting(game)
    if seen is None:
        return faults, None
    return faults + own_faults(game, seen), seen


def counted_in(unplaced: list[Sort], faults: list[Fault], standard: Standard, only_counted: Set[Sort]) -> bool:
    """If none of these faults will be shown, add their sorts to `unplaced`, and say so."""
    sorts = sorts_of(faults, standard)
    if hidden := all(map(only_counted.__contains__, sorts)):
        unplaced += sorts
    return hidden


def merged(own: list[Finding], across: list[Finding]) -> list[Finding]:
    """A game's own findings and those against other games, together in the order of the text."""
    return sorted(own + across, key=_POSITION) if across else own
