"""The partner of an overcaller is the advancer. Only a bid of the opponents' suit is forcing."""

from pbntools.bidding.chapter import Chapter
from pbntools.bidding.hands.terms import ANY_HAND, NOT_FLAT, cards, good, hcp, longest, points_for
from pbntools.bidding.natural.values import their_suits_stopped
from pbntools.bidding.rule import ARTIFICIAL, FORCING, GAME_FORCING, INVITING, SIGN_OFF, Rule, Rules, Trait
from pbntools.bidding.situation import Situation
from pbntools.bidding.strains import CLUBS, MAJORS, MINORS, NOTRUMP, bid, game_in
from pbntools.bidding.system.notrump import stayman
from pbntools.engine.calls import PASS, Bid

CHAPTER = Chapter("After partner overcalls", __doc__)


def _overcalled(now: Situation) -> bool:
    if now.me.has_acted or now.partner.last is PASS or now.partner.said(Trait.PRE_EMPTIVE):
        return False
    return bool(now.partner.named) and now.last_bid.level <= 2


@CHAPTER.after("(1x) P? (*)? 1x/2x (*)?", when=_overcalled, shown="(1D) 1S, (1S) 2C")
def after_an_overcall(now: Situation) -> Rules:
    """After an overcall"""
    suit, level = now.partner.named[0], now.partner.bids[0].level
    support, stopped = cards(suit, 3), their_suits_stopped(now)
    extra = 2 if level == 1 else 0
    cue = now.cue_bid
    if suit in MAJORS:
        yield Rule(game_in(suit), "Pre-emptive raise", hcp(0, 9) & cards(suit, 5) & NOT_FLAT)
        if cue and cue.height < Bid(3, suit).height:
            yield Rule(cue, "Cue bid, a good raise", hcp(10) & points_for(suit, 12) & support, FORCING, ARTIFICIAL)
        else:
            yield Rule(game_in(suit), "To play", points_for(suit, 13 + extra) & support)
        if now.level(suit) == 2:
            yield Rule(bid(3, suit), "Jump raise", points_for(suit, 9, 12) & cards(suit, 4) & NOT_FLAT, INVITING)
        values = points_for(suit, 2 + 2 * now.level(suit))
        yield Rule(now.cheapest(suit), "Raise", hcp(4) & values & support)
    for other in now.unbid:
        if other in MAJORS and now.level(other) <= 2:
            length = cards(other, 5) & longest(other)
            yield Rule(now.cheapest(other), "New suit", hcp(6 + 2 * now.level(other), 14) & length)
    yield Rule("3NT", "To play", hcp(13 + extra, 19) & stopped)
    yield Rule(cue, "Cue bid, a strong hand", hcp(13 + extra), FORCING, ARTIFICIAL)
    yield Rule("2NT", "Invites 3NT", hcp(11 + extra, 12 + extra) & stopped, INVITING)
    if suit in MINORS and now.level(suit) <= 3:
        yield Rule(now.cheapest(suit), "Raise", hcp(2 + 2 * now.level(suit), 14) & support)
    yield Rule("1NT", "Natural", hcp(9, 12) & stopped)
    for other in now.unbid:
        if other in MINORS and now.level(other) <= 2:
            yield Rule(now.cheapest(other), "New suit", hcp(9, 14) & cards(other, 5) & good(other))


def _cue_bid_made(now: Situation) -> bool:
    return now.partner.said(ARTIFICIAL) and now.partner.said(FORCING) and now.last_bid.level <= 3


@CHAPTER.after("(1x) P? (*)? 1x/2x (*)? 2x/3x (X)?", when=_cue_bid_made, shown="(1D) 1S 2D")
def after_a_cue_bid(now: Situation) -> Rules:
    """The overcaller after a cue bid"""
    for suit in now.me.named[:1]:
        if suit in MAJORS:
            yield Rule(game_in(suit), "A good overcall", points_for(suit, 15))
        else:
            yield Rule(now.cheapest(NOTRUMP), "Natural", hcp(11) & their_suits_stopped(now))
        if suit in MAJORS and now.level(suit) == 2:
            yield Rule(bid(3, suit), "Invites game", points_for(suit, 14, 14), INVITING)
        yield Rule(now.cheapest(suit), "Nothing more to show", ANY_HAND)


@CHAPTER.after("(1x) P? (*)? 1NT (X)?", "(2x) P? 2NT", when=lambda now: now.partner_bid_notrump, shown="(1H) 1NT")
def after_a_notrump_overcall(now: Situation) -> Rules:
    """After an overcall in notrump

    Stayman applies, but transfers do not.
    """
    level, game = now.last_bid.level + 1, 25 - now.partner.hcp.low
    majors = [major for major in MAJORS if major in now.unbid]
    for major in majors:
        yield Rule(game_in(major), "To play", points_for(major, game + 1, game + 7) & cards(major, 6), SIGN_OFF)
        yield Rule(bid(3, major), "A choice of games", hcp(game - 1) & cards(major, 5), GAME_FORCING)
    for major in majors:
        yield stayman(level, hcp(game - 2) & cards(major, 4))
    for suit in now.unbid:
        if suit is not CLUBS:
            yield Rule(bid(2, suit), "To play", hcp(0, game - 2) & cards(suit, 5) & longest(suit), SIGN_OFF)
