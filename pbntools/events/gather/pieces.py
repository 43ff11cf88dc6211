"""Cuts the results into pieces, each of one file and one occasion."""

from __future__ import annotations

from collections.abc import Hashable
from functools import cached_property

from pbntools.events.gather.dates import day_of, label_of
from pbntools.events.gather.register import Register
from pbntools.events.travellers import Line


class Piece:
    """Results that belong together: at first those of one file and occasion, and in the end a whole session."""

    def __init__(self, file: int, day: str | None, label: str | None, event: str | None, stage: str | None) -> None:
        self.games: list[list[Line]] = []
        self.files, self.days = {file}, {day} if day else set()
        self.labels = {label} if label else set()
        """What its games call their session."""
        self.events, self.stages = {event} if event else set(), {stage} if stage else set()

    @cached_property
    def register(self) -> Register:
        """Made only when there is another piece to compare this one with."""
        return Register(self.games)

    @property
    def size(self) -> int:
        """How many results it has."""
        return self.register.sizes.total()

    @property
    def stands_alone(self) -> bool:
        """Whether most of its results have another to be compared with."""
        return 2 * sum(size for size in self.register.sizes.values() if size > 1) > self.size

    @property
    def sections(self) -> set[str]:
        """The sections in which its contestants have their numbers."""
        return {key[0] for key in self.register.entrants if isinstance(key, tuple) and isinstance(key[0], str)} - {""}

    @property
    def has_teams(self) -> bool:
        """Whether its tables are those of matches."""
        return any(map(self.games[0][0].stated, ("Room", "HomeTeam")))

    def part(self, games: list[list[Line]]) -> Piece:
        """A piece of the same file and occasion, with only these games."""
        part = Piece(
            games[0][0].file, *(min(one, default=None) for one in (self.days, self.labels, self.events, self.stages))
        )
        part.games = games
        return part

    def absorb(self, other: Piece) -> None:
        """Take in another piece."""
        if "register" in vars(self):
            self.register.absorb(other.register)
        self.games += other.games
        self.files |= other.files
        self.days |= other.days
        self.labels |= other.labels
        self.events |= other.events
        self.stages |= other.stages


def cut_into_pieces(games: list[list[Line]]) -> list[Piece]:
    """A piece for each day, session, event and stage of a file. What a game does not state is as before it."""
    pieces: dict[Hashable, Piece] = {}
    file, stated = 0, None
    day = label = event = stage = None
    for lines in games:
        game = lines[0].game
        now = lines[0].file, *map(game.tags.get, ("Date", "Session", "Event", "Stage"))
        if now != stated:
            if lines[0].file != file:
                day = label = event = stage = None
            file, stated = lines[0].file, now
            day, label = day_of(game) or day, label_of(game) or label
            event, stage = game.tag("Event") or event, game.tag("Stage") or stage
            piece = pieces.setdefault((file, day, label, event, stage), Piece(file, day, label, event, stage))
        piece.games.append(lines)
    return list(pieces.values())
