"""How well a layout's hidden hands fit all that their players have done."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from math import prod

from pbntools.engine.cards import SUITS, Rank, Suit
from pbntools.engine.hand import Hand
from pbntools.engine.seats import SEATS, Seat
from pbntools.players.auction_facts import seat_calls
from pbntools.players.outlook import Outlook, holding
from pbntools.players.samples.auction_clues import Clue, contract_clues, hand_clues, holding_clues
from pbntools.players.samples.clue_weights import CLUE_WEIGHTS
from pbntools.players.samples.play_clues import PlayClues

_FIELD = 6
"""A tally packs the four lengths and the points into one number, with this many bits for each, so that it adds up."""
_SUIT_BITS = tuple((suit, suit.bits) for suit in SUITS)


class HandFit:
    """Weighs layouts for one player at one moment. No clue rules a layout out, since anyone may misbid or falsecard."""

    def __init__(self, outlook: Outlook) -> None:
        view = outlook.view
        self._hidden = outlook.hidden if len(view.dealt) == len(Rank) else ()
        self._contract, self._calls = outlook.contract, seat_calls(view)
        self._plays = [PlayClues(outlook, seat) for seat in SEATS]
        self._declaring = [view.declarer, view.declarer.partner] if view.declarer else []
        self._is_contested = any(self._calls[seat.lho].has_acted for seat in self._declaring)
        self._hands: list[dict[int, tuple[float, int]]] = [{} for _ in SEATS]
        self._holdings: list[dict[int, float]] = [{} for _ in SEATS]
        self._tallies: list[dict[int, float]] = [{} for _ in SEATS]
        self._sides: dict[int, float] = {}
        self._seen_tally = sum(
            _tally(hand & bits)
            for seat in self._declaring
            if (hand := outlook.held.get(seat)) is not None and (hand := hand | self._plays[seat].played)
            for _, bits in _SUIT_BITS
        )

    def weight(self, hands: Sequence[int]) -> float:
        """A positive number, in proportion to the chance that these hands would have been bid and played so."""
        weight, side = 1.0, self._seen_tally
        for seat in self._hidden:
            known = self._hands[seat].get(hands[seat]) or self._weigh_hand(seat, hands[seat])
            weight *= known[0]
            if seat in self._declaring:
                side += known[1]
        if side not in self._sides:
            self._sides[side] = _weight(self._side_clues(side))
        return weight * self._sides[side]

    def clues(self, hands: Sequence[int]) -> Iterator[Clue]:
        """Every clue that `weight` counts for a layout."""
        side = self._seen_tally
        for seat in self._hidden:
            dealt = hands[seat] | self._plays[seat].played
            yield from hand_clues(self._calls[seat], Hand(dealt))
            for suit, bits in _SUIT_BITS:
                yield from self._holding_clues(seat, suit, dealt & bits)
                if seat in self._declaring:
                    side += _tally(dealt & bits)
        yield from self._side_clues(side)

    def _weigh_hand(self, seat: Seat, hand: int) -> tuple[float, int]:
        dealt, holdings, tallies = hand | self._plays[seat].played, self._holdings[seat], self._tallies[seat]
        weight, tally = 1.0, 0
        for suit, bits in _SUIT_BITS:
            if cards := dealt & bits:
                if cards not in holdings:
                    holdings[cards] = _weight(self._holding_clues(seat, suit, cards))
                weight *= holdings[cards]
                tally += _tally(cards)
        if tally not in tallies:
            tallies[tally] = _weight(hand_clues(self._calls[seat], Hand(dealt)))
        self._hands[seat][hand] = known = (weight * tallies[tally], tally)
        return known

    def _holding_clues(self, seat: Seat, suit: Suit, dealt: int) -> Iterator[Clue]:
        yield from holding_clues(self._calls[seat], suit, holding(dealt))
        yield from ((clue, 1) for clue in self._plays[seat].of(suit, dealt))

    def _side_clues(self, tally: int) -> Iterator[Clue]:
        if self._contract:
            spades, hearts, diamonds, clubs, points = (tally >> _FIELD * at & (1 << _FIELD) - 1 for at in range(5))
            yield from contract_clues(self._contract, self._is_contested, points, (spades, hearts, diamonds, clubs))


@cache
def _tally(cards: int) -> int:
    hand = Hand(cards)
    return sum(number << _FIELD * at for at, number in enumerate((*hand.shape, hand.hcp)))


def _weight(clues: Iterable[Clue]) -> float:
    return float(prod(CLUE_WEIGHTS.get(name, 1) ** times for name, times in clues if times))
