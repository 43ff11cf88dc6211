"""What the layouts showed, in words."""

from __future__ import annotations

from pbntools.engine.cards import Card
from pbntools.players.outlook import Outlook
from pbntools.players.samples.trial import Trial
from pbntools.players.words import how_often


def figures(outlook: Outlook, trial: Trial, card: Card, rival: Card | None) -> str:
    """A card's chance while the contract is at stake, or else its tricks; and how a rival card compares."""
    value, contract = trial.value(card), outlook.contract
    other = trial.value(rival) if rival else value
    sentence = f"Your side then takes {value.tricks:.1f} tricks on average"
    if rival and f"{other.tricks:.1f}" != f"{value.tricks:.1f}" and value.tricks > other.tricks:
        sentence += f", against {other.tricks:.1f} after {rival.symbol}"
    elif contract and value.chance is not None and 0 < outlook.needed <= outlook.tricks_left:
        sentence = ""
    if contract is None or value.chance is None or not 0 < outlook.needed <= outlook.tricks_left:
        return f"{sentence}."
    result = "makes" if outlook.declaring else "goes down"
    chance = f"With best play {contract.symbol} then {result} in {how_often(value.chance)}"
    worse = min(other.chance or 0, value.chance)
    if rival and how_often(worse) != how_often(value.chance):
        return f"{chance}; after {rival.symbol}, in {how_often(worse)}."
    if value.chance == 1 and outlook.declaring:
        chance += ", if any later guess goes right"
    return f"{chance}. {sentence}." if sentence else f"{chance}."
