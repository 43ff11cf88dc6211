"""Compares the figures that a file publishes with those that its results give."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache, partial
from typing import Generic, NamedTuple, TypeVar

from pbntools.scoring.exact import Points, rounded

T = TypeVar("T")


class Difference(NamedTuple):
    """A figure that a file publishes, and that its own results do not give."""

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
    """What `audit_event` gives: how many published figures were recomputed, and those that differ."""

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
        if not figures:
            return
        best: _Fit | None = None
        for fit in _fits(figures, styles):
            most_agree = 2 * len(fit.wrong) < len(figures) - fit.unknown
            likely = most_agree or any(met.endswith(f" {fit.note}") for met in self.notes)
            if best is None or (likely and fit.misses < best.misses):
                best = fit
            if not best.wrong:
                break
        if best is None:
            return
        self.checked += len(figures) - best.unknown
        self.unchecked += best.unknown
        self.differences += best.wrong
        if best.note and f"{what} {best.note}" not in self.notes:
            self.notes.append(f"{what} {best.note}")


class _Fit(NamedTuple):
    """How well one style explains the figures."""

    note: str
    wrong: list[Difference]
    unknown: int

    @property
    def misses(self) -> int:
        return len(self.wrong) + self.unknown


def _fits(figures: list[Published[T]], styles: Iterable[Style[T]]) -> Iterator[_Fit]:
    for note, compute in styles:
        known = [(figure, value) for figure in figures if (value := compute(figure.subject)) is not None]
        for cut, rounding in ((False, ""), (True, "cut off, not rounded")):
            wrong = [
                _difference(figure, value) for figure, value in known if not _agrees(str(figure.value), value, cut)
            ]
            yield _Fit(joined(note, rounding), wrong, len(figures) - len(known))


def _difference(stated: Published[T], exact: Points) -> Difference:
    computed = rounded(exact, _places(stated.value))
    return Difference(stated.session, stated.game, stated.board, stated.who, stated.figure, stated.value, computed)


def _places(number: Decimal) -> int:
    return -int(number.as_tuple().exponent)


@lru_cache(maxsize=4096)
def _agrees(printed: str, exact: Points, cut: bool) -> bool:
    """An exact half may have gone either way."""
    error: Fraction = (exact - Fraction(printed)) * 10 ** _places(Decimal(printed))
    if not cut:
        return 2 * abs(error) <= 1
    # Cutting off moves a figure towards zero.
    lost = error if exact >= 0 else -error
    return 0 <= lost < 1


def joined(*notes: str) -> str:
    """The notes of a style as one, with the empty ones left out."""
    return ", ".join(filter(None, notes))


def on_any_scale(note: str, earned: Callable[[T], tuple[Points, Points] | None]) -> Iterator[Style[T]]:
    """The ways of printing matchpoints. `earned` gives the points, and the top that they are out of."""
    scales: dict[str, Points] = {"": 1, "on half the scale": Fraction(1, 2), "on twice the scale": 2}
    for words, scale in scales.items():
        yield Style(joined(note, words), partial(_on_scale, earned, scale, less_average=False))
        yield Style(joined(note, words, "less the average"), partial(_on_scale, earned, scale, less_average=True))


def _on_scale(
    earned: Callable[[T], tuple[Points, Points] | None], scale: Points, subject: T, *, less_average: bool
) -> Points | None:
    points_and_top = earned(subject)
    if points_and_top is None:
        return None
    points, top = points_and_top
    if less_average:
        points -= Fraction(top, 2)
    return points * scale
