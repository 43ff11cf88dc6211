"""Lets the layouts check the rules of thumb, on a budget that is counted in layouts and not in seconds."""

from __future__ import annotations

from pbntools.engine.cards import Card
from pbntools.players.outlook import Outlook
from pbntools.players.samples.trial import Trial

_MOST_LAYOUTS = {13: 32, 12: 40, 11: 48, 10: 64, 9: 80}
"""By the tricks left. Each trick played about halves the cost of a layout."""
_MOST_IN_ENDINGS = 96
_STEP = 8
_FIRST_CHOICE, _OTHER_IDEA = 0.05, 0.02
"""Head starts, in tricks. The solver thinks every later guess free, so a small gain may be no gain."""
_FIRST_LEAD = 0.4
_UNSEEN_SWING = 1.5
"""A difference of this many tricks may lie in the next layout, though none has shown yet."""


def most_layouts(outlook: Outlook) -> int:
    """The budget for one card."""
    return _MOST_LAYOUTS.get(outlook.tricks_left, _MOST_IN_ENDINGS)


def best_in_trial(outlook: Outlook, trial: Trial, proposed: list[Card]) -> Card:
    """The card that does best, after a head start for those proposed. It stops once no other is likely to catch up."""
    starts: dict[Card, float] = {}
    for card in (*proposed, *sorted(outlook.legal, key=lambda card: card.rank)):
        if not any(equal in starts for equal in outlook.equals(card)):
            starts[card] = _OTHER_IDEA if card in proposed else 0
    if proposed:
        starts[proposed[0]] = _FIRST_CHOICE
    if outlook.is_opening_lead:
        starts = dict.fromkeys(proposed, 0.0) | {proposed[0]: _FIRST_LEAD}
    while True:
        trial.extend(trial.size + _STEP)
        scores = {card: trial.worth(card) + start for card, start in starts.items()}
        best = max(scores, key=scores.__getitem__)
        rivals = (card for card in scores if card is not best)
        margin = _UNSEEN_SWING / trial.size
        if trial.size >= most_layouts(outlook) or all(
            scores[best] - scores[card] > 1.5 * trial.doubt(best, card) + margin for card in rivals
        ):
            return best
