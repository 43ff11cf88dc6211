"""Ways of printing totals that are tried only where a file shows a sign of them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from functools import partial

from pbntools.events.audit.compare import Published, Style, joined
from pbntools.events.contestant import Contestant
from pbntools.scoring.exact import Points

BEFORE_NEUBERG = "of a short board before Neuberg's formula"
_HUNDREDTH = Fraction(1, 100)

_Who = Contestant | None
_Styles = Iterator[Style[_Who]]


def with_handicaps(styles: Iterable[Style[_Who]], handicaps: Mapping[_Who, Points | None]) -> _Styles:
    """Each style of percentage, and the same with each contestant's handicap or half of it added."""

    def added(style: Style[_Who], part: Points, who: _Who) -> Points | None:
        percentage = style.compute(who)
        handicap = handicaps.get(who) or 0
        return None if percentage is None else percentage + part * handicap

    for style in styles:
        yield style
        for part, words in ((1, "with the handicap"), (Fraction(1, 2), "with half the handicap")):
            yield Style(joined(style.note, words), partial(added, style, part))


def within_a_hundredth(styles: Iterable[Style[_Who]], figures: list[Published[_Who]]) -> _Styles:
    """Each style of total, and the same to within 0.01, for a program that rounds Neuberg's factor first."""
    published = {one.subject: Fraction(one.value) for one in figures}

    def nearly(style: Style[_Who], who: _Who) -> Points | None:
        exact = style.compute(who)
        return published[who] if exact is not None and abs(exact - published[who]) < _HUNDREDTH else exact

    for style in styles:
        yield style
        yield Style(joined(style.note, "to within 0.01"), partial(nearly, style))
