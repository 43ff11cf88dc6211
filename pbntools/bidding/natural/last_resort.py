"""The rules that leave no hand without a call, and no call without a meaning."""

from pbntools.bidding.hands.terms import ANY_HAND, cards, hcp, longest
from pbntools.bidding.rule import ARTIFICIAL, FORCING, PENALTY, Rule, Rules, Trait
from pbntools.bidding.situation import Situation
from pbntools.bidding.strains import DOWNWARD, NOTRUMP, is_game, suits_but
from pbntools.engine.calls import DOUBLE, PASS, Bid, Call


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
    guess = _guess(now, call)
    purpose = f"Not part of the system; taken as {guess.purpose}"
    return Rule(call, purpose, guess.needs, *guess.traits, Trait.OUTSIDE_THE_SYSTEM)


def _guess(now: Situation, call: Call) -> Rule:
    if call is PASS:
        return Rule(call, "having nothing more to say", ANY_HAND)
    if call is DOUBLE:
        return Rule(call, "for penalties", hcp(8), PENALTY)
    if not isinstance(call, Bid):
        return Rule(call, "expecting to make the contract", hcp(8))
    strain, free = call.strain, now.ours and not is_game(call)
    if strain is NOTRUMP:
        return Rule(call, "natural", hcp(6))
    if strain in now.their_suits and not is_game(call):
        return Rule(call, "a strong hand", hcp(10), FORCING, ARTIFICIAL)
    if strain in now.partner.suits:
        return Rule(call, "natural", cards(strain, max(2, 8 - now.partner.promised[strain])))
    if free and strain in now.unbid and now.me.has_acted:
        return Rule(call, "natural", cards(strain, 4), FORCING)
    return Rule(call, "natural", cards(strain, 6 if call.level > now.level(strain) else 5))
