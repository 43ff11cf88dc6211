"""Finds a file that holds another's results, in whatever format, and perhaps with a few of them corrected."""

from __future__ import annotations

from collections import Counter, defaultdict, deque
from collections.abc import Hashable
from typing import NamedTuple

from pbntools.checks.report import Result
from pbntools.events.event import Event
from pbntools.records.game import Game
from pbntools.records.pair_numbers import number_and_side

_FEWEST = 8
"""With fewer results than this, two files may agree by chance."""
_LIKENESS = 0.8
_LOOK_BACK = 3
"""How many of the files with one result are remembered, so that an archive is no slower than an event."""


class Original(NamedTuple):
    """The earlier file that a later one repeats."""

    name: str
    is_exact: bool
    """Whether each has all the other's results."""


class SeenResults:
    """The results of each file so far."""

    def __init__(self) -> None:
        self._files: list[tuple[str, int]] = []
        self._holders: dict[Hashable, deque[int]] = defaultdict(lambda: deque(maxlen=_LOOK_BACK))

    def original_of(self, results: list[tuple[Game, Result]]) -> Original | None:
        """The file that has nearly all these results, if any."""
        marks = _marks(results)
        shared = Counter(file for mark in marks for file in self._holders.get(mark, ()))
        for file, count in shared.most_common(1):
            if count >= max(_FEWEST, _LIKENESS * len(marks)):
                name, size = self._files[file]
                return Original(name, count == size == len(marks))
        return None

    def add(self, name: str, results: list[tuple[Game, Result]]) -> None:
        """Remember one file's results."""
        marks = _marks(results)
        for mark in marks:
            self._holders[mark].append(len(self._files))
        self._files.append((name, len(marks)))


def _marks(results: list[tuple[Game, Result]]) -> set[Hashable]:
    return {
        (result.board, game.tags.get("Room"), _number(result.ns), _number(result.ew), result.outcome[:3], score)
        for game, result in results
        if (score := result.outcome.score_ns) is not None
    }


def _number(pair: str | None) -> str | None:
    return pair and number_and_side(pair)[0]


def counted_twice(name: str, earlier: str) -> str:
    """The warning for a file that holds the same games as an earlier one."""
    if name == earlier:
        return f"{name} is given twice, so its results count twice"
    return f"{name} repeats {earlier}, so its results count twice"


def warn_of_copies(event: Event) -> None:
    """Warn of each file that has the games of an earlier one, or nearly all its results."""
    games: dict[int, list[Game]] = defaultdict(list)
    results: dict[int, list[tuple[Game, Result]]] = defaultdict(list)
    for lines in event.games:
        games[lines[0].file].append(lines[0].game)
        results[lines[0].file] += [(line.game, line.result) for line in lines]
    if len(games) < 2:
        return
    alike: dict[Hashable, list[int]] = defaultdict(list)
    seen = SeenResults()
    for file, own in games.items():
        name, others = event.files[file - 1], alike[len(own), *own[0].tags.values()]
        if copied := next((other for other in others if games[other] == own), None):
            event.warnings.append(counted_twice(name, event.files[copied - 1]))
        elif original := seen.original_of(results[file]):
            event.warnings.append(counted_twice(name, original.name))
        else:
            others.append(file)
            seen.add(name, results[file])
