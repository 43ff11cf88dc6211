"""Opener's second bid tells the strength: a minimum of up to 15 points, a medium 16-18, or a maximum 19-21."""

from pbntools.bidding.chapter import Chapter
from pbntools.bidding.hands.measures import SUIT_HCP
from pbntools.bidding.hands.needs import Need
from pbntools.bidding.hands.terms import (
    ANY_HAND,
    BALANCED,
    NO_SHORTAGE,
    SHORTAGE,
    all_of,
    cards,
    count,
    good,
    hcp,
    longer,
    longest,
    points,
    points_for,
    sound,
    stopper,
    strong,
)
from pbntools.bidding.natural.values import their_suits_stopped
from pbntools.bidding.rule import ARTIFICIAL, FORCING, GAME_FORCING, INVITING, SIGN_OFF, Rule, Rules, Trait
from pbntools.bidding.situation import Situation
from pbntools.bidding.strains import MAJORS, MINORS, bid, game_in, outranks, suits_but
from pbntools.engine.calls import Strain

CHAPTER = Chapter("Opener's rebid", __doc__)


def _raises(now: Situation, suit: Strain, trumps: int) -> Rules:
    support = cards(suit, trumps)
    if suit in MAJORS:
        yield Rule(game_in(suit), "Raise to game", points_for(suit, 20) & support)
        yield Rule(now.jump(suit), "Jump raise", points_for(suit, 17, 19) & support, INVITING)
    else:
        yield Rule(now.jump(suit), "Jump raise", hcp(16, 18) & support, INVITING)
    yield Rule(now.cheapest(suit), "Raise", hcp(0, 15) & points_for(suit, 0, 18) & support)


def _strong_second_suits(now: Situation) -> Rules:
    """A reverse or a jump shift."""
    first = now.opening.strain
    for suit in now.unbid:
        if now.level(suit) == 2 and outranks(suit, first):
            shape = cards(suit, 4) & longer(first, suit)
            yield Rule(bid(2, suit), "Reverse", sound(17) & shape, FORCING)
        elif now.level(suit) <= 2:
            yield Rule(now.jump(suit), "Jump shift", sound(19) & cards(suit, 4), GAME_FORCING)


def _own_suit_with_extras(now: Situation) -> Rules:
    first = now.opening.strain
    if first in MAJORS:
        yield Rule(game_in(first), "To play", hcp(15) & points(20) & cards(first, 6))
    else:
        yield Rule("3NT", "A long suit, to play", hcp(18) & cards(first, 6) & their_suits_stopped(now))
    yield Rule(bid(3, first), "Jump rebid", hcp(15) & points(17) & cards(first, 6), INVITING)


def _no_second_five(now: Situation) -> Need:
    return all_of(cards(suit, 0, 4) for suit in now.unbid).called("no second five-card suit")


def _lower_second_suits(now: Situation) -> Rules:
    first = now.opening.strain
    for suit in now.unbid:
        if outranks(first, suit):
            yield Rule(bid(2, suit), "A second suit", hcp(0, 18) & cards(suit, 4) & longest(suit, *now.unbid))


@CHAPTER.after("1x (X/1x)? 1x (X)?", shown="1D 1H, 1H 1S")
def after_a_suit_at_the_one_level(now: Situation) -> Rules:
    """After a new suit at the one level"""
    first, response = now.opening.strain, now.last_bid.strain
    stopped = their_suits_stopped(now)
    if response in MAJORS:
        yield from _raises(now, response, 3 if now.partner.promised[response] >= 5 else 4)
    yield Rule("2NT", "Too strong to open 1NT", hcp(18, 19) & BALANCED & stopped, INVITING)
    yield from _strong_second_suits(now)
    for suit in reversed(now.unbid):
        yield Rule(bid(1, suit), "A second suit", hcp(0, 18) & cards(suit, 4))
    if response in MINORS:
        yield from _raises(now, response, 4)
    yield Rule("1NT", "Too weak to open 1NT", hcp(11, 14) & BALANCED & stopped)
    yield from _own_suit_with_extras(now)
    yield Rule(bid(2, first), "Rebid", hcp(0, 13) & cards(first, 6) & _no_second_five(now))
    yield from _lower_second_suits(now)
    yield Rule(bid(2, first), "Rebid", hcp(0, 15) & cards(first, 6))
    yield Rule("2NT", "Natural", hcp(18), INVITING)
    if now.doubled:
        yield Rule("Pass", "Need not bid over the double", ANY_HAND)
    yield Rule(bid(2, response), "Raise with three good trumps", hcp(0, 15) & cards(response, 3) & SHORTAGE)
    yield Rule(bid(2, first), "Rebid, with nothing better", hcp(0, 14) & cards(first, 5) & strong(first))
    yield Rule("1NT", "Nothing better", hcp(0, 15))
    yield Rule(bid(2, first), "Rebid, with nothing better", hcp(0, 17) & cards(first, 5))
    yield Rule("1NT", "Nothing better", hcp(16, 17))


def _new_suit_at_the_two_level(now: Situation) -> bool:
    response = now.last_bid.strain
    return (
        response is not now.opening.strain
        and not (now.partner.said(GAME_FORCING) or now.partner.said(ARTIFICIAL))
        and now.partner.hcp.low >= 9
    )


