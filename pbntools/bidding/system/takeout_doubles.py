"""A takeout double asks partner to choose a suit. The cheapest bid may be very weak, so a fair hand jumps."""

from pbntools.bidding.chapter import Chapter
from pbntools.bidding.hands.terms import ANY_HAND, all_of, cards, good, hcp, longest, points, points_for
from pbntools.bidding.natural.values import their_suits_stopped
from pbntools.bidding.rule import ARTIFICIAL, FORCING, GAME_FORCING, INVITING, PENALTY, SIGN_OFF, TAKEOUT, Rule, Rules
from pbntools.bidding.situation import Situation
from pbntools.bidding.strains import MAJORS, MINORS, NOTRUMP, UPWARD, bid, game_in
from pbntools.engine.calls import PASS, REDOUBLE

CHAPTER = Chapter("After partner doubles", __doc__)


def _doubled_for_takeout(now: Situation) -> bool:
    return not now.me.has_acted and now.partner.said(TAKEOUT) and not now.partner.bids and now.last_bid.level <= 2


@CHAPTER.after("(1x/2x) P? (*)? X (*)?", when=_doubled_for_takeout, shown="(1D) X, (1H) X (2H)")
def after_a_takeout_double(now: Situation) -> Rules:
    """After a takeout double

    Unless the next player bids, advancer must answer, even with nothing.
    """
    forced = now.doubled
    extra = max(0, 11 - now.partner.hcp.low)
    stopped = their_suits_stopped(now)
    majors = [major for major in MAJORS if major in now.unbid]
    if now.rho.last is PASS and now.last_bid.strain is not NOTRUMP:
        theirs = now.last_bid.strain
        yield Rule("Pass", "Turns the double into a penalty", hcp(7) & cards(theirs, 5) & good(theirs), PENALTY)
    for major in majors:
        yield Rule(game_in(major), "To play", hcp(9) & points_for(major, 13 + extra, 18) & cards(major, 5))
    game = hcp(12 + extra)
    no_major = all_of(cards(major, 0, 3) for major in majors).called("no unbid major")
    yield Rule("3NT", "To play", hcp(13 + extra, 18) & stopped & no_major)
    yield Rule("2NT", "Invites 3NT", hcp(11 + extra, 12 + extra) & stopped & no_major, INVITING)
    yield Rule(now.cue_bid, "Cue bid, a strong hand", game, GAME_FORCING, ARTIFICIAL)
    for major in majors:
        if now.level(major) <= 2:
            needs = hcp(7) & points(9 + extra) & cards(major, 4) & longest(major, *majors)
            yield Rule(now.jump(major), "Invites game", needs, INVITING)
    yield Rule("1NT", "Natural", hcp(7, 10 + extra) & stopped & no_major)
    for minor in MINORS:
        if minor in now.unbid and now.level(minor) <= 2:
            needs = hcp(9 + extra) & cards(minor, 4) & longest(minor, *now.unbid)
            yield Rule(now.jump(minor), "Invites game", needs, INVITING)
    yield from _best_suit(now, forced=forced)


def _best_suit(now: Situation, *, forced: bool) -> Rules:
    redoubled = now.rho.last is REDOUBLE
    for suit in now.unbid:
        values = ANY_HAND if forced else points(2 + 2 * now.level(suit))
        rivals = [other for other in now.unbid if other in MAJORS or suit in MINORS]
        yield Rule(now.cheapest(suit), "Best suit", values & cards(suit, 4) & longest(suit, *rivals))
    if forced and not redoubled:
        for suit in now.cheapest_first(now.unbid):
            yield Rule(now.cheapest(suit), "Has to bid", longest(suit, *now.unbid))


@CHAPTER.after("(1NT) P? X", shown="(1NT) X")
def after_a_double_of_one_notrump(now: Situation) -> Rules:
    """After a double of 1NT"""
    for suit in UPWARD:
        yield Rule(bid(2, suit), "Too weak to defend", hcp(0, 4) & cards(suit, 5) & longest(suit), SIGN_OFF)
    yield Rule("Pass", "Defends", ANY_HAND)


def _forced_to_answer(now: Situation) -> bool:
    return now.me.said(TAKEOUT) and now.partner.hcp.low <= 3 and now.last_bid.strain is not NOTRUMP


@CHAPTER.after("(1x) P? X 1x/2x", when=_forced_to_answer, shown="(1D) X 1S")
def the_doubler_again(now: Situation) -> Rules:
    """The doubler's rebid

    Partner may have nothing, so any further bid shows extra values.
    """
    answer, stopped = now.last_bid.strain, their_suits_stopped(now)
    support = cards(answer, 4)
    if answer in MAJORS:
        yield Rule(game_in(answer), "To play", hcp(19) & points_for(answer, 24) & support)
        if now.level(answer) == 2:
            yield Rule(bid(3, answer), "Jump raise", hcp(19) & support, INVITING)
        yield Rule(now.cheapest(answer), "Raise", hcp(14) & points_for(answer, 15 + now.level(answer)) & support)
    for suit in now.unbid:
        if now.level(suit) <= 2:
            yield Rule(now.jump(suit), "Nearly game in hand", hcp(19) & cards(suit, 6), INVITING)
        yield Rule(now.cheapest(suit), "Too strong to overcall", hcp(16, 21) & cards(suit, 5) & longest(suit))
    yield Rule("3NT", "To play", hcp(23) & stopped)
    if now.level(NOTRUMP) == 1:
        yield Rule("2NT", "Natural", hcp(21, 22) & stopped, INVITING)
    if answer in MINORS:
        yield Rule(now.cheapest(answer), "Raise", hcp(16, 19) & support)
    yield Rule(now.cheapest(NOTRUMP), "Natural", hcp(17 + now.level(NOTRUMP), 22) & stopped)
    yield Rule(now.cue_bid, "Cue bid, a very strong hand", hcp(20), FORCING, ARTIFICIAL)
    yield Rule("Pass", "Nothing more to say", ANY_HAND)
