"""The rules that leave no hand without a call, and no call without a meaning."""

from pbntools.bidding.hands.terms import ANY_HAND, cards, hcp, longest
from pbntools.bidding.natural.our_position import playable_suits
from pbntools.bidding.natural.values import fit, likely_fit, their_suits_stopped
from pbntools.bidding.rule import ARTIFICIAL, FORCING, INVITING, PENALTY, SIGN_OFF, Rule, Rules, Trait
from pbntools.bidding.situation import Situation
from pbntools.bidding.strains import CLUBS, DOWNWARD, MAJORS, NOTRUMP, bid, is_game
from pbntools.engine.calls import DOUBLE, PASS, Bid, Call


def last_resort(now: Situation) -> Rules:
    """A pass; or, for a player who may not pass, the least bad bid."""
    if not now.must_bid and not (now.asked_to_bid and now.last_bid.level <= 3):
        yield Rule(PASS, _why_pass(now), ANY_HAND)
    purpose = "Has to bid, and this is the best chance of a playable contract"
    suits = now.cheapest_first(playable_suits(now) or DOWNWARD)
    if now.agreed_suit in MAJORS:
        yield Rule(now.cheapest(now.agreed_suit), f"Returns to {now.agreed_suit}", ANY_HAND)
    for suit in suits:
        yield Rule(now.cheapest(suit), purpose, likely_fit(now, suit))
    if now.must_bid and now.level(NOTRUMP) <= 3:
        yield Rule(now.cheapest(NOTRUMP), purpose, their_suits_stopped(now))
    for trumps in (7, 6):
        for suit in suits:
            yield Rule(now.cheapest(suit), purpose, fit(now, suit, trumps))
    if now.level(NOTRUMP) > 3:
        for suit in suits:
            yield Rule(now.cheapest(suit), purpose, longest(suit, *suits))
    yield Rule(now.cheapest(NOTRUMP), purpose, ANY_HAND)


def _why_pass(now: Situation) -> str:
    if now.ours and now.partner.said(SIGN_OFF):
        return "Partner has placed the contract"
    if now.partner.said(INVITING) and now.ours:
        return "Declines the invitation"
    return "Nothing more to say" if now.me.has_acted else "Nothing suitable to bid"


def outside_the_system(now: Situation, call: Call) -> Rule:
    """How to take a call that the computer would not make with any hand."""
    guess = _guess(now, call)
    purpose = f"Not part of the system; taken as {guess.purpose}"
    return Rule(call, purpose, guess.needs, *guess.traits, Trait.OUTSIDE_THE_SYSTEM)


def _guess(now: Situation, call: Call) -> Rule:
    if call is PASS:
        return Rule(call, "having nothing more to say", ANY_HAND)
    if call is DOUBLE:
        return Rule(call, "a penalty double", hcp(8), PENALTY)
    if not isinstance(call, Bid):
        return Rule(call, "expecting to make the contract", hcp(8))
    return _slam_question(now, call) or _natural_bid(now, call)


def _slam_question(now: Situation, call: Bid) -> Rule | None:
    """Any partner may ask about slam, on a hand with which the computer would not."""
    if not now.partner.has_acted:
        return None
    if call is bid(5, NOTRUMP) and now.me.said(Trait.ASKS_ACES):
        return Rule(call, "asking for kings", ANY_HAND, FORCING, ARTIFICIAL, Trait.ASKS_KINGS)
    if now.partner.said(Trait.ANSWER):
        return Rule(call, "placing the contract", ANY_HAND, SIGN_OFF)
    if call is bid(4, NOTRUMP) and now.partner_bid_notrump:
        return Rule(call, "inviting 6NT", hcp(8), Trait.INVITES_SLAM)
    if call is bid(4, CLUBS) and now.partner_bid_notrump and now.last_bid.level <= 2:
        return Rule(call, "Gerber, asking for aces", hcp(8), FORCING, ARTIFICIAL, Trait.ASKS_ACES)
    if call is bid(4, NOTRUMP):
        return Rule(call, "Blackwood, asking for aces", hcp(8), FORCING, ARTIFICIAL, Trait.ASKS_ACES)
    if call is bid(5, NOTRUMP) and now.partner.suits:
        return Rule(call, "asking for two top trumps", hcp(8), FORCING, ARTIFICIAL, Trait.ASKS_TRUMPS)
    return None


def _natural_bid(now: Situation, call: Bid) -> Rule:
    strain, free = call.strain, now.ours and now.partner.has_acted and not is_game(call)
    if strain is NOTRUMP:
        return Rule(call, "natural", hcp(6))
    if strain in now.their_suits and not is_game(call):
        return Rule(call, "a strong hand", hcp(10), FORCING, ARTIFICIAL)
    if strain in now.partner.suits:
        return Rule(call, "natural", cards(strain, max(2, 8 - now.partner.promised[strain])))
    if free and now.agreed_suit in MAJORS:
        return Rule(call, f"a try for game or slam in {now.agreed_suit}", hcp(6), FORCING, ARTIFICIAL)
    if free and strain in now.unbid:
        return Rule(call, "natural", cards(strain, 4 if now.me.has_acted else 5), FORCING)
    return Rule(call, "natural", cards(strain, 6 if call.level > now.level(strain) else 5))
