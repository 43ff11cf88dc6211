"""The way in for other packages: an auction, read by the system.

    reading = Reading.of(auction, vulnerable)       # or Reading.of_view(view), or Reading(dealer, calls, vulnerable)
    reading.meanings                                # a Meaning for each call made
    reading.meaning(call)                           # what a next call would mean
    reading.shown(seat).text                        # "15-17 HCP, 4+♥"; also .hcp and .lengths
    reading.shown(seat).fit(hand)                   # 1.0 down to nearly 0; keep the Shown, and it takes microseconds
    reading.advice(hand)                            # call, meaning, reason, alternatives
    reading.why_not(hand, call)                     # a sentence on any other call
    call_for(view)                                  # a computer player's call

Accepted insufficient bids and calls out of rotation are read too. Unknown vulnerability is taken as none.
"""

from __future__ import annotations

from collections.abc import Iterable

from pbntools.bidding.choices import Choices, choices_after, opening_choices
from pbntools.bidding.hands.valuation import Valuation
from pbntools.bidding.meaning import Meaning, Shown, meaning_of
from pbntools.bidding.reasons import Advice, advice_for, why_not
from pbntools.engine.auction import Auction
from pbntools.engine.calls import Call
from pbntools.engine.deal import HAND_SIZE
from pbntools.engine.hand import Hand
from pbntools.engine.seat_view import SeatView
from pbntools.engine.seats import Seat, Vulnerability


class Reading:
    """The calls so far, each with its seat. `turn` is needed only if the next in rotation has been skipped."""

    def __init__(
        self,
        dealer: Seat,
        calls: Iterable[tuple[Seat, Call]],
        vulnerable: Vulnerability | None,
        turn: Seat | None = None,
    ) -> None:
        vulnerable = vulnerable or Vulnerability.NONE
        self.turn = dealer
        self._choices = opening_choices(dealer in vulnerable, dealer.lho in vulnerable)
        self._made: list[tuple[Choices, Call]] = []
        for seat, call in calls:
            self._skip_to(seat)
            self._made.append((self._choices, call))
            self._step(call)
        self._skip_to(turn or self.turn)

    @classmethod
    def of(cls, auction: Auction, vulnerable: Vulnerability | None) -> Reading:
        """The reading of an auction, finished or not."""
        return cls(auction.dealer, auction.calls, vulnerable, auction.turn)

    @classmethod
    def of_view(cls, view: SeatView) -> Reading:
        """The reading of the calls that a seat has heard, during the auction or the play."""
        turn = view.seat if view.legal_calls else None
        return cls(view.dealer or view.seat, view.calls, view.vulnerable, turn)

    @property
    def meanings(self) -> list[Meaning]:
        """What each call so far meant."""
        return [meaning_of(choices, call) for choices, call in self._made]

    def meaning(self, call: Call) -> Meaning:
        """What a call would mean from the player on turn."""
        return meaning_of(self._choices, call)

    def shown(self, seat: Seat) -> Shown:
        """What a seat's calls have shown so far."""
        now = self._choices.now
        return Shown((now.me, now.lho, now.partner, now.rho)[(seat - self.turn) % 4])

    def call(self, hand: Hand) -> Call:
        """The call for the player on turn, with no words. Raises ValueError unless the hand has 13 cards."""
        return self._choices.rule_for(Valuation.of(_whole(hand))).call

    def advice(self, hand: Hand) -> Advice:
        """The call for the player on turn, and why. Raises ValueError unless the hand has 13 cards."""
        return advice_for(self._choices, _whole(hand))

    def why_not(self, hand: Hand, call: Call) -> str:
        """A sentence on why the player on turn would not make this call; empty if it is the system's own."""
        return why_not(self._choices, _whole(hand), call)

    def _skip_to(self, seat: Seat) -> None:
        while self.turn is not seat:
            self._step(None)

    def _step(self, call: Call | None) -> None:
        self._choices, self.turn = choices_after(self._choices, call), self.turn.lho


def call_for(view: SeatView) -> Call:
    """The system's call for a seat. Raises ValueError unless that seat is to call."""
    if not view.legal_calls:
        raise ValueError(f"{view.seat} is not to call")
    return Reading.of_view(view).call(view.dealt)


def _whole(hand: Hand) -> Hand:
    if len(hand) != HAND_SIZE:
        raise ValueError(f"a hand must have {HAND_SIZE} cards to bid, and {hand} has {len(hand)}")
    return hand
