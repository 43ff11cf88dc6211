"""Small endings, and their values by trying every card. Nothing under test is used to work a value out."""

from functools import lru_cache

import pytest

import pbntools as pbn
from pbntools.analysis.solver import solver_available
from tests.support.games import RANKS

needs_solver = pytest.mark.skipif(not solver_available(), reason="the extra `solver` is not installed")

SOLID = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"
"""Each player holds a whole suit, so its table can be worked out by eye."""


def ending(deal, strain, leader, cards=""):
    return pbn.Play(pbn.parse_deal(deal), pbn.Strain(strain), leader, map(pbn.Card.parse, cards.split()))


def random_ending(rng, size, revokes=0.0):
    """A Play of `size` tricks, stopped at a random card. It may hold accepted revokes and leads out of turn."""
    pack = rng.sample([suit + rank for suit in "SHDC" for rank in RANKS[: size + 3]], 4 * size)
    deal = pbn.Deal(tuple(pbn.Hand.of(map(pbn.Card.parse, pack[seat::4])) for seat in range(4)))
    play = pbn.Play(deal, rng.choice(list(pbn.Strain)), rng.choice(list(pbn.Seat)))
    for _ in range(rng.randrange(4 * size)):
        odd = rng.random() < revokes
        if odd and play.suit_led is None:
            play.lead_out_of_turn(rng.choice(list(pbn.Seat)))
        play.play(rng.choice(list(play.hand(play.turn)) if odd else play.legal_cards()), accepted=True)
    return play


def tricks_after_each_card(play, declarer):
    """Declarer's total after each legal card, by its symbol."""
    hands = tuple(frozenset(card.text for card in play.hand(seat)) for seat in pbn.Seat)
    trick = tuple(card.text for card in play.cards[len(play.cards) // 4 * 4 :])
    options = _options(hands, play.strain.letter, int(play.turn), trick, declarer % 2)
    return {pbn.Card.parse(card): play.tricks_won(declarer.side) + tricks for card, tricks in options.items()}


def beats(card, other, trump):
    return RANKS.index(card[1]) < RANKS.index(other[1]) if card[0] == other[0] else card[0] == trump


@lru_cache(20_000)
def _options(hands, trump, seat, trick, side):
    options = {}
    for card in [card for card in hands[seat] if trick and card[0] == trick[0][0]] or hands[seat]:
        rest = tuple(hand - {card} for hand in hands)
        cards, turn, won = (*trick, card), (seat + 1) % 4, 0
        if len(cards) == 4:
            best = 0
            for at in (1, 2, 3):
                best = at if beats(cards[at], cards[best], trump) else best
            cards, turn = (), (turn + best) % 4
            won = turn % 2 == side
        later = _options(rest, trump, turn, cards, side).values()
        options[card] = won + (max if turn % 2 == side else min)(later, default=0)
    return options
