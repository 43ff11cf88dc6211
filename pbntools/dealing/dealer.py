"""Deals within limits: draws from the narrowest set of deals that it can, until one meets every limit."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import combinations, count

from pbntools.dealing.draws import Draw, NamedCardsFirst, SeatFirst, Shuffle, by_points, by_shapes
from pbntools.dealing.limits import Limits
from pbntools.dealing.random_source import Chance
from pbntools.engine.cards import cards_in
from pbntools.engine.deal import Deal
from pbntools.engine.hand import Hand
from pbntools.engine.seats import SEATS, Seat, Side

MOST_TRIES = 100_000
"""For the first deal. Once one is found, the limits are known to be possible."""


class Dealing:
    """Deals within limits on seats and on sides. Raises ValueError where they cannot be met together."""

    def __init__(self, limits: Mapping[Seat, Limits], sides: Mapping[Side, Limits] | None = None) -> None:
        self._limits = limits
        self._sides = sides or {}
        self._possible = False
        _refuse_a_card_named_twice(limits, self._sides)
        self._draw = _narrowest(limits, self._sides)

    def deal(self, chance: Chance) -> Deal:
        """One deal that meets every limit. Raises ValueError if the first is not found in MOST_TRIES."""
        tries = count() if self._possible else range(MOST_TRIES)
        for _ in tries:
            if deal := self._try(chance):
                self._possible = True
                return deal
        raise ValueError(
            f"no deal met the limits in {MOST_TRIES:,} tries: together they are impossible, or too rare. Loosen one."
        )

    def _try(self, chance: Chance) -> Deal | None:
        hands = {}
        for seat, bits in self._draw.hands(chance):
            hands[seat] = hand = Hand(bits)
            if seat in self._limits and hand not in self._limits[seat]:
                return None
        for side, limits in self._sides.items():
            if Hand(sum(hands[seat].bits for seat in side.seats)) not in limits:
                return None
        return Deal(tuple(hands[seat] for seat in SEATS))


def _refuse_a_card_named_twice(limits: Mapping[Seat, Limits], sides: Mapping[Side, Limits]) -> None:
    holders = [(str(seat), {seat}, limit.cards) for seat, limit in limits.items()]
    holders += [(str(side), set(side.seats), limit.cards) for side, limit in sides.items()]
    for (name, seats, cards), (other_name, other_seats, other_cards) in combinations(holders, 2):
        if seats.isdisjoint(other_seats) and (twice := cards_in(cards & other_cards)):
            raise ValueError(f"{twice[0].symbol} is given to both {name} and {other_name}")


def _narrowest(limits: Mapping[Seat, Limits], sides: Mapping[Side, Limits]) -> Draw:
    """The draw with the fewest deals for its cost: each holds every deal that fits, so that one wastes least.

    A seed keeps its deals only while this choice, and the order of the seats, stay as they are.
    """
    seats = sorted(limits, key=lambda seat: (SeatFirst([seat], limits[seat]).deals, seat))
    seats += (seat for seat in SEATS if seat not in limits)
    draws: list[tuple[int, Draw]] = []
    first: Draw = SeatFirst(seats, limits[seats[0]]) if limits else Shuffle()
    draws.append((first.deals, first))
    if any(limit.cards for limit in limits.values()):
        named = NamedCardsFirst(seats, limits)
        draws.append((named.deals, named))
    if sides:
        seats = [seat for side in Side for seat in side.seats]
    if sides or len(limits) > 1:
        for build, trouble in ((by_points, "share the 40 points"), (by_shapes, "share the 13 cards of each suit")):
            draw = build(limits, sides, seats)
            if not draw.deals:
                raise ValueError(f"the limits cannot be met together: the hands cannot {trouble} in that way")
            # A try by piles takes about three times as long.
            draws.append((3 * draw.deals, draw))
    return min(draws, key=lambda costed: costed[0])[1]
