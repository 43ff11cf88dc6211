"""One player's calls, and what they have shown."""

from __future__ import annotations

from functools import cached_property
from typing import NamedTuple

from pbntools.bidding.hands.estimate import Estimate, Spread, estimate_of
from pbntools.bidding.hands.hand_sets import EVERY_HAND, KINDS, HandSet
from pbntools.bidding.hands.measures import HCP, LENGTH, POINTS_IN
from pbntools.bidding.hands.terms import stopper
from pbntools.bidding.rule import ARTIFICIAL, Trait
from pbntools.bidding.strains import DOWNWARD, NOTRUMP
from pbntools.engine.calls import PASS, Bid, Call, Strain


class Message(NamedTuple):
    """A call that was made, what it told partner to do, and the hands with which it is made."""

    call: Call
    traits: tuple[Trait, ...]
    hands: HandSet


class Caller:
    """A player as the other three know them. It never changes: `after` gives the player after one more call."""

    def __init__(self, messages: tuple[Message, ...] = (), hands: HandSet = EVERY_HAND) -> None:
        self.messages, self.hands = messages, hands
        self.last: Call | None = messages[-1].call if messages else None
        self.bids = [message.call for message in messages if isinstance(message.call, Bid)]
        self.has_acted = any(message.call is not PASS for message in messages)
        self.named = [call.strain for call, traits, _ in messages if isinstance(call, Bid) and ARTIFICIAL not in traits]
        """The strain of each natural bid, in order."""

    def after(self, message: Message) -> Caller:
        """The player after one more call. If it contradicts the earlier ones, the latest is believed."""
        hands = self.hands & message.hands
        if not hands & KINDS:
            hands = self.hands if message.call is PASS else message.hands
        return Caller((*self.messages, message), hands)

    def said(self, trait: Trait) -> bool:
        """Whether the player's last call has a trait."""
        return bool(self.messages) and trait in self.messages[-1].traits

    def ever_said(self, trait: Trait) -> bool:
        """Whether any of the player's calls has a trait."""
        return any(trait in message.traits for message in self.messages)

    @cached_property
    def estimate(self) -> Estimate:
        """What the player is likely to hold."""
        return estimate_of(self.hands)

    @cached_property
    def hcp(self) -> Spread:
        """The likely high-card points."""
        return self.estimate.spread(HCP)

    def points(self, strain: Strain) -> Spread:
        """The likely points for play in a strain."""
        return self.estimate.spread(POINTS_IN[strain])

    def length(self, suit: Strain) -> Spread:
        """The likely length of a suit."""
        return self.estimate.spread(LENGTH[suit])

    @cached_property
    def promised(self) -> dict[Strain, int]:
        """The length that can be relied on in each suit."""
        return {suit: self.length(suit).low for suit in DOWNWARD}

    @cached_property
    def suits(self) -> list[Strain]:
        """The suits that the player has bid naturally or has shown length in, from spades down."""
        if not self.has_acted:
            return []
        return [suit for suit in DOWNWARD if suit in self.named or self.promised[suit] >= 4]

    def stops(self, suit: Strain) -> bool:
        """Whether the player can be relied on to stop a suit."""
        return NOTRUMP in self.named and self.estimate.chance(stopper(suit)) > 0.75
