"""Which hands are face up, and who sits at the bottom."""

from __future__ import annotations

from dataclasses import dataclass

from pbntools.engine.seats import SEATS, Seat
from pbntools.timeline.position import Position
from pbntools.views.game.commentary import spells_out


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
        shown = self.shown(position)
        return any(seat not in shown for seat, _ in position.timeline.deal.known())

    def withholds(self, comment: str, position: Position) -> bool:
        """Whether a comment may give a hidden hand away.

        One that was written for a reader who sees no more than this does so only by a diagram.
        """
        timeline, shown = position.timeline, self.shown(position)
        hidden = {seat: hand for seat, hand in timeline.deal.known() if seat not in shown}
        is_for_wider_view = self.viewer is not None and not hidden.keys() <= timeline.hidden
        if is_for_wider_view and not (self.hears_introduction and comment in timeline.opening):
            return True
        return spells_out(comment, hidden.values())

    def bottom_seat(self, position: Position) -> Seat:
        """The seat that is drawn nearest the user."""
        return self.bottom or position.timeline.declarer or Seat.SOUTH
