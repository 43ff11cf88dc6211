"""The boards of a lesson while it is being written, with every earlier state for undo."""

from __future__ import annotations

from collections.abc import Iterable
from operator import is_
from typing import NamedTuple

from pbntools.records.game import Game
from pbntools.teaching.lesson.change import EditError


class Spot(NamedTuple):
    """A game's index in the lesson, and a step of that game."""

    board: int
    step: int = 0


class _Edit(NamedTuple):
    name: str
    games: tuple[Game, ...]
    spot: Spot
    """With `games`, what crossing this edit leads to."""
    other_spot: Spot


class Lesson:
    """Games in order. One that no edit has touched is still the object that was read."""

    def __init__(self, games: Iterable[Game]) -> None:
        self.games = self._saved = tuple(games)
        self._done: list[_Edit] = []
        self._undone: list[_Edit] = []

    @property
    def is_saved(self) -> bool:
        """Whether the games are those that were last read or saved."""
        return _same(self.games, self._saved)

    def note_saved(self) -> None:
        """Take the games as they now are for saved."""
        self._saved = self.games

    def edit(self, name: str, games: Iterable[Game], before: Spot, after: Spot) -> None:
        """Put other games in place of all, as one step of undo that goes by `name`."""
        new = tuple(games)
        if not _same(new, self.games):
            self._done.append(_Edit(name, self.games, before, after))
            self.games, self._undone = new, []

    def undo(self) -> tuple[str, Spot]:
        """Take back the last edit. Returns its name and where it was made. Raises EditError if there is none."""
        return self._cross(self._done, self._undone, "undo")

    def redo(self) -> tuple[str, Spot]:
        """Make the last edit that was undone again. Returns its name and where it led. Raises EditError."""
        return self._cross(self._undone, self._done, "redo")

    def _cross(self, ahead: list[_Edit], behind: list[_Edit], verb: str) -> tuple[str, Spot]:
        if not ahead:
            raise EditError(f"There is nothing to {verb}.")
        edit = ahead.pop()
        behind.append(_Edit(edit.name, self.games, edit.other_spot, edit.spot))
        self.games = edit.games
        return edit.name, edit.spot


def _same(some: tuple[Game, ...], others: tuple[Game, ...]) -> bool:
    return len(some) == len(others) and all(map(is_, some, others))
