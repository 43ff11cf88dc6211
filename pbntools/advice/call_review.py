"""Where the calls of an auction differ from those that the system makes with the same hands."""

from __future__ import annotations

import re
from collections.abc import Collection
from typing import NamedTuple

from pbntools.bidding.reading import Reading
from pbntools.bidding.reasons import Advice
from pbntools.engine.auction import Auction
from pbntools.engine.calls import Call
from pbntools.engine.deal import HAND_SIZE, Deal
from pbntools.engine.hand import Hand
from pbntools.engine.seats import SEATS, Seat, Vulnerability


class CallDifference(NamedTuple):
    """A call that the system would not have made, had it heard the same calls before it."""

    after: tuple[Call, ...]
    seat: Seat
    hand: Hand
    made: Call
    why_not: str
    advice: Advice

    @property
    def clue(self) -> str:
        """Why not the call that was made, in words that do not name the system's."""
        if self.advice.call.symbol in re.split(r"[\s,.]+", self.why_not):
            return "Another call fits your hand better."
        return self.why_not


class CallReview(NamedTuple):
    """How many calls could be compared, and those that differ."""

    compared: int
    differences: list[CallDifference]


def review_calls(
    auction: Auction, deal: Deal, vulnerable: Vulnerability | None, seats: Collection[Seat] = SEATS
) -> CallReview:
    """Compare the calls of these seats with the system's. A seat whose 13 cards are not known is passed over."""
    compared, differences, hands = 0, [], deal.completed()
    for index, (seat, made) in enumerate(auction.calls):
        hand = hands[seat]
        if seat not in seats or hand is None or len(hand) != HAND_SIZE:
            continue
        compared += 1
        before = auction.calls[:index]
        reading = Reading(auction.dealer, before, vulnerable, seat)
        if reading.call(hand) is not made:
            after = tuple(call for _, call in before)
            why_not, advice = reading.why_not(hand, made), reading.advice(hand)
            differences.append(CallDifference(after, seat, hand, made, why_not, advice))
    return CallReview(compared, differences)
