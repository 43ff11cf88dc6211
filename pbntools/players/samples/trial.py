"""Tries cards in layout after layout, with the solver."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import sqrt
from typing import NamedTuple

from pbntools.analysis.solver import solve_cards, solve_position
from pbntools.analysis.solver_input import SolverPosition
from pbntools.engine.cards import Card
from pbntools.players.outlook import Outlook
from pbntools.players.samples.hand_fit import HandFit
from pbntools.players.samples.layouts import Layout, layouts


class FairValue(NamedTuple):
    """What a card is worth to the side that plays it, over the layouts tried, with best play afterwards."""

    chance: float | None
    """How often that side makes the contract, or beats it if defending. None where there is no contract."""
    tricks: float
    """That side's tricks on average, with those that it has won already."""
    layouts: int


class Gap(NamedTuple):
    """How much better one card does than another on average, and the standard error of that."""

    mean: float
    doubt: float

    @classmethod
    def of(cls, ones: Sequence[float], others: Sequence[float]) -> Gap:
        """The gap over the layouts in which both were tried."""
        gaps = [one - other for one, other in zip(ones, others)]
        count, total = len(gaps), sum(gaps)
        spread = max(sum(gap * gap for gap in gaps) * count - total * total, 0)
        return cls(total / count, sqrt(spread / count) / count)


class Trial:
    """The tricks that each card has brought in the layouts so far."""

    def __init__(self, outlook: Outlook, seed: str) -> None:
        self._outlook, self._needed = outlook, outlook.needed
        self._layouts = layouts(outlook, seed, HandFit(outlook).weight)
        self._solved: dict[Layout, dict[Card, int]] = {}
        self._tricks: dict[Card, list[int]] = {card: [] for card in outlook.legal}
        self.size = 0

    def extend(self, size: int, cards: Iterable[Card] = ()) -> None:
        """Go on until this many layouts have been tried. If cards are given, no others need be tried from now on."""
        cards = list(cards)
        while self.size < size:
            layout = next(self._layouts)
            if layout not in self._solved:
                self._solved[layout] = self._solve(layout, cards)
            for card, tricks in self._solved[layout].items():
                self._tricks[card].append(tricks)
            self.size += 1

    def _solve(self, layout: Layout, cards: list[Card]) -> dict[Card, int]:
        outlook = self._outlook
        leader = outlook.seat.after(-len(outlook.trick))
        if not (cards and outlook.is_opening_lead):
            return solve_cards(SolverPosition(layout, outlook.strain, leader, outlook.trick))
        # An opening lead costs most, and only a few of its many cards are in question.
        tricks = {}
        for card in cards:
            hands = tuple(hand & ~card.bit for hand in layout)
            tricks[card] = outlook.tricks_left - solve_position(SolverPosition(hands, outlook.strain, leader, (card,)))
        return tricks

    def value(self, card: Card) -> FairValue:
        """A card's figures."""
        tricks = self._tricks[card]
        chance = sum(self._successes(card)) / len(tricks) if self._outlook.contract else None
        return FairValue(chance, self._outlook.won + sum(tricks) / len(tricks), len(tricks))

    def gap(self, card: Card, other: Card, contract_worth: float) -> Gap:
        """In tricks, where making or beating the contract counts as this many more."""
        ones, others = (
            [tricks + contract_worth * won for tricks, won in zip(self._tricks[each], self._successes(each))]
            for each in (card, other)
        )
        return Gap.of(ones, others)

    def gap_in_chance(self, card: Card, other: Card) -> Gap:
        """In the chance of making or beating the contract."""
        return Gap.of(self._successes(card), self._successes(other))

    def _successes(self, card: Card) -> list[int]:
        if self._outlook.contract is None:
            return [0 for _ in self._tricks[card]]
        return [int(tricks >= self._needed) for tricks in self._tricks[card]]
