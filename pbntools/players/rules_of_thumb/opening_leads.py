"""The opening lead: each suit is rated by its holding and by the auction."""

from __future__ import annotations

from collections.abc import Iterator

from pbntools.engine.cards import SUITS, Rank, Suit
from pbntools.players.auction_facts import seat_calls
from pbntools.players.card_phrases import spelled
from pbntools.players.ideas import Idea, Proposal
from pbntools.players.outlook import Holding, Outlook
from pbntools.players.rules_of_thumb.standard_leads import standard_lead

_SLAM = 6


def opening_leads(outlook: Outlook) -> Iterator[Proposal]:
    """The agreed card of each suit, the best suit first."""
    shown = [{*calls.suits, *calls.raised} for calls in seat_calls(outlook.view)]
    partners, theirs = shown[outlook.seat.partner], shown[outlook.seat.lho] | shown[outlook.seat.rho]

    def rating(suit: Suit) -> float:
        cards = outlook.mine(suit)
        if suit is outlook.trump:
            return _trump_rating(cards)
        value = _suit_rating(outlook, cards) if outlook.trump else _notrump_rating(cards)
        if suit in partners:
            return value + 4
        return value - 2 if suit in theirs else value

    for suit in sorted((suit for suit in SUITS if outlook.mine(suit)), key=rating, reverse=True):
        cards = outlook.mine(suit)
        lead = standard_lead(cards, outlook.trump is not None)
        if suit is outlook.trump:
            yield trump_lead(cards)
        elif suit in partners:
            yield lead._replace(idea=Idea.PARTNERS_SUIT, reason=f"Partner bid {suit}. {lead.reason}")
        elif lead.idea is Idea.SINGLETON and outlook.mine(outlook.trump):
            yield lead._replace(reason=f"Lead {lead.card.symbol}, your singleton, in the hope of a ruff.")
        else:
            yield lead


def trump_lead(cards: Holding) -> Proposal:
    """The top of touching honours, or else the lowest trump."""
    is_solid = len(cards) > 1 and cards[0].rank >= Rank.JACK and cards[0].rank - cards[1].rank == 1
    card = cards[0] if is_solid or cards[0].rank is Rank.ACE else cards[-1]
    source = f" from {spelled(cards)}" if len(cards) > 1 else ""
    return Proposal(card, Idea.TRUMP_LEAD, f"Lead a trump, {card.symbol}{source}, to cut down declarer's ruffs.")


def _run(cards: Holding) -> int:
    """How many touching cards head a suit, if the first is an honour."""
    if cards[0].rank < Rank.TEN:
        return 0
    return sum(card.rank == cards[0].rank - at for at, card in enumerate(cards))


def _notrump_rating(cards: Holding) -> float:
    honours = sum(card.rank >= Rank.TEN for card in cards)
    value = 1.2 * len(cards) + 0.2 * honours + 1.2 * max(0, min(_run(cards), 3) - 1)
    if len(cards) <= 4 and _run(cards) < 2 and cards[0].rank >= Rank.JACK:
        value -= 1 + (cards[0].rank - Rank.JACK) / 5
    if cards[0].suit in (Suit.SPADES, Suit.HEARTS):
        value += 0.6
    return value


def _suit_rating(outlook: Outlook, cards: Holding) -> float:
    top, run = cards[0].rank, _run(cards)
    if run >= 2:
        return 1 + min(run, 3) + (top - Rank.TEN) * 0.6
    if len(cards) == 1 and top not in (Rank.KING, Rank.QUEEN):
        return 4.5 if outlook.mine(outlook.trump) else 1
    if top is Rank.ACE:
        return 1 if outlook.contract and outlook.contract.level >= _SLAM else -1.5
    if top >= Rank.JACK:
        return -2 if len(cards) <= 2 else 0.6 - (top - Rank.JACK) * 0.3
    return 2 if len(cards) == 2 else 1.5


def _trump_rating(cards: Holding) -> float:
    if _run(cards) >= 3:
        return 3
    if cards[0].rank >= Rank.JACK:
        return -1.8
    return 1.2 if len(cards) > 1 else 0
