"""The four hands of a deal.

A Deal holds what a record says, even where that is impossible, so that the fault can be shown.
`is_complete` and `is_playable` tell whether it can be trusted.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from pbntools.engine.cards import WHOLE_PACK, Card, cards_in
from pbntools.engine.hand import NO_SPOTS, Hand
from pbntools.engine.seats import SEATS, Seat

HAND_SIZE = 13
_NONE_HAS_SPOTS = (NO_SPOTS,) * 4


@dataclass(frozen=True, slots=True, repr=False)
class Deal:
    """The hands of North, East, South and West. A hidden hand is None."""

    hands: tuple[Hand | None, ...]

    def __post_init__(self) -> None:
        if len(self.hands) != 4:
            raise ValueError(f"a deal has four hands, not {len(self.hands)}")

    def __getitem__(self, seat: Seat) -> Hand | None:
        return self.hands[seat]

    def known(self) -> Iterator[tuple[Seat, Hand]]:
        """Each hand that is not hidden, with its seat."""
        return ((seat, hand) for seat, hand in zip(SEATS, self.hands, strict=True) if hand is not None)

    def holder(self, card: Card) -> Seat | None:
        """Who was dealt this card, if that is known."""
        return next((seat for seat, hand in self.known() if card in hand), None)

    @property
    def size(self) -> int:
        """The number of cards in the longest hand; 13 where every hand is hidden."""
        return max([len(hand) for hand in self.hands if hand is not None], default=HAND_SIZE)

    @property
    def is_ending(self) -> bool:
        """Whether this is an end position, with fewer than 13 cards in every hand."""
        # North's 13 cards settle it for nearly every deal, without a count of the others.
        north = self.hands[0]
        return (north is None or north.bits.bit_count() < HAND_SIZE) and self.size < HAND_SIZE

    @property
    def is_complete(self) -> bool:
        """Whether all 52 cards are known, 13 to each player."""
        north, east, south, west = self.hands
        if north is None or east is None or south is None or west is None:
            return False
        return (
            north.bits | east.bits | south.bits | west.bits == WHOLE_PACK
            and north.bits.bit_count() == east.bits.bit_count() == HAND_SIZE
            and south.bits.bit_count() == west.bits.bit_count() == HAND_SIZE
            and (north.spots, east.spots, south.spots, west.spots) == _NONE_HAS_SPOTS
        )

    @property
    def is_playable(self) -> bool:
        """Whether the known hands are of one length, 13 or less, with no card dealt twice."""
        lengths = {len(hand) for _, hand in self.known()}
        return len(lengths) <= 1 and self.size <= HAND_SIZE and not self.duplicates()

    def duplicates(self) -> list[Card]:
        """The cards that are in more than one hand."""
        dealt = twice = 0
        for _, hand in self.known():
            twice |= dealt & hand.bits
            dealt |= hand.bits
        return cards_in(twice)

    def missing(self) -> Hand:
        """The cards that are in no known hand."""
        dealt = 0
        for _, hand in self.known():
            dealt |= hand.bits
        return Hand(WHOLE_PACK ^ dealt)

    def completed(self) -> Deal:
        """This deal with its one hidden hand filled in, where the other three settle it."""
        if [hand is None for hand in self.hands].count(True) != 1:
            return self
        whole = Deal(tuple(self.missing() if hand is None else hand for hand in self.hands))
        return whole if whole.is_complete else self

    def rotated(self, turns: int) -> Deal:
        """This deal with each hand moved that many seats clockwise."""
        return Deal(tuple(self.hands[seat.after(-turns)] for seat in SEATS))

    def written_from(self, first: Seat) -> str:
        """The hands clockwise from one seat, as in `N:AK2.T9.Q8765.432 - ...`."""
        hands = (self.hands[first.after(turns)] for turns in range(4))
        return f"{first.letter}:" + " ".join("-" if hand is None else str(hand) for hand in hands)

    def __str__(self) -> str:
        return self.written_from(Seat.NORTH)

    def __repr__(self) -> str:
        return f"<Deal {self}>"


HIDDEN_DEAL = Deal((None, None, None, None))
