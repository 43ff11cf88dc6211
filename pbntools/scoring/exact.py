"""Points are exact fractions. They are rounded only to be printed, and then halves go away from zero."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from math import lcm

Points = int | Fraction

Frequencies = Mapping[int, Points]
"""How often each score was made on a board. A weighted score counts in part."""


def nearest(value: Points, times: int = 1) -> int:
    """The whole number nearest to `value * times`."""
    top, bottom = value.numerator * times, value.denominator
    whole = (2 * abs(top) + bottom) // (2 * bottom)
    return whole if top >= 0 else -whole


def rounded(value: Points, places: int) -> Decimal:
    """A value to so many decimal places, for printing. Halves go away from zero."""
    return Decimal(f"{nearest(value, 10**places)}e-{places}")


def to_places(value: Points, places: int) -> Points:
    """A rounded value that can still be added exactly."""
    return ratio(nearest(value, 10**places), 10**places)


def ratio(top: Points, bottom: Points) -> Points:
    """An exact quotient, as an int where it is whole, because those add far faster."""
    if type(top) is int and type(bottom) is int and not top % bottom:
        return top // bottom
    quotient = Fraction(top, bottom)
    return quotient.numerator if quotient.denominator == 1 else quotient


def total(values: Iterable[Points]) -> Points:
    """An exact sum. It adds over each denominator first, since an event has many points but few denominators."""
    sums: dict[int, int] = {}
    for value in values:
        top, bottom = value.as_integer_ratio()
        sums[bottom] = sums.get(bottom, 0) + top
    common = lcm(*sums)
    return ratio(sum([top * (common // bottom) for bottom, top in sums.items()]), common)
