"""An overcall shows a suit, and a double shows the other three. A hand too strong to overcall doubles first.

In the balancing seat, where a pass would end the auction, each call may be lighter.
"""

from pbntools.bidding.chapter import Chapter
from pbntools.bidding.hands.terms import (
    ANY_HAND,
    BALANCED,
    NO_SHORTAGE,
    SHORTAGE,
    UNBALANCED,
    all_of,
    cards,
    decent,
    fair,
    good,
    hcp,
    longest,
    points,
    stopper,
)
from pbntools.bidding.natural.values import their_suits_stopped
from pbntools.bidding.rule import ARTIFICIAL, FORCING, GAME_FORCING, INVITING, PENALTY, TAKEOUT, Rule, Rules, Trait
from pbntools.bidding.situation import Situation
from pbntools.bidding.strains import (
    CLUBS,
    DIAMONDS,
    DOWNWARD,
    GAME_LEVEL,
    HEARTS,
    MAJORS,
    MINORS,
    SPADES,
    bid,
    game_in,
    other_major,
    suits_but,
)

CHAPTER = Chapter("When they open", __doc__)


def _lighter(now: Situation) -> int:
    return 1 if now.balancing else 0


def _two_suiters(now: Situation) -> Rules:
    theirs, level = now.last_bid.strain, now.last_bid.level
    values = hcp(8 if now.vulnerable else 6)
    if level > 1:
        values = hcp(10)
    if theirs in MINORS:
        suits = (cards(SPADES, 5) & cards(HEARTS, 5)).called("5-5 in the majors")
    else:
        suits = cards(other_major(theirs), 5) & (cards(CLUBS, 5) | cards(DIAMONDS, 5)).called("a five-card minor")
    yield Rule(now.cheapest(theirs), "Michaels", values & suits, FORCING, ARTIFICIAL, Trait.TWO_SUITS)
    if level == 1 and not now.balancing:
        higher, lower = suits_but(theirs)[1:]
        suits = cards(higher, 5) & cards(lower, 5)
        yield Rule("2NT", "Unusual, for the two lowest suits", values & suits, FORCING, ARTIFICIAL, Trait.TWO_SUITS)


def _jump_overcalls(now: Situation) -> Rules:
    for suit in now.unbid:
        quality = fair(suit) if now.vulnerable else decent(suit)
        for level in range(4, now.level(suit), -1):
            needs = hcp(5, 9) & cards(suit, level + 4) & quality
            yield Rule(bid(level, suit), "Pre-emptive jump", needs, Trait.PRE_EMPTIVE)
        if now.level(suit) == 2 and not now.vulnerable:
            shapely_six = hcp(5, 8) & cards(suit, 6) & good(suit) & SHORTAGE
            yield Rule(bid(3, suit), "Pre-emptive jump", shapely_six, Trait.PRE_EMPTIVE)


def _overcalls(now: Situation, most: int) -> Rules:
    """The higher the level, the more points; and the better the suit, the fewer."""
    for suit in now.unbid:
        level, call = now.level(suit), now.cheapest(suit)
        if level > GAME_LEVEL[suit]:
            continue
        best = longest(suit, *now.unbid)
        least = 5 + 2 * level
        if now.balancing:
            least -= min(level, 2)
        if level == 1:
            quality = (fair(suit) | hcp(least + 2)).called(f"two honours if under {least + 2}")
            values = hcp(least + 1 if now.vulnerable else least, most)
            yield Rule(call, "Overcall", values & cards(suit, 5) & best & quality)
        else:
            yield Rule(call, "Overcall", hcp(least, most) & cards(suit, 6) & best)
            quality = (good(suit) | hcp(least + 4)).called(f"a good suit if under {least + 4}")
            yield Rule(call, "Overcall", hcp(least + 2, most) & cards(suit, 5) & best & quality)


def _takeout_double(now: Situation, least: int) -> Rule:
    short = all_of(cards(suit, 0, 2) for suit in now.their_suits)
    if len(now.unbid) == 3:
        shape = (short & all_of(cards(suit, 3) for suit in now.unbid)).called(
            "short in their suit with the other three"
        )
        lighter = all_of(cards(suit, 0, 1) for suit in now.their_suits) & hcp(least - 1)
        values = (hcp(least) | lighter).called(f"{least}+ HCP ({least - 1} with a singleton)")
        return Rule("X", "Takeout", values & shape, TAKEOUT)
    return Rule("X", "Takeout", hcp(least) & all_of(cards(suit, 4) for suit in now.unbid), TAKEOUT)


def _strong_double(least: int) -> Rule:
    return Rule("X", "Takeout", hcp(least).called(f"any shape with {least}+ HCP"), TAKEOUT)


@CHAPTER.after("(1x) P?", shown="(1D), (1S), (1H) P")
def over_one_of_a_suit(now: Situation) -> Rules:
    """Over one of a suit"""
    theirs = now.last_bid.strain
    notrump = BALANCED & stopper(theirs)
    yield from _two_suiters(now)
    if now.balancing:
        yield Rule("2NT", "Natural", hcp(19, 21) & notrump)
        for suit in now.unbid:
            yield Rule(now.jump(suit), "Jump overcall, not weak", hcp(12, 15) & cards(suit, 6) & good(suit))
        yield from _overcalls(now, 15)
        yield Rule("1NT", "Natural", hcp(12, 15) & notrump)
    else:
        yield Rule("1NT", "Natural", hcp(15, 18) & notrump)
        yield from _jump_overcalls(now)
        yield from _overcalls(now, 17)
    yield _takeout_double(now, 9 if now.balancing else 11)
    roughly = cards(theirs, 0, 3) & all_of(cards(major, 3) for major in MAJORS if major is not theirs)
    yield Rule("X", "Takeout", hcp(11 if now.balancing else 13) & roughly & NO_SHORTAGE, TAKEOUT)
    yield _strong_double(16 if now.balancing else 18)
    yield Rule("Pass", "Nothing suitable to bid", ANY_HAND)


