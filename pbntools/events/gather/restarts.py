"""Finds where a sheet starts another session with no date or label to say so: the same pairs begin the boards again."""

from __future__ import annotations

from collections.abc import Hashable
from itertools import pairwise

from pbntools.events.gather.boards import Event, number_of
from pbntools.events.gather.pieces import Piece
from pbntools.events.travellers import Line

_FEWEST_ROWS = 4


def cut_at_restarts(event: Event, piece: Piece) -> list[Piece]:
    """The piece as one or more, with a warning if it was cut."""
    first = piece.games[0][0]
    if not first.game.source or first.game.source.format != "csv" or piece.has_teams:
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
    """A session starts where the first board comes back, if most of the rows from there on are played before."""
    starts = [0]
    seen: set[Hashable] = set()
    opening, may_restart = number_of(rows[0].board), True
    for at, row in enumerate(rows):
        seats = _seats(row)
        comes_back = number_of(row.board) == opening != number_of(rows[at - 1].board)
        if may_restart and comes_back and not seen.isdisjoint(seats):
            later = rows[at : 2 * at - starts[-1]]
            replays = sum(not seen.isdisjoint(_seats(other)) for other in later)
            # After a repeat that was only a slip, no place is sure to be the start.
            may_restart = replays >= _FEWEST_ROWS and 2 * replays > len(later)
            if may_restart:
                starts.append(at)
                seen = set()
        seen.update(seats)
    return starts


def _seats(row: Line) -> list[Hashable]:
    """With the side, since a team plays each board once each way."""
    board, section = number_of(row.board), row.game.tags.get("Section")
    return [(board, section, side, who) for side, who in (("NS", row.result.ns), ("EW", row.result.ew)) if who]
