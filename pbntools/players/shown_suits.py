"""The suits that each seat's calls have shown."""

from __future__ import annotations

from pbntools.engine.calls import Bid
from pbntools.engine.cards import Suit
from pbntools.engine.seat_view import SeatView
from pbntools.engine.seats import SEATS


def shown_suits(view: SeatView) -> list[set[Suit]]:
    """The suits that North, East, South and West have shown."""
    shown: list[set[Suit]] = [set() for _ in SEATS]
    for seat, call in view.calls:
        if isinstance(call, Bid) and call.strain.trump:
            shown[seat].add(call.strain.trump)
    return shown
