"""Opener has said nearly everything, so responder is in charge. Stayman and transfers stay on over a double."""

from pbntools.bidding.chapter import Chapter
from pbntools.bidding.hands.measures import TOP_HONOURS
from pbntools.bidding.hands.needs import Need
from pbntools.bidding.hands.terms import (
    A_MAJOR,
    ANY_HAND,
    NO_MAJOR,
    NOT_FLAT,
    SHORTAGE,
    UNBALANCED,
    cards,
    count,
    fair,
    good,
    hcp,
    longest,
    points,
    points_for,
    strong,
)
from pbntools.bidding.natural.values import their_suits_stopped
from pbntools.bidding.rule import (
    ARTIFICIAL,
    FORCING,
    GAME_FORCING,
    INVITING,
    PENALTY,
    SIGN_OFF,
    UNDERSTOOD,
    Rule,
    Rules,
    Trait,
)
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
    other_major,
    suits_but,
)

CHAPTER = Chapter("Notrump openings", __doc__)

_TRANSFERS = {SPADES: HEARTS, HEARTS: DIAMONDS}
_FIVE_FOUR = ((cards(SPADES, 5) & cards(HEARTS, 4, 4)) | (cards(HEARTS, 5) & cards(SPADES, 4, 4))).called(
    "5-4 or 6-4 in the majors"
)
_STRONG = ("2NT (X)?", "3NT (X)?", "2C (X)? 2D 2NT/3NT")


def _transfers(level: int) -> Rules:
    for major, step in _TRANSFERS.items():
        length = cards(major, 5) & longest(major, *MAJORS)
        yield Rule(bid(level, step), f"Transfer to {major}", length, FORCING, ARTIFICIAL, Trait.TRANSFER)


def stayman(level: int, needs: Need) -> Rule:
    """The bid of clubs that asks the notrump bidder for a four-card major."""
    return Rule(bid(level, CLUBS), "Stayman, asking for a major", needs, FORCING, ARTIFICIAL, Trait.STAYMAN)


def _notrump_slams(opener_has: int) -> Rules:
    yield Rule("7NT", "To play", hcp(37 - opener_has), SIGN_OFF)
    yield Rule("6NT", "To play", hcp(33 - opener_has, 36 - opener_has), SIGN_OFF)


@CHAPTER.after("1NT (X)?", shown="1NT")
def responses_to_one_notrump(now: Situation) -> Rules:
    """Responding to 1NT"""
    for major in MAJORS:
        yield Rule(bid(3, major), "Slam try", hcp(14) & cards(major, 6) & good(major), GAME_FORCING)
    yield stayman(2, hcp(8) & _FIVE_FOUR)
    both_majors = hcp(0, 8) & cards(SPADES, 5, 5) & cards(HEARTS, 5, 5)
    yield Rule("2D", "Transfer to hearts", both_majors, FORCING, ARTIFICIAL, Trait.TRANSFER)
    yield from _transfers(2)
    yield stayman(2, hcp(8) & A_MAJOR & NOT_FLAT)
    long_minor = (cards(CLUBS, 6) | cards(DIAMONDS, 6)).called("a six-card minor")
    yield Rule("4C", "Gerber, asking for aces", hcp(15) & long_minor, FORCING, ARTIFICIAL, Trait.ASKS_ACES)
    for minor in MINORS:
        yield Rule("3NT", "To play", hcp(7, 9) & cards(minor, 6) & strong(minor), SIGN_OFF)
        yield Rule(bid(3, minor), "Invites 3NT", hcp(6, 8) & cards(minor, 6) & good(minor), INVITING)
    yield Rule("2S", "Asks for 3♣, to play in a minor", hcp(0, 7) & long_minor, FORCING, ARTIFICIAL)
    yield from _notrump_slams(15)
    yield Rule("4NT", "Invites 6NT", hcp(16, 17), Trait.INVITES_SLAM)
    if now.doubled:
        yield Rule("XX", "To play", hcp(9), PENALTY)
    yield Rule("3NT", "To play", hcp(10, 15), SIGN_OFF)
    yield Rule("2NT", "Invites 3NT", hcp(8, 9) & (hcp(9) | points(9)).called("a long suit if 8"), INVITING)
    yield Rule("Pass", "Too weak for game", ANY_HAND)


