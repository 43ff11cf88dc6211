"""The replayer's session from one seat, in which nothing is shown before that seat would have seen it."""

from __future__ import annotations

from dataclasses import replace

from pbntools.engine.seats import Seat
from pbntools.replay.key import Command
from pbntools.replay.lazy_games import LazyGames
from pbntools.replay.session import Session
from pbntools.replay.stage import RefusedError


class SeatSession(Session):
    """A session that opens every game as `seat` saw it, with that seat at the bottom."""

    lists_results = False

    def __init__(self, games: LazyGames, index: int, keys: dict[str, Command], seat: Seat) -> None:
        super().__init__(games, index, {**keys, "e": _refuse_to_edit})
        games.is_discreet = not self.lists_results
        self.seat = seat
        self.sit(seat)

    def seat_in(self, index: int) -> Seat:
        """The seat from which the game at this index is seen."""
        return self.seat

    @property
    def own_viewer(self) -> Seat:
        return self.seat_in(self.index)

    def sit(self, seat: Seat) -> None:
        """Turn the table to a seat, and show only what it saw."""
        self.stage.sight = replace(self.stage.sight, all_hands=False, viewer=seat, bottom=seat)
        self.coach.solver_view = False

    def open(self, index: int) -> None:
        super().open(index)
        self.sit(self.seat_in(index))


def _refuse_to_edit(session: Session) -> None:
    raise RefusedError("The editor shows every hand, so it is not open from one seat: use pbn edit.")
