"""Where the book stops, each player adds the hand's points to those that partner has shown."""

from pbntools.bidding.chapter import Chapter
from pbntools.bidding.hands.terms import cards, hcp
from pbntools.bidding.natural.values import GAME, fit, playable_suits, their_suits_stopped, together
from pbntools.bidding.rule import Rule, Rules
from pbntools.bidding.situation import Situation
from pbntools.bidding.strains import MAJORS, NOTRUMP, game_in, is_game

CHAPTER = Chapter("Judgement", __doc__)


@CHAPTER.after("...", shown="1H 2H")
def games(now: Situation) -> Rules:
    """Game or part-score"""
    if now.ours and is_game(now.last_bid):
        return
    suits = playable_suits(now)
    for suit in suits:
        if suit in MAJORS and now.partner.has_acted:
            yield Rule(game_in(suit), "Game", fit(now, suit) & together(now, suit, GAME[suit]))
    if now.partner.has_acted:
        yield Rule("3NT", "Game", together(now, NOTRUMP, GAME[NOTRUMP]) & their_suits_stopped(now))
    for suit in suits:
        level = now.level(suit)
        if level <= 2 and suit in now.partner.suits and suit not in now.me.named:
            yield Rule(now.cheapest(suit), "Raise", fit(now, suit) & hcp(6))
        elif level <= 2 and suit in now.unbid and not now.me.has_acted:
            yield Rule(now.cheapest(suit), "Natural", cards(suit, 5) & hcp(4 + 3 * level))
