"""Lets the layouts check the rules of thumb, on a budget that is counted in layouts and not in seconds."""

from __future__ import annotations

from pbntools.engine.cards import Card, Rank
from pbntools.players.ideas import Idea, Proposal
from pbntools.players.outlook import Outlook
from pbntools.players.samples.trial import Trial

_MOST_LAYOUTS = {13: 32, 12: 40, 11: 56}
"""By the tricks left. Each trick played about halves the cost of a layout."""
_MOST_LATER, _MOST_FOR_THE_LEAD = 88, 28
_FEWEST, _FEWEST_LATER, _STEP = 12, 20, 4

_CONTRACT_WORTH, _CLEAR_CONTRACT_WORTH = 1, 10
"""In tricks. As at IMPs the contract is worth ten overtricks, but only for a gain in its chance that is beyond doubt:
otherwise one freak layout would outweigh all the rest."""

_FIRST_CHOICE, _OTHER_IDEA = 0.04, 0.01
"""Head starts, in tricks. The solver thinks every later guess free, so a small gain may be no gain."""
_FIRST_LEAD, _SOLID_LEAD, _BARE_ACE = 0.1, 0.4, -0.3
"""The solver's declarer never misguesses, so it sees no harm in cashing an ace and too little good in a sequence."""
_UNSEEN_SWING = 0.5
"""A difference of this many tricks may lie in the next layout, though none has shown yet."""


def most_layouts(outlook: Outlook) -> int:
    """The budget for one card."""
    if outlook.is_opening_lead:
        return _MOST_FOR_THE_LEAD
    return _MOST_LAYOUTS.get(outlook.tricks_left, _MOST_LATER)


def best_in_trial(outlook: Outlook, trial: Trial, proposed: list[Proposal]) -> Card:
    """The card that does best, after a head start for those proposed. It stops once no other is likely to catch up."""
    starts = _lead_starts(outlook, proposed) if outlook.is_opening_lead else _head_starts(outlook, proposed)
    cards = list(starts)
    first = cards[0]
    trial.extend(_FEWEST if outlook.tricks_left in _MOST_LAYOUTS else _FEWEST_LATER, cards)
    while True:
        best = max(cards, key=lambda card: trial.gap(card, first, _CONTRACT_WORTH).mean + starts[card])
        rivals = [card for card in cards if card is not best and _may_catch_up(trial, card, best, starts)]
        if not rivals or trial.size >= most_layouts(outlook):
            return _safest(trial, best, cards, starts)
        if outlook.is_opening_lead:
            cards = [card for card in cards if card in (first, best, *rivals)]
        trial.extend(trial.size + _STEP, cards)


def loss(trial: Trial, card: Card, best: Card) -> float:
    """How many tricks a card is clearly worse than another, with the contract counted in."""
    tricks, chance = trial.gap(best, card, _CONTRACT_WORTH), trial.gap_in_chance(best, card)
    return tricks.mean - tricks.doubt + _CLEAR_CONTRACT_WORTH * max(chance.mean - 2 * chance.doubt, 0)


def _may_catch_up(trial: Trial, card: Card, best: Card, starts: dict[Card, float]) -> bool:
    gap = trial.gap(best, card, _CONTRACT_WORTH)
    behind = gap.mean + starts[best] - starts[card]
    return behind < 1.3 * gap.doubt + _UNSEEN_SWING / trial.size or trial.gap_in_chance(card, best).mean > 0


def _safest(trial: Trial, best: Card, cards: list[Card], starts: dict[Card, float]) -> Card:
    """The contract comes before overtricks: a card with a clearly better chance takes the place of the best."""

    def gain(card: Card) -> float:
        chance = trial.gap_in_chance(card, best)
        clear = max(chance.mean - 1.3 * chance.doubt, 0)
        return trial.gap(card, best, _CONTRACT_WORTH).mean + starts[card] + _CLEAR_CONTRACT_WORTH * clear

    return max(cards, key=gain)


def _head_starts(outlook: Outlook, proposed: list[Proposal]) -> dict[Card, float]:
    """One card of each run of equals: those proposed in their order, and then the rest from the lowest."""
    starts: dict[Card, float] = {}
    named = [proposal.card for proposal in proposed]
    for card in (*named, *sorted(outlook.legal, key=lambda card: card.rank)):
        if not any(equal in starts for equal in outlook.equals(card)):
            starts[card] = _OTHER_IDEA if card in named else 0
    if named:
        starts[named[0]] = _FIRST_CHOICE
    return starts


def _lead_starts(outlook: Outlook, proposed: list[Proposal]) -> dict[Card, float]:
    """Only the agreed card of each suit may be led, since partner will read it so."""
    starts: dict[Card, float] = {}
    for card, idea, _ in proposed:
        run = outlook.equals(card)
        starts[card] = 0 if starts else _FIRST_LEAD
        if card.rank is Rank.ACE and len(run) == 1:
            starts[card] += _BARE_ACE
        elif card is proposed[0].card and idea is Idea.SEQUENCE and len(run) > 2 and card.rank >= Rank.QUEEN:
            starts[card] = _SOLID_LEAD
    return starts
