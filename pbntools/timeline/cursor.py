"""A place in a game: a step of the record, or of a line that the user is trying."""

from __future__ import annotations

from pbntools.checks.report import Report
from pbntools.engine.calls import Call
from pbntools.engine.cards import Card
from pbntools.records.game import Game
from pbntools.timeline.moves import Timeline
from pbntools.timeline.position import Position
from pbntools.timeline.variations import with_call, with_card


class Cursor:
    """A place in a game that can move along its record, branch off into another line, and come back."""

    def __init__(self, game: Game) -> None:
        self.record = Timeline(Report(game))
        self.position = Position(self.record, self.record.first_step)
        self._undone: list[Position] = []
        self._left_record_at = self.position
        self._parked: Position | None = None
        self._unsaved = False

    @property
    def timeline(self) -> Timeline:
        """The line that the cursor is on."""
        return self.position.timeline

    @property
    def on_record(self) -> bool:
        """Whether the cursor is on the recorded line."""
        return self.timeline is self.record

    def go(self, step: int) -> None:
        """Go to a step of this line, or to the nearest that there is."""
        step = max(0, min(step, self.timeline.last_step))
        if step != self.position.step:
            self.position = Position(self.timeline, step)

    def leave_result(self) -> None:
        """From a step beyond the last move, go back to that move, after which another can be made."""
        self.go(min(self.position.step, len(self.timeline.moves)))

    def move(self, steps: int) -> None:
        """Go that many steps forward, or back if it is negative."""
        self.go(self.position.step + steps)

    def next_trick(self) -> None:
        """To the end of the next trick, or of the next round of calls."""
        self.go(min((stop for stop in self.timeline.stops if stop > self.position.step), default=self.position.step))

    def previous_trick(self) -> None:
        """Go back to the start of this trick or round of calls, or else of the one before."""
        self.go(max((stop for stop in self.timeline.stops if stop < self.position.step), default=0))

    def make(self, action: Call | Card) -> None:
        """Make a legal call or play a legal card. Any but the next of this line starts a new line."""
        position, following = self.position, self.position.next_move
        if following and following.action is action and following.seat is position.turn:
            self._undone.append(position)
            self.move(1)
        else:
            self.branch(action)

    def branch(self, action: Call | Card, *, by_user: bool = True) -> None:
        """Start a new line with this legal call or card. Only a line made `by_user` counts as unsaved."""
        position = self.position
        game = with_call(position, action) if isinstance(action, Call) else with_card(position, action)
        self.follow(game, by_user=by_user)

    def follow(self, game: Game, *, by_user: bool = True) -> None:
        """Go to the end of a line that branches off here."""
        if by_user:
            self._unsaved = True
        if self.on_record:
            self._left_record_at = self.position
        self._undone.append(self.position)
        timeline = Timeline(Report(game))
        self.position = Position(timeline, timeline.last_step)

    def undo(self) -> bool:
        """Take back the last move that was made. False if there is none."""
        if not self._undone:
            return False
        self.position = self._undone.pop()
        return True

    def undo_to(self, position: Position) -> None:
        """Take back moves until the cursor is at this position, or there are no more."""
        while self.position is not position and self.undo():
            pass

    def return_to_record(self) -> None:
        """Go back to where the line left the record. The line is kept, for `swap_lines`."""
        if not self.on_record:
            self._parked, self.position = self.position, self._left_record_at

    def swap_lines(self) -> bool:
        """Change between the record and the line that was kept aside. False if there is no such line."""
        if not self.on_record:
            self.return_to_record()
        elif self._parked:
            self._left_record_at, self.position = self.position, self._parked
        return self._parked is not None

    @property
    def has_own_line(self) -> bool:
        """Whether there is a line other than the record, in view or kept aside."""
        return self._parked is not None or not self.on_record

    @property
    def has_unsaved_line(self) -> bool:
        """Whether leaving would lose a line that the user made."""
        return self._unsaved and self.has_own_line

    def note_saved(self) -> None:
        """Saving the record does not save a line that is kept aside."""
        if not self.on_record:
            self._unsaved = False
