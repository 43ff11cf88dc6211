"""The law of total tricks is the guide: a side may bid for as many tricks as it has trumps.

A double of a low suit bid is for takeout until we have found a fit or bid notrump. Other doubles are for penalties.
"""

from pbntools.bidding.chapter import Chapter
from pbntools.bidding.hands.needs import Need
from pbntools.bidding.hands.terms import NO_SHORTAGE, all_of, cards, fair, good, hcp, longest, strong
from pbntools.bidding.natural.our_position import playable_suits
from pbntools.bidding.natural.values import fit, hcp_together, their_suits_stopped, together
from pbntools.bidding.rule import ARTIFICIAL, PENALTY, TAKEOUT, Rule, Rules
from pbntools.bidding.situation import Situation
from pbntools.bidding.strains import MAJORS, MINORS, NOTRUMP, bid, game_in, is_game
from pbntools.engine.calls import DOUBLE, PASS, REDOUBLE, Strain

CHAPTER = Chapter("Judgement: competition", __doc__)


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
    if level >= 3 and theirs is not NOTRUMP:
        yield Rule("Pass", "Defends, with no fit", cards(theirs, 2), PENALTY)


def _they_have_it(now: Situation) -> bool:
    if now.contract is None or now.ours:
        return False
    return not now.doubled or REDOUBLE in now.since


@CHAPTER.after("...", when=_they_have_it, shown="1H (1S) 2H (2S), 1H (1S) 4H (4S), 1D (1H) 1S (2H)")
def competing(now: Situation) -> Rules:
    """When the opponents have the last bid"""
    theirs, level = now.last_bid.strain, now.last_bid.level
    takeout = _double_is_for_takeout(now)
    if not takeout and theirs in now.their_suits and level >= 2:
        yield from _penalty_double(now, max(26 - 2 * level, 17), cards(theirs, 4) & fair(theirs))
    suits = playable_suits(now)
    for suit in suits:
        if suit in now.partner.suits or (now.partner.said(TAKEOUT) and suit not in now.me.named):
            yield from _with_a_fit(now, suit)
    for suit in suits:
        if suit not in now.partner.suits and now.level(suit) <= 5:
            yield _own_suit(now, suit)
    if takeout:
        yield from _takeout_doubles(now)
    if now.partner.has_acted:
        yield Rule("1NT", "Natural", hcp_together(now, 21) & their_suits_stopped(now) & NO_SHORTAGE)
    if not takeout and (theirs is NOTRUMP or theirs in now.their_suits):
        yield from _penalty_double(now, 22 if level >= 4 else 23, hcp(6))


def _with_a_fit(now: Situation, suit: Strain) -> Rules:
    level, call = now.level(suit), now.cheapest(suit)

    def holding(trumps: int, total: int) -> Need:
        return fit(now, suit, trumps) & together(now, suit, total)

    if suit in MAJORS and level < 4:
        yield Rule(game_in(suit), "Jumps to game with ten trumps between us", holding(10, 22))
    if level <= 2:
        yield Rule(call, "Competes with eight trumps between us", holding(8, 18))
    elif level == 3:
        yield Rule(call, "Competes with nine trumps between us", holding(9, 20))
        yield Rule(call, "Competes, with the balance of strength", holding(8, 23) & hcp(5))
    elif level == 4:
        yield Rule(call, "Competes with ten trumps between us", holding(10, 22 if now.vulnerable else 20))
        if is_game(now.last_bid) or not _have_competed(now, suit):
            yield Rule(call, "Competes, hoping to make it", holding(8 if suit in MAJORS else 9, 25))
    elif level == 5 and is_game(now.last_bid):
        yield Rule(call, "Bids on, to make", holding(9, 27 if suit in MINORS else 29))
        if not now.vulnerable:
            yield Rule(call, "Sacrifices", holding(10, 21 if now.they_vulnerable else 24))


def _have_competed(now: Situation, suit: Strain) -> bool:
    """Whether our side has already bid this suit at the three level, and could have bid game if it had the values."""
    return bid(3, suit) in now.me.bids + now.partner.bids and PASS in (now.me.last, now.partner.last)


def _own_suit(now: Situation, suit: Strain) -> Rule:
    level, call = now.level(suit), now.cheapest(suit)
    values = together(now, suit, 14 + 3 * level)
    if suit in now.me.named:
        length = max(6, now.me.promised[suit] + 1, 7 if level == 5 else 0)
        return Rule(call, "Competes with extra length", cards(suit, length) & values)
    second_suit = bool(now.me.named) and level <= 4
    length = 5 if level <= 2 or second_suit else max(6, level + 2)
    return Rule(call, "Competes", cards(suit, length) & fair(suit) & values)


def _double_is_for_takeout(now: Situation) -> bool:
    if now.last_bid.strain not in now.their_suits or now.last_bid.level > 3 or now.game_forced:
        return False
    if now.partner.ever_said(PENALTY) or now.me.ever_said(PENALTY) or REDOUBLE in now.calls:
        return False
    i_bid_notrump = now.me.named[:1] == [NOTRUMP] and now.partner.has_acted
    return not (now.agreed_suit or i_bid_notrump or NOTRUMP in now.partner.named)


def _takeout_doubles(now: Situation) -> Rules:
    doubles_made = [message.call for message in now.me.messages].count(DOUBLE)
    if len(now.their_suits) <= 2 and doubles_made < 2:
        support = all_of(cards(suit, 3) for suit in now.unbid).called("support for the unbid suits")
        values = hcp_together(now, 2 * now.last_bid.level + (16 if now.balancing else 18)) & hcp(7)
        yield Rule("X", "Takeout", values & cards(now.last_bid.strain, 0, 2) & support, TAKEOUT)
        yield Rule("X", "Takeout, too strong to pass", hcp_together(now, 24) & hcp(10), TAKEOUT)


def _penalty_double(now: Situation, total: int, needs: Need) -> Rules:
    """A double that counts on a total between our hands, if the opponents' calls leave that many."""
    if now.lho.hcp.low + now.rho.hcp.low + total <= 40:
        yield Rule("X", "For penalties", hcp_together(now, total) & needs, PENALTY)


def _their_convention(now: Situation) -> bool:
    return now.rho.said(ARTIFICIAL) and now.last_bid.strain in now.unbid and now.rho.last is now.last_bid


@CHAPTER.after("...", when=_their_convention, shown="(1NT) P (2C)")
def doubling_a_convention(now: Situation) -> Rules:
    """Doubling an artificial bid"""
    suit = now.last_bid.strain
    yield Rule("X", "Asks for the lead of that suit", cards(suit, 5 if now.last_bid.level <= 3 else 3) & strong(suit))
