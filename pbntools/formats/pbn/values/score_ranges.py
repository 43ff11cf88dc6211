"""Checks that the ranges of an InstantScoreTable give each score one row (PBN 5.5)."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from math import inf
from typing import NamedTuple

from pbntools.formats.pbn.syntax import parse_value
from pbntools.records.findings import Fault, Kind
from pbntools.records.rules import tables as rules
from pbntools.records.source import Place
from pbntools.records.tables import Table

_NAME = "InstantScoreTable"
_STEP = 10
"""Every score is a multiple of this."""


class _Range(NamedTuple):
    """North-South's scores between two ends, which are left out unless they are equal."""

    low: float
    high: float
    row: int
    text: str


def check_ranges(table: Table) -> Iterator[Fault]:
    """The first place where two ranges overlap, or else where a score has no range."""
    ranges = sorted(_ranges(table))
    if not ranges:
        return
    for before, after in pairwise(ranges):
        if after.low < before.high or before[:2] == after[:2]:
            message = f"the ranges {before.text} and {after.text} overlap"
            yield Fault(rules.SCORE_RANGES, message, Place(_NAME, (max(before.row, after.row), 0)))
            return
    if len(ranges) == len(table.elements) and (score := _uncovered(ranges)) is not None:
        # A table may well leave out the scores that nobody will get, so only --strict minds.
        yield Fault(rules.SCORE_RANGES, f"no range holds a score of NS {score:g}", Place(_NAME), kind=Kind.STRICT)


def _ranges(table: Table) -> Iterator[_Range]:
    """A row that has both sides' ranges is taken by North-South's."""
    for index, row in enumerate(table.rows()):
        if ends := _ends(text := row.get("ScoreRange_NS", "")):
            yield _Range(*ends, index, text)
        elif ends := _ends(text := row.get("ScoreRange_EW", "")):
            yield _Range(-ends[1], -ends[0], index, text)


def _ends(text: str) -> tuple[float, float] | None:
    tokens = parse_value("score_range", text)
    if not tokens:
        return None
    low = -inf if tokens[0] == "*" else float(tokens[0])
    high = inf if tokens[-1] == "*" else float(tokens[-1])
    return low, high


def _uncovered(ranges: list[_Range]) -> float | None:
    """A score on a range's end counts as held, as it does when the table is used."""
    if ranges[0].low > -inf:
        return ranges[0].low - _STEP
    for before, after in pairwise(ranges):
        if after.low - before.high > _STEP:
            return before.high + _STEP
    return ranges[-1].high + _STEP if ranges[-1].high < inf else None
