"""Declarer's hold-up at notrump, which cuts one defender off from the other's long suit."""

from __future__ import annotations

from collections.abc import Iterator

from pbntools.engine.cards import SUITS, Rank, Suit
from pbntools.engine.words import singular
from pbntools.players.ideas import Idea, Proposal
from pbntools.players.outlook import Outlook, above
from pbntools.players.rules_of_thumb.suit_study import SuitStudy

_RULE_OF_SEVEN = 7


def hold_ups(outlook: Outlook, study: SuitStudy) -> Iterator[Proposal]:
    """The low card that keeps a lone stopper back, if there is one."""
    low = study.here[-1]
    stoppers = [card for card in study.masters if card.rank > outlook.best.rank]
    if outlook.trump or len(stoppers) != 1 or low in outlook.winners or low.rank >= Rank.JACK or len(study.out) < 3:
        return
    if len(outlook.trick) == 1 and study.there and study.there[-1].rank > outlook.best.rank:
        return
    if stoppers[0] in study.here and (len(outlook.trick) > 1 or not above(study.there, outlook.best)):
        leaders = (trick.leader for trick in outlook.view.tricks if trick.cards[0].suit is study.suit)
        short = next(seat for seat in leaders if seat in outlook.opponents).partner
        hope = f"so that {short} may have no {singular(study.suit)} left {_when_in(outlook, study.suit)}"
        if outlook.possible(short, study.suit):
            yield Proposal(low, Idea.HOLD_UP, f"Hold up {stoppers[0].symbol} and play {low.symbol}, {hope}.")


def _when_in(outlook: Outlook, held_up: Suit) -> str:
    """The card with which a defender will get in, in the suit that declarer is likeliest to set up."""
    best = max((SuitStudy.of(outlook, suit) for suit in SUITS if suit is not held_up), key=lambda study: study.gain)
    if best.gain < 1 / 2 or best.out[0].rank < Rank.JACK:
        return "when next on lead"
    return f"if in with {best.out[0].symbol}"


def needs_hold_up(outlook: Outlook, study: SuitStudy) -> bool:
    """The rule of seven, with one stopper, while tricks must still be set up and no other suit is wide open."""
    view, suit = outlook.view, study.suit
    studies = [SuitStudy.of(outlook, each) for each in SUITS]
    if sum(each.top for each in studies) >= outlook.needed or len(outlook.winners) > 1:
        return False
    if any(len(above(study.out, card)) == 1 and len(study.here) > 2 for card in study.ours if card.rank >= Rank.TEN):
        return False
    if study.length < 3 and len(study.out) > 7 and any(card.rank >= Rank.TEN for card in study.ours[1:]):
        return False
    if any(each.suit is not suit and each.length < 3 and not each.masters for each in studies):
        return False
    dealt = len(view.dealt.cards(suit)) + len(view.dummy_dealt.cards(suit) if view.dummy_dealt else ())
    rounds = outlook.rounds_of(suit)
    return rounds <= _RULE_OF_SEVEN - dealt and all(outlook.possible(seat, suit) for seat in outlook.opponents)
