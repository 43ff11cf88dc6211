"""The arithmetic of a partnership: what this hand needs for a fit, a game or a slam, given what partner has shown."""

from __future__ import annotations

from math import ceil, floor

from pbntools.bidding.hands.needs import Need
from pbntools.bidding.hands.terms import cards, hcp, points_for, stopper
from pbntools.bidding.rule import SIGN_OFF
from pbntools.bidding.situation import Situation
from pbntools.bidding.strains import CLUBS, DIAMONDS, DOWNWARD, HEARTS, MAJORS, MINORS, NOTRUMP, SPADES, bid, is_game
from pbntools.engine.calls import Strain

GAME = {NOTRUMP: 25, SPADES: 26.65, HEARTS: 26.65, DIAMONDS: 30, CLUBS: 30}
"""The points that two hands need between them. Those for a suit count the shape of both hands."""
SMALL_SLAM = {NOTRUMP: 32.5, SPADES: 33.5, HEARTS: 33.5, DIAMONDS: 33.5, CLUBS: 33.5}
GRAND_SLAM = {NOTRUMP: 37, SPADES: 39, HEARTS: 39, DIAMONDS: 39, CLUBS: 39}


def _own_share(now: Situation, wanted: float, for_shape: float = 0) -> int:
    """The points to hold, if `wanted` more than partner's average are needed.

    There are 40 points in the pack. So the more that this hand and the opponents have, the fewer are left for partner;
    and the less that partner has said, the more that matters.
    """
    others = (now.partner.hcp, now.lho.hcp, now.rho.hcp)
    part = min(others[0].variance / (sum(each.variance for each in others) + 1), 0.6)
    unplaced = 40 + for_shape - sum(each.mean for each in others)
    return round((wanted - part * unplaced) / (1 - part))


def together(now: Situation, strain: Strain, total: float) -> Need:
    """Enough points to make up a total with partner's. One who has far more than has been shown will bid again."""
    low, mean, _, _ = now.partner.points(strain)
    expected = min(mean, low + 3) if now.partner.has_acted else mean
    return points_for(strain, _own_share(now, total - expected, 0 if strain is NOTRUMP else 2.5))


def opposite_a_maximum(now: Situation, strain: Strain, total: float) -> Need:
    """Enough points to make up a total if partner has a good hand for the calls so far."""
    low, _, high, _ = now.partner.points(strain)
    return points_for(strain, ceil(total - min(high, low + 5)))


def fit(now: Situation, suit: Strain, trumps: int = 8) -> Need:
    """Enough cards to make up that many trumps with those that partner has promised."""
    return cards(suit, trumps - now.partner.promised[suit])


def their_suits_stopped(now: Situation) -> Need:
    """A stopper in each of the opponents' suits that partner has not stopped."""
    return stopper(*(suit for suit in now.their_suits if not now.partner.stops(suit)))


def playable_suits(now: Situation) -> list[Strain]:
    """The suits that might be our trumps: majors first, and of two alike the one with more cards shown."""
    if now.agreed_suit in MAJORS:
        return [now.agreed_suit]
    suits = [suit for suit in DOWNWARD if suit not in now.their_suits or now.partner.promised[suit] >= 5]
    return sorted(suits, key=lambda suit: (suit in MINORS, -now.trumps_shown(suit)))


def enough_for_game(now: Situation, strain: Strain, margin: float = 0) -> Need:
    """Enough points for game, with a margin. A vulnerable game is worth more, so it may be bid on a little less."""
    total = GAME[strain] + margin
    return together(now, strain, total - 0.2 if now.vulnerable else total + 0.3)


def likely_fit(now: Situation, suit: Strain) -> Need:
    """A suit long enough to be trumps with the two cards or so that partner is likely to hold."""
    return cards(suit, 8 - min(floor(now.partner.length(suit).mean + 0.4), max(2, now.partner.promised[suit])))


def may_hold(now: Situation, suit: Strain, length: int) -> bool:
    """Whether there is a fair chance that partner has that many cards in a suit."""
    return now.partner.estimate.chance(cards(suit, length)) >= 0.12


def hcp_together(now: Situation, total: float) -> Need:
    """Enough high-card points to make up a total with those that partner is likely to have."""
    return hcp(_own_share(now, total - now.partner.hcp.mean))


def in_charge(now: Situation) -> bool:
    """Whether there is anything to decide: partner has bid, and has not placed the contract."""
    return now.partner.has_acted and not (now.partner.said(SIGN_OFF) and now.ours)


def we_have_bid_game(now: Situation) -> bool:
    """Whether the last bid is ours, and is a natural game or slam."""
    return now.ours and is_game(now.last_bid) and not now.must_bid


def new_suit_forces(now: Situation, suit: Strain) -> bool:
    """A new suit is forcing unless the opponents hold the contract, or it is a retreat from partner's 1NT."""
    if now.game_forced:
        return True
    if not now.ours or (now.last_bid is bid(1, NOTRUMP)):
        return False
    return not now.contested or now.level(suit) == 3 or now.partner.hcp.low >= 10 <= now.me.hcp.low
