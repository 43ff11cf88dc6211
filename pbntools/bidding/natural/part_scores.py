"""Without enough for game, the aim is a safe contract, and not to let the opponents have theirs cheaply.

The law of total tricks is the guide: a side may bid for as many tricks as it has trumps.
"""

from pbntools.bidding.chapter import Chapter
from pbntools.bidding.hands.terms import (
    ANY_HAND,
    NO_SHORTAGE,
    UNBALANCED,
    all_of,
    cards,
    fair,
    good,
    hcp,
    longer,
    longest,
)
from pbntools.bidding.natural.values import (
    fit,
    hcp_together,
    in_charge,
    new_suit_forces,
    playable_suits,
    their_suits_stopped,
    together,
    we_have_bid_game,
)
from pbntools.bidding.rule import PENALTY, SIGN_OFF, TAKEOUT, Rule, Rules
from pbntools.bidding.situation import Situation
from pbntools.bidding.strains import HEIGHT, MAJORS, MINORS, NOTRUMP, game_in, is_game, suits_but
from pbntools.engine.calls import REDOUBLE, Strain

CHAPTER = Chapter("Judgement: part-scores and competition", __doc__)


def _they_have_it(now: Situation) -> bool:
    return now.contract is not None and not now.ours


@CHAPTER.after("...", when=lambda now: now.asked_to_bid, shown="(3H) X, 1H (2C) P X")
def answering_a_takeout_double(now: Situation) -> Rules:
    """Answering a later takeout double"""
    theirs, level = now.last_bid.strain, now.last_bid.level
    if theirs is not NOTRUMP:
        holding = cards(theirs, 5 if level == 1 else 4) & (good(theirs) if level <= 2 else fair(theirs))
        yield Rule("Pass", "Turns the double into a penalty", holding, PENALTY)
    suits = sorted(playable_suits(now), key=now.level)
    for suit in suits:
        yield Rule(now.cheapest(suit), "Best suit", fit(now, suit))
    for suit in suits:
        if suit not in now.me.named:
            length = 4 if now.level(suit) <= 3 or suit in MAJORS else 5
            yield Rule(now.cheapest(suit), "Best suit", cards(suit, length) & longest(suit, *suits))
    yield Rule("1NT", "Natural", hcp(5) & their_suits_stopped(now))
    if level >= 3:
        yield Rule("Pass", "Defends, with no fit", cards(theirs, 2) if theirs is not NOTRUMP else ANY_HAND, PENALTY)


@CHAPTER.after("...", when=lambda now: _they_have_it(now) and not now.doubled, shown="1H (1S) 2H (2S), 1H (1S) 4H (4S)")
def competing(now: Situation) -> Rules:
    """When the opponents have the last bid"""
    yield from _penalty_doubles(now)
    suits = playable_suits(now)
    for suit in suits:
        if suit in now.partner.suits or (now.partner.said(TAKEOUT) and suit not in now.me.named):
            yield from _with_a_fit(now, suit)
    for suit in suits:
        if suit not in now.partner.suits:
            yield from _own_suit(now, suit)
    yield from _takeout_doubles(now)
    if now.partner.has_acted:
        yield Rule("1NT", "Natural", hcp_together(now, 21) & their_suits_stopped(now) & NO_SHORTAGE)
    yield from _doubles_on_strength(now)


def _with_a_fit(now: Situation, suit: Strain) -> Rules:
    level, call = now.level(suit), now.cheapest(suit)
    if suit in MAJORS and level < 4:
        yield Rule(game_in(suit), "Jumps to game with ten trumps", fit(now, suit, 10) & together(now, suit, 22))
    if level <= 2:
        yield Rule(call, "Competes with eight trumps", fit(now, suit) & together(now, suit, 18))
    elif level == 3:
        yield Rule(call, "Competes with nine trumps", fit(now, suit, 9) & together(now, suit, 20))
        yield Rule(call, "Competes", fit(now, suit) & together(now, suit, 23))
    elif level == 4:
        yield Rule(call, "Competes with ten trumps", fit(now, suit, 10) & together(now, suit, 20 + 2 * now.vulnerable))
        yield Rule(call, "Competes", fit(now, suit) & together(now, suit, 25))
    elif level == 5 and is_game(now.last_bid):
        yield Rule(call, "Bids on, to make", fit(now, suit, 9) & together(now, suit, 28 if suit in MINORS else 30))
        if not now.vulnerable:
            yield Rule(call, "Sacrifices", fit(now, suit, 10) & together(now, suit, 21 if now.they_vulnerable else 24))


def _own_suit(now: Situation, suit: Strain) -> Rules:
    level, shown = now.level(suit), now.me.promised[suit]
    if level > 5:
        return
    values = together(now, suit, 14 + 3 * level)
    if suit in now.me.named:
        yield Rule(now.cheapest(suit), "Competes with extra length", cards(suit, max(6, shown + 1, level + 2)) & values)
    else:
        length = 5 if level <= 2 or (now.me.named and level <= 4) else max(6, level + 2)
        yield Rule(now.cheapest(suit), "Competes", cards(suit, length) & fair(suit) & values)


