"""Rotates a game: every hand moves clockwise, with its player and all else that names a seat or a side."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from pbntools.checks.given_games import OneGame, game_of, report_of
from pbntools.checks.report import Report
from pbntools.editing.rotation_values import COLUMN_TURNERS, TAG_TURNERS, turned_name
from pbntools.editing.source_text import CannotChangeError, as_pbn, own_text, reread, rewritten, with_marks
from pbntools.engine.misuse import require
from pbntools.engine.seats import SEATS, Seat
from pbntools.records.game import Game
from pbntools.records.source import Place
from pbntools.records.tables import Table, quote, unquote
from pbntools.records.tags import RESULT_TAGS, STANDARD
from pbntools.records.values import UNKNOWN
from pbntools.timeline.lesson_marks import has_marks, with_turned_marks


class Rotation(NamedTuple):
    """A number of seats clockwise, or as many as bring the declarer or the dealer to a seat."""

    turns: int = 0
    role: str | None = None
    seat: Seat = Seat.SOUTH

    @classmethod
    def parse(cls, text: str) -> Rotation:
        """The rotation written `1`, `-1`, `declarer=S` or `dealer=N`. Raises ValueError for anything else."""
        role, _, seat = text.lower().replace(" ", "").partition("=")
        if role in ("declarer", "dealer"):
            return cls(role=role, seat=Seat.parse(seat))
        if not re.fullmatch("[-+]?[0-4]", text.strip()):
            raise ValueError(f"{text!r} is not a rotation: give 1, 2 or 3 seats clockwise, declarer=S or dealer=N")
        return cls(int(text))

    def turns_for(self, report: Report) -> int | None:
        """How many seats a game's hands must move, or None if nobody in it is known to have the role."""
        if self.role is None:
            return self.turns % len(SEATS)
        now = report.dealer if self.role == "dealer" else report.outcome.declarer
        return None if now is None else (self.seat - now) % len(SEATS)


def rotate(game: OneGame, turns: int | str = 1) -> Game:
    """The game with each hand moved that many seats clockwise, or as `declarer=S` or `dealer=N` asks.

    Prose, notes and unknown private tags stay as they are, and so does a game with no such declarer or
    dealer. Raises ValueError if a seat that the game depends on cannot be read.

    >>> game = next(pbn.deal_boards(1))
    >>> print(game.dealer, pbn.rotate(game).dealer, pbn.rotate(game, "dealer=W").dealer)
    North East West
    """
    report = report_of(game)
    require("turns", turns, int | str, "a number of seats, or a str such as declarer=S")
    rotation = Rotation(turns) if isinstance(turns, int) else Rotation.parse(turns)
    if count := rotation.turns_for(report):
        return rotated(report, count, set())
    return game_of(game)


def rotated(report: Report, turns: int, unturned: set[str]) -> Game:
    """The game moved `turns` seats clockwise. Raises CannotChangeError if a seat that matters cannot be read.

    What may name a seat but could not be turned is added to `unturned`.
    """
    game = as_pbn(report)
    tags: dict[str, str] = {}
    cells: dict[Place, str] = {}
    for name, value in with_marks(game, report).items():
        table = game.tables.get(name)
        if table is None:
            tags[turned_name(name, turns)] = _turned_value(name, value, turns, unturned)
        elif table.columns:
            tags[name] = ";".join(_turned_column(column, turns) for column in value.split(";"))
            cells.update(_turned_cells(name, table, turns, unturned))
        elif table.elements and name == "ScoreTable":
            raise CannotChangeError("the columns of its ScoreTable cannot be read")
        else:
            tags[name] = value
            if table.elements:
                unturned.add(name)
    if any(comment.style != "%" for comment in game.comments):
        unturned.add("comments")
    if any(section and section.notes for section in (game.auction, game.play)):
        unturned.add("notes")
    game = rewritten(game, tags, cells)
    if any(has_marks(comment.text) for comment in game.comments):
        return reread(with_turned_marks(own_text(game, game.tags), turns), game)
    return game


def _turned_value(name: str, value: str, turns: int, unturned: set[str]) -> str:
    if value.strip() in UNKNOWN:
        return value
    if name in TAG_TURNERS:
        if (new := TAG_TURNERS[name](value, turns)) is not None:
            return new
        if name in RESULT_TAGS:
            raise CannotChangeError(f"its {name} tag cannot be read")
        unturned.add(name)
    elif name == "Description" or (name not in STANDARD and turned_name(name, 1) == name):
        unturned.add(name)
    return value


def _turned_column(written: str, turns: int) -> str:
    """A column takes the other side's name, and keeps its place, its order and its width."""
    name = written.partition("\\")[0].rstrip()
    return turned_name(name, turns) + written[len(name) :]


def _turned_cells(name: str, table: Table, turns: int, unturned: set[str]) -> Iterator[tuple[Place, str]]:
    if any(len(row) != len(table.columns) for row in table.elements):
        if any(column.name.lower() in COLUMN_TURNERS for column in table.columns):
            raise CannotChangeError(f"a row of its {name} does not have a value for each column")
        return
    for at, column in enumerate(table.columns):
        turner = COLUMN_TURNERS.get(column.name.lower())
        if turner is None:
            continue
        old = {row[at] for row in table.elements if unquote(row[at]).strip() not in UNKNOWN}
        new = {element: turner(unquote(element), turns) for element in old}
        if None in new.values():
            unturned.add(f"{column.name} in {name}")
            # A declarer that cannot be read spoils only its row. Elsewhere, half a column turned would mislead.
            if column.name.lower() != "declarer":
                continue
        for index, row in enumerate(table.elements):
            if (text := new.get(row[at])) and text != unquote(row[at]):
                yield Place(name, (index, at)), quote(text) if row[at][0] == '"' else text