@CHAPTER.after(*_STRONG, shown="2NT, 2C 2D 2NT, 3NT")
def responses_to_strong_notrump(now: Situation) -> Rules:
    """Responding to 2NT or 3NT"""
    level, shown = now.last_bid.level + 1, now.partner.hcp.low
    game = max(24 - shown, 3 if level == 3 else 0)
    yield stayman(level, hcp(game) & _FIVE_FOUR)
    yield from _transfers(level)
    yield stayman(level, hcp(game) & A_MAJOR & NOT_FLAT)
    yield from _notrump_slams(shown)
    yield Rule("4NT", "Invites 6NT", hcp(31 - shown, 32 - shown), Trait.INVITES_SLAM)
    yield Rule("3NT", "To play", hcp(game, 30 - shown), SIGN_OFF)
    yield Rule("4C", "Gerber, asking for aces", hcp(31 - shown), FORCING, ARTIFICIAL, Trait.ASKS_ACES, UNDERSTOOD)
    yield Rule("Pass", "Content to play here", ANY_HAND)


def _asked_for_a_major(now: Situation) -> bool:
    return now.partner.said(Trait.STAYMAN)


@CHAPTER.after("...", when=_asked_for_a_major, shown="1NT 2C, 2NT 3C")
def answers_to_stayman(now: Situation) -> Rules:
    """Answering Stayman

    With both majors, hearts come first.
    """
    level, theirs = now.partner.bids[-1].level, now.last_bid.strain
    if not now.ours and theirs is not NOTRUMP:
        yield Rule("X", "For penalties", cards(theirs, 4) & fair(theirs), PENALTY)
    for major in (HEARTS, SPADES):
        if now.level(major) <= 3 and major not in now.their_suits:
            yield Rule(now.cheapest(major), "Answers Stayman", cards(major, 4))
    if now.ours:
        yield Rule(bid(level, DIAMONDS), "Answers Stayman", NO_MAJOR, FORCING, ARTIFICIAL)
    yield Rule("Pass", "No major to show", ANY_HAND)


@CHAPTER.after("1NT (X)? 2C (X)? 2D/2H/2S", shown="1NT 2C 2D, 1NT 2C 2H")
def after_stayman(now: Situation) -> Rules:
    """Responder after Stayman

    Raises and notrump bids are natural. They deny a fit for opener's major, and so promise the other.
    """
    answer = now.last_bid.strain
    no_fit = cards(answer, 0, 3) if answer in MAJORS else ANY_HAND
    for major in MAJORS:
        if major is not answer:
            yield Rule(game_in(major), "To play", hcp(8, 13) & cards(major, 6) & no_fit, SIGN_OFF)
            yield Rule(bid(3, major), "Natural", hcp(10) & cards(major, 5) & no_fit, GAME_FORCING)
            yield Rule(bid(2, major), "Natural", hcp(0, 9) & cards(major, 5) & no_fit)
    yield Rule("2NT", "Invites 3NT", hcp(8, 9) & no_fit, INVITING)
    for minor in MINORS:
        yield Rule(bid(3, minor), "Slam try", hcp(13) & cards(minor, 5) & UNBALANCED & no_fit, GAME_FORCING)


def _transferred(now: Situation) -> bool:
    return now.partner.said(Trait.TRANSFER)


@CHAPTER.after("...", when=_transferred, shown="1NT 2D, 2NT 3H")
def completing_a_transfer(now: Situation) -> Rules:
    """Completing a transfer"""
    transfer = now.partner.bids[-1]
    major = HEARTS if transfer.strain is DIAMONDS else SPADES
    if transfer.level <= 3:
        maximum = hcp(now.me.hcp.high) & cards(major, 4)
        yield Rule(bid(transfer.level + 1, major), "A maximum with a good fit", maximum, INVITING)
    if now.ours:
        yield Rule(bid(transfer.level, major), "Completes the transfer", ANY_HAND)
    elif now.level(major) <= 3:
        yield Rule(now.cheapest(major), "Competes", cards(major, now.level(major) + 1))
    yield Rule("Pass", "Leaves it to partner", ANY_HAND)


