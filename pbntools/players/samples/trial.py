"""Tries every legal card in layout after layout, with the solver."""

from __future__ import annotations

from math import sqrt
from typing import NamedTuple

from pbntools.analysis.solver import solve_cards
from pbntools.analysis.solver_input import SolverPosition
from pbntools.engine.cards import Card
from pbntools.players.outlook import Outlook
from pbntools.players.samples.hand_fit import HandFit
from pbntools.players.samples.layouts import Layout, layouts

CONTRACT_WORTH = 3
"""Making or beating the contract counts as this many tricks, beside the trick that does it."""


class FairValue(NamedTuple):
    """What a card is worth to the side that plays it, over the layouts tried, with best play afterwards."""

    chance: float | None
    """How often that side makes the contract, or beats it if defending. None where there is no contract."""
    tricks: float
    """That side's tricks on average, with those that it has won already."""
    layouts: int


class Trial:
    """The tricks that each card has brought in the layouts so far."""

    def __init__(self, outlook: Outlook, seed: str) -> None:
        self._outlook = outlook
        self._layouts = layouts(outlook, seed, HandFit(outlook).weight)
        self._solved: dict[Layout, dict[Card, int]] = {}
        self._tricks: dict[Card, list[int]] = {card: [] for card in outlook.legal}
        self._worths: dict[Card, list[int]] = {card: [] for card in outlook.legal}
        self.size = 0

    def extend(self, size: int) -> None:
        """Go on until this many layouts have been tried."""
        outlook, needed = self._outlook, self._outlook.needed
        leader = outlook.seat.after(-len(outlook.trick))
        while self.size < size:
            layout = next(self._layouts)
            if layout not in self._solved:
                self._solved[layout] = solve_cards(SolverPosition(layout, outlook.strain, leader, outlook.trick))
            for card, tricks in self._solved[layout].items():
                bonus = CONTRACT_WORTH if outlook.contract and tricks >= needed else 0
                self._tricks[card].append(tricks)
                self._worths[card].append(tricks + bonus)
            self.size += 1

    def value(self, card: Card) -> FairValue:
        """A card's figures."""
        outlook, tricks = self._outlook, self._tricks[card]
        chance = sum(each >= outlook.needed for each in tricks) / self.size if outlook.contract else None
        return FairValue(chance, outlook.won + sum(tricks) / self.size, self.size)

    def worth(self, card: Card) -> float:
        """A card's mean tricks, with the contract counted in."""
        return sum(self._worths[card]) / self.size

    def doubt(self, card: Card, other: Card) -> float:
        """The standard error of the gap in worth between two cards."""
        gaps = [one - two for one, two in zip(self._worths[card], self._worths[other])]
        total = sum(gaps)
        return sqrt(sum(gap * gap for gap in gaps) * self.size - total * total) / self.size / sqrt(self.size)
