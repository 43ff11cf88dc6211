"""The rules that leave no hand without a call, and no call without a meaning."""

from pbntools.bidding.hands.terms import ANY_HAND, cards, hcp, longest
from pbntools.bidding.rule import PENALTY, Rule, Rules
from pbntools.bidding.situation import Situation
from pbntools.bidding.strains import DOWNWARD, NOTRUMP, suits_but
from pbntools.engine.calls import DOUBLE, PASS, Bid, Call

_OUTSIDE = "Not part of the system"


def last_resort(now: Situation) -> Rules:
    """A pass; or, for a player who may not pass, the least bad bid."""
    if not now.must_bid:
        yield Rule(PASS, "Nothing more to say" if now.me.has_acted else "Nothing to say", ANY_HAND)
    purpose = "Has to bid, with nothing better"
    promised = now.partner.promised
    for trumps in (8, 7):
        for suit in sorted(suits_but(*now.their_suits), key=now.level):
            if suit in now.partner.suits or suit in now.me.suits:
                yield Rule(now.cheapest(suit), purpose, cards(suit, trumps - promised[suit]))
        if trumps == 8 and now.level(NOTRUMP) == 3:
            yield Rule("3NT", purpose, ANY_HAND)
    open_suits = suits_but(*now.their_suits) or DOWNWARD
    if now.level(NOTRUMP) > 3:
        for suit in open_suits:
            yield Rule(now.cheapest(suit), purpose, longest(suit, *open_suits))
    yield Rule(now.cheapest(NOTRUMP), purpose, ANY_HAND)


def outside_the_system(now: Situation, call: Call) -> Rule:
    """How to take a call that the computer would not make with any hand."""
    if call is PASS:
        return Rule(call, f"{_OUTSIDE}: partner's call was forcing", ANY_HAND)
    if call is DOUBLE:
        return Rule(call, f"{_OUTSIDE}; taken as for penalties", hcp(8), PENALTY)
    if not isinstance(call, Bid):
        return Rule(call, f"{_OUTSIDE}; taken as expecting to make the contract", hcp(8))
    if call.strain is NOTRUMP:
        return Rule(call, f"{_OUTSIDE}; taken as natural", hcp(6))
    jumps = max(0, call.level - now.level(call.strain))
    length = max(2, 8 - now.partner.promised[call.strain]) if call.strain in now.partner.suits else 5 + min(jumps, 1)
    return Rule(call, f"{_OUTSIDE}; taken as natural", cards(call.strain, length))
