"""All that is asked of a set of boards, and the search for a deal that meets it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from pbntools.dealing.dealer import Dealing
from pbntools.dealing.limits import Limits
from pbntools.dealing.random_source import Chance
from pbntools.engine.deal import Deal
from pbntools.engine.seats import Seat, Side, Vulnerability
from pbntools.teaching.conditions import FirstCalls, MakingContract

MOST_BID = 5_000
MOST_SOLVED = 1_000
"""How many deals are bid, and how many solved, before one board is given up."""


@dataclass
class DealOrder:
    """Limits on seats and sides, and perhaps an auction to start with and a contract to make."""

    limits: Mapping[Seat, Limits]
    sides: Mapping[Side, Limits]
    auction: FirstCalls | None = None
    makes: MakingContract | None = None
    _dealings: dict[object, Dealing] = field(default_factory=dict)

    def dealing(self, dealer: Seat, vulnerable: Vulnerability) -> Dealing:
        """What deals within the limits on a board with these marks. Raises ValueError if nothing can."""
        # Only an auction makes the marks matter, and setting up takes a moment.
        key = (dealer, vulnerable) if self.auction else None
        if key not in self._dealings:
            limits = self.limits
            if self.auction:
                limits = self.auction.narrow(limits, dealer, vulnerable)
            self._dealings[key] = Dealing(limits, self.sides)
        return self._dealings[key]

    def deal(self, dealer: Seat, vulnerable: Vulnerability, chance: Chance) -> Deal:
        """One deal that meets the whole order, each as likely as the next. Raises ValueError if none is found."""
        if self.makes is None:
            return self._bid_as_asked(dealer, vulnerable, chance)
        for _ in range(MOST_SOLVED):
            deal = self._bid_as_asked(dealer, vulnerable, chance)
            if self.makes.holds_for(deal):
                return deal
        raise ValueError(
            f"{self.makes.contract.symbol} did not come out as asked on any of {MOST_SOLVED:,} deals. "
            'Add limits that make it likely, such as --ns "25+ 8+H" for 4H.'
        )

    def _bid_as_asked(self, dealer: Seat, vulnerable: Vulnerability, chance: Chance) -> Deal:
        dealing = self.dealing(dealer, vulnerable)
        if self.auction is None:
            return dealing.deal(chance)
        calls, furthest = self.auction.calls, 0
        for _ in range(MOST_BID):
            deal = dealing.deal(chance)
            furthest = max(furthest, self.auction.calls_made(deal, dealer, vulnerable))
            if furthest == len(calls):
                return deal
        after = " ".join(call.symbol for call in calls[:furthest])
        when = f"after {after}" if after else "as dealer"
        raise ValueError(
            f"in {MOST_BID:,} deals, the computer never called {calls[furthest].symbol} as {dealer.after(furthest)} "
            f"{when}. `pbn bid --auction` shows the calls that its system has."
        )
