"""What to do when a contract is doubled or redoubled."""

from pbntools.bidding.chapter import Chapter
from pbntools.bidding.hands.terms import ANY_HAND, cards, hcp, longest
from pbntools.bidding.natural.values import GAME, together
from pbntools.bidding.rule import FORCING, PENALTY, SIGN_OFF, TAKEOUT, UNDERSTOOD, Rule, Rules, Trait
from pbntools.bidding.situation import Situation
from pbntools.bidding.strains import NOTRUMP, suits_but
from pbntools.engine.calls import REDOUBLE

CHAPTER = Chapter("Judgement: after a double", __doc__)


def _in_trouble(now: Situation) -> bool:
    if not now.doubled or now.last_bid.level > 2:
        return False
    if now.ours:
        for_penalties = now.rho.said(PENALTY) or now.lho.said(PENALTY)
        return for_penalties and now.last_bid.strain is NOTRUMP and REDOUBLE not in now.since
    return REDOUBLE in now.since and now.balancing and (now.me.said(TAKEOUT) or now.partner.ever_said(TAKEOUT))


@CHAPTER.after("...", when=_in_trouble, shown="(1H) 1NT (X), (1H) X (XX) P")
def running(now: Situation) -> Rules:
    """When we are doubled in notrump, or they redouble our takeout double"""
    suits = now.cheapest_first(suits_but(*now.their_suits))
    weak = hcp(0, 7) if now.ours and now.partner.has_acted else ANY_HAND
    for suit in suits:
        yield Rule(now.cheapest(suit), "Runs to a long suit", weak & cards(suit, 5) & longest(suit, *suits), SIGN_OFF)
    if not now.ours:
        for suit in suits:
            yield Rule(now.cheapest(suit), "Runs to the best suit", longest(suit, *suits))


def _doubled_for_penalties(now: Situation) -> bool:
    if not (now.ours and now.doubled) or now.last_bid.strain is NOTRUMP:
        return False
    return now.rho.said(PENALTY) or now.lho.said(PENALTY) or now.last_bid.level >= 4


@CHAPTER.after("...", when=_doubled_for_penalties, shown="1S (X) P, 1S 4S (X)")
def redoubling(now: Situation) -> Rules:
    """When our suit is doubled for penalties"""
    suit = now.last_bid.strain
    if now.last_bid.level >= 4:
        yield Rule("XX", "To play", together(now, suit, GAME[suit] + 4), PENALTY, UNDERSTOOD)
    else:
        yield Rule("XX", "Asks partner to try another suit", cards(suit, 0, 1), FORCING, Trait.RESCUE, UNDERSTOOD)


@CHAPTER.after("...", when=lambda now: now.ours and now.partner.said(Trait.RESCUE), shown="1S (X) P XX")
def rescuing(now: Situation) -> Rules:
    """After partner's redouble for rescue"""
    suits = suits_but(now.last_bid.strain, *now.their_suits)
    for suit in now.cheapest_first(suits):
        yield Rule(now.cheapest(suit), "Best other suit", longest(suit, *suits), SIGN_OFF)
