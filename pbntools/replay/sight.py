"""Which hands are face up, and who sits at the bottom."""

from __future__ import annotations

from dataclasses import dataclass

from pbntools.engine.seats import SEATS, Seat
from pbntools.timeline.position import Position
from pbntools.views.game.commentary import spells_out


@dataclass(frozen=True, slots=True)
class Sight:
    all_hands: bool = False
    viewer: Seat | None = None
    """Whose view this is. With None it is the record's, which hides what its Hidden tag names."""
    bottom: Seat | None = Seat.SOUTH
    """None is declarer, in whichever game."""

    def shown(self, position: Position) -> frozenset[Seat]:
        if self.all_hands:
            return frozenset(SEATS)
        seats = {self.viewer} if self.viewer else set(SEATS) - position.timeline.game.hidden
        return frozenset(seats | {position.dummy} if position.dummy else seats)

    def hides_any(self, position: Position) -> bool:
        """Whether a hand that the record gives is face down."""
        shown = self.shown(position)
        return any(seat not in shown for seat, _ in position.timeline.deal.known())

    def withholds(self, comment: str, position: Position) -> bool:
        """An author who hides hands writes for that view, but for a diagram. Other commentary may name every card."""
        shown = self.shown(position)
        hidden = [hand for seat, hand in position.timeline.deal.known() if seat not in shown]
        return bool(hidden) and (self.viewer is not None or spells_out(comment, hidden))

    def bottom_seat(self, position: Position) -> Seat:
        return self.bottom or position.timeline.declarer or Seat.SOUTH
