"""What a public function accepts for its games, and how that becomes games or reports.

A Report is not checked again, so it keeps the verdict that `trust` or `strict` gave it.
"""

from __future__ import annotations

import os
from collections.abc import Collection, Iterable, Iterator
from typing import cast

from pbntools.checks.outcome import Trust
from pbntools.checks.report import Report, check
from pbntools.engine.misuse import require
from pbntools.formats.loader import Loadable, load
from pbntools.records.game import Game

OneGame = Game | Report
SomeGames = Loadable | OneGame | Iterable[OneGame]


def each_given(games: SomeGames) -> Iterator[OneGame]:
    """The games or reports in one of them, in many, or in anything that `load` takes.

    Raises TypeError at once for anything else. Only an iterator's items must wait their turn to be looked at.
    """
    if isinstance(games, OneGame):
        return iter([games])
    if isinstance(games, str | os.PathLike) or hasattr(games, "read"):
        return load(cast(Loadable, games))
    if isinstance(games, bytes | bytearray):
        raise TypeError("games must be games, reports, a path or an open file, not bytes: read them with loads")
    require("games", games, Iterable, "games, reports, a path or an open file")
    if isinstance(games, Collection):
        for item in cast(Collection[OneGame], games):
            _one_of_many(item)
    return map(_one_of_many, games)


def each_report(games: SomeGames, trust: Trust | str | None = None) -> Iterator[Report]:
    """A report for each of the games that `each_given` finds. A `trust` applies to reports too."""
    return (check(given, trust=trust) for given in each_given(games))


def report_of(game: OneGame) -> Report:
    """The report of one game, or a report itself. Raises TypeError for anything else."""
    require("game", game, OneGame, "one Game or Report")
    return check(game)


def game_of(given: OneGame) -> Game:
    """The game of a report, or a game itself."""
    return given.game if isinstance(given, Report) else given


def _one_of_many(item: OneGame) -> OneGame:
    require("each of the games", item, OneGame, "a Game or a Report")
    return item
