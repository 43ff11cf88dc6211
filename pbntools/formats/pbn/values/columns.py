"""Checks that the standard columns of a table hold values of their own kind, in their stated order."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from pbntools.formats.memo import Memo
from pbntools.formats.pbn.syntax import parse_value, terminal
from pbntools.formats.pbn.values import readers as values
from pbntools.formats.pbn.values.score_rows import fits_its_column
from pbntools.records.findings import Fault, shorten
from pbntools.records.rules import tables as rules
from pbntools.records.source import Place
from pbntools.records.tables import Column, Table, unquote
from pbntools.records.values import UNKNOWN


class _Kind(NamedTuple):
    """The kind of value that a column holds."""

    fits: Mapping[str, object]
    """True for each text that is of this kind."""
    expected: str
    run: str = ""
    """The terminal that matches a whole column of them, if there is one."""


def _matching(start: str, expected: str, run: str = "") -> _Kind:
    return _Kind(Memo(lambda text: parse_value(start, text) is not None), expected, run)


_NUMBER = _matching("numbers", "a number", "NUMBERS")
_PERCENT = _matching("percents", "a number from 0 to 100", "PERCENTS")
_DURATION = _matching("duration", "a time such as 1:05")
_RANGE = _matching("score_range", "a score or a range such as 100,*")
_RANKS = _matching("ranks", "a list of ranks")
_SEAT = _Kind(values.SEAT, "a seat")
_TIMES = {"Time": _DURATION, "TotalTime": _DURATION}
_POINTS = {"Rank": _NUMBER, "IMP_NS": _NUMBER, "IMP_EW": _NUMBER, "Percentage_NS": _PERCENT, "Percentage_EW": _PERCENT}

_KINDS: dict[str, dict[str, _Kind]] = {
    # The standard's own examples have any text under Call and Card.
    "ActionTable": {
        "Rank": _NUMBER,
        "Percentage": _PERCENT,
        "Declarer": _SEAT,
        "Contract": _Kind(values.CONTRACT, "a contract"),
    },
    "AuctionTimeTable": _TIMES,
    "PlayTimeTable": _TIMES,
    "InstantScoreTable": {**_POINTS, "ScoreRange_NS": _RANGE, "ScoreRange_EW": _RANGE},
    "OptimumPlayTable": dict.fromkeys("SHDC", _RANKS),
    "OptimumResultTable": {
        "Declarer": _SEAT,
        "Denomination": _Kind(values.STRAIN, "a strain"),
        "Result": _Kind(Memo(lambda text: text == "*" or terminal("TRICKS").fullmatch(text)), "a number of tricks"),
    },
    "ScoreTable": {**_POINTS, "MP_NS": _NUMBER, "MP_EW": _NUMBER},
    "TotalScoreTable": dict.fromkeys(
        ["Rank", "NrBoards", "Multiplicity", "TotalScoreMP", "TotalScoreIMP"]
        + [kind + unit for kind in ("Total", "Mean") for unit in ("Score", "IMP", "MP", "Percentage")],
        _NUMBER,
    ),
}

_MENDED: dict[str, Mapping[str, values.ReadValue[object] | None]] = {
    "contract": values.CONTRACT,
    "declarer": values.DECLARER,
    "denomination": values.STRAIN,
}


def standard_spelling(name: str, column: str, element: str) -> str:
    """An element of the table `name`, in the export format's spelling if it is one of bridge's words."""
    if name not in _KINDS:
        return element
    readings = _MENDED.get(column.lower())
    if readings is not None and (reading := readings[unquote(element)]):
        return reading.standard
    if name == "OptimumPlayTable" and column in _KINDS[name] and _RANKS.fits[element]:
        return element.upper()
    if name == "ActionTable" and column in ("Call", "Card") and terminal(f"{column.upper()}S").fullmatch(element):
        return element.upper().replace("PASS", "Pass")
    return element


def is_sound_row(name: str, columns: Sequence[Column], row: Sequence[str]) -> bool:
    """Whether each element of a row of the table `name`, as far as the row goes, is of its column's kind."""
    kinds = _KINDS.get(name, {})
    for column, element in zip(columns, row, strict=False):
        kind, text = kinds.get(column.name), unquote(element)
        if kind and text not in UNKNOWN and not kind.fits[text]:
            return False
        if name == "ScoreTable" and not fits_its_column(column.name, element):
            return False
    return True


def check_values(name: str, table: Table, faults: list[Fault]) -> None:
    """Add to `faults` the first cell of each column of a table that is of the wrong kind, or else out of order."""
    checked, rows, width = _columns_to_check(name, table.columns), table.elements, len(table.columns)
    if not checked or not rows:
        return
    if set(map(len, rows)) != {width}:
        # A ragged row has a finding already. Unknowns in its place keep the other rows' numbers.
        unknowns = ["?" for _ in table.columns]
        rows = [row if len(row) == width else unknowns for row in rows]
    by_column = list(zip(*rows))
    for at, column, kind in checked:
        cells = by_column[at]
        if kind and (row := _first_wrong(cells, kind)) is not None:
            message = f"{column.name} in {name} is {shorten(unquote(cells[row]))}, which is not {kind.expected}"
            faults.append(Fault(rules.TABLE_VALUE, message, Place(name, (row, at))))
        elif column.order and (row := _first_out_of_order(cells, column)) is not None:
            way, wrong = ("descending", "rises") if column.order == "+" else ("ascending", "falls")
            message = f"{column.name} is marked {column.order} for {way}, but {wrong} to {cells[row]}"
            faults.append(Fault(rules.TABLE_ORDER, message, Place(name, (row, at))))


@lru_cache(maxsize=64)
def _columns_to_check(name: str, columns: tuple[Column, ...]) -> list[tuple[int, Column, _Kind | None]]:
    kinds = _KINDS.get(name)
    if kinds is None:
        return []
    return [
        (at, column, kinds.get(column.name))
        for at, column in enumerate(columns)
        if column.order or column.name in kinds
    ]


def _first_wrong(cells: Sequence[str], kind: _Kind) -> int | None:
    if _all_plainly_fit(set(cells), kind):
        return None
    for row, text in enumerate(map(unquote, cells)):
        if text not in UNKNOWN and not kind.fits[text]:
            return row
    return None


def _all_plainly_fit(cells: set[str], kind: _Kind) -> bool:
    """A fast path for the usual column, which has no quotes and no faults."""
    if kind.run:
        # Numbers seldom repeat, so a memo is no help: the whole column is matched at once.
        return terminal(kind.run).fullmatch(" ".join(cells)) is not None
    return all(map(kind.fits.__getitem__, cells))


def _first_out_of_order(cells: Sequence[str], column: Column) -> int | None:
    number = terminal("NUMBER")
    sign = -1 if column.order == "+" else 1  # in PBN, + marks a descending column
    texts = enumerate(unquote(cell).removeprefix("^") for cell in cells)
    figures = [(row, sign * float(text)) for row, text in texts if number.fullmatch(text)]
    return next((row for (_, before), (row, figure) in pairwise(figures) if figure < before), None)
