"""The games of the input, read only as far as they are wanted, so that a huge file opens as fast as a small one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from pbntools.checks.outcome import Outcome
from pbntools.checks.report import Report
from pbntools.engine.seats import SEATS
from pbntools.records.game import Game
from pbntools.views.table.wording import event_of, result_of, tag_text
from pbntools.views.text import ASCII_FORMS

_NEARBY = 400
"""How many games further on the other table may be: a match lists one room after the other."""


class Entry(NamedTuple):
    """A game as the list shows it."""

    game: Game
    outcome: Outcome
    has_errors: bool
    words: str
    """What a search looks through."""


class Shelf:
    def __init__(self, games: Iterable[Game]) -> None:
        self._unread = iter(games)
        self.games: list[Game] = []
        self.all_read = False
        self.entries: list[Entry] = []
        """The games that have been checked for the list, from the first on."""

    def has(self, index: int) -> bool:
        wanted = index + 1 - len(self.games)
        if wanted > 0 and not self.all_read:
            self.games += islice(self._unread, wanted)
            self.all_read = len(self.games) <= index
        return 0 <= index < len(self.games)

    def find(self, wanted: Callable[[Game], bool]) -> int | None:
        index = 0
        while self.has(index):
            if wanted(self.games[index]):
                return index
            index += 1
        return None

    @property
    def all_listed(self) -> bool:
        return self.all_read and len(self.entries) == len(self.games)

    def list_more(self, count: int) -> None:
        self.has(len(self.entries) + count)
        self.entries += map(_entry, self.games[len(self.entries) :][:count])

    def same_board(self, index: int) -> list[int]:
        """Every game nearby that plays this game's deal, itself too."""
        game = self.games[index]
        if game.deal is None or not game.deal.completed().is_complete:
            return [index]
        self.has(index + _NEARBY)
        return [at for at, other in enumerate(self.games) if other.deal == game.deal and other.board == game.board]

    def matching(self, query: str) -> Iterator[int]:
        """A word matches the start of any word of a game; a number matches only itself."""
        terms = [f" {term} " if term.isdigit() else f" {term}" for term in _searchable(query).split()]
        return (index for index, entry in enumerate(self.entries) if all(term in entry.words for term in terms))


def _entry(game: Game) -> Entry:
    report = Report(game)
    names = [tag_text(game, name) for name in (*map(str, SEATS), "HomeTeam", "VisitTeam")]
    words = ["board", game.board or str(game.number), result_of(report.outcome), event_of(game), *names]
    return Entry(game, report.outcome, report.has_errors, f" {_searchable(' '.join(words))} ")


def _searchable(text: str) -> str:
    return text.translate(ASCII_FORMS).casefold().replace(",", " ")
