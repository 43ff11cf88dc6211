"""The auction as the player on turn sees it: who has shown what, and what may be bid."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property

from pbntools.bidding.caller import Caller, Message
from pbntools.bidding.rule import ARTIFICIAL, FORCING, GAME_FORCING, TAKEOUT
from pbntools.bidding.strains import DOWNWARD, HEIGHT, NOTRUMP, bid, is_game, outranks
from pbntools.engine.calls import BIDS, DOUBLE, PASS, REDOUBLE, Bid, Call, Strain

_SILENT = Caller()


class Situation:
    """A moment in an auction. It holds no cards, and never changes: `after` gives the next moment."""

    def __init__(
        self,
        vulnerable: bool,
        they_vulnerable: bool,
        players: tuple[Caller, ...] = (_SILENT,) * 4,
        messages: tuple[Message, ...] = (),
    ) -> None:
        self.vulnerable, self.they_vulnerable = vulnerable, they_vulnerable
        self.me, self.lho, self.partner, self.rho = players
        self.messages = messages
        self.calls = [message.call for message in messages]
        self.contract: Bid | None = None
        """The last bid."""
        self.since: list[Call] = []
        """The calls since the last bid."""
        for call in self.calls:
            if isinstance(call, Bid):
                self.contract, self.since = call, []
            else:
                self.since.append(call)
        self.ours = self.contract is not None and len(self.since) % 2 == 1
        """Whether our side made the last bid."""
        self.doubled = DOUBLE in self.since

    def after(self, message: Message) -> Situation:
        """The next player's situation."""
        players = (self.lho, self.partner, self.rho, self.me.after(message))
        return Situation(self.they_vulnerable, self.vulnerable, players, (*self.messages, message))

    def allows(self, call: Call) -> bool:
        """Whether a call is legal."""
        if isinstance(call, Bid):
            return self.contract is None or call.height > self.contract.height
        if call is DOUBLE:
            return self.contract is not None and not self.ours and not self.doubled
        if call is REDOUBLE:
            return self.ours and self.doubled and REDOUBLE not in self.since
        return call is PASS

    def level(self, strain: Strain) -> int:
        """The lowest level at which a strain can be bid; 8 if it cannot."""
        if self.contract is None:
            return 1
        if outranks(strain, self.contract.strain):
            return self.contract.level
        return self.contract.level + 1

    def cheapest(self, strain: Strain) -> Bid | None:
        """The lowest bid in a strain."""
        return bid(self.level(strain), strain)

    def jump(self, strain: Strain) -> Bid | None:
        """A single jump in a strain."""
        return bid(self.level(strain) + 1, strain)

    @property
    def cue_bid(self) -> Bid | None:
        """The lowest bid in a suit of the opponents."""
        return min(filter(None, map(self.cheapest, self.their_suits)), key=lambda call: call.height, default=None)

    def cheapest_first(self, suits: Iterable[Strain]) -> list[Strain]:
        """Some suits, in the order in which they can be bid."""
        return sorted(suits, key=lambda suit: (self.level(suit), HEIGHT[suit]))

    @cached_property
    def written(self) -> str:
        """The auction from its opening, with their calls in brackets and their passes left out: `1H (1S) P`."""
        words: list[str] = []
        for at, call in enumerate(self.calls):
            theirs = (len(self.calls) - at) % 2
            if call is not PASS:
                words.append(f"({call})" if theirs else str(call))
            elif words and not theirs:
                words.append("P")
        return " ".join(words)

    @cached_property
    def bids(self) -> list[Bid]:
        """Every bid so far."""
        return [call for call in self.calls if isinstance(call, Bid)]

    @property
    def last_bid(self) -> Bid:
        """The last bid, where there is known to be one."""
        return self.bids[-1]

    @property
    def opening(self) -> Bid:
        """The first bid, where there is known to be one."""
        return self.bids[0]

    @property
    def passed_hand(self) -> bool:
        """Whether the player on turn passed with a chance to open."""
        return len(self.calls) >= 4 and all(call is PASS for call in self.calls[: len(self.calls) % 4 + 1])

    @property
    def balancing(self) -> bool:
        """Whether a pass would end the auction."""
        return self.contract is not None and self.calls[-2:] == [PASS, PASS]

    @property
    def contested(self) -> bool:
        """Whether an opponent has bid or doubled."""
        return self.lho.has_acted or self.rho.has_acted

    @cached_property
    def their_suits(self) -> list[Strain]:
        """The suits that the opponents have shown, and that are not ours."""
        theirs = self.lho.suits + self.rho.suits
        named = self.lho.named + self.rho.named
        ours = self.me.named + self.partner.named
        return [suit for suit in DOWNWARD if suit in theirs and (suit in named or suit not in ours)]

    @cached_property
    def unbid(self) -> list[Strain]:
        """The suits that nobody has shown, from spades down."""
        shown = self.their_suits + self.me.named + self.partner.suits
        return [suit for suit in DOWNWARD if suit not in shown]

    def trumps_shown(self, suit: Strain) -> int:
        """How many cards in a suit our calls have promised between them."""
        return self.me.promised[suit] + self.partner.promised[suit]

    @cached_property
    def agreed_suit(self) -> Strain | None:
        """The suit in which both of us have shown cards, eight in all; a major if there are two."""
        if not (self.me.has_acted and self.partner.has_acted):
            return None
        return next((suit for suit in DOWNWARD if self.trumps_shown(suit) >= 8), None)

    @cached_property
    def game_forced(self) -> bool:
        """Whether our side is bound to bid game, and the auction is still below it."""
        if self.contract is None or is_game(self.contract):
            return False
        if any(map(is_game, self.me.bids + self.partner.bids)):
            return False
        return self.me.ever_said(GAME_FORCING) or self.partner.ever_said(GAME_FORCING)

    @property
    def partner_bid_notrump(self) -> bool:
        """Whether the last bid is partner's natural notrump."""
        return self.ours and self.last_bid.strain is NOTRUMP and self.partner.named[-1:] == [NOTRUMP]

    @property
    def asked_to_bid(self) -> bool:
        """Whether partner has doubled for takeout, and the next player has passed."""
        return self.partner.said(TAKEOUT) and self.rho.last is PASS

    @cached_property
    def must_bid(self) -> bool:
        """Whether a pass would drop partner's forcing call, or leave a convention as the contract."""
        if self.contract is BIDS[-1]:
            return False
        if self.rho.last is PASS and (self.partner.said(FORCING) or (self.game_forced and self.ours)):
            return True
        return self.ours and ARTIFICIAL in self.messages[-len(self.since) - 1].traits
