"""What the layouts showed, in words."""

from __future__ import annotations

from pbntools.engine.cards import SUITS, Card
from pbntools.engine.contract import Contract
from pbntools.engine.words import counted
from pbntools.players.outlook import Outlook
from pbntools.players.rules_of_thumb.suit_study import SuitStudy
from pbntools.players.samples.trial import Trial

_FRACTIONS = ((1, 10), (1, 5), (1, 4), (1, 3), (2, 5), (1, 2), (3, 5), (2, 3), (3, 4), (4, 5), (9, 10))
_RARE = 0.06


def figures_in_words(outlook: Outlook, trial: Trial, card: Card, rival: Card | None) -> str:
    """A card's chance while the contract is at stake, or else its tricks; and where it does better than a rival."""
    value, contract = trial.value(card), outlook.contract
    other = trial.value(rival or card)
    tricks = f"Your side takes {value.tricks:.1f} tricks on average"
    has_more_tricks = round(value.tricks, 1) > round(other.tricks, 1)
    if rival and has_more_tricks:
        tricks += f", against {other.tricks:.1f} after {rival.symbol}"
    if contract is None or value.chance is None or not 0 < outlook.needed <= outlook.tricks_left:
        return f"{tricks}."
    chance = _chance_in_words(outlook, contract, value.chance)
    worse = how_often(min(other.chance or 0, value.chance))
    if rival and worse != how_often(value.chance):
        return f"{chance}; after {rival.symbol}, in {worse}."
    if has_more_tricks or not value.chance:
        return f"{chance}. {tricks}."
    return f"{chance}."


def _chance_in_words(outlook: Outlook, contract: Contract, chance: float) -> str:
    if not outlook.declaring:
        return f"With best play all round, {contract.symbol} goes down in {how_often(chance)}"
    if not chance:
        return f"Against best defence, {contract.symbol} fails in every layout tried"
    if sum(SuitStudy.of(outlook, suit).top for suit in SUITS) >= outlook.needed:
        return f"{contract.symbol} makes in {how_often(chance)}"
    # The solver sees through every later guess, which flatters a declarer who is short of top tricks.
    return f"If later guesses go right, {contract.symbol} makes in {how_often(chance)}"


def how_often(chance: float) -> str:
    """A share of the layouts that were tried, as in `about 3 layouts of 4`."""
    if chance == 0:
        return "none of the layouts tried"
    if chance == 1:
        return "every layout tried"
    if chance < _RARE:
        return "very few layouts"
    if chance > 1 - _RARE:
        return "nearly every layout"
    some, total = min(_FRACTIONS, key=lambda fraction: abs(fraction[0] / fraction[1] - chance))
    return f"about {counted(some, 'layout')} of {total}"
