"""Which hands are face up, and who sits at the bottom."""

from __future__ import annotations

from dataclasses import dataclass

from pbntools.engine.cards import Card
from pbntools.engine.hand import Hand
from pbntools.engine.seats import SEATS, Seat
from pbntools.timeline.moves import Move
from pbntools.timeline.position import Position
from pbntools.views.game.commentary import spells_out
from pbntools.views.game.labels import without_spoilers


@dataclass(frozen=True, slots=True)
class Sight:
    """The user's choice of whose cards to see, and from which side of the table."""

    all_hands: bool = False
    viewer: Seat | None = None
    """Whose view this is. With None it is the record's, which hides what its tags ask."""
    bottom: Seat | None = Seat.SOUTH
    """None is declarer, in whichever game."""
    hears_introduction: bool = False
    """Whether the viewer is a pupil at the table, who is told what a lesson opens with."""

    def shown(self, position: Position) -> frozenset[Seat]:
        """The seats whose hands are face up at a position."""
        if self.all_hands:
            return frozenset(SEATS)
        if self.viewer:
            return frozenset(filter(None, (self.viewer, position.dummy)))
        return position.face_up

    def hides_any(self, position: Position) -> bool:
        """Whether a hand that the record gives is face down."""
        return bool(self._hidden(position))

    def _hidden(self, position: Position) -> dict[Seat, Hand]:
        shown = self.shown(position)
        return {seat: hand for seat, hand in position.timeline.deal.known() if seat not in shown}

    def withholds(self, comment: str, position: Position) -> bool:
        """Whether a comment may give a hidden hand away.

        One that was written for a reader who sees no more than this does so only by a diagram.
        """
        timeline, hidden = position.timeline, self._hidden(position)
        is_for_wider_view = self.viewer is not None and not hidden.keys() <= timeline.hidden
        if is_for_wider_view and not (self.hears_introduction and comment in timeline.opening):
            return True
        return spells_out(comment, hidden.values())

    def noted(self, move: Move, position: Position) -> Move:
        """A move with the notes that may be shown. Those on a call were told at the table; on a card, they were not."""
        if isinstance(move.action, Card):
            return without_spoilers(move, lambda note: self.withholds(note, position))
        return without_spoilers(move, lambda note: spells_out(note, self._hidden(position).values()))

    def bottom_seat(self, position: Position) -> Seat:
        """The seat that is drawn nearest the user."""
        return self.bottom or position.timeline.declarer or Seat.SOUTH
