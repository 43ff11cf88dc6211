"""Finds another session that no date or label marks: the same pairs, or the same teams, play the boards again."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import count, pairwise
from typing import NamedTuple

from pbntools.engine.seats import Side
from pbntools.events.event import Event
from pbntools.events.gather.boards import number_of
from pbntools.events.gather.pieces import Piece
from pbntools.events.travellers import Line

_FEWEST_ROWS = 4


class _Seat(NamedTuple):
    board: str
    section: str | None
    side: Side
    pair: str


def cut_at_restarts(event: Event, piece: Piece) -> list[Piece]:
    """The piece as one or more, with a warning if pairs were parted. Teams get theirs when legs are joined."""
    first = piece.games[0][0]
    if piece.has_teams:
        return _cut_into_legs(piece)
    if not first.game.source or first.game.source.format != "csv":
        return [piece]
    rows = [lines[0] for lines in piece.games]
    starts = _starts(rows)
    if len(starts) == 1:
        return [piece]
    source = rows[starts[1]].game.source or first.game.source
    event.doubt(
        f"{source.path}:{source.first_line}: the same pairs start the boards again, which is taken as another "
        "session; a Date or Session column settles it, and --sessions one compares them together",
    )
    return [piece.part(piece.games[start:end]) for start, end in pairwise([*starts, len(rows)])]


def _starts(rows: list[Line]) -> list[int]:
    """A session starts where the first board comes back to a pair, if many rows from there on are played before."""
    starts = [0]
    seen: set[_Seat] = set()
    opening, may_restart = number_of(rows[0].board), True
    for at, row in enumerate(rows):
        seats = _seats(row)
        comes_back = number_of(row.board) == opening != number_of(rows[at - 1].board)
        if may_restart and comes_back and any(seat._replace(side=side) in seen for seat in seats for side in Side):
            later = rows[at : 2 * at - starts[-1]]
            # Only the same direction counts here, since a team plays each board once each way.
            replays = sum(not seen.isdisjoint(_seats(other)) for other in later)
            # After a repeat that was only a slip, no place is sure to be the start.
            may_restart = replays >= _FEWEST_ROWS and 3 * replays > len(later)
            if may_restart:
                starts.append(at)
                seen = set()
        seen.update(seats)
    return starts


def _seats(row: Line) -> list[_Seat]:
    board, section = number_of(row.board), row.game.tags.get("Section")
    pairs = ((Side.NS, row.result.ns), (Side.EW, row.result.ew))
    return [_Seat(board, section, side, pair) for side, pair in pairs if pair]


def _cut_into_legs(piece: Piece) -> list[Piece]:
    """Where two teams play the same board numbers again with no deals, one time's tables must not meet the other's."""
    meetings: dict[Hashable, list[Line]] = defaultdict(list)
    home = away = None
    for lines in piece.games:
        line = lines[0]
        home, away = line.stated("HomeTeam") or home, line.stated("VisitTeam") or away
        if len(lines) == 1 and line.board.label and not line.board.deal:
            teams = frozenset(name.casefold() for name in (home, away) if name)
            meetings[teams, line.stated("Round"), None if teams else line.stated("Table")].append(line)
    legs = {line: leg for lines in meetings.values() for line, leg in zip(lines, _legs(lines), strict=True)}
    parts: dict[int, list[list[Line]]] = defaultdict(list)
    for lines in piece.games:
        parts[legs.get(lines[0], 0)].append(lines)
    return [piece] if len(parts) == 1 else [piece.part(parts[leg]) for leg in sorted(parts)]


def _legs(lines: list[Line]) -> list[int]:
    """For each table of two teams, how often they had played before. A few tables entered twice are only slips."""
    hosts = [(line.stated("HomeTeam") or "").casefold() for line in lines]
    rooms = [(line.stated("Room") or host).casefold() for line, host in zip(lines, hosts, strict=True)]
    tables = [(number_of(line.board), room) for line, room in zip(lines, rooms, strict=True)]
    repeats = len(tables) - len(set(tables))
    if "" in rooms or repeats < _FEWEST_ROWS or 3 * repeats < len(set(tables)):
        return [0] * len(lines)
    if "" not in hosts and len(set(zip(hosts, tables, strict=True))) == len(tables):
        # Each team was at home once, which holds however the rows are sorted.
        return [int(host != hosts[0]) for host in hosts]
    times: dict[Hashable, Iterator[int]] = defaultdict(count)
    return [next(times[table]) for table in tables]
