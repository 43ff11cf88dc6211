"""Ways to draw evenly from a set of deals that is known to hold all those that meet the limits.

Each way meets some of the limits by construction, and knows exactly how many deals it draws from.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product
from math import factorial, prod
from typing import Protocol

from pbntools.dealing.hand_counts import SHAPES, hands_by_points, nth_hand
from pbntools.dealing.limit_syntax import PACK_POINTS
from pbntools.dealing.limits import Limits
from pbntools.dealing.random_source import Chance, Urn
from pbntools.engine.cards import PACK, SUITS
from pbntools.engine.deal import HAND_SIZE
from pbntools.engine.hand import Hand
from pbntools.engine.seats import SEATS, Seat, Side

_BITS = [card.bit for card in PACK]
_ORDERS = factorial(HAND_SIZE)
_DIGIT = 128
"""A share is packed into one integer in this base, so that shares add as numbers and never carry."""

Share = tuple[int, ...]
"""How many cards of each pile a hand has."""


class Draw(Protocol):
    """A way to draw evenly from a set of deals whose size is known."""

    deals: int
    """How many deals it draws from."""

    def hands(self, chance: Chance) -> Iterator[tuple[Seat, int]]:
        """The bits of each hand in turn, so that a deal can be dropped at the first hand that fails."""


class SeatFirst:
    """Gives the first seat a hand within its limits, and shuffles the rest for the others, in order."""

    def __init__(self, seats: Sequence[Seat], limits: Limits) -> None:
        self._seats = seats
        self._kinds = Urn(
            ((shape, points), hands_by_points(shape)[points])
            for shape, allowed in limits.points.items()
            for points in allowed
        )
        self.deals = self._kinds.total * factorial(3 * HAND_SIZE) // _ORDERS**3

    def hands(self, chance: Chance) -> Iterator[tuple[Seat, int]]:
        """The bits of each hand in turn, with its seat."""
        shape, points = self._kinds.draw(chance)
        first = nth_hand(shape, points, chance.below(hands_by_points(shape)[points]))
        yield self._seats[0], first
        rest = [bit for bit in _BITS if not bit & first]
        for seat in self._seats[1:]:
            yield seat, chance.take(rest, HAND_SIZE)


class Shuffle:
    """Draws from every deal there is."""

    deals = factorial(len(PACK)) // _ORDERS**4

    def hands(self, chance: Chance) -> Iterator[tuple[Seat, int]]:
        """The bits of each hand in turn, with its seat."""
        pack = list(_BITS)
        return ((seat, chance.take(pack, HAND_SIZE)) for seat in SEATS)


class NamedCardsFirst:
    """Gives each seat the cards that its limits name, and shuffles the rest."""

    def __init__(self, seats: Sequence[Seat], limits: Mapping[Seat, Limits]) -> None:
        self._named = dict.fromkeys(seats, 0) | {seat: limit.cards for seat, limit in limits.items()}
        self._rest = [bit for bit in _BITS if not any(bit & cards for cards in self._named.values())]
        vacant = (HAND_SIZE - cards.bit_count() for cards in self._named.values())
        self.deals = factorial(len(self._rest)) // prod(map(factorial, vacant))

    def hands(self, chance: Chance) -> Iterator[tuple[Seat, int]]:
        """The bits of each hand in turn, with its seat."""
        rest = list(self._rest)
        for seat, cards in self._named.items():
            yield seat, cards | chance.take(rest, HAND_SIZE - cards.bit_count())


class ByPiles:
    """Sorts the pack into piles, settles every seat's share of each at once, and then shuffles each pile.

    The deals that give four shares are in proportion to the product of the shares' multinomial coefficients.
    So the first two seats' joint share is drawn, which settles the other two's, and then each is parted.
    Where the first two seats are partners, `joint` can give the joint shares that each side may have.
    """

    def __init__(
        self, piles: list[list[int]], shares: Mapping[Seat, Sequence[Share]], joint: Mapping[Side, Iterable[Share]]
    ) -> None:
        self._piles, self._seats = piles, list(shares)
        self._weights = [
            {_packed(share): _ORDERS // prod(map(factorial, share)) for share in allowed} for allowed in shares.values()
        ]
        self._whole = _packed(tuple(map(len, piles)))
        first, second = self._joint(0, joint), self._joint(2, joint)
        self._halves = Urn((half, weight * second.get(self._whole - half, 0)) for half, weight in first.items())
        self.deals = self._halves.total * prod(factorial(len(pile)) for pile in piles) // _ORDERS**4

    def _joint(self, at: int, allowed: Mapping[Side, Iterable[Share]]) -> Mapping[int, int]:
        joint = _joint_weights(tuple(self._weights[at].items()), tuple(self._weights[at + 1].items()))
        side = self._seats[at].side
        if side in allowed:
            return {half: joint[half] for half in map(_packed, allowed[side]) if half in joint}
        return joint

    def hands(self, chance: Chance) -> Iterator[tuple[Seat, int]]:
        """The bits of each hand in turn, with its seat."""
        piles, first_half = list(map(list, self._piles)), self._halves.draw(chance)
        for at, half in ((0, first_half), (2, self._whole - first_half)):
            ones, others = self._weights[at : at + 2]
            one = Urn((one, weight * others[half - one]) for one, weight in ones.items() if half - one in others)
            share = one.draw(chance)
            for seat, packed in zip(self._seats[at:], (share, half - share), strict=False):
                yield seat, sum(chance.take(pile, _count_in(packed, n)) for n, pile in enumerate(piles))


def by_shapes(limits: Mapping[Seat, Limits], sides: Mapping[Side, Limits], seats: Sequence[Seat]) -> ByPiles:
    """Meets every limit on shape. The piles are the suits. With `sides`, the first two seats must be partners."""
    piles = [[card.bit for card in PACK if card.suit is suit] for suit in SUITS]
    shares = {seat: list(limits[seat].points) if seat in limits else SHAPES for seat in seats}
    return ByPiles(piles, shares, {side: limit.points for side, limit in sides.items()})


def by_points(limits: Mapping[Seat, Limits], sides: Mapping[Side, Limits], seats: Sequence[Seat]) -> ByPiles:
    """Meets every limit on points, as `by_shapes` does. The piles are the jacks, queens, kings, aces and the rest."""
    piles = [[bit for bit in _BITS if Hand(bit).hcp == worth] for worth in (1, 2, 3, 4, 0)]
    shares = {seat: _honour_shares(HAND_SIZE, limits.get(seat)) for seat in seats}
    return ByPiles(piles, shares, {side: _honour_shares(2 * HAND_SIZE, limit) for side, limit in sides.items()})


@lru_cache(8)  # two seats with no limits are the slowest pair, and the commonest
def _joint_weights(ones: tuple[tuple[int, int], ...], others: tuple[tuple[int, int], ...]) -> Mapping[int, int]:
    """The weight of each share that two seats can have together, from each seat's packed shares and their weights."""
    joint: dict[int, int] = {}
    for one, weight in ones:
        for other, other_weight in others:
            both = one + other
            joint[both] = joint.get(both, 0) + weight * other_weight
    return joint


def _honour_shares(cards: int, limits: Limits | None) -> list[Share]:
    """Each way to make up so many cards from honours and small cards, with points that the limits allow."""
    allowed = limits.all_points if limits else range(PACK_POINTS + 1)
    shares: list[Share] = []
    for honours in product(range(len(SUITS) + 1), repeat=4):
        points = sum(worth * count for worth, count in enumerate(honours, 1))
        if sum(honours) <= cards and points in allowed:
            shares.append((*honours, cards - sum(honours)))
    return shares


def _count_in(packed: int, pile: int) -> int:
    """How many cards of one pile a packed share has."""
    place: int = _DIGIT**pile
    return packed // place % _DIGIT


def _packed(share: Share) -> int:
    packed = 0
    for count in reversed(share):
        packed = packed * _DIGIT + count
    return packed
