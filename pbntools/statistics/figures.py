"""The counts that make up the statistics. None of them grows with the number of games."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from pbntools.checks.sittings import Sitting
from pbntools.dealing.hand_counts import pattern_of
from pbntools.engine.calls import Strain
from pbntools.engine.cards import Card
from pbntools.engine.contract import PASSED_OUT, Contract, Risk
from pbntools.engine.hand import Hand
from pbntools.engine.seats import Seat
from pbntools.records.people import Seated
from pbntools.scoring.duplicate import points_for_side

K = TypeVar("K")

MOST_NAMES = 20


@dataclass(slots=True)
class Fate:
    """What became of some contracts. Those that are neither made nor down have no result that can be trusted."""

    played: int = 0
    made: int = 0
    down: int = 0

    def add(self, sitting: Sitting) -> None:
        """Count one table's contract, as often as its result occurred."""
        made = sitting.made
        self.played += sitting.multiplicity
        if made:
            self.made += sitting.multiplicity
        elif made is not None:
            self.down += sitting.multiplicity

    def __add__(self, other: Fate) -> Fate:
        return Fate(self.played + other.played, self.made + other.made, self.down + other.down)


def _add_fates(fates: defaultdict[K, Fate], more: Mapping[K, Fate]) -> None:
    for key, fate in more.items():
        fates[key] += fate


@dataclass(slots=True)
class Mean:
    """A running average of the values that are known."""

    total: float = 0
    count: int = 0

    def add(self, value: float | None, times: int = 1) -> None:
        """Count a value so many times. None counts for nothing."""
        if value is not None:
            self.total += value * times
            self.count += times

    @property
    def value(self) -> float | None:
        """The average, or None if nothing has been counted."""
        return self.total / self.count if self.count else None


@dataclass(slots=True)
class ContractCounts:
    """What became of the contracts, by bid and by declarer."""

    by_bid: defaultdict[tuple[int, Strain], Fate] = field(default_factory=lambda: defaultdict(Fate))
    by_declarer: defaultdict[Seat, Fate] = field(default_factory=lambda: defaultdict(Fate))
    doubled: Fate = field(default_factory=Fate)
    passed_out: int = 0
    unknown: int = 0
    """Results with no contract that can be trusted, such as an adjusted score."""

    def add(self, sitting: Sitting) -> None:
        """Count one table's result."""
        contract, declarer = sitting.outcome.contract, sitting.outcome.declarer
        if isinstance(contract, Contract):
            self.by_bid[contract.level, contract.strain].add(sitting)
            if declarer is not None:
                self.by_declarer[declarer].add(sitting)
            if contract.risk is not Risk.UNDOUBLED:
                self.doubled.add(sitting)
        elif contract is PASSED_OUT:
            self.passed_out += sitting.multiplicity
        else:
            self.unknown += sitting.multiplicity

    def merge(self, other: ContractCounts) -> None:
        """Add the counts of other games."""
        _add_fates(self.by_bid, other.by_bid)
        _add_fates(self.by_declarer, other.by_declarer)
        self.doubled += other.doubled
        self.passed_out += other.passed_out
        self.unknown += other.unknown


@dataclass(slots=True)
class LeadCounts:
    """What became of the contracts after each opening lead."""

    by_card: defaultdict[tuple[Card, Strain], Fate] = field(default_factory=lambda: defaultdict(Fate))
    """By the card, and the strain that it was led against."""
    unreadable: int = 0

    def merge(self, other: LeadCounts) -> None:
        """Add the counts of other games."""
        _add_fates(self.by_card, other.by_card)
        self.unreadable += other.unreadable


HandFigures = tuple[int, tuple[int, ...]]
"""A hand's high-card points and its pattern."""


def figures_of(hand: Hand) -> HandFigures:
    """All that is counted of a hand of 13 cards."""
    return hand.hcp, pattern_of(hand.shape)


@dataclass(slots=True)
class HandCounts:
    """How many hands had each number of high-card points, and each pattern."""

    points: Counter[int] = field(default_factory=Counter)
    patterns: Counter[tuple[int, ...]] = field(default_factory=Counter)

    def add(self, points: int, pattern: tuple[int, ...]) -> None:
        """Count a hand by its figures."""
        self.points[points] += 1
        self.patterns[pattern] += 1


@dataclass(slots=True)
class PlayerCounts:
    """One person's results, each from the side on which they sat."""

    names: Counter[str] = field(default_factory=Counter)
    """The first MOST_NAMES spellings that were taken for this person."""
    declaring: Fate = field(default_factory=Fate)
    declarer: Fate = field(default_factory=Fate)
    """The part of `declaring` in which they are known to have played the hand."""
    defending: Fate = field(default_factory=Fate)
    score: Mean = field(default_factory=Mean)
    percentage: Mean = field(default_factory=Mean)
    imps: Mean = field(default_factory=Mean)
    hands: HandCounts = field(default_factory=HandCounts)

    def add(self, sitting: Sitting, seated: Seated) -> None:
        """Count the result of a table at which this person sat."""
        if seated.name in self.names or len(self.names) < MOST_NAMES:
            self.names[seated.name] += sitting.multiplicity
        outcome = sitting.outcome
        if isinstance(outcome.contract, Contract) and outcome.declarer is not None:
            if outcome.declarer.side is seated.side:
                self.declaring.add(sitting)
            else:
                self.defending.add(sitting)
            if outcome.declarer is seated.seat:
                self.declarer.add(sitting)
        if outcome.score_ns is not None:
            self.score.add(points_for_side(seated.side, outcome.score_ns), sitting.multiplicity)
