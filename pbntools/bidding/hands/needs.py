"""What a rule asks of a hand. One Need tests a hand, says itself in words, and gives the set of hands that meet it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from functools import cached_property

from pbntools.bidding.hands.hand_sets import EVERY_HAND, EXAMPLES, KINDS, HandSet
from pbntools.bidding.hands.measures import LENGTH, UNLIMITED, Measure, shape_in_words
from pbntools.bidding.hands.valuation import Valuation

Bounds = tuple[HandSet, HandSet]
"""The hands that may meet a need, and those that surely do. They differ where the honours decide."""


class Need(ABC):
    """A condition on a hand. Join them with `&` and `|`, and turn one round with `~`."""

    @abstractmethod
    def met_by(self, hand: Valuation) -> bool:
        """Whether a hand meets it."""

    @abstractmethod
    def bounds(self) -> Bounds:
        """The hands that may meet it, and those that surely do."""

    @abstractmethod
    def words(self) -> str:
        """The need as a system book has it, as in `15-17 HCP, balanced`."""

    @abstractmethod
    def facts(self, hand: Valuation) -> list[str]:
        """What a hand has that bears on it, as in `16 HCP`."""

    def parts(self) -> list[Need]:
        """The separate things that it asks for."""
        return [self]

    def unmet(self, hand: Valuation) -> list[Need]:
        """The parts of it that a hand fails."""
        return [part for part in self.parts() if not part.met_by(hand)]

    def shortfall(self, hand: Valuation) -> int:
        """Roughly how many points a hand that fails it is away from meeting it. A card is as far as two points."""
        return 3

    def called(self, words: str) -> Need:
        """The same need in other words."""
        return Named(self, words)

    def __and__(self, other: Need) -> Need:
        return Both(self, other)

    def __or__(self, other: Need) -> Need:
        return Either(self, other)

    def __invert__(self) -> Need:
        return Opposite(self)


class Between(Need):
    """A measure lies in a range."""

    def __init__(self, measure: Measure, least: int, most: int) -> None:
        self.measure, self.least, self.most = measure, max(least, 0), most

    def met_by(self, hand: Valuation) -> bool:
        return self.least <= self.measure.value(hand) <= self.most

    def bounds(self) -> Bounds:
        return self._bounds

    @cached_property
    def _bounds(self) -> Bounds:
        between, doubt = self.measure.between, self.measure.doubt
        examples = between(self.least, self.most) & EXAMPLES
        may = between(self.least - doubt, self.most + doubt)
        surely = between(
            self.least + doubt if self.least else 0, self.most - doubt if self.most < UNLIMITED else UNLIMITED
        )
        return examples | (may & KINDS), examples | (surely & KINDS)

    def words(self) -> str:
        if self.least == self.most:
            return self.measure.counted(self.least)
        if self.most < UNLIMITED and not self.least:
            return f"at most {self.measure.counted(self.most)}"
        if self.most < UNLIMITED:
            return f"{self.least}-{self.most} {self.measure.unit}"
        if self.least == 1:
            return f"at least {self.measure.counted(1)}"
        return f"{self.least}+ {self.measure.unit}" if self.least else ""

    def facts(self, hand: Valuation) -> list[str]:
        return [self.measure.fact(hand)]

    def shortfall(self, hand: Valuation) -> int:
        value = self.measure.value(hand)
        distance = max(self.least - value, value - self.most)
        return 2 * distance if self.measure in LENGTH.values() else distance


class Both(Need):
    """Two needs at once."""

    def __init__(self, first: Need, second: Need) -> None:
        self.first, self.second = first, second

    def met_by(self, hand: Valuation) -> bool:
        return self.first.met_by(hand) and self.second.met_by(hand)

    def bounds(self) -> Bounds:
        (may, surely), (other_may, other_surely) = self.first.bounds(), self.second.bounds()
        return may & other_may, surely & other_surely

    def parts(self) -> list[Need]:
        """Two ranges of one measure are one part."""
        parts: dict[Measure | Need, Need] = {}
        for part in self.first.parts() + self.second.parts():
            if not isinstance(part, Between):
                parts[part] = part
            elif isinstance(earlier := parts.setdefault(part.measure, part), Between):
                least, most = max(part.least, earlier.least), min(part.most, earlier.most)
                parts[part.measure] = Between(part.measure, least, most)
        return list(parts.values())

    def words(self) -> str:
        words = [f"({part.words()})" if isinstance(part, Either) else part.words() for part in self.parts()]
        return ", ".join(filter(None, words))

    def facts(self, hand: Valuation) -> list[str]:
        return self.first.facts(hand) + self.second.facts(hand)


class Either(Need):
    """One need or another."""

    def __init__(self, first: Need, second: Need) -> None:
        self.first, self.second = first, second

    def met_by(self, hand: Valuation) -> bool:
        return self.first.met_by(hand) or self.second.met_by(hand)

    def bounds(self) -> Bounds:
        (may, surely), (other_may, other_surely) = self.first.bounds(), self.second.bounds()
        return may | other_may, surely | other_surely

    def words(self) -> str:
        return " or ".join(part.words().replace(", ", " with ") for part in (self.first, self.second))

    def facts(self, hand: Valuation) -> list[str]:
        for part in (self.first, self.second):
            if part.met_by(hand):
                return part.facts(hand)
        return self.first.facts(hand) + self.second.facts(hand)


class Opposite(Need):
    """A need that must not be met."""

    def __init__(self, need: Need) -> None:
        self.need = need

    def met_by(self, hand: Valuation) -> bool:
        return not self.need.met_by(hand)

    def bounds(self) -> Bounds:
        may, surely = self.need.bounds()
        return EVERY_HAND ^ surely, EVERY_HAND ^ may

    def words(self) -> str:
        return f"not {self.need.words()}"

    def facts(self, hand: Valuation) -> list[str]:
        return self.need.facts(hand)


class Named(Need):
    """A need that players have their own words for, such as `balanced`."""

    def __init__(self, need: Need, name: str) -> None:
        self.need, self.name = need, name

    def met_by(self, hand: Valuation) -> bool:
        return self.need.met_by(hand)

    def bounds(self) -> Bounds:
        return self.need.bounds()

    def words(self) -> str:
        return self.name

    def facts(self, hand: Valuation) -> list[str]:
        """Of the lengths of many suits, the shape says it shorter."""
        facts = list(dict.fromkeys(self.need.facts(hand)))
        return [shape_in_words(hand)] if len(facts) > 3 else facts


class Anything(Need):
    """What every hand meets."""

    def met_by(self, hand: Valuation) -> bool:
        return True

    def bounds(self) -> Bounds:
        return EVERY_HAND, EVERY_HAND

    def words(self) -> str:
        return ""

    def facts(self, hand: Valuation) -> list[str]:
        return []

    def __and__(self, other: Need) -> Need:
        return other
