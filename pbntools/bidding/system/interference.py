"""Most bids keep their meaning. A double of a suit up to 2♠ is negative: it is for takeout, and shows the majors."""

from pbntools.bidding.chapter import Chapter
from pbntools.bidding.hands.terms import (
    A_MAJOR,
    ANY_HAND,
    BALANCED,
    NO_MAJOR,
    NO_SHORTAGE,
    UNBALANCED,
    all_of,
    cards,
    fair,
    good,
    hcp,
    longest,
    points,
    points_for,
    sound,
    stopper,
)
from pbntools.bidding.natural.values import fit
from pbntools.bidding.rule import ARTIFICIAL, FORCING, GAME_FORCING, INVITING, PENALTY, TAKEOUT, Rule, Rules, Trait
from pbntools.bidding.situation import Situation
from pbntools.bidding.strains import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    MAJORS,
    MINORS,
    NOTRUMP,
    SPADES,
    bid,
    game_in,
    outranks,
    suits_but,
)
from pbntools.bidding.system.responses import suits_at_the_one_level
from pbntools.engine.calls import Strain

CHAPTER = Chapter("When they compete over our opening", __doc__)


def _negative_double(now: Situation) -> Rule:
    majors = [major for major in MAJORS if major in now.unbid]
    level = now.last_bid.level
    if len(majors) == 2 and level == 1:
        suits = cards(SPADES, 4) & cards(HEARTS, 4)
    elif len(majors) == 2:
        suits = (A_MAJOR & cards(SPADES, 3) & cards(HEARTS, 3)).called("4-3 or better in the majors")
    elif majors and now.level(majors[0]) == 1:
        suits = cards(majors[0], 4, 4)
    elif majors:
        suits = cards(majors[0], 4)
    else:
        suits = cards(DIAMONDS, 4) & cards(CLUBS, 4)
    return Rule("X", "Negative", hcp(4 + 2 * level) & suits, TAKEOUT)


def _major_raises(now: Situation, major: Strain) -> Rules:
    support = cards(major, 3)
    yield Rule(game_in(major), "Pre-emptive raise", hcp(3, 9) & cards(major, 5))
    cue = now.cheapest(now.last_bid.strain)
    yield Rule(
        cue,
        "Cue bid, a raise to game",
        ((hcp(11) & points_for(major, 13)) | hcp(13)).called("13+ points") & support,
        GAME_FORCING,
        ARTIFICIAL,
    )
    if now.level(major) == 2:
        yield Rule(bid(3, major), "Limit raise", points_for(major, 11) & support, INVITING)
        yield Rule(bid(2, major), "Raise", hcp(4, 10) & points_for(major, 5) & support)
    else:
        yield Rule(bid(3, major), "Raise", hcp(6) & points_for(major, 8) & support)


def _natural_overcall(now: Situation) -> bool:
    return not now.rho.said(ARTIFICIAL) and now.last_bid.strain is not now.opening.strain


@CHAPTER.after("1x (1x/2x)", when=_natural_overcall, shown="1D (1S), 1H (2C)")
def after_an_overcall(now: Situation) -> Rules:
    """Responding after an overcall

    With length in their suit responder may pass, and hope that opener doubles.
    """
    opened, theirs = now.opening.strain, now.last_bid.strain
    force = () if now.passed_hand else (FORCING,)
    if opened in MAJORS:
        yield from _major_raises(now, opened)
    for suit in now.unbid:
        level = now.level(suit)
        values = hcp(6) if level == 1 else hcp(6 + 2 * level) & points(11)
        no_major = ANY_HAND if suit in MAJORS else (NO_MAJOR | hcp(12)).called("12+ HCP if it has a major too")
        yield Rule(
            now.cheapest(suit), "New suit", values & cards(suit, 5) & longest(suit, *now.unbid) & no_major, *force
        )
    yield _negative_double(now)
    if theirs is DIAMONDS:
        yield from suits_at_the_one_level(now, hcp(6))
    yield Rule("3NT", "To play", hcp(13, 17) & stopper(theirs))
    yield Rule("2NT", "Invites 3NT", hcp(11, 12) & stopper(theirs), INVITING)
    if opened in MINORS:
        yield Rule(now.cheapest(theirs), "Cue bid, a strong hand", hcp(13), GAME_FORCING, ARTIFICIAL)
        if now.level(opened) == 2:
            yield Rule(bid(3, opened), "Limit raise", hcp(10, 12) & cards(opened, 4), INVITING)
    yield Rule("1NT", "Natural", hcp(7, 10) & stopper(theirs))
    if opened in MINORS:
        yield Rule(now.cheapest(opened), "Raise", hcp(1 + 2 * now.level(opened) + 1, 12) & cards(opened, 4))
    for minor in MINORS:
        if minor in now.unbid and now.level(minor) == 2:
            yield Rule(bid(2, minor), "New suit", hcp(11) & cards(minor, 4), *force)
    yield Rule("X", "Negative, too strong to pass", hcp(13), TAKEOUT)
    yield Rule("Pass", "Nothing suitable to bid", ANY_HAND)