def _natural_response(now: Situation) -> bool:
    return 0 < len(now.their_suits) <= 2 and not now.rho.said(GAME_FORCING)


@CHAPTER.after("(1x) P (1x/1NT/2x)", when=_natural_response, shown="(1D) P (1S), (1H) P (2H)")
def over_a_response(now: Situation) -> Rules:
    """When both opponents have bid"""
    yield Rule("1NT", "Natural", hcp(16, 18) & BALANCED & their_suits_stopped(now))
    if len(now.their_suits) == 2:
        for suit in now.their_suits:
            yield Rule(bid(2, suit), "Natural, as they have two suits", hcp(11, 17) & cards(suit, 6) & good(suit))
    elif now.last_bid.strain in now.their_suits:
        yield from _two_suiters(now)
    yield from _jump_overcalls(now)
    yield from _overcalls(now, 17)
    yield _takeout_double(now, 11)
    yield _strong_double(18)
    yield Rule("Pass", "Nothing suitable to bid", ANY_HAND)


@CHAPTER.after("(2D/2H/2S/3x/4m) P?", "(2D/2H/2S) P (3x)", "(1x) P (3x)", when=_natural_response, shown="(2H), (3D)")
def over_a_pre_empt(now: Situation) -> Rules:
    """Over a pre-empt"""
    level = now.last_bid.level
    stopped = their_suits_stopped(now)
    if level == 2:
        yield from _two_suiters(now)
        yield Rule("2NT", "Natural", hcp(15 - _lighter(now), 18) & BALANCED & stopped)
    for major in MAJORS:
        if major in now.unbid and now.level(major) < 4:
            yield Rule(game_in(major), "To play", hcp(12) & points(18) & cards(major, 6) & good(major))
    for suit in now.unbid:
        if now.level(suit) == 2:
            yield Rule(bid(3, suit), "Jump overcall, strong", hcp(15, 17) & cards(suit, 6) & good(suit), INVITING)
    no_major = all_of(cards(major, 0, 4) for major in MAJORS if major in now.unbid).called("no long major")
    if level == 3:
        yield Rule("3NT", "To play", hcp(16, 22) & stopped & no_major & NO_SHORTAGE)
    yield from _overcalls(now, 17)
    yield _takeout_double(now, 10 + level - (2 if now.balancing else 0))
    roughly = cards(now.last_bid.strain, 0, 3) & all_of(cards(major, 3) for major in MAJORS if major in now.unbid)
    yield Rule("X", "Takeout", hcp(12 + level) & roughly & NO_SHORTAGE, TAKEOUT)
    yield Rule("3NT", "To play", hcp(19, 22) & stopped & no_major)
    yield _strong_double(14 + level)
    yield Rule("Pass", "Nothing suitable to bid", ANY_HAND)


@CHAPTER.after("(4M/5m) P?", "(1x/2x/3x) P (4M)", shown="(4H)")
def over_a_game_bid(now: Situation) -> Rules:
    """Over a pre-empt to game"""
    for suit in now.unbid:
        level = now.level(suit)
        if level <= 5:
            yield Rule(now.cheapest(suit), "Overcall", hcp(9) & points(3 * level) & cards(suit, 6) & fair(suit))
    yield Rule("X", "For penalties", hcp(16), PENALTY)
    yield Rule("Pass", "Nothing suitable to bid", ANY_HAND)


@CHAPTER.after("(1NT) P?", shown="(1NT)")
def over_one_notrump(now: Situation) -> Rules:
    """Over 1NT

    Suits are natural, and shape counts for more than points.
    """
    yield Rule("X", "For penalties", hcp(15), PENALTY)
    minors = cards(DIAMONDS, 5) & cards(CLUBS, 5)
    yield Rule("2NT", "Unusual, for the minors", hcp(9) & minors, FORCING, ARTIFICIAL, Trait.TWO_SUITS)
    for suit in DOWNWARD:
        yield Rule(bid(3, suit), "Pre-emptive jump", hcp(5, 9) & cards(suit, 7) & good(suit), Trait.PRE_EMPTIVE)
        values = hcp(8 - _lighter(now), 14) & longest(suit)
        yield Rule(bid(2, suit), "Overcall", values & cards(suit, 6) & fair(suit))
        yield Rule(bid(2, suit), "Overcall", values & cards(suit, 5) & good(suit) & UNBALANCED)
    yield Rule("Pass", "Nothing suitable to bid", ANY_HAND)


def _stopping_in_a_fit(now: Situation) -> bool:
    return now.balancing and now.last_bid.strain in now.lho.named and now.last_bid.strain in now.rho.named


@CHAPTER.after("(1x) P (2x) P", "(1x) P (1x) P (2x) P?", when=_stopping_in_a_fit, shown="(1H) P (2H) P")
def over_a_fit(now: Situation) -> Rules:
    """When they stop in a fit at the two level

    If they have a fit then so do we, most likely, and partner has some points.
    """
    for suit in now.unbid:
        level = now.level(suit)
        length = cards(suit, 3 + level) & fair(suit) & longest(suit)
        yield Rule(now.cheapest(suit), "Balances", hcp(3 + 2 * level) & length)
    yield _takeout_double(now, 9)
