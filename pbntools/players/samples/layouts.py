"""Deals the unseen cards. A layout comes up in proportion to how well it fits the auction and the play.

Dealing afresh and rejecting would throw nearly every deal away after a telling auction. So one layout is kept, and
cards are swapped between its hidden hands: a swap that fits worse stands only with that chance (Metropolis).
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import combinations

from pbntools.dealing.random_source import Chance
from pbntools.engine.cards import SUITS
from pbntools.engine.seats import SEATS
from pbntools.players.outlook import Outlook

Layout = tuple[int, ...]
"""The cards that North, East, South and West still hold, as bit sets."""

_WARM_UP = 4
_GRAIN = 1 << 16
_NOBODY = len(SEATS)
"""The place of unseen cards that no hand holds."""


def layouts(outlook: Outlook, seed: str, weigh: Callable[[list[int]], float]) -> Iterator[Layout]:
    """Layouts without end. The same view and seed give the same ones on any machine."""
    view = outlook.view
    seen = (seed, view.seat, view.dealt, view.dummy_dealt, outlook.strain, *view.cards_played)
    chance = Chance(" ".join(map(str, seen)))
    cards = [card.bit for card in view.unseen]
    barred = [sum(suit.bits for suit in voids) for voids in outlook.voids] + [0]
    room = [outlook.left[seat] if seat in outlook.hidden else 0 for seat in SEATS] + [outlook.spare]
    if not _can_deal(view.unseen.bits, room, barred):
        barred = [0 for _ in barred]  # Somebody has revoked.
    owners = _first_deal(cards, room, barred, chance)
    hands = [outlook.held.get(seat, 0) for seat in SEATS] + [0]
    for card, owner in zip(cards, owners):
        hands[owner] |= card
    weight = weigh(hands)
    count, rounds = len(cards), _WARM_UP
    while True:
        # Early in the play a layout costs far more to solve than to stir, so it is stirred well.
        for _ in range(rounds * count * max(2, count // 4)):
            pair, luck = divmod(chance.below(count * count * _GRAIN), _GRAIN)
            one, other = divmod(pair, count)
            giver, taker = owners[one], owners[other]
            if giver == taker or cards[one] & barred[taker] or cards[other] & barred[giver]:
                continue
            swapped = hands.copy()
            swapped[giver] ^= cards[one] | cards[other]
            swapped[taker] ^= cards[one] | cards[other]
            new_weight = weigh(swapped)
            # Some swaps are refused even at equal weight, or two cards would only ever change places in step.
            if new_weight * _GRAIN > weight * luck and luck % 8:
                hands, weight, owners[one], owners[other] = swapped, new_weight, taker, giver
        rounds = 1
        yield tuple(hands[:_NOBODY])


def _can_deal(cards: int, room: list[int], barred: list[int]) -> bool:
    """Whether every group of suits has room in the hands that may hold one of them (Hall's condition)."""
    for size in range(1, len(SUITS) + 1):
        for suits in combinations(SUITS, size):
            group = cards & sum(suit.bits for suit in suits)
            if group.bit_count() > sum(places for places, bar in zip(room, barred) if group & ~bar):
                return False
    return True


def _first_deal(cards: list[int], room: list[int], barred: list[int], chance: Chance) -> list[int]:
    """An owner for each card, such that the rest can always still be dealt."""
    room, rest, owners = room.copy(), sum(cards), []
    for card in cards:
        rest ^= card
        places = [owner for owner, free in enumerate(room) if not card & barred[owner] for _ in range(free)]
        while True:
            owner = places[chance.below(len(places))]
            room[owner] -= 1
            if not any(barred) or _can_deal(rest, room, barred):
                break
            room[owner] += 1
        owners.append(owner)
    return owners