@CHAPTER.after("1NT (X)? 2D (X)? 2H", "1NT (X)? 2H (X)? 2S", shown="1NT 2D 2H")
def after_a_transfer(now: Situation) -> Rules:
    """Responder after a transfer

    With five trumps responder offers notrump, and with six raises.
    """
    major = now.last_bid.strain
    if major is SPADES:
        yield Rule("3H", "Both majors", hcp(8) & cards(HEARTS, 5), GAME_FORCING)
    else:
        yield Rule("2S", "Both majors, inviting game", hcp(6, 8) & cards(SPADES, 5), INVITING)
    for minor in MINORS:
        second = cards(minor, 4) & cards(major, 5, 5) & SHORTAGE & longest(minor, *MINORS)
        yield Rule(bid(3, minor), "A second suit", hcp(10) & second, GAME_FORCING)
    yield Rule("3NT", "A choice of games", hcp(10, 15) & cards(major, 5, 5))
    yield Rule("2NT", "Invites game", hcp(8, 9) & cards(major, 5, 5), INVITING)


@CHAPTER.after("1NT (X)? 2S (X)?", shown="1NT 2S")
def relay_to_clubs(now: Situation) -> Rules:
    """Opener after 2♠"""
    yield Rule("3C", "As asked; partner will pass or bid 3♦", ANY_HAND)


@CHAPTER.after("1NT (X)? 2S (X)? 3C (X)?", shown="1NT 2S 3C")
def choosing_the_minor(now: Situation) -> Rules:
    """Responder's long minor"""
    yield Rule("3D", "To play", cards(DIAMONDS, 6), SIGN_OFF)
    yield Rule("Pass", "Clubs is the long suit", ANY_HAND)


@CHAPTER.after("1NT (2x/3x)", shown="1NT (2H)")
def after_an_overcall(now: Situation) -> Rules:
    """When they overcall 1NT

    Stayman and transfers are off. A bid of their suit takes Stayman's place.
    """
    theirs = now.last_bid.strain
    for major in MAJORS:
        if major is not theirs:
            yield Rule(game_in(major), "To play", points_for(major, 11, 16) & cards(major, 6), SIGN_OFF)
            yield Rule(bid(3, major), "Natural", hcp(8) & points(10) & cards(major, 5), GAME_FORCING)
    yield Rule("X", "For penalties", hcp(7) & cards(theirs, 4) & fair(theirs), PENALTY)
    if now.last_bid.level == 2:
        major_fit = A_MAJOR if theirs in MINORS else cards(other_major(theirs), 4)
        yield Rule(now.cheapest(theirs), "Asks for a major", hcp(10) & major_fit, GAME_FORCING, ARTIFICIAL)
    for suit in suits_but(theirs):
        yield Rule(bid(2, suit), "To play", hcp(4, 8) & cards(suit, 5) & longest(suit), SIGN_OFF)
    for minor in MINORS:
        if minor is not theirs:
            yield Rule(bid(3, minor), "Natural", hcp(6, 9) & cards(minor, 6), INVITING)
    yield Rule("3NT", "To play", hcp(10, 15))


@CHAPTER.after("1NT (X)? 3m", "1NT (2x) 3m", when=lambda now: now.partner.said(INVITING), shown="1NT 3D")
def after_a_long_minor(now: Situation) -> Rules:
    """Opener after 3♣ or 3♦"""
    minor = now.last_bid.strain
    honour = count(TOP_HONOURS[minor], 1).called(f"a top honour in {minor}")
    yield Rule("3NT", "Accepts", honour & (cards(minor, 3) | hcp(16)) & their_suits_stopped(now))
    yield Rule("Pass", "The long suit may not run", ANY_HAND)
