"""A session's games, read only as far as they are wanted, so that a huge file opens as fast as a small one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from pbntools.checks.report import Report
from pbntools.engine.deal import Deal
from pbntools.engine.seats import SEATS
from pbntools.records.game import Game
from pbntools.views.game.labels import event_of, tag_text
from pbntools.views.screen.listings import discreet_cells, game_cells
from pbntools.views.text import ASCII_FORMS

_NEARBY = 400
"""How many games further on the other table may be: a match lists one room after the other."""
_NEIGHBOURS = 8
"""Enough boards on each side to show whether directions or sections share their pair numbers."""


class ListedGame(NamedTuple):
    """A game as the list shows it."""

    game: Game
    cells: tuple[str, str, str]
    words: str
    """What a search looks through."""


class LazyGames:
    """Games by index, taken from any iterable when they are first wanted."""

    def __init__(self, games: Iterable[Game] = ()) -> None:
        self._unread = iter(games)
        self.read: list[Game] = []
        self._tables: dict[tuple[str | None, Deal | None], list[int]] = {}
        self.all_read = False
        self.is_discreet = False
        """Whether the list and its search leave out results, hands and commentary."""
        self.entries: list[ListedGame] = []
        """The games that have been checked for the list, from the first on."""

    def __getitem__(self, index: int) -> Game:
        return self.read[index]

    def _keep(self, game: Game) -> None:
        self._tables.setdefault((game.board, game.deal), []).append(len(self.read))
        self.read.append(game)

    def has(self, index: int) -> bool:
        """Whether there is a game at this index. It reads that far."""
        wanted = index + 1 - len(self.read)
        if wanted > 0 and not self.all_read:
            for game in islice(self._unread, wanted):
                self._keep(game)
            self.all_read = len(self.read) <= index
        return 0 <= index < len(self.read)

    def read_all(self) -> list[Game]:
        """Every game, which it reads."""
        for game in self._unread:
            self._keep(game)
        self.all_read = True
        return self.read

    def find(self, wanted: Callable[[Game], bool]) -> int | None:
        """The index of the first game that is wanted, or None."""
        index = 0
        while self.has(index):
            if wanted(self.read[index]):
                return index
            index += 1
        return None

    @property
    def all_listed(self) -> bool:
        """Whether every game has its entry for the list."""
        return self.all_read and len(self.entries) == len(self.read)

    def list_more(self, count: int) -> None:
        """Check this many more games for the list."""
        self.has(len(self.entries) + count)
        self.entries += [_entry(game, discreet=self.is_discreet) for game in self.read[len(self.entries) :][:count]]

    def read_around(self, index: int) -> None:
        """Read far enough past a game to meet the other tables that play its board."""
        self.has(index + _NEARBY)

    def same_board(self, index: int) -> list[int]:
        """Every game read so far that plays this game's deal, itself too."""
        game = self.read[index]
        if game.deal is None or not game.deal.completed().is_complete:
            return [index]
        return self._tables[game.board, game.deal]

    def games_naming_pairs(self, index: int) -> Iterator[Game]:
        """The other games of its file that tell who a game's pairs are: the lists of names, and its neighbours."""
        path = _path(self.read[index])
        for at, other in enumerate(self.read):
            tells = "TotalScoreTable" in other.tables or abs(at - index) <= _NEIGHBOURS
            if tells and at != index and _path(other) == path:
                yield other

    def matching(self, query: str) -> Iterator[int]:
        """The indexes of the listed games that a search finds. A word matches a word's start; a number, itself."""
        terms = [f" {term} " if term.isdigit() else f" {term}" for term in _searchable(query).split()]
        return (index for index, entry in enumerate(self.entries) if all(term in entry.words for term in terms))


def _path(game: Game) -> str | None:
    return game.source.path if game.source else None


def _entry(game: Game, *, discreet: bool) -> ListedGame:
    report = Report(game)
    names = [tag_text(game, name) for name in (*map(str, SEATS), "HomeTeam", "VisitTeam")]
    cells = discreet_cells(report) if discreet else game_cells(report)
    words = ["board", game.board or str(game.number), event_of(game), cells[-1], *names]
    if not discreet:
        words.append(cells[0])
    return ListedGame(game, cells, f" {_searchable(' '.join(words))} ")


def _searchable(text: str) -> str:
    return text.translate(ASCII_FORMS).casefold().replace(",", " ")