@CHAPTER.after("1x (3x)", when=_natural_overcall, shown="1H (3C)")
def after_a_high_overcall(now: Situation) -> Rules:
    """Responding after an overcall above 2♠

    A double is now for penalties.
    """
    opened, theirs = now.opening.strain, now.last_bid.strain
    if opened in MAJORS:
        support = cards(opened, 3)
        cue = now.cheapest(theirs)
        if outranks(opened, theirs):
            yield Rule(cue, "Cue bid, a slam try", points_for(opened, 16) & support, GAME_FORCING, ARTIFICIAL)
        yield Rule(game_in(opened), "To play", points_for(opened, 11, 18) & support)
        yield Rule(game_in(opened), "Pre-emptive raise", hcp(3, 9) & cards(opened, 5))
        yield Rule(bid(3, opened), "Raise", points_for(opened, 7, 10) & support)
    for suit in now.unbid:
        if now.level(suit) == 3:
            yield Rule(bid(3, suit), "New suit", sound(11) & cards(suit, 5) & longest(suit, *now.unbid), FORCING)
    yield Rule("3NT", "To play", hcp(12, 18) & stopper(theirs))
    yield Rule("X", "For penalties", hcp(8) & cards(theirs, 4) & fair(theirs), PENALTY)
    no_long_suit = all_of(cards(suit, 0, 5) for suit in now.unbid).called("no six-card suit")
    yield Rule("X", "For penalties", hcp(11) & cards(theirs, 2) & cards(opened, 0, 3) & no_long_suit, PENALTY)


@CHAPTER.after("1x (X)", shown="1H (X)")
def after_a_double(now: Situation) -> Rules:
    """Responding after a takeout double

    Good hands redouble or bid 2NT, so jumps are weak.
    """
    opened = now.opening.strain
    trumps = 3 if opened in MAJORS else 4
    yield Rule("2NT", "A limit raise or better", hcp(10) & cards(opened, trumps + 1), FORCING, ARTIFICIAL)
    if opened in MAJORS:
        yield Rule(game_in(opened), "Pre-emptive raise", hcp(3, 9) & cards(opened, 5))
    yield Rule(bid(3, opened), "Pre-emptive raise", hcp(3, 9) & cards(opened, trumps + 1))
    if opened in MAJORS:
        yield Rule(bid(2, opened), "Raise", hcp(4, 9) & cards(opened, trumps))
    for suit in suits_but(opened):
        yield Rule(now.jump(suit), "Pre-emptive jump", hcp(3, 7) & cards(suit, 5 + now.level(suit)) & good(suit))
    yield from suits_at_the_one_level(now, hcp(6) & (hcp(0, 9) | UNBALANCED).called("under 10 if balanced"))
    yield Rule("XX", "The deal is ours", hcp(10))
    yield Rule(bid(2, opened), "Raise", hcp(5, 9) & cards(opened, trumps))
    for suit in suits_but(opened):
        if now.level(suit) == 2:
            yield Rule(bid(2, suit), "To play", hcp(6, 9) & cards(suit, 6))
    yield Rule("1NT", "Natural", hcp(7, 9))
    yield Rule("Pass", "Nothing suitable to bid", ANY_HAND)


@CHAPTER.after("1x (1NT)", shown="1H (1NT)")
def after_one_notrump(now: Situation) -> Rules:
    """Responding after an overcall of 1NT"""
    opened = now.opening.strain
    yield Rule("X", "For penalties", hcp(9), PENALTY)
    yield Rule(bid(2, opened), "Raise", hcp(5, 8) & fit(now, opened))
    for suit in suits_but(opened):
        yield Rule(bid(2, suit), "To play", hcp(5, 8) & cards(suit, 6))


