"""Which card a defender leads from a holding, by the standard agreements."""

from __future__ import annotations

from pbntools.engine.cards import Card, Rank
from pbntools.players.card_phrases import spelled
from pbntools.players.ideas import Idea, Proposal
from pbntools.players.outlook import Holding


def standard_lead(cards: Holding, against_suit: bool) -> Proposal:
    """The agreed card from a suit that has not been led before."""
    top, shown = cards[0], spelled(cards)
    if len(cards) == 1:
        return Proposal(top, Idea.SINGLETON, f"Lead {top.symbol}, your singleton.")
    if honour := _top_of_sequence(cards, against_suit):
        if honour.rank is Rank.ACE:
            return Proposal(top, Idea.ACE_FROM_ACE_KING, f"Lead {top.symbol}, ace from ace-king in {shown}.")
        kind = "a sequence" if honour is top else "an interior sequence"
        return Proposal(honour, Idea.SEQUENCE, f"Lead {honour.symbol}, top of {kind} in {shown}.")
    if len(cards) == 2:
        return Proposal(top, Idea.DOUBLETON, f"Lead {top.symbol}, top of the doubleton {shown}.")
    if against_suit and top.rank is Rank.ACE:
        return Proposal(
            top, Idea.CASH, f"Lead {top.symbol} from {shown}: against a suit, do not lead away from an ace."
        )
    return _spot_card(cards, against_suit)


def _spot_card(cards: Holding, against_suit: bool) -> Proposal:
    shown, has_honour = spelled(cards), cards[0].rank >= Rank.TEN
    if len(cards) == 3:
        if has_honour or against_suit:
            return Proposal(cards[2], Idea.LOW_FROM_THREE, f"Lead {cards[2].symbol}, low from three in {shown}.")
        return Proposal(cards[0], Idea.TOP_OF_NOTHING, f"Lead {cards[0].symbol}, top of nothing in {shown}.")
    if has_honour:
        return Proposal(cards[3], Idea.FOURTH_BEST, f"Lead {cards[3].symbol}, fourth best from {shown}.")
    reason = f"Lead {cards[1].symbol}, second highest from {shown}, which has no honour."
    return Proposal(cards[1], Idea.SECOND_HIGHEST, reason)


def _top_of_sequence(cards: Holding, against_suit: bool) -> Card | None:
    """Two touching honours do against a suit. At notrump a long suit needs a third card close behind them."""
    ranks = [*(card.rank for card in cards), 0]
    is_backed = against_suit or len(cards) <= 3 or ranks[1] - ranks[2] <= 2
    if ranks[0] >= Rank.TEN and ranks[0] - ranks[1] == 1 and is_backed:
        return cards[0]
    if against_suit and ranks[0] == Rank.ACE:
        return None
    for at in (1, 2):
        if at + 1 < len(cards) and ranks[at] >= Rank.TEN and ranks[at] - ranks[at + 1] == 1 < ranks[at - 1] - ranks[at]:
            return cards[at]
    return None
