"""Responder bids with 6 points. A new suit forces, except by a passed hand. Raises and notrump bids are limited."""

from pbntools.bidding.chapter import Chapter
from pbntools.bidding.hands.needs import Need
from pbntools.bidding.hands.terms import (
    ANY_HAND,
    BALANCED,
    FLAT,
    NO_MAJOR,
    SHORTAGE,
    all_of,
    cards,
    hcp,
    longer,
    longest,
    points,
    points_for,
    sound,
    strong,
)
from pbntools.bidding.rule import ARTIFICIAL, FORCING, GAME_FORCING, INVITING, Rule, Rules, Trait
from pbntools.bidding.situation import Situation
from pbntools.bidding.strains import CLUBS, DIAMONDS, DOWNWARD, MINORS, bid, game_in, outranks, suits_but

CHAPTER = Chapter("Responding to one of a suit", __doc__)


def new_suit_force(now: Situation) -> tuple[Trait, ...]:
    """The traits of responder's new suit: it is forcing, except by a passed hand."""
    return () if now.passed_hand else (FORCING,)


def suits_at_the_one_level(now: Situation, values: Need) -> Rules:
    """The longest suit first; the higher of two five-card suits, and the lower of two four-card suits."""
    suits = [suit for suit in suits_but(now.opening.strain, *now.their_suits) if now.level(suit) == 1]
    for suit in suits:
        yield Rule(bid(1, suit), "New suit", values & cards(suit, 5) & longest(suit, *suits), *new_suit_force(now))
    for suit in reversed(suits):
        yield Rule(bid(1, suit), "New suit", values & cards(suit, 4), *new_suit_force(now))


def _suits_at_the_two_level(now: Situation, values: Need) -> Rules:
    suits = [suit for suit in DOWNWARD if outranks(now.opening.strain, suit)]
    for suit in suits:
        yield Rule(bid(2, suit), "New suit", values & cards(suit, 5) & longest(suit, *suits), *new_suit_force(now))
    for suit in reversed(suits):
        if suit in MINORS:
            yield Rule(bid(2, suit), "New suit", values & cards(suit, 4), *new_suit_force(now))


def _jump_shifts(now: Situation) -> Rules:
    if not now.passed_hand:
        for suit in suits_but(now.opening.strain):
            needs = hcp(15) & points(17) & cards(suit, 5) & strong(suit)
            yield Rule(now.jump(suit), "Jump shift, a slam try", needs, GAME_FORCING)


def _longer_suit_first(now: Situation) -> Rules:
    """With values for game, responder can afford to bid a long suit before a four-card major."""
    for suit in DOWNWARD:
        if outranks(now.opening.strain, suit):
            length = cards(suit, 5) & all_of(longer(suit, other) for other in suits_but(suit, now.opening.strain))
            yield Rule(
                bid(2, suit),
                "New suit",
                hcp(12) & length.called(f"5+ {suit}, longer than any other suit"),
                *new_suit_force(now),
            )


@CHAPTER.after("1M", shown="1H, 1S")
def to_a_major(now: Situation) -> Rules:
    """Responding to 1♥ or 1♠

    With three trumps and values for game, responder bids a new suit first.
    """
    major = now.opening.strain
    if not now.passed_hand:
        fit = hcp(11) & points_for(major, 13) & cards(major, 4)
        yield Rule("2NT", "Jacoby, a raise to game or more", fit, GAME_FORCING, ARTIFICIAL)
    yield from _jump_shifts(now)
    yield Rule(game_in(major), "Pre-emptive raise", hcp(3, 9) & cards(major, 5) & SHORTAGE)
    at_most = ANY_HAND if now.passed_hand else (hcp(0, 10) | points_for(major, 0, 12)).called("too weak to force game")
    limit = points_for(major, 10) & at_most
    yield Rule(bid(3, major), "Limit raise", hcp(8, 12) & limit & cards(major, 4), INVITING)
    yield Rule(bid(3, major), "Limit raise", hcp(8, 12) & limit & points_for(major, 11) & cards(major, 3), INVITING)
    single = hcp(6, 7) | (hcp(4, 7) & points_for(major, 6)) | (hcp(8, 11) & points_for(major, 0, 10))
    yield Rule(bid(2, major), "Raise", single.called("6-10 points") & cards(major, 3))
    yield from _longer_suit_first(now)
    yield from suits_at_the_one_level(now, sound(6))
    if now.passed_hand:
        yield Rule("2NT", "Invites 3NT", hcp(11, 12) & BALANCED, INVITING)
    else:
        yield Rule("3NT", "Natural", hcp(15, 17) & BALANCED & cards(major, 2, 2))
    yield from _suits_at_the_two_level(now, sound(11))
    yield Rule("2C", "Too strong for anything else", hcp(11) & cards(CLUBS, 3), *new_suit_force(now))
    yield Rule("1NT", "No fit, and too weak for the two level", hcp(6, 12))
    yield Rule("Pass", "Too weak to respond", hcp(0, 5))


@CHAPTER.after("1m", shown="1C, 1D")
def to_a_minor(now: Situation) -> Rules:
    """Responding to 1♣ or 1♦

    A major comes before a raise. No raise is forcing.
    """
    minor = now.opening.strain
    support = cards(minor, 4 if minor is DIAMONDS else 5)
    yield from _jump_shifts(now)
    yield from _longer_suit_first(now)
    if now.passed_hand:
        yield Rule("2NT", "Invites 3NT", hcp(11, 12) & BALANCED & NO_MAJOR, INVITING)
    else:
        yield Rule("2NT", "Natural", hcp(13, 15) & BALANCED & NO_MAJOR, GAME_FORCING)
        yield Rule("3NT", "Natural", hcp(16, 18) & BALANCED & NO_MAJOR)
    yield Rule(bid(3, minor), "Limit raise", hcp(10, 12) & points(11) & support & NO_MAJOR, INVITING)
    yield from suits_at_the_one_level(now, sound(6))
    yield from _suits_at_the_two_level(now, sound(11))
    yield Rule("1NT", "Natural", hcp(6, 10) & BALANCED & cards(minor, 0, 4))
    yield Rule(bid(2, minor), "Raise", hcp(5, 10) & points(6) & support)
    yield Rule("1NT", "No fit, and too weak for the two level", hcp(6, 10))
    yield Rule("1NT", "Natural", hcp(11, 11) & FLAT)
    other = DIAMONDS if minor is CLUBS else CLUBS
    yield Rule(now.cheapest(other), "Too strong for anything else", hcp(11) & cards(other, 3), *new_suit_force(now))
    yield Rule("3NT", "Too strong for a raise", hcp(13, 18) & cards(minor, 5))
    yield Rule("Pass", "Too weak to respond", hcp(0, 5))
