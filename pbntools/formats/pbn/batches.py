"""Lets runs of games be read out of turn, in other processes, and still inherit just what they should.

A batch is read with a guess at the state before it. Its Handover says what it took from that guess, so the
guess can be checked once the true state is known. A wrong guess costs only a second reading.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pbntools.formats.document import Document
from pbntools.formats.pbn.cut.games import cut_into_games
from pbntools.formats.pbn.cut.passage import Passage
from pbntools.formats.pbn.inheritance import EVENT_TAGS, Inheritance
from pbntools.formats.pbn.reader import read_passages
from pbntools.records.game import Game
from pbntools.records.tags import BOARD_TAGS

BATCH = 100_000
"""About how many characters go to another process at a time."""


class Handover(NamedTuple):
    """What a batch assumed of the games before it, and what it leaves to those after."""

    guess: Inheritance
    taken: set[str]
    """The tags whose values it took from the guess."""
    looked_back: bool
    """Whether its first game may be a second table."""
    left: Inheritance

    def fits(self, state: Inheritance) -> bool:
        """Whether the batch would have been read in the same way from `state`, the true state before it."""
        guess = self.guess
        return (
            guess.standing == state.standing
            and all(guess.latest.get(name) == state.latest.get(name) for name in self.taken)
            and (not self.looked_back or _board(guess.previous) == _board(state.previous))
        )

    def apply(self, state: Inheritance) -> None:
        """Move `state` from before the batch to after it."""
        state.record(self.left.latest, self.left.standing)
        state.previous = self.left.previous


class Batch:
    """A run of passages to read out of turn. Iterate once for its games, numbered from 1; that sets `handover`."""

    def __init__(self, passages: list[Passage], path: str, guess: Inheritance) -> None:
        self.passages, self._path = passages, path
        self._guess = Inheritance(dict(guess.latest), set(guess.standing), guess.previous)

    def __iter__(self) -> Iterator[Game]:
        guess = self._guess
        state = Inheritance(dict(guess.latest), set(guess.standing), guess.previous)
        own: dict[str, str] = {}
        taken: set[str] = set()
        looked_back = False
        for game in read_passages(self.passages, self._path, state):
            inherited = game.source.inherited if game.source else ()
            if inherited:
                taken.update(name for name in inherited if name not in own)
            if game.number == 1:
                looked_back = "Deal" not in game.tags or "Deal" in inherited
            own.update(game.tags)
            yield game
        self.handover = Handover(guess, taken, looked_back, Inheritance(own, state.standing, state.previous))


def runs_of_passages(document: Document) -> Iterator[list[Passage]]:
    """A document's passages, in runs of about `BATCH` characters.

    Where it can, a run ends before a game that inherits nothing, so that any guess will do.
    """
    run: list[Passage] = []
    size = 0
    for passage in cut_into_games(document):
        text = passage.text
        if size > 3 * BATCH or (size > BATCH and _seems_to_inherit_nothing(text)):
            yield run
            run, size = [], 0
        run.append(passage)
        size += len(text)
    if run:
        yield run


def _seems_to_inherit_nothing(text: str) -> bool:
    return '[Deal "' in text and '"#' not in text


def _board(tags: Mapping[str, str]) -> list[str | None]:
    return list(map(tags.get, BOARD_TAGS + EVENT_TAGS))
