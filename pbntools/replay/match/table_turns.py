"""A deal in progress: whose turn it is, the computer's moves and their pace, and undo."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pbntools.engine.calls import Call
from pbntools.engine.cards import Card
from pbntools.match.assistance import Assistance
from pbntools.match.missteps import chooses_card
from pbntools.records.game import Game
from pbntools.replay.match.base import MatchActivity
from pbntools.replay.sight import Sight
from pbntools.replay.stage import RefusedError
from pbntools.timeline.cursor import Cursor
from pbntools.timeline.position import Position

if TYPE_CHECKING:
    from pbntools.replay.match.session import MatchSession

_AT_ONCE, _MOVE, _TRICK_ON_SHOW = 0.01, 0.7, 1.6
"""Pauses, in steps of the speed: when skipping, before a move of the computer's, and before it leads."""


class TableTurns(MatchActivity):
    """Bidding and playing on from the end of `game`. Undo goes back no further than `start`."""

    def __init__(self, session: MatchSession, start: Game, game: Game, assistance: Assistance) -> None:
        super().__init__(session)
        self.assistance = assistance
        self._start = start
        self.first_step = len(Cursor(start).timeline.moves)
        self._asked_at: Position | None = None
        self._ready: Call | Card | None = None
        """The computer's move, which waits for the pause to end."""
        self._is_due = self._watches = self._hurries = False
        self.stage.cursor = cursor = Cursor(game)
        cursor.go(cursor.timeline.last_step)

    @property
    def is_over(self) -> bool:
        """Whether the deal has its result."""
        return self.stage.position.turn is None

    def _is_users(self, position: Position) -> bool:
        if position.turn is None or position.declarer is None:
            return position.turn is self.seat
        return chooses_card(self.seat, position.declarer, position.turn, len(position.cards_played()), self.assistance)

    @property
    def is_users_turn(self) -> bool:
        """Whether the next move is the user's to choose."""
        return self._is_users(self.stage.position)

    @property
    def is_dummy(self) -> bool:
        """Whether partner is playing the contract, with dummy on the table."""
        return self.stage.position.dummy is self.seat and self.assistance.taken_over_after is None and not self.is_over

    @property
    def offers_take_over(self) -> bool:
        """Whether the play waits, after the opening lead, for dummy to choose between watching and playing."""
        return self.is_dummy and len(self.stage.position.cards_played()) == 1 and not self._watches

    @property
    def asks_for_moves(self) -> bool:
        return not (self.is_over or self.is_dummy)

    @property
    def holds_cursor(self) -> bool:
        return True

    @property
    def offers_claim(self) -> bool:
        return self.is_users_turn

    def _last_own_step(self) -> int | None:
        timeline = self.stage.cursor.timeline
        steps = reversed(range(self.first_step, len(timeline.moves)))
        return next((step for step in steps if self._is_users(Position(timeline, step))), None)

    def explained(self) -> Sequence[Position]:
        """The user's last move and those since, which are never more than a round or two."""
        position, own = self.stage.position, self._last_own_step()
        last = len(position.moves)
        first = max(own or 0, last - 7 if self.is_users_turn else last - 4)
        return [Position(position.timeline, step) for step in range(first + 1, last + 1)] or [position]

    def catch_up(self) -> None:
        """The computer thinks during the pause, and not after it."""
        stage, position = self.stage, self.stage.position
        if position is self._asked_at:
            return
        self._asked_at, self._ready, self._is_due = position, None, False
        self.session.card_in_mind = None
        # As online, dummy sees declarer's cards once the lead is made.
        viewer = position.declarer if position.dummy is self.seat else self.seat
        stage.sight = Sight(viewer=viewer, bottom=self.seat)
        if not (self.is_over or self.is_users_turn):
            stage.ask_in_background(partial(self.session.computer.choose, position), self._take_answer)

    def _take_answer(self, move: Call | Card) -> None:
        self._ready = move
        if self._is_due:
            self.tick()

    @property
    def waits_for_computer(self) -> bool:
        return not (self.is_users_turn or self.offers_take_over or self._is_due)

    def pace(self) -> float:
        play = self.stage.position.play
        if self._hurries:
            return _AT_ONCE
        return _TRICK_ON_SHOW if self.is_over or (play and not len(play.cards) % 4) else _MOVE

    def tick(self) -> None:
        self._is_due = True
        if self.is_over:
            self.wind_up()
        elif self._ready and not self.is_users_turn:
            self.stage.cursor.branch(self._ready, by_user=False)

    def wind_up(self) -> None:
        """Go on from the deal, once its last trick has been seen."""

    def undo(self) -> None:
        step, cursor = self._last_own_step(), self.stage.cursor
        if step is None:
            raise RefusedError("There is nothing to undo.")
        self.assistance.undos += 1
        if step < cursor.timeline.calls:
            self.assistance.taken_over_after, self._watches, self._hurries = None, False, False
        cursor.follow(game_at(Position(cursor.timeline, step), self._start), by_user=False)

    def take_over(self) -> None:
        """Let dummy choose declarer's cards from here on."""
        if not self.is_dummy:
            raise RefusedError("You can take over only when your partner is declarer.")
        self.assistance.taken_over_after = len(self.stage.position.cards_played())
        self._hurries = False
        if self.is_users_turn:
            self._is_due = False

    def hurry(self, *, to_the_end: bool) -> None:
        """Cut this pause short; as dummy, and `to_the_end`, all the others too."""
        if self.is_dummy:
            self._watches, self._hurries = True, self._hurries or to_the_end
        if self.waits_for_computer:
            self.tick()


def game_at(position: Position, start: Game) -> Game:
    """The game as it stood at a position, to be continued from there. `start` is the one before any move."""
    if position.step <= len(Cursor(start).timeline.moves):
        return start
    cursor = Cursor(position.timeline.game)
    cursor.go(position.step - 1)
    cursor.branch(position.moves[-1].action)
    return cursor.timeline.game
