"""What the layouts showed, in words."""

from __future__ import annotations

from pbntools.engine.cards import SUITS, Card
from pbntools.players.outlook import Outlook
from pbntools.players.rules_of_thumb.suit_study import SuitStudy
from pbntools.players.samples.trial import Trial
from pbntools.players.words import how_often


def figures(outlook: Outlook, trial: Trial, card: Card, rival: Card | None) -> str:
    """A card's chance while the contract is at stake, or else its tricks; and where it does better than a rival."""
    value, contract = trial.value(card), outlook.contract
    other = trial.value(rival or card)
    tricks = f"Your side takes {value.tricks:.1f} tricks on average"
    has_more_tricks = round(value.tricks, 1) > round(other.tricks, 1)
    if rival and has_more_tricks:
        tricks += f", against {other.tricks:.1f} after {rival.symbol}"
    if contract is None or value.chance is None or not 0 < outlook.needed <= outlook.tricks_left:
        return f"{tricks}."
    # The solver sees through every later guess, which flatters a declarer who is short of top tricks.
    chance = f"With best play all round, {contract.symbol} goes down in {how_often(value.chance)}"
    if outlook.declaring:
        chance = f"If later guesses go right, {contract.symbol} makes in {how_often(value.chance)}"
    if outlook.declaring and sum(SuitStudy.of(outlook, suit).top for suit in SUITS) >= outlook.needed:
        chance = f"{contract.symbol} makes in {how_often(value.chance)}"
    if outlook.declaring and not value.chance:
        chance = f"Against best defence, {contract.symbol} fails in every layout tried"
    worse = how_often(min(other.chance or 0, value.chance))
    if rival and worse != how_often(value.chance):
        return f"{chance}; after {rival.symbol}, in {worse}."
    if has_more_tricks or not value.chance:
        return f"{chance}. {tricks}."
    return f"{chance}."