@CHAPTER.after("1x (2x/2NT)", when=lambda now: now.rho.said(Trait.TWO_SUITS), shown="1H (2NT)")
def after_a_two_suiter(now: Situation) -> Rules:
    """Responding after Michaels or the unusual 2NT"""
    opened = now.opening.strain
    if opened in MAJORS and (cue := next(map(now.cheapest, reversed(now.their_suits)), None)):
        yield Rule(
            cue,
            "Cue bid, a raise to game",
            hcp(11) & points_for(opened, 13) & cards(opened, 3),
            GAME_FORCING,
            ARTIFICIAL,
        )
        yield Rule(now.cheapest(opened), "Raise", points_for(opened, 6, 12) & cards(opened, 3))
    yield Rule("X", "The deal is ours", hcp(10))


@CHAPTER.after("1x (1x/2x) X", when=lambda now: now.partner.said(TAKEOUT), shown="1D (1S) X")
def after_a_negative_double(now: Situation) -> Rules:
    """Opener after a negative double

    Opener bids as if responder had bid the suits shown.
    """
    opened, theirs = now.opening.strain, now.last_bid.strain
    for major in MAJORS:
        if major is not opened and major is not theirs:
            support = cards(major, 4) & longest(major, *now.unbid) if opened in MAJORS else cards(major, 4)
            yield Rule(game_in(major), "To play", points_for(major, 19) & support)
            yield Rule(now.jump(major), "Extra values", points_for(major, 16, 18) & support, INVITING)
            yield Rule(now.cheapest(major), "A minimum", support)
    no_long_major = cards(opened, 0, 5) if opened in MAJORS else ANY_HAND
    if now.last_bid.level == 2:
        yield Rule("Pass", "Turns the double into a penalty", cards(theirs, 4) & good(theirs), PENALTY)
    yield Rule(
        "3NT",
        "To play",
        hcp(21 - 2 * now.last_bid.level) & stopper(theirs) & no_long_major,
    )
    yield Rule(now.cheapest(theirs), "Cue bid, a strong hand", hcp(19), GAME_FORCING, ARTIFICIAL)
    yield Rule(now.jump(opened), "Jump rebid", hcp(15) & points(17) & cards(opened, 6), INVITING)
    if now.level(NOTRUMP) == 1:
        yield Rule("2NT", "Natural", hcp(17, 18) & stopper(theirs), INVITING)
        yield Rule("1NT", "Natural", hcp(0, 14) & BALANCED & stopper(theirs))
    yield Rule(now.cheapest(opened), "Rebid", cards(opened, 6))
    for minor in MINORS:
        if minor is not opened and minor is not theirs:
            values = hcp(16) if outranks(minor, opened) else ANY_HAND
            yield Rule(now.cheapest(minor), "A second suit", values & cards(minor, 4))
    yield Rule(now.cheapest(NOTRUMP), "Natural", stopper(theirs) & NO_SHORTAGE)
    yield Rule(now.cheapest(opened), "Rebid, with nothing better", cards(opened, 5))


@CHAPTER.after("1x (1x/2x) P", "1x (1x) P (2x)", "1x P (1x/2x)", shown="1H (2C) P")
def reopening(now: Situation) -> Rules:
    """Opener when responder has passed

    Responder may have their suit and be waiting for a double, so opener doubles when short in it.
    """
    opened, theirs = now.opening.strain, now.last_bid.strain
    if theirs is opened:
        return
    least = 12 if now.balancing else 15
    support = all_of(cards(suit, 3) for suit in now.unbid).called("support for the unbid suits")
    yield Rule("X", "Takeout", hcp(least) & cards(theirs, 0, 2) & support & cards(opened, 0, 6), TAKEOUT)
    yield Rule(now.cheapest(NOTRUMP), "Natural", hcp(18, 19) & BALANCED & stopper(theirs))
    if now.level(opened) <= 2:
        yield Rule(now.jump(opened), "Jump rebid", hcp(15) & points(18) & cards(opened, 6) & good(opened), INVITING)
    yield Rule("X", "Takeout", hcp(18) & cards(theirs, 0, 3), TAKEOUT)


@CHAPTER.after("1x P (X)", "(1x) 1x P (X)", shown="1H P (X)")
def after_a_balancing_double(now: Situation) -> Rules:
    """When partner passes and they double"""
    mine = now.last_bid.strain
    yield Rule("XX", "A maximum", hcp(19))
    for suit in now.unbid:
        if now.level(suit) == 1 or outranks(mine, suit):
            yield Rule(now.cheapest(suit), "A second suit", cards(mine, 5) & cards(suit, 5))
    yield Rule(bid(3, mine), "Jump rebid", hcp(16) & cards(mine, 7))
    yield Rule(bid(2, mine), "Rebid", hcp(12) & cards(mine, 6) & good(mine))
