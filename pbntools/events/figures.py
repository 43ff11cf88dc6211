"""Reads the figures that a file publishes."""

from __future__ import annotations

import re
from decimal import Decimal
from fractions import Fraction

_NUMBER = re.compile(r"[-+]?[0-9]{0,12}(?:[.,][0-9]{1,12}|[0-9])")


def figure(text: str | None) -> Decimal | None:
    """The number in a cell, with as many decimals as it was printed with; None if there is none."""
    text = (text or "").strip().removeprefix("^")
    return Decimal(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None


def exact_figure(text: str | None) -> Fraction | None:
    """The number in a cell, as a fraction to compute with; None if there is none."""
    number = figure(text)
    return None if number is None else Fraction(number)
