"""A pre-empt tells the whole story, so partner decides. A raise is to play, and the pre-emptor does not bid again."""

from pbntools.bidding.chapter import Chapter
from pbntools.bidding.hands.measures import ACE_OR_KING, TOP_HONOURS
from pbntools.bidding.hands.terms import ANY_HAND, NOT_FLAT, SHORTAGE, cards, count, good, hcp, longest, points_for
from pbntools.bidding.natural.values import fit
from pbntools.bidding.rule import ARTIFICIAL, FORCING, SIGN_OFF, Rule, Rules, Trait
from pbntools.bidding.situation import Situation
from pbntools.bidding.strains import MAJORS, MINORS, bid, game_in, suits_but

CHAPTER = Chapter("After a pre-empt", __doc__)


def _pre_empted(now: Situation) -> bool:
    return now.ours and now.partner.said(Trait.PRE_EMPTIVE) and now.last_bid.level <= 3


@CHAPTER.after("...", when=_pre_empted, shown="2H, 3D, (1D) 2S")
def responses(now: Situation) -> Rules:
    """Responding to a weak two, a three-bid or a jump overcall

    A weak hand raises to the level of the side's trumps: nine for three, ten for four.
    """
    suit, level = now.last_bid.strain, now.last_bid.level
    if suit in MAJORS:
        yield Rule(game_in(suit), "To make", points_for(suit, 16, 20) & fit(now, suit), SIGN_OFF)
        yield Rule(game_in(suit), "Furthers the pre-empt", hcp(0, 15) & fit(now, suit, 10), SIGN_OFF)
    no_fit = cards(suit, 0, 2) if suit in MAJORS else ANY_HAND
    for other in suits_but(suit, *now.their_suits):
        if now.level(other) <= 3 and (other in MAJORS or level == 2):
            length = cards(other, 5 if other in MAJORS else 6) & good(other) & longest(other) & no_fit
            yield Rule(now.cheapest(other), "New suit", hcp(15) & length, FORCING)
    if suit in MINORS:
        if not now.vulnerable:
            yield Rule(game_in(suit), "Furthers the pre-empt", hcp(0, 12) & fit(now, suit, 11) & SHORTAGE, SIGN_OFF)
        yield Rule(bid(4, suit), "Furthers the pre-empt", hcp(3, 11) & fit(now, suit, 10) & NOT_FLAT, SIGN_OFF)
    if level == 2:
        values = (hcp(15) | (hcp(12) & points_for(suit, 15))).called("15+ points")
        support = (cards(suit, 2) | hcp(18)).called("two trumps unless very strong")
        yield Rule("2NT", "Asks for a feature", values & support, FORCING, ARTIFICIAL, Trait.ASKS_FEATURE)
        yield Rule(bid(3, suit), "Furthers the pre-empt", hcp(5, 14) & cards(suit, 3) & NOT_FLAT, SIGN_OFF)


@CHAPTER.after("...", when=lambda now: now.ours and now.partner.said(Trait.ASKS_FEATURE), shown="2H 2NT")
def features(now: Situation) -> Rules:
    """Answering 2NT"""
    suit = now.me.bids[0].strain
    yield Rule(bid(3, suit), "A minimum", hcp(5, 8))
    for other in reversed(suits_but(suit)):
        feature = count(ACE_OR_KING[other], 1).called(f"the ace or king of {other}")
        yield Rule(bid(3, other), "A maximum with a feature", hcp(9, 11) & feature, FORCING, ARTIFICIAL)
    yield Rule("3NT", "A maximum with no side ace or king", ANY_HAND)


def _new_suit(now: Situation) -> bool:
    return now.ours and now.me.said(Trait.PRE_EMPTIVE) and now.partner.said(FORCING) and bool(now.partner.named)


@CHAPTER.after("... 2x/3x (X)?", when=_new_suit, shown="2H 2S")
def after_a_new_suit(now: Situation) -> Rules:
    """Answering a new suit"""
    suit = now.last_bid.strain
    support = cards(suit, 3) | (cards(suit, 2) & count(TOP_HONOURS[suit], 1))
    yield Rule(now.cheapest(suit), "Raise", support.called("three cards, or two with an honour"))
    mine = now.me.bids[0].strain
    yield Rule("3NT", "A solid suit", count(TOP_HONOURS[mine], 3).called(f"the top three {mine}"))
    yield Rule(now.cheapest(mine), "No support", ANY_HAND)
