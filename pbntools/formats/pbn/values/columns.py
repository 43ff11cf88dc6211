"""Checks that the standard columns of a table hold values of their own kind, in their stated order."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from pbntools.formats.memo import Memo
from pbntools.formats.pbn.syntax import parse_value, terminal
from pbntools.formats.pbn.values import readers as values
from pbntools.records.findings import Fault, shorten
from pbntools.records.rules import tables as rules
from pbntools.records.source import Place
from pbntools.records.tables import Column, Table, unquote
from pbntools.records.values import UNKNOWN

_Kind = tuple[Mapping[str, object], str]


def _matching(start: str, expected: str) -> _Kind:
    return Memo(lambda text: parse_value(start, text) is not None), expected


_NUMBER = _matching("numbers", "a number")
_DURATION = _matching("duration", "a time such as 1:05")
_RANGE = _matching("score_range", "a score or a range such as 100,*")
_RANKS = _matching("ranks", "a list of ranks")
_SEAT: _Kind = (values.SEAT, "a seat")
_TIMES = {"Time": _DURATION, "TotalTime": _DURATION}
_POINTS = dict.fromkeys(("Rank", "IMP_NS", "IMP_EW", "Percentage_NS", "Percentage_EW"), _NUMBER)

_KINDS: dict[str, dict[str, _Kind]] = {
    # The standard's own examples have any text under Call and Card.
    "ActionTable": {
        "Rank": _NUMBER,
        "Percentage": _NUMBER,
        "Declarer": _SEAT,
        "Contract": (values.CONTRACT, "a contract"),
    },
    "AuctionTimeTable": _TIMES,
    "PlayTimeTable": _TIMES,
    "InstantScoreTable": {**_POINTS, "ScoreRange_NS": _RANGE, "ScoreRange_EW": _RANGE},
    "OptimumPlayTable": dict.fromkeys("SHDC", _RANKS),
    "OptimumResultTable": {
        "Declarer": _SEAT,
        "Denomination": (values.STRAIN, "a strain"),
        "Result": (Memo(lambda text: text == "*" or values.RESULT[text]), "a number of tricks"),
    },
    "ScoreTable": {**_POINTS, "MP_NS": _NUMBER, "MP_EW": _NUMBER},
    "TotalScoreTable": dict.fromkeys(
        ["Rank", "NrBoards", "Multiplicity", "TotalScoreMP", "TotalScoreIMP"]
        + [kind + unit for kind in ("Total", "Mean") for unit in ("Score", "IMP", "MP", "Percentage")],
        _NUMBER,
    ),
}


def check_values(name: str, table: Table, faults: list[Fault]) -> None:
    checked, rows, width = _checked(name, table.columns), table.elements, len(table.columns)
    if not checked or not rows:
        return
    if set(map(len, rows)) != {width}:
        rows = [row if len(row) == width else ["?"] * width for row in rows]
    by_column = list(zip(*rows))
    for at, column, kind in checked:
        cells = by_column[at]
        if kind and (row := _first_wrong(cells, kind)) is not None:
            message = f"{column.name} in {name} is {shorten(unquote(cells[row]))}, which is not {kind[1]}"
            faults.append(Fault(rules.TABLE_VALUE, message, Place(name, (row, at))))
        elif column.order and (row := _first_out_of_order(cells, column)) is not None:
            way, wrong = ("descending", "rises") if column.order == "+" else ("ascending", "falls")
            message = f"{column.name} is marked {column.order} for {way}, but {wrong} to {cells[row]}"
            faults.append(Fault(rules.TABLE_ORDER, message, Place(name, (row, at))))


@lru_cache(maxsize=64)
def _checked(name: str, columns: tuple[Column, ...]) -> list[tuple[int, Column, _Kind | None]]:
    kinds = _KINDS.get(name)
    if kinds is None:
        return []
    return [
        (at, column, kinds.get(column.name))
        for at, column in enumerate(columns)
        if column.order or column.name in kinds
    ]


def _first_wrong(cells: Sequence[str], kind: _Kind) -> int | None:
    distinct, fits = set(cells), kind[0]
    # Numbers seldom repeat, so a whole column of them is matched at once.
    if terminal("NUMBERS").fullmatch(" ".join(distinct)) if kind is _NUMBER else all(map(fits.__getitem__, distinct)):
        return None
    texts = enumerate(map(unquote, cells))
    return next((row for row, text in texts if text not in UNKNOWN and not fits[text]), None)


def _first_out_of_order(cells: Sequence[str], column: Column) -> int | None:
    number, sign = terminal("NUMBER"), -1 if column.order == "+" else 1
    texts = enumerate(unquote(cell).removeprefix("^") for cell in cells)
    figures = [(row, sign * float(text)) for row, text in texts if number.fullmatch(text)]
    return next((row for (_, before), (row, figure) in pairwise(figures) if figure < before), None)
