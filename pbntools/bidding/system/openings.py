"""Majors have five cards, 1NT is 15-17, and 2♣ is the one strong opening."""

from pbntools.bidding.chapter import Chapter
from pbntools.bidding.hands.measures import RULE_OF_FIFTEEN, RULE_OF_TWENTY, TOP_HONOURS
from pbntools.bidding.hands.needs import Need
from pbntools.bidding.hands.terms import (
    ANY_HAND,
    BALANCED,
    all_of,
    cards,
    count,
    decent,
    fair,
    good,
    hcp,
    longer,
    longest,
    points,
    strong,
)
from pbntools.bidding.rule import ARTIFICIAL, FORCING, Rule, Rules, Trait
from pbntools.bidding.situation import Situation
from pbntools.bidding.strains import CLUBS, DIAMONDS, DOWNWARD, HEARTS, MAJORS, SPADES, bid

CHAPTER = Chapter("Opening bids", __doc__)


@CHAPTER.after("", shown=", P, (P) P")
def openings(now: Situation) -> Rules:
    """The first bid

    Third seat may open a little light with a good suit. Fourth seat passes a close hand that is short of spades.
    """
    seat = len(now.calls) + 1
    yield Rule("1NT", "Opening", hcp(15, 17) & BALANCED)
    yield Rule("2NT", "Opening", hcp(20, 21) & BALANCED)
    yield Rule("3NT", "Opening", hcp(25, 27) & BALANCED)
    long_major = (cards(SPADES, 5) & good(SPADES)) | (cards(HEARTS, 5) & good(HEARTS))
    tricks = hcp(19) & ((points(22) & long_major) | points(23))
    strength = hcp(22) | tricks.called("19+ with long suits to make up the rest")
    yield Rule("2C", "Strong and artificial", strength, FORCING, ARTIFICIAL)
    yield from _one_of_a_suit(_opening_values(seat))
    if seat == 3:
        for suit in DOWNWARD:
            yield Rule(bid(1, suit), "Light third-seat opening", hcp(10, 11) & cards(suit, 5, 5) & fair(suit))
    if seat < 4:
        yield from _pre_empts(now, seat)
    yield Rule("Pass", "Too weak to open", ANY_HAND)


def _opening_values(seat: int) -> Need:
    shapely = hcp(10) & count(RULE_OF_TWENTY, 20)
    if seat == 4:
        return (hcp(12, 21) | (hcp(10, 11) & count(RULE_OF_FIFTEEN, 15))).called(
            "12-21 HCP (10 will do if HCP and spades make 15)"
        )
    return (hcp(12) | shapely).called("12-21 HCP (10 will do by the rule of 20)")


def _one_of_a_suit(values: Need) -> Rules:
    for major in MAJORS:
        yield Rule(bid(1, major), "Opening", values & cards(major, 5) & longest(major))
    diamonds = (cards(DIAMONDS, 4) & longest(DIAMONDS, CLUBS)) | longer(DIAMONDS, CLUBS)
    yield Rule("1D", "Opening", values & cards(DIAMONDS, 3) & diamonds.called("the longer minor (or 4-4 or 5-5)"))
    yield Rule("1C", "Opening", values & cards(CLUBS, 3))


def _pre_empts(now: Situation, seat: int) -> Rules:
    for suit in DOWNWARD:
        quality = fair(suit) if now.vulnerable else decent(suit)
        yield Rule(bid(4, suit), "Pre-empt", hcp(5, 11) & cards(suit, 8) & fair(suit), Trait.PRE_EMPTIVE)
        if suit in MAJORS:
            solid = count(TOP_HONOURS[suit], 3).called(f"the top three {suit}")
            yield Rule(bid(4, suit), "Pre-empt", hcp(9, 11) & cards(suit, 7) & solid, Trait.PRE_EMPTIVE)
        seven = cards(suit, 7) & (good(suit) if now.vulnerable else quality)
        yield Rule(bid(3, suit), "Pre-empt", hcp(5, 10) & seven, Trait.PRE_EMPTIVE)
        no_major = all_of(cards(major, 0, 3) for major in MAJORS if major is not suit).called("no side major")
        if seat == 3:
            no_major = ANY_HAND
        if suit is not CLUBS:
            yield Rule(bid(2, suit), "Weak two", hcp(5, 11) & cards(suit, 6, 7) & quality & no_major, Trait.PRE_EMPTIVE)
        elif not now.vulnerable:
            yield Rule("3C", "Pre-empt", hcp(6, 10) & cards(suit, 6) & strong(suit) & no_major, Trait.PRE_EMPTIVE)
