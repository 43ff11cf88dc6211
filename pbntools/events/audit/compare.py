"""Compares the figures that a file publishes with those that its results give."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import Generic, NamedTuple, TypeVar

from pbntools.scoring.exact import Points, rounded

T = TypeVar("T")


class Difference(NamedTuple):
    session: int
    game: int
    board: str | None
    who: str | None
    figure: str
    """The column or the tag."""
    published: Decimal
    computed: Decimal


class Published(NamedTuple, Generic[T]):
    """One figure in a file, and the thing that it is about."""

    subject: T
    value: Decimal
    figure: str
    session: int
    game: int
    board: str | None
    who: str | None


class Style(NamedTuple, Generic[T]):
    """One way in which a correct program may have arrived at a kind of figure."""

    note: str
    compute: Callable[[T], Points | None]


@dataclass(slots=True)
class Audit:
    checked: int = 0
    unchecked: int = 0
    """How many figures there is nothing to recompute from."""
    differences: list[Difference] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """The habits of the file's program that were recognised."""

    def compare(self, what: str, figures: list[Published[T]], styles: Iterable[Style[T]]) -> None:
        """Hold figures of one kind to the one style that fits best, so that a wrong one cannot hide in another.

        The first style is the plain one. Another is believed only if most of the figures fit it, or another kind did.
        """
        best: tuple[str, list[Difference], int] | None = None
        for note, wrong, unknown in _attempts(figures, styles) if figures else ():
            likely = 2 * len(wrong) < len(figures) - unknown or any(met.endswith(f" {note}") for met in self.notes)
            if best is None or (likely and len(wrong) + unknown < len(best[1]) + best[2]):
                best = note, wrong, unknown
            if not best[1]:
                break
        if best:
            note, wrong, unknown = best
            self.checked += len(figures) - unknown
            self.unchecked += unknown
            self.differences += wrong
            if note and f"{what} {note}" not in self.notes:
                self.notes.append(f"{what} {note}")


def _attempts(figures: list[Published[T]], styles: Iterable[Style[T]]) -> Iterator[tuple[str, list[Difference], int]]:
    for note, compute in styles:
        known = [(figure, value) for figure in figures if (value := compute(figure.subject)) is not None]
        for cut in (False, True):
            wrong = [
                Difference(*figure[3:], figure.figure, figure.value, rounded(value, _places(figure.value)))
                for figure, value in known
                if not _agrees(str(figure.value), value, cut)
            ]
            yield joined(note, "cut off, not rounded" * cut), wrong, len(figures) - len(known)


def _places(number: Decimal) -> int:
    return -int(number.as_tuple().exponent)


@lru_cache(maxsize=4096)
def _agrees(printed: str, exact: Points, cut: bool) -> bool:
    """An exact half may have gone either way."""
    error: Fraction = (exact - Fraction(printed)) * 10 ** _places(Decimal(printed))
    return 0 <= (error if exact >= 0 else -error) < 1 if cut else 2 * abs(error) <= 1


def joined(*notes: str) -> str:
    return ", ".join(filter(None, notes))


def on_any_scale(note: str, earned: Callable[[T], tuple[Points, Points] | None]) -> Iterator[Style[T]]:
    """The ways of printing matchpoints. `earned` gives the points, and the top that they are out of."""
    scales: dict[str, Points] = {"": 1, "on half the scale": Fraction(1, 2), "on twice the scale": 2}
    for (words, scale), less in product(scales.items(), (False, True)):

        def compute(subject: T, scale: Points = scale, less: bool = less) -> Points | None:
            both = earned(subject)
            return None if both is None else (both[0] - Fraction(both[1], 2) if less else both[0]) * scale

        yield Style(joined(note, words, "less the average" * less), compute)
