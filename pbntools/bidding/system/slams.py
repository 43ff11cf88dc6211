"""A slam takes about 33 points and three aces. 4NT asks for aces, unless it raises partner's notrump."""

from math import ceil

from pbntools.bidding.chapter import Chapter
from pbntools.bidding.hands.measures import ACES, KINGS, TOP_HONOURS, Measure
from pbntools.bidding.hands.needs import Need
from pbntools.bidding.hands.terms import ANY_HAND, count, points_for
from pbntools.bidding.natural.our_position import playable_suits
from pbntools.bidding.natural.values import GRAND_SLAM, fit, likely_fit, together
from pbntools.bidding.rule import ARTIFICIAL, FORCING, SIGN_OFF, Rule, Rules, Trait
from pbntools.bidding.situation import Situation
from pbntools.bidding.strains import CLUBS, MAJORS, NOTRUMP, bid
from pbntools.engine.calls import BIDS, PASS, Bid

CHAPTER = Chapter("Slam conventions", __doc__)


def _step(call: Bid, steps: int) -> Bid | None:
    height = call.height + steps
    return BIDS[height] if height < len(BIDS) else None


def _asked(now: Situation) -> bool:
    return now.ours and (now.partner.said(Trait.ASKS_ACES) or now.partner.said(Trait.ASKS_KINGS))


@CHAPTER.after("...", when=_asked, shown="1S 3S 4NT, 1NT 4C, 1S 3S 4NT 5D 5NT")
def answers(now: Situation) -> Rules:
    """Answering Blackwood or Gerber"""
    measure = ACES if now.partner.said(Trait.ASKS_ACES) else KINGS
    purpose = f"Shows how many {measure.unit}"
    for held in range(4):
        call = _step(now.last_bid, held + 1)
        needs = count(measure, held, held) if held else count(measure, 0, 0) | count(measure, 4, 4)
        # An answer in a suit of ours may be passed, so it is as good as a natural bid.
        if call and (call.strain is NOTRUMP or call.strain in now.me.suits + now.partner.suits):
            yield Rule(call, purpose, needs, Trait.ANSWER)
        else:
            yield Rule(call, purpose, needs, Trait.ANSWER, ARTIFICIAL)


def _missing_at_most(now: Situation, measure: Measure, missing: int) -> Need:
    """The aces or kings that this hand needs, given the answer to its question."""
    shown = now.partner.bids[-1].height - now.me.bids[-1].height - 1
    return count(measure, 4 - missing - shown)


def _place(now: Situation, level: int, purpose: str, needs: Need) -> Rules:
    """Name the best strain at a level, or pass if partner's answer is that contract."""
    choices = [(suit, fit(now, suit)) for suit in playable_suits(now)]
    choices += [(suit, likely_fit(now, suit)) for suit in playable_suits(now)]
    for strain, length in (*choices, (NOTRUMP, ANY_HAND)):
        call = bid(level, strain)
        if level < 6:
            call = now.last_bid if strain is now.last_bid.strain and now.ours else now.cheapest(strain)
            # 5NT would ask for kings, and so would 5♣ after Gerber.
            if call is bid(5, NOTRUMP):
                continue
            if call is bid(5, CLUBS) and now.me.bids[-1].strain is CLUBS:
                call = now.cheapest(NOTRUMP)
        yield Rule(PASS if call is now.last_bid else call, purpose, needs & length, SIGN_OFF)


def _aces_answered(now: Situation) -> bool:
    return now.me.said(Trait.ASKS_ACES) and now.partner.said(Trait.ANSWER)


@CHAPTER.after("...", when=_aces_answered, shown="1S 3S 4NT 5D")
def after_aces(now: Situation) -> Rules:
    """After the answer about aces

    Asking for kings promises all the aces.
    """
    every_ace = _missing_at_most(now, ACES, 0)
    kings = "5NT" if now.me.bids[-1].strain is NOTRUMP else "5C"
    for suit in playable_suits(now):
        values = fit(now, suit) & together(now, suit, GRAND_SLAM[suit] - 2)
        yield Rule(kings, "Asks for kings", every_ace & values, FORCING, ARTIFICIAL, Trait.ASKS_KINGS)
    yield from _place(now, 6, "Slam, with one ace missing at most", _missing_at_most(now, ACES, 1))
    yield from _place(now, 5, "Stops, with two aces missing", ANY_HAND)


def _kings_answered(now: Situation) -> bool:
    return now.me.said(Trait.ASKS_KINGS) and now.partner.said(Trait.ANSWER)


@CHAPTER.after("...", when=_kings_answered, shown="1S 3S 4NT 5D 5NT 6H")
def after_kings(now: Situation) -> Rules:
    """After the answer about kings"""
    yield from _place(now, 7, "Grand slam, with every ace and king", _missing_at_most(now, KINGS, 0))
    yield from _place(now, 6, "Small slam, with a king missing", ANY_HAND)


@CHAPTER.after("...", when=lambda now: now.partner.said(Trait.INVITES_SLAM) and now.ours, shown="1NT 4NT")
def after_an_invitation(now: Situation) -> Rules:
    """After a raise to 4NT"""
    shown = now.me.points(NOTRUMP)
    maximum = points_for(NOTRUMP, min(ceil(shown.mean), shown.low + 2))
    for major in MAJORS:
        if now.partner.promised[major] >= 4:
            yield Rule(bid(6, major), "Accepts, with a fit", maximum & fit(now, major), SIGN_OFF)
    yield Rule("6NT", "Accepts", maximum, SIGN_OFF)
    yield Rule("Pass", "Declines", ANY_HAND)


@CHAPTER.after("...", when=lambda now: now.partner.said(Trait.ASKS_TRUMPS) and now.ours, shown="1S 3S 5NT")
def grand_slam_force(now: Situation) -> Rules:
    """After a jump to 5NT"""
    ours = now.me.suits + now.partner.suits
    if suit := next((suit for suit in playable_suits(now) if suit in ours), None):
        honours = count(TOP_HONOURS[suit], 2).called("two of the top three trumps")
        yield Rule(bid(7, suit), "Accepts", honours, SIGN_OFF)
        yield Rule(bid(6, suit), "Declines", ANY_HAND, SIGN_OFF)
