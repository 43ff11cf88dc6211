"""What the auction tells a card player, as the bidding system reads it."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from pbntools.engine.calls import PASS, Bid, Call
from pbntools.engine.cards import Suit
from pbntools.engine.seat_view import SeatView
from pbntools.engine.seats import SEATS, Seat, Vulnerability

if TYPE_CHECKING:
    from pbntools.bidding.meaning import Shown


class SeatCalls(NamedTuple):
    """One seat's part in the auction."""

    shown: Shown | None
    """None if the seat made no call."""
    has_acted: bool
    suits: Counter[Suit]
    """How often it bid each suit naturally, where it named the suit before its partner did."""
    raised: frozenset[Suit]
    """The suits that it bid naturally after its partner."""


def seat_calls(view: SeatView) -> tuple[SeatCalls, ...]:
    """The parts of North, East, South and West."""
    return _read(view.calls, view.vulnerable)


@lru_cache(maxsize=16)
def _read(calls: tuple[tuple[Seat, Call], ...], vulnerable: Vulnerability | None) -> tuple[SeatCalls, ...]:
    if not calls:
        return tuple(SeatCalls(None, False, Counter(), frozenset()) for _ in SEATS)
    # The system is slow to load, and a contract with no auction need not wait for it.
    from pbntools.bidding.reading import Reading

    reading = Reading(calls[0][0], calls, vulnerable)
    suits: list[Counter[Suit]] = [Counter() for _ in SEATS]
    raised: list[set[Suit]] = [set() for _ in SEATS]
    for (seat, call), meaning in zip(calls, reading.meanings):
        if not isinstance(call, Bid) or (suit := call.strain.trump) is None or meaning.artificial:
            continue
        if suit in suits[seat.partner]:
            raised[seat].add(suit)
        else:
            suits[seat][suit] += 1
    return tuple(
        SeatCalls(
            reading.shown(seat),
            any(caller is seat and call is not PASS for caller, call in calls),
            suits[seat],
            frozenset(raised[seat]),
        )
        for seat in SEATS
    )
