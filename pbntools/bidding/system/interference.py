"""Most bids keep their meaning. A double of a suit up to 2♠ is negative: it is for takeout, and shows the majors."""

from pbntools.bidding.chapter import Chapter
from pbntools.bidding.hands.terms import (
    A_MAJOR,
    ANY_HAND,
    NO_MAJOR,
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
from pbntools.bidding.strains import CLUBS, DIAMONDS, HEARTS, MAJORS, MINORS, SPADES, bid, game_in, outranks, suits_but
from pbntools.bidding.system.responses import new_suit_force, suits_at_the_one_level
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


def _raise_to_game(now: Situation, major: Strain) -> Rule:
    values = ((hcp(11) & points_for(major, 13)) | hcp(13)).called("13+ points")
    return Rule(now.cue_bid, "Cue bid, a raise to game", values & cards(major, 3), GAME_FORCING, ARTIFICIAL)


def _major_raises(now: Situation, major: Strain) -> Rules:
    support = cards(major, 3)
    yield Rule(game_in(major), "Pre-emptive raise", hcp(3, 9) & cards(major, 5))
    yield _raise_to_game(now, major)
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
    force = new_suit_force(now)
    if opened in MAJORS:
        yield from _major_raises(now, opened)
    for suit in now.unbid:
        level = now.level(suit)
        values = hcp(6) if level == 1 else hcp(6 + 2 * level) & points(11)
        no_major = ANY_HAND if suit in MAJORS else (NO_MAJOR | hcp(12)).called("12+ HCP if it has a major too")
        length = cards(suit, 5) & longest(suit, *now.unbid)
        yield Rule(now.cheapest(suit), "New suit", values & length & no_major, *force)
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
        yield Rule(now.cheapest(opened), "Raise", hcp(2 + 2 * now.level(opened), 12) & cards(opened, 4))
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
    yield Rule("X", "For penalties", hcp(11) & cards(theirs, 2) & cards(opened, 0, 4) & no_long_suit, PENALTY)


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
        yield Rule(bid(2, opened), "Raise", hcp(3, 9) & points_for(opened, 4) & cards(opened, trumps))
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
    if opened in MAJORS:
        yield _raise_to_game(now, opened)
        yield Rule(game_in(opened), "Pre-emptive raise", hcp(3, 9) & cards(opened, 5))
        yield Rule(now.cheapest(opened), "Raise", points_for(opened, 6, 12) & cards(opened, 3))
    yield Rule("X", "The deal is ours", hcp(10))
