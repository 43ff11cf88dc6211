"""2♣ shows 22 points or as many tricks. The bidding stops short of game only after opener's rebid of 2NT."""

from pbntools.bidding.chapter import Chapter
from pbntools.bidding.hands.terms import ANY_HAND, BALANCED, cards, fair, good, hcp, longest, sound, strong
from pbntools.bidding.natural.values import their_suits_stopped
from pbntools.bidding.rule import ARTIFICIAL, FORCING, GAME_FORCING, Rule, Rules
from pbntools.bidding.situation import Situation
from pbntools.bidding.strains import DOWNWARD, MAJORS, MINORS, NOTRUMP, bid, game_in, suits_but

CHAPTER = Chapter("The strong 2♣", __doc__)


@CHAPTER.after("2C (X)?", shown="2C")
def responses(now: Situation) -> Rules:
    """Responding to 2♣"""
    for major in MAJORS:
        yield Rule(bid(2, major), "Positive", sound(8) & cards(major, 5) & fair(major) & longest(major), GAME_FORCING)
    for minor in MINORS:
        yield Rule(bid(3, minor), "Positive", hcp(8) & cards(minor, 5) & good(minor) & longest(minor), GAME_FORCING)
    yield Rule("2NT", "Positive", hcp(8) & BALANCED, GAME_FORCING)
    yield Rule("2D", "Waiting", ANY_HAND, FORCING, ARTIFICIAL)


@CHAPTER.after("2C (X)? 2D (X)?", shown="2C 2D")
def rebids(now: Situation) -> Rules:
    """Opener after 2♦

    Over 2NT or 3NT, responder bids as if that had been the opening.
    """
    for major in MAJORS:
        yield Rule(bid(2, major), "Natural", cards(major, 5) & strong(major) & longest(major), GAME_FORCING)
    yield Rule("2NT", "Natural", hcp(22, 24) & BALANCED)
    yield Rule("3NT", "Natural", hcp(25) & BALANCED)
    for suit in DOWNWARD:
        yield Rule(now.cheapest(suit), "Natural", cards(suit, 5) & longest(suit), GAME_FORCING)
    yield Rule("2NT", "A three-suiter, treated as balanced", hcp(0, 24))
    yield Rule("3NT", "A three-suiter, treated as balanced", ANY_HAND)


@CHAPTER.after("2C (X)? 2D (X)? 2M", shown="2C 2D 2S")
def second_responses(now: Situation) -> Rules:
    """Responder after opener's major

    The slower raise is the stronger.
    """
    major = now.last_bid.strain
    yield Rule(bid(3, major), "Raise, with hope of slam", hcp(5) & cards(major, 3))
    yield Rule(game_in(major), "Raise, with no hope of slam", hcp(0, 4) & cards(major, 3))
    for suit in suits_but(major):
        yield Rule(now.cheapest(suit), "Natural", hcp(5) & cards(suit, 5) & longest(suit))
    yield Rule("2NT", "No fit, and no suit to show", ANY_HAND)


@CHAPTER.after("2C (2x/3x)", shown="2C (2S)")
def after_an_overcall(now: Situation) -> Rules:
    """When they overcall 2♣"""
    for suit in suits_but(now.last_bid.strain):
        yield Rule(now.cheapest(suit), "Positive", hcp(6) & cards(suit, 5) & fair(suit) & longest(suit), GAME_FORCING)
    yield Rule(now.cheapest(NOTRUMP), "Positive", hcp(7) & their_suits_stopped(now), GAME_FORCING)
    yield Rule("Pass", "Waiting", ANY_HAND)
