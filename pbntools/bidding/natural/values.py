"""The arithmetic of a partnership: what this hand needs for a fit, a game or a slam, given what partner has shown."""

from __future__ import annotations

from math import ceil, floor

from pbntools.bidding.hands.needs import Need
from pbntools.bidding.hands.terms import all_of, cards, hcp, points_for, stopper
from pbntools.bidding.situation import Situation
from pbntools.bidding.strains import CLUBS, DIAMONDS, HEARTS, MAJORS, NOTRUMP, SPADES
from pbntools.engine.calls import Strain

GAME = {NOTRUMP: 25.1, SPADES: 26.7, HEARTS: 26.7, DIAMONDS: 30, CLUBS: 30}
"""The points that two hands need between them. Those for a suit count the shape of both hands."""
SMALL_SLAM = {NOTRUMP: 32.5, SPADES: 33.5, HEARTS: 33.5, DIAMONDS: 33.5, CLUBS: 33.5}
GRAND_SLAM = {NOTRUMP: 37, SPADES: 39, HEARTS: 39, DIAMONDS: 39, CLUBS: 39}

_PACK = 40
_USUAL_SHAPE = 2.5
"""How many of a hand's points for a suit are not high cards, as a rule."""
_MOST_EXPLAINED = 0.6
"""However little partner has said, a point fewer in this hand puts no more than this into that one."""


def _own_share(now: Situation, wanted: float, for_shape: float = 0) -> int:
    """The points to hold, if `wanted` more than partner's average are needed.

    There are 40 points in the pack. So the more that this hand and the opponents have, the fewer are left for partner;
    and the less that partner has said, the more that matters.
    """
    others = (now.partner.hcp, now.lho.hcp, now.rho.hcp)
    part = min(others[0].variance / (sum(each.variance for each in others) + 1), _MOST_EXPLAINED)
    unplaced = _PACK + for_shape - sum(each.mean for each in others)
    return round((wanted - part * unplaced) / (1 - part))


def together(now: Situation, strain: Strain, total: float) -> Need:
    """Enough points to make up a total with partner's. One who has far more than has been shown will bid again."""
    low, mean, _, _ = now.partner.points(strain)
    expected = min(mean, low + 3) if now.partner.has_acted else mean
    return points_for(strain, _own_share(now, total - expected, 0 if strain is NOTRUMP else _USUAL_SHAPE))


def opposite_a_maximum(now: Situation, strain: Strain, total: float) -> Need:
    """Enough points to make up a total if partner has a good hand for the calls so far."""
    low, _, high, _ = now.partner.points(strain)
    return points_for(strain, ceil(total - min(high, low + 5)))


def fit(now: Situation, suit: Strain, trumps: int = 8) -> Need:
    """Enough cards to make up that many trumps with those that partner has promised."""
    return cards(suit, trumps - now.partner.promised[suit])


def no_major_fit(now: Situation) -> Need:
    """Too few cards for a fit in any major that partner has shown."""
    majors = [major for major in MAJORS if now.partner.promised[major] >= 4]
    return all_of(cards(major, 0, max(0, 7 - now.partner.promised[major])) for major in majors)


def their_suits_stopped(now: Situation) -> Need:
    """A stopper in each of the opponents' suits that partner has not stopped."""
    return stopper(*(suit for suit in now.their_suits if not now.partner.stops(suit)))


def enough_for_game(now: Situation, strain: Strain, margin: float = 0) -> Need:
    """Enough points for game, with a margin. A vulnerable game is worth more, so it may be bid on a little less."""
    total = GAME[strain] + margin
    return together(now, strain, total - 0.2 if now.vulnerable else total + 0.3)


def likely_fit(now: Situation, suit: Strain) -> Need:
    """A suit long enough to be trumps with the two cards or so that partner is likely to hold."""
    return cards(suit, 8 - min(floor(now.partner.length(suit).mean + 0.4), max(2, now.partner.promised[suit])))


def hcp_together(now: Situation, total: float) -> Need:
    """Enough high-card points to make up a total with those that partner is likely to have."""
    return hcp(_own_share(now, total - now.partner.hcp.mean))


def notrump_stoppers(now: Situation) -> Need:
    """Stoppers in their suits; or, where we have bid three suits, in the fourth."""
    if len(now.unbid) == 1 and not now.their_suits and NOTRUMP not in now.partner.named:
        return stopper(*now.unbid)
    return their_suits_stopped(now)
