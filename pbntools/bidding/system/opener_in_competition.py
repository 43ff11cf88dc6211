"""Once an opponent has bid, opener may pass a minimum, but not partner's negative double."""

from pbntools.bidding.chapter import Chapter
from pbntools.bidding.hands.terms import (
    ANY_HAND,
    BALANCED,
    NO_SHORTAGE,
    all_of,
    cards,
    good,
    hcp,
    longest,
    points,
    points_for,
    stopper,
)
from pbntools.bidding.rule import ARTIFICIAL, GAME_FORCING, INVITING, PENALTY, TAKEOUT, UNDERSTOOD, Rule, Rules
from pbntools.bidding.situation import Situation
from pbntools.bidding.strains import MAJORS, MINORS, NOTRUMP, bid, game_in, outranks

CHAPTER = Chapter("Opener in competition", __doc__)


@CHAPTER.after("1x (1x/2x) X", when=lambda now: now.partner.said(TAKEOUT), shown="1D (1S) X")
def after_a_negative_double(now: Situation) -> Rules:
    """Opener after a negative double

    Opener bids as if responder had bid the suits shown.
    """
    opened, theirs = now.opening.strain, now.last_bid.strain
    for major in MAJORS:
        if major is not opened and major is not theirs:
            support = cards(major, 4) & longest(major, *now.unbid) if opened in MAJORS else cards(major, 4)
            yield Rule(game_in(major), "To play", points_for(major, 19) & support)
            yield Rule(now.jump(major), "Extra values", points_for(major, 16, 18) & support, INVITING)
            yield Rule(now.cheapest(major), "A minimum", support)
    no_long_major = cards(opened, 0, 5) if opened in MAJORS else ANY_HAND
    if now.last_bid.level == 2:
        yield Rule("Pass", "Turns the double into a penalty", cards(theirs, 4) & good(theirs), PENALTY)
    yield Rule("3NT", "To play", hcp(21 - 2 * now.last_bid.level) & stopper(theirs) & no_long_major)
    yield Rule(now.cheapest(theirs), "Cue bid, a strong hand", hcp(19), GAME_FORCING, ARTIFICIAL)
    yield Rule(now.jump(opened), "Jump rebid", hcp(15) & points(17) & cards(opened, 6), INVITING)
    if now.level(NOTRUMP) == 1:
        yield Rule("2NT", "Natural", hcp(17, 18) & stopper(theirs), INVITING)
        yield Rule("1NT", "Natural", hcp(0, 14) & BALANCED & stopper(theirs))
    yield Rule(now.cheapest(opened), "Rebid", cards(opened, 6))
    for minor in MINORS:
        if minor is not opened and minor is not theirs:
            values = hcp(16) if outranks(minor, opened) else ANY_HAND
            yield Rule(now.cheapest(minor), "A second suit", values & cards(minor, 4))
    yield Rule(now.cheapest(NOTRUMP), "Natural", stopper(theirs) & NO_SHORTAGE)
    yield Rule(now.cheapest(opened), "Rebid, with nothing better", cards(opened, 5))


@CHAPTER.after("1x (1x/2x) P", "1x (1x) P (2x)", "1x P (1x/2x)", shown="1H (2C) P")
def reopening(now: Situation) -> Rules:
    """Opener when responder has passed

    Responder may have their suit and be waiting for a double, so opener doubles when short in it.
    """
    opened, theirs = now.opening.strain, now.last_bid.strain
    if theirs is opened:
        return
    least = 12 if now.balancing else 15
    support = all_of(cards(suit, 3) for suit in now.unbid).called("support for the unbid suits")
    yield Rule("X", "Takeout", hcp(least) & cards(theirs, 0, 2) & support & cards(opened, 0, 6), TAKEOUT)
    yield Rule(now.cheapest(NOTRUMP), "Natural", hcp(18, 19) & BALANCED & stopper(theirs))
    if now.level(opened) <= 2:
        yield Rule(now.jump(opened), "Jump rebid", hcp(15) & points(18) & cards(opened, 6) & good(opened), INVITING)
    yield Rule("X", "Takeout", hcp(18) & cards(theirs, 0, 3), TAKEOUT)


@CHAPTER.after("1x (X) 2NT", shown="1H (X) 2NT")
def after_two_notrump(now: Situation) -> Rules:
    """After 2NT over their double"""
    suit = now.opening.strain
    if suit in MAJORS:
        yield Rule(game_in(suit), "Enough for game", points_for(suit, 15, 19))
        yield Rule(bid(3, suit), "A minimum", points_for(suit, 0, 14))
    else:
        yield Rule("3NT", "Enough for game", hcp(14, 19) & NO_SHORTAGE)
        yield Rule(bid(3, suit), "A minimum", hcp(0, 14))


@CHAPTER.after("1x P (X)", "(1x) 1x P (X)", shown="1H P (X)")
def after_a_balancing_double(now: Situation) -> Rules:
    """When partner passes and they double"""
    mine = now.last_bid.strain
    yield Rule("XX", "A maximum", hcp(19), UNDERSTOOD)
    for suit in now.unbid:
        if now.level(suit) == 1 or outranks(mine, suit):
            yield Rule(now.cheapest(suit), "A second suit", cards(mine, 5) & cards(suit, 5))
    yield Rule(bid(3, mine), "Jump rebid", hcp(16) & cards(mine, 7))
    yield Rule(bid(2, mine), "Rebid", hcp(12) & cards(mine, 6) & good(mine))