@CHAPTER.after("1x (1x/2x)? 2x (X)?", when=_new_suit_at_the_two_level, shown="1S 2C, 1S 2H")
def after_a_suit_at_the_two_level(now: Situation) -> Rules:
    """After a new suit at the two level

    Responder will bid again, so opener need not jump. Anything beyond two of opener's suit, except a raise or 2NT,
    shows enough for game.
    """
    first, response = now.opening.strain, now.last_bid.strain
    force = (FORCING,) if now.partner.said(FORCING) and not now.contested else ()
    stopped = their_suits_stopped(now)
    if response in MAJORS:
        yield Rule(game_in(response), "Raise to game", points_for(response, 15, 19) & cards(response, 3))
        yield Rule(bid(3, response), "Raise", points_for(response, 0, 14) & cards(response, 3))
        slam = points_for(response, 20) & cards(response, 3)
        yield Rule("4NT", "Blackwood, asking for aces", slam, FORCING, ARTIFICIAL, Trait.ASKS_ACES)
    yield Rule("3NT", "Too strong to open 1NT", hcp(18, 19) & BALANCED & stopped)
    yield Rule(now.jump(first), "Jump rebid", hcp(15) & cards(first, 6) & good(first), GAME_FORCING)
    for suit in now.unbid:
        if now.level(suit) == 2 and outranks(first, suit):
            yield Rule(bid(2, suit), "A second suit", cards(suit, 4), *force)
        else:
            yield Rule(now.cheapest(suit), "A second suit, with extra values", hcp(15) & cards(suit, 4), GAME_FORCING)
    yield Rule(now.cheapest(first), "Rebid", cards(first, 6), *force)
    if response in MINORS:
        yield Rule(bid(3, response), "Raise", cards(response, 4), *force)
    yield Rule("3NT", "Extra values", hcp(15, 17) & NO_SHORTAGE & stopped)
    guarded = stopper(*now.unbid, *now.their_suits)
    yield Rule("2NT", "Too weak to open 1NT", hcp(13, 14) & BALANCED & guarded, *force)
    yield Rule(now.cheapest(first), "Rebid, with nothing better", cards(first, 5), *force)
    yield Rule("2NT", "Too weak to open 1NT", hcp(0, 14) & stopped, *force)


@CHAPTER.after("1x 1NT", shown="1H 1NT")
def after_one_notrump(now: Situation) -> Rules:
    """After a response of 1NT"""
    first = now.opening.strain
    yield Rule("3NT", "To play", hcp(19) & NO_SHORTAGE & cards(first, 0, 5))
    yield Rule("2NT", "Invites 3NT", hcp(17, 18) & BALANCED, INVITING)
    yield from _strong_second_suits(now)
    yield from _own_suit_with_extras(now)
    yield Rule("Pass", "A balanced minimum", hcp(0, 15) & BALANCED)
    yield Rule(bid(2, first), "Rebid", hcp(0, 13) & cards(first, 6) & _no_second_five(now))
    yield from _lower_second_suits(now)
    yield Rule(bid(2, first), "Rebid", hcp(0, 15) & cards(first, 6))
    yield Rule("3NT", "To play", hcp(19))
    yield Rule("2NT", "Invites 3NT", hcp(17, 18), INVITING)


@CHAPTER.after("1H 2H", "1S 2S", shown="1S 2S")
def after_a_raise(now: Situation) -> Rules:
    """After a single raise"""
    major = now.opening.strain
    yield Rule(game_in(major), "To play", points_for(major, 20, 25), SIGN_OFF)
    trying = points_for(major, 18, 19) | hcp(16, 17)
    for suit in reversed(suits_but(major)):
        yield Rule(now.cheapest(suit), "Tries for game", trying & cards(suit, 4), FORCING, INVITING)
    yield Rule(bid(3, major), "Invites game", trying, INVITING)
    yield Rule("Pass", "Too weak for game", points_for(major, 0, 17))


def _jacoby(now: Situation) -> bool:
    return now.partner.said(ARTIFICIAL)


@CHAPTER.after("1M 2NT", when=_jacoby, shown="1H 2NT")
def after_jacoby(now: Situation) -> Rules:
    """After Jacoby 2NT"""
    major = now.opening.strain
    for suit in suits_but(major):
        yield Rule(bid(4, suit), "A second suit", cards(suit, 5) & good(suit), FORCING)
    for suit in suits_but(major):
        yield Rule(bid(3, suit), "Shows a short suit", cards(suit, 0, 1), FORCING, ARTIFICIAL)
    yield Rule(bid(3, major), "A maximum with no short suit", hcp(16) & points(18), FORCING)
    yield Rule("3NT", "A medium hand with no short suit", sound(15), FORCING, ARTIFICIAL)
    yield Rule(game_in(major), "A minimum with no short suit", ANY_HAND)


@CHAPTER.after("1H 2H 2S/3m (X)?", "1S 2S 3m/3H (X)?", shown="1S 2S 3D")
def after_a_game_try(now: Situation) -> Rules:
    """Responder after a try for game

    Honours or shortness in opener's second suit are worth more than elsewhere.
    """
    major, second = now.opening.strain, now.last_bid.strain
    help_there = (count(SUIT_HCP[second], 3) | cards(second, 0, 1)).called(f"help in {second}")
    yield Rule(game_in(major), "Accepts", points_for(major, 9) | (points_for(major, 7) & help_there))
    yield Rule(bid(3, major), "Declines", ANY_HAND, SIGN_OFF)
