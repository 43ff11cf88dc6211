"""Compares the figures that a file publishes with those that its results give."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from functools import partial
from itertools import islice
from typing import Generic, NamedTuple, TypeVar

from pbntools.scoring.exact import Points, ratio, rounded

T = TypeVar("T")


class Difference(NamedTuple):
    """A figure that a file publishes, and that its own results do not give."""

    session: int
    """Which of the files it is in, from 1."""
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
    file: int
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
        printed = [_Printed.of(figure.value) for figure in figures]
        best: _Fit | None = None
        for note, values, cut in _readings(figures, styles):
            # A style is given up as soon as it can no longer be believed, or no longer fit best.
            limit, unknown = len(figures) + 1, sum(value is None for value in values)
            if best is not None:
                limit = len(best.wrong) + best.unknown - unknown
                if not any(met.endswith(f" {note}") for met in self.notes):
                    limit = min(limit, (len(figures) - unknown + 1) // 2)
            wrong = list(islice(_disagreeing(printed, values, cut), max(limit, 0)))
            if len(wrong) < limit:
                best = _Fit(note, wrong, unknown)
            if best and not best.wrong:
                break
        if best is None:
            return
        self.checked += len(figures) - best.unknown
        self.unchecked += best.unknown
        self.differences += [_difference(figures[at], value) for at, value in best.wrong]
        if best.note and f"{what} {best.note}" not in self.notes:
            self.notes.append(f"{what} {best.note}")


class _Fit(NamedTuple):
    """How well one style explains the figures."""

    note: str
    wrong: list[tuple[int, Points]]
    """The place of each figure that differs, and what it should be."""
    unknown: int


class _Printed(NamedTuple):
    """A published figure in whole numbers, which compare far faster than fractions: 12.5 is 125 over 10."""

    digits: int
    scale: int

    @classmethod
    def of(cls, value: Decimal) -> _Printed:
        scale = 10 ** max(_places(value), 0)
        return cls(int(Fraction(value) * scale), scale)

    def agrees(self, exact: Points, cut: bool) -> bool:
        """An exact half may have gone either way."""
        top, bottom = exact.as_integer_ratio()
        error = top * self.scale - self.digits * bottom
        if not cut:
            return 2 * abs(error) <= bottom
        # Cutting off moves a figure towards zero.
        lost = error if top >= 0 else -error
        return 0 <= lost < bottom


def _readings(
    figures: list[Published[T]], styles: Iterable[Style[T]]
) -> Iterator[tuple[str, list[Points | None], bool]]:
    """Each style's note and values, first as if rounded, and then as if cut off."""
    for note, compute in styles:
        values = [compute(figure.subject) for figure in figures]
        yield note, values, False
        yield joined(note, "cut off, not rounded"), values, True


def _disagreeing(printed: list[_Printed], values: list[Points | None], cut: bool) -> Iterator[tuple[int, Points]]:
    for at, (figure, value) in enumerate(zip(printed, values, strict=True)):
        if value is not None and not figure.agrees(value, cut):
            yield at, value


def _difference(stated: Published[T], exact: Points) -> Difference:
    computed = rounded(exact, _places(stated.value))
    return Difference(stated.file, stated.game, stated.board, stated.who, stated.figure, stated.value, computed)


def _places(number: Decimal) -> int:
    return -int(number.as_tuple().exponent)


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
        points -= ratio(top, 2)
    return points if scale == 1 else points * scale
