"""With enough for game only if partner has a good hand, a player asks.

Where the opponents have pushed, a bid at the lowest level only competes.
"""

from pbntools.bidding.chapter import Chapter
from pbntools.bidding.hands.needs import Need
from pbntools.bidding.natural.our_position import game_is_open, may_invite, playable_suits, three_invites
from pbntools.bidding.natural.values import (
    GAME,
    enough_for_game,
    fit,
    hcp_together,
    likely_fit,
    no_major_fit,
    notrump_stoppers,
    opposite_a_maximum,
)
from pbntools.bidding.rule import INVITING, Rule, Rules
from pbntools.bidding.situation import Situation
from pbntools.bidding.strains import MAJORS, MINORS, NOTRUMP, bid
from pbntools.engine.calls import Strain

CHAPTER = Chapter("Judgement: invitations", __doc__)


@CHAPTER.after("...", when=lambda now: game_is_open(now) and may_invite(now), shown="1D 1S 2D, 1C 1H 2H")
def invitations(now: Situation) -> Rules:
    """Inviting game"""
    suits = [suit for suit in playable_suits(now) if three_invites(now, suit)]
    for suit in suits:
        if suit in MAJORS:
            yield Rule(bid(3, suit), "Invites game", likely_fit(now, suit) & _hope(now, suit), INVITING)
            yield Rule(bid(3, suit), "Invites game", fit(now, suit) & hcp_together(now, 24), INVITING)
    if now.agreed_suit not in MAJORS:
        shape = notrump_stoppers(now) & no_major_fit(now)
        yield Rule("2NT", "Invites 3NT", _hope(now, NOTRUMP) & shape, INVITING)
        yield Rule("2NT", "Invites 3NT", hcp_together(now, 24) & shape, INVITING)
    for suit in suits:
        if suit in MINORS:
            yield Rule(bid(3, suit), "Invites game", likely_fit(now, suit) & _hope(now, NOTRUMP), INVITING)
            yield Rule(bid(3, suit), "Invites game", fit(now, suit) & enough_for_game(now, suit, -0.7), INVITING)


def _hope(now: Situation, strain: Strain) -> Need:
    return enough_for_game(now, strain, -1.1 if strain is NOTRUMP else -1.3)


def _wide_range(now: Situation) -> bool:
    if not (now.ours and game_is_open(now) and may_invite(now)) or now.agreed_suit:
        return False
    return now.last_bid.strain in now.partner.suits and now.partner.hcp.high - now.partner.hcp.low >= 4


@CHAPTER.after("... 1x/2x (X)?", when=_wide_range, shown="1C 1H 1S")
def courtesy_raise(now: Situation) -> Rules:
    """When partner's range is wide"""
    suit = now.last_bid.strain
    aim = suit if suit in MAJORS else NOTRUMP
    hope = opposite_a_maximum(now, aim, GAME[aim] - 1 if now.level(suit) == 2 else GAME[aim])
    yield Rule(now.cheapest(suit), "Raises, in case partner is strong", fit(now, suit) & hope)
