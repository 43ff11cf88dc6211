"""Writes a LIN file: a match under its header, and boards that need no header as deals for upload or hand records."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pbntools.formats.document import MAX_GAME
from pbntools.formats.left_out import LeftOut
from pbntools.formats.lin.match import CLOSED, HEADER_TAGS, OPEN
from pbntools.formats.lin.record import TAGS_IN_FIELDS, Record, as_item, lay_out, names_of
from pbntools.formats.lin.syntax import SCORING
from pbntools.records.game import Game

_MOST_BOARDS = 1000
"""A header lists all its results, so boards wait for it. This bounds how many."""
_NOBODY = ",,,"
_KEPT = TAGS_IN_FIELDS | {*HEADER_TAGS, "Room"}
_SCORING_LETTERS = {name.lower(): letter for letter, name in SCORING.items()} | {"imps": "I", "matchpoints": "P"}


class MatchTable(NamedTuple):
    """A game laid out as LIN, and all that settles which header it comes under."""

    header: dict[str, str]
    board: int | None
    room: int | None
    """None if the game states none."""
    names: str
    fields: str
    result: str
    needs_list: bool

    @property
    def has_room(self) -> bool:
        """Whether it is one of the two tables of a match."""
        return bool(self.room is not None or self.header["HomeTeam"] or self.header["VisitTeam"])


class _Segment:
    """The boards under one header: no table twice, and all of one event between the same teams."""

    def __init__(self, header: dict[str, str], before: _Segment | None, *, has_rooms: bool) -> None:
        self.header = header
        self.tables: dict[tuple[int, int], MatchTable] = {}
        """By board and room, in the order given."""
        self.has_rooms = has_rooms
        # Only a header ends what an earlier one began.
        self.needs_header: bool = any(header.values()) or has_rooms or bool(before and before.needs_header)
        self._names: list[str] = before._names if before else [_NOBODY, _NOBODY]
        self._lowest = self._highest = self._size = 0

    def place_for(self, table: MatchTable) -> tuple[int, int] | None:
        """A game's board and room here, or None if it needs a header of its own."""
        header = table.header
        other_way = {**header, "HomeTeam": header["VisitTeam"], "VisitTeam": header["HomeTeam"]}
        if self.header not in (header, other_way) or self._size > MAX_GAME:
            return None
        room = table.room or OPEN
        # Some programs tell the two tables of a match apart only by naming the teams the other way round.
        if table.room is None and header != self.header:
            room = CLOSED
        board = table.board or self._highest + 1
        if self.tables and max(self._highest, board) - min(self._lowest, board) >= _MOST_BOARDS:
            return None
        same_kind = not self.tables or self.has_rooms == table.has_room
        return (board, room) if same_kind and (board, room) not in self.tables else None

    def add(self, place: tuple[int, int], table: MatchTable) -> None:
        self._lowest, self._highest = min(self._lowest or place[0], place[0]), max(self._highest, place[0])
        self._size += len(table.fields)
        self.tables[place] = table

    def lines(self) -> Iterator[str]:
        """The header, if one is needed, and then a line for each table."""
        names = self._names
        if self.needs_header:
            names[:] = _NOBODY, _NOBODY
            yield from self._header_lines()
        if self.has_rooms:
            # Backwards, so that each room is left with the players of its first board.
            for (_, room), table in reversed(self.tables.items()):
                names[room] = table.names
            yield f"pn|{','.join(names)}|pg||"
        for (board, room), table in self.tables.items():
            line = f"qx|{'oc'[room]}{board}|"
            # Names stand until others are given, but a hand record carries its own.
            named = table.names != names[room] or (table.names != _NOBODY and not self.has_rooms)
            names[room] = table.names
            if named:
                players = ",".join(names) if self.has_rooms else names[OPEN]
                line += f"pn|{players}|"
            if table.names != _NOBODY:
                line += "st||"
            yield line + table.fields

    def _header_lines(self) -> Iterator[str]:
        header = dict(self.header)
        for team, carry_over in (("HomeTeam", "HomeCarryOver"), ("VisitTeam", "VisitCarryOver")):
            if header[team] and not header[carry_over]:
                header[carry_over] = "0"
        parts = [header.get(name, "") for name in HEADER_TAGS]
        parts[3:5] = str(self._lowest), str(self._highest)
        places = ((board, room) for board in range(self._lowest, self._highest + 1) for room in (OPEN, CLOSED))
        results = (self.tables[place].result if place in self.tables else "" for place in places)
        yield f"vg|{','.join(parts)}|"
        yield f"rs|{','.join(results)}|"


def match_table(record: Record, left_out: LeftOut) -> MatchTable:
    """A game made ready for `lin_lines`."""
    game = record.game
    left_out.add_tags(game, _KEPT)
    header, names, fields = _header(game, left_out), names_of(game, left_out), lay_out(record, left_out)
    return MatchTable(header, game.board_number, _stated_room(game), names, fields, record.result, record.needs_list)


def lin_lines(tables: Iterable[MatchTable]) -> Iterator[str]:
    """The lines of a file that holds these games, in their order."""
    segment = None
    for table in tables:
        place = segment.place_for(table) if segment else None
        if segment is None or place is None:
            if segment:
                yield from segment.lines()
            segment = _Segment(table.header, segment, has_rooms=table.has_room)
            place = table.board or 1, table.room or OPEN
        segment.needs_header = segment.needs_header or table.needs_list
        segment.add(place, table)
    if segment:
        yield from segment.lines()


def _stated_room(game: Game) -> int | None:
    if "Room" not in game.values:
        return None
    return CLOSED if game.values["Room"] == "Closed" else OPEN


def _header(game: Game, left_out: LeftOut) -> dict[str, str]:
    header = {name: game.tag(name) or "" for name in HEADER_TAGS if name}
    letter = _SCORING_LETTERS.get(next(iter(game.scoring), ""), "")
    if header["Scoring"] and (not letter or len(game.scoring) > 1):
        left_out.add("tags", "Scoring")
    return {name: as_item(text, left_out) for name, text in {**header, "Scoring": letter}.items()}