def _is_for_takeout(now: Situation) -> bool:
    """A double is for takeout if their bid is a low one in a suit, and we have found no fit."""
    if NOTRUMP in now.me.named[:1] and now.partner.has_acted:
        return False
    if now.last_bid.strain not in now.their_suits or now.last_bid.level > 3 or now.game_forced:
        return False
    penalties = now.partner.ever_said(PENALTY) or now.me.ever_said(PENALTY) or REDOUBLE in now.calls
    return not (penalties or now.agreed_suit or NOTRUMP in now.partner.named)


def _takeout_doubles(now: Situation) -> Rules:
    if _is_for_takeout(now) and len(now.their_suits) <= 2:
        level = now.last_bid.level
        support = all_of(cards(suit, 3) for suit in now.unbid).called("support for the unbid suits")
        values = hcp_together(now, 16 + 2 * level + (0 if now.balancing else 2))
        yield Rule("X", "Takeout", values & cards(now.last_bid.strain, 0, 2) & support, TAKEOUT)
        yield Rule("X", "Takeout, too strong to pass", hcp_together(now, 24) & hcp(10), TAKEOUT)


def _penalty_doubles(now: Situation) -> Rules:
    theirs, level = now.last_bid.strain, now.last_bid.level
    if theirs in now.their_suits and not _is_for_takeout(now) and level >= 2:
        trumps = cards(theirs, 4) & fair(theirs)
        yield Rule("X", "For penalties", trumps & hcp_together(now, max(26 - 2 * level, 18)), PENALTY)


def _doubles_on_strength(now: Situation) -> Rules:
    theirs, level = now.last_bid.strain, now.last_bid.level
    natural = theirs is NOTRUMP or theirs in now.their_suits
    if natural and not _is_for_takeout(now):
        yield Rule("X", "For penalties", hcp_together(now, 22 if level >= 4 else 23) & hcp(6), PENALTY)


def _ours_below_game(now: Situation) -> bool:
    return now.ours and in_charge(now) and not we_have_bid_game(now)


@CHAPTER.after("...", when=_ours_below_game, shown="1H 1S 2C, 1NT 2D 2H 2NT")
def choosing_a_part_score(now: Situation) -> Rules:
    """When partner has the last bid

    Pass if the contract will do. Otherwise go back to a better one, as low as possible.
    """
    current = now.last_bid.strain
    suits = [suit for suit in playable_suits(now) if now.level(suit) <= (4 if now.must_bid else 3)]
    if current in MAJORS:
        yield Rule("Pass", "A fit, but not enough for game", fit(now, current))
    for suit in suits:
        if suit is not current and suit in MAJORS:
            yield Rule(now.cheapest(suit), "Prefers the fit", fit(now, suit))
    if current in MINORS:
        yield Rule("Pass", "A fit, but not enough for game", fit(now, current))
    for suit in suits:
        if suit in now.partner.suits and suit is not current and current in now.partner.suits:
            lead = now.partner.promised[suit] - now.partner.promised[current]
            if lead > 0 or now.level(suit) == now.last_bid.level:
                better = longest(suit, current) if lead > 0 else longer(suit, current)
                yield Rule(now.cheapest(suit), "Preference", better & cards(suit, 2))
    for suit in suits:
        if suit is not current or now.must_bid:
            yield from _retreats(now, suit)
    yield Rule("1NT", "Natural", hcp(6) & their_suits_stopped(now))
    if now.must_bid:
        yield Rule("2NT", "Natural", their_suits_stopped(now))


def _retreats(now: Situation, suit: Strain) -> Rules:
    current, call = now.last_bid.strain, now.cheapest(suit)
    misfit = ANY_HAND
    if current is NOTRUMP and now.level(suit) == 3:
        misfit = UNBALANCED
    elif current is not NOTRUMP and not now.must_bid and now.level(suit) == 3:
        misfit = cards(current, 0, max(0, 6 - now.partner.promised[current]))
    if suit in now.partner.suits:
        yield Rule(call, "Prefers the fit", fit(now, suit) & misfit)
    elif now.me.promised[suit] < 6 and not (suit in now.unbid and new_suit_forces(now, suit)):
        length = 6
        if current is NOTRUMP and now.level(suit) == 2 and suit in MAJORS and now.me.promised[suit] < 5:
            length = 5
        yield Rule(call, "A long suit, to play", cards(suit, length) & misfit)


def _in_trouble(now: Situation) -> bool:
    if now.contract is None or now.last_bid.level > 2 or not now.doubled:
        return False
    if now.ours:
        return REDOUBLE not in now.since and (now.rho.said(PENALTY) or now.lho.said(PENALTY))
    return REDOUBLE in now.since and now.balancing and (now.me.said(TAKEOUT) or now.partner.ever_said(TAKEOUT))


@CHAPTER.after("...", when=_in_trouble, shown="(1H) 1NT (X), (1H) X (XX) P")
def running(now: Situation) -> Rules:
    """When we are doubled in notrump, or they redouble our takeout double"""
    if now.ours and now.last_bid.strain is not NOTRUMP:
        return
    suits = sorted(suits_but(*now.their_suits), key=lambda suit: (now.level(suit), HEIGHT[suit]))
    for suit in suits:
        yield Rule(now.cheapest(suit), "Runs to a long suit", cards(suit, 5) & longest(suit, *suits), SIGN_OFF)
    if not now.ours:
        for suit in suits:
            yield Rule(now.cheapest(suit), "Runs to the best suit", longest(suit, *suits))
