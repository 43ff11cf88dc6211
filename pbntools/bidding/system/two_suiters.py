"""Michaels and the unusual 2NT show five cards in each of two suits, and partner picks one."""

from pbntools.bidding.chapter import Chapter
from pbntools.bidding.hands.terms import ANY_HAND, cards, hcp, longest, points_for
from pbntools.bidding.natural.values import GAME, their_suits_stopped, together
from pbntools.bidding.rule import ARTIFICIAL, FORCING, INVITING, Rule, Rules, Trait
from pbntools.bidding.situation import Situation
from pbntools.bidding.strains import DIAMONDS, DOWNWARD, MAJORS, MINORS, bid, game_in

CHAPTER = Chapter("After a two-suited bid", __doc__)


def _two_suits_shown(now: Situation) -> bool:
    return now.partner.said(Trait.TWO_SUITS)


@CHAPTER.after("...", when=_two_suits_shown, shown="(1D) 2D, (1H) 2H, (1S) 2NT")
def after_a_two_suiter(now: Situation) -> Rules:
    """After Michaels or the unusual 2NT"""
    suits = [suit for suit in DOWNWARD if now.partner.promised[suit] >= 5]
    for suit in suits:
        best = longest(suit, *suits)
        if suit in MAJORS:
            yield Rule(game_in(suit), "To play", together(now, suit, GAME[suit]) & cards(suit, 3) & best)
            yield Rule(game_in(suit), "Pre-emptive raise", cards(suit, 5) & best)
            if now.level(suit) == 2:
                yield Rule(bid(3, suit), "Jump preference", points_for(suit, 7) & cards(suit, 4) & best)
    yield Rule("3NT", "To play", hcp(16) & their_suits_stopped(now))
    for suit in suits:
        if suit in MINORS:
            best = longest(suit, *suits)
            yield Rule(game_in(suit), "To play", together(now, suit, GAME[suit] - 2) & cards(suit, 4) & best)
            yield Rule(bid(4, suit), "Pre-emptive raise", points_for(suit, 6) & cards(suit, 5) & best)
    if not now.ours:
        return
    if len(suits) == 1:
        yield Rule(now.cheapest(suits[0]), "Preference", cards(suits[0], 3))
        yield Rule("2NT", "Asks for the minor", cards(suits[0], 0, 2), FORCING, ARTIFICIAL)
    for suit in reversed(suits):
        yield Rule(now.cheapest(suit), "Preference", longest(suit, *suits))


@CHAPTER.after("(1H) P? 2H (X)? 2NT", "(1S) P? 2S (X)? 2NT", shown="(1H) 2H 2NT")
def naming_the_minor(now: Situation) -> Rules:
    """Naming the minor"""
    for minor in MINORS:
        yield Rule(bid(4, minor), "The minor, with a strong hand", hcp(17) & cards(minor, 5), INVITING)
    yield Rule("3D", "The minor", cards(DIAMONDS, 5))
    yield Rule("3C", "The minor", ANY_HAND)
