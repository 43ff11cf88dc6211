"""Responder signs off with 6-10 points, invites with 11-12, and makes sure of game with 13.

Raises, notrump bids and preferences follow [judgement](judgement-games.md). Only the agreements are here.
"""

from pbntools.bidding.chapter import Chapter
from pbntools.bidding.hands.terms import UNBALANCED, cards, hcp, points_for, stopper
from pbntools.bidding.natural.values import GAME, no_major_fit, together
from pbntools.bidding.rule import ARTIFICIAL, FORCING, GAME_FORCING, Rule, Rules
from pbntools.bidding.situation import Situation
from pbntools.bidding.strains import HEARTS, MAJORS, NOTRUMP, SPADES, bid, outranks, suits_but

CHAPTER = Chapter("Responder's rebid", __doc__)


@CHAPTER.after("1x 1x 1NT", shown="1D 1S 1NT, 1C 1H 1NT")
def after_a_rebid_of_one_notrump(now: Situation) -> Rules:
    """After opener's 1NT

    A lower new suit is weak. A reverse or a jump in a new suit forces to game.
    """
    mine = now.me.bids[0].strain
    for suit in now.unbid:
        if outranks(suit, mine):
            yield Rule(bid(2, suit), "Reverse", hcp(12) & cards(suit, 4) & cards(mine, 5), GAME_FORCING)
        else:
            two_suits = cards(suit, 4) & cards(mine, 5, 5) & UNBALANCED
            yield Rule(bid(3, suit), "Jump shift", hcp(13) & two_suits, GAME_FORCING)
            yield Rule(bid(2, suit), "A choice of part-scores", hcp(0, 10) & two_suits)


def _reversed(now: Situation) -> bool:
    return now.partner.said(FORCING) and not now.game_forced and now.last_bid.strain is not now.me.bids[0].strain


@CHAPTER.after("1x 1x/1NT 2x", when=_reversed, shown="1D 1S 2H")
def after_a_reverse(now: Situation) -> Rules:
    """After a reverse

    With 8 points responder makes sure of game. With fewer, responder keeps as low as possible.
    """
    first, mine, second = (call.strain for call in now.bids)
    if second in MAJORS:
        yield Rule(bid(3, second), "A weak raise", points_for(second, 0, 7) & cards(second, 4))
    if mine in MAJORS and now.level(mine) == 2:
        yield Rule(bid(2, mine), "Rebid", cards(mine, 5) & no_major_fit(now), FORCING)
    yield Rule(bid(3, first), "A weak preference", hcp(0, 7) & cards(first, 3))
    yield Rule("2NT", "Weak, with no fit", hcp(0, 7) & no_major_fit(now))


def _three_suits_bid(now: Situation) -> bool:
    return len({call.strain for call in now.bids}) == 3 and not now.passed_hand and not now.game_forced


@CHAPTER.after("1x 1x/2x 1x/2x", when=_three_suits_bid, shown="1D 1S 2C, 1C 1H 1S")
def fourth_suit_forcing(now: Situation) -> Rules:
    """The fourth suit

    It says nothing about that suit. It asks opener for three-card support, a stopper or more shape.
    """
    (fourth,) = suits_but(*(call.strain for call in now.bids))
    mine = now.me.bids[0].strain
    if now.level(fourth) == 1:
        yield Rule(bid(1, fourth), "New suit", cards(fourth, 4) & no_major_fit(now), FORCING)
        return
    doubt = ~stopper(fourth) | hcp(16)
    if mine in MAJORS:
        doubt = (doubt | cards(mine, 5)) & (cards(mine, 0, 6) | hcp(15))
    values = together(now, NOTRUMP, GAME[NOTRUMP]) & hcp(10 if now.partner.hcp.low < 15 else 8)
    needs = values.called("values for game") & no_major_fit(now) & doubt.called("no clear bid")
    yield Rule(now.cheapest(fourth), "Fourth suit", needs, GAME_FORCING, ARTIFICIAL)


@CHAPTER.after("1x 1x 2NT", shown="1D 1S 2NT")
def after_a_rebid_of_two_notrump(now: Situation) -> Rules:
    """After opener's jump to 2NT

    Any bid accepts the invitation.
    """
    mine = now.me.bids[0].strain
    if mine is SPADES and HEARTS in now.unbid:
        yield Rule("3H", "Both majors", hcp(6) & cards(SPADES, 5) & cards(HEARTS, 4), GAME_FORCING)
    if mine in MAJORS:
        yield Rule(bid(3, mine), "A choice of games", hcp(6) & cards(mine, 5, 5), GAME_FORCING)
