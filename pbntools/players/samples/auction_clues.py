"""What the auction says for or against a hidden hand. People bid other systems, so the plain sense counts too."""

from __future__ import annotations

from collections.abc import Iterator
from math import log10

from pbntools.engine.cards import SUITS, Rank, Suit
from pbntools.engine.contract import Contract, Risk
from pbntools.engine.hand import Hand, Shape
from pbntools.players.auction_facts import SeatCalls
from pbntools.players.outlook import Holding

Clue = tuple[str, float]
"""The name of a weight in `clue_weights`, and how many times it applies."""

_MAJORS = (Suit.SPADES, Suit.HEARTS)
_POINTS_FOR_LEVEL = {1: 21, 2: 21, 3: 22, 4: 24, 5: 25, 6: 29, 7: 31}
_POINTS_FOR_NOTRUMP = {1: 21, 2: 23, 3: 26, 4: 28, 5: 30, 6: 32, 7: 35}


def hand_clues(calls: SeatCalls, hand: Hand) -> Iterator[Clue]:
    """Clues in a dealt hand's shape and points."""
    if calls.shown is None:
        return
    misfit = -log10(calls.shown.fit(hand))
    who = "bidder" if calls.has_acted else "passer"
    yield f"{who} is outside the system", min(misfit, 1.7)
    yield f"{who} is far outside the system", max(misfit - 1.7, 0)
    if not calls.has_acted:
        yield "passer's points over 9", max(hand.hcp - 9, 0)
    for suit, length in zip(SUITS, hand.shape):
        if times := calls.suits[suit]:
            kind, least = ("major", 4) if suit in _MAJORS else ("minor", 3)
            yield f"cards short of five in a {kind} bid", max(5 - length, 0)
            yield "cards short of three or four in a suit bid", max(least - length, 0)
            if times > 1:
                yield "cards short of six in a suit rebid", max(6 - length, 0)
        elif suit in calls.raised:
            yield "cards short of three in a suit raised", max(3 - length, 0)
            yield "cards short of four in a suit raised", max(4 - length, 0)
        else:
            yield "cards over four in a suit not bid", max(length - 4, 0)
            yield "cards over five in a suit not bid", max(length - 5, 0)


def holding_clues(calls: SeatCalls, suit: Suit, cards: Holding) -> Iterator[Clue]:
    """Clues in one suit as it was dealt."""
    if suit in calls.suits:
        yield "top honours in a suit bid", sum(card.rank >= Rank.QUEEN for card in cards)


def contract_clues(contract: Contract, is_contested: bool, points: int, shape: Shape) -> Iterator[Clue]:
    """Clues in what declarer and dummy hold between them. They need no auction."""
    trump = contract.strain.trump
    usual = (_POINTS_FOR_LEVEL if trump else _POINTS_FOR_NOTRUMP)[contract.level]
    auction = "a free auction"
    if is_contested or contract.risk is not Risk.UNDOUBLED:
        auction, usual = "a contested auction", usual - 2
    else:
        yield "points over after a free auction, squared", max(points - usual, 0) ** 2 / 10
    yield f"points short after {auction}, squared", max(usual - points, 0) ** 2 / 10
    for suit, length in zip(SUITS, shape):
        if suit is trump:
            yield "trumps short of eight", max(8 - length, 0)
            yield "trumps short of nine, above the two level", max(9 - length, 0) if contract.level > 2 else 0
        elif suit in _MAJORS and trump not in _MAJORS:
            yield "cards over seven in a major that is not trumps", max(length - 7, 0)
        if trump is None:
            yield "cards short of five in a suit at notrump", max(5 - length, 0)
