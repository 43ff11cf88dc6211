"""The partner of an overcaller or a doubler is the advancer. Only a bid of the opponents' suit is forcing."""

from pbntools.bidding.chapter import Chapter
from pbntools.bidding.hands.terms import ANY_HAND, NOT_FLAT, all_of, cards, good, hcp, longest, points, points_for
from pbntools.bidding.natural.values import GAME, their_suits_stopped, together
from pbntools.bidding.rule import (
    ARTIFICIAL,
    FORCING,
    GAME_FORCING,
    INVITING,
    PENALTY,
    SIGN_OFF,
    TAKEOUT,
    Rule,
    Rules,
    Trait,
)
from pbntools.bidding.situation import Situation
from pbntools.bidding.strains import CLUBS, DIAMONDS, DOWNWARD, HEIGHT, MAJORS, MINORS, NOTRUMP, UPWARD, bid, game_in
from pbntools.engine.calls import PASS, REDOUBLE, Bid

CHAPTER = Chapter("Advancing partner's overcall or double", __doc__)


def _cue_bid(now: Situation) -> Bid | None:
    return min(filter(None, map(now.cheapest, now.their_suits)), key=lambda call: call.height, default=None)


def _first_turn(now: Situation) -> bool:
    return not now.me.has_acted and now.partner.last is not PASS


def _overcalled(now: Situation) -> bool:
    return _first_turn(now) and bool(now.partner.named) and now.partner.hcp.high > 11 and now.last_bid.level <= 2


@CHAPTER.after("(1x) P? (*)? 1x/2x (*)?", when=_overcalled, shown="(1D) 1S, (1S) 2C")
def after_an_overcall(now: Situation) -> Rules:
    """After an overcall"""
    suit, level = now.partner.named[0], now.partner.bids[0].level
    support, stopped = cards(suit, 3), their_suits_stopped(now)
    extra = 2 if level == 1 else 0
    cue = _cue_bid(now)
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


@CHAPTER.after(
    "(1x) P? (*)? 1NT (X)?", "(2x) P? 2NT", when=lambda now: not now.partner.said(ARTIFICIAL), shown="(1H) 1NT"
)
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
        needs = hcp(game - 2) & cards(major, 4)
        yield Rule(bid(level, CLUBS), "Stayman, asking for a major", needs, FORCING, ARTIFICIAL, Trait.STAYMAN)
    for suit in now.unbid:
        if suit is not CLUBS:
            yield Rule(bid(2, suit), "To play", hcp(0, game - 2) & cards(suit, 5) & longest(suit), SIGN_OFF)


def _doubled_for_takeout(now: Situation) -> bool:
    return _first_turn(now) and now.partner.said(TAKEOUT) and not now.partner.bids and now.last_bid.level <= 2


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
    yield Rule(_cue_bid(now), "Cue bid, a strong hand", game, GAME_FORCING, ARTIFICIAL)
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
        for suit in sorted(now.unbid, key=lambda suit: (now.level(suit), HEIGHT[suit])):
            yield Rule(now.cheapest(suit), "Has to bid", longest(suit, *now.unbid))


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
    yield Rule(_cue_bid(now), "Cue bid, a very strong hand", hcp(20), FORCING, ARTIFICIAL)
    yield Rule("Pass", "Nothing more to say", ANY_HAND)
