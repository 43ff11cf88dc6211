"""Picks games by their position in a file, or by board."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from pbntools.records.game import Game, board_number


class Pick(NamedTuple):
    """A choice of games. Where both are given, a game must have one of the numbers and one of the boards."""

    numbers: frozenset[int] = frozenset()
    boards: frozenset[int | str] = frozenset()

    @classmethod
    def of(cls, numbers: Iterable[int], boards: Iterable[str]) -> Pick:
        """The choice of these positions in a file, and of the boards with these labels."""
        return cls(frozenset(numbers), frozenset(board_number(label) or label for label in boards))

    def wants(self, game: Game) -> bool:
        """Whether a game is one of those chosen."""
        if self.numbers and game.number not in self.numbers:
            return False
        return not self.boards or (game.board_number or game.board) in self.boards

    def __str__(self) -> str:
        kinds = (("game", sorted(self.numbers)), ("board", sorted(map(str, self.boards))))
        return " with ".join(f"{kind} {' or '.join(map(str, items))}" for kind, items in kinds if items)


EVERY_GAME = Pick()
