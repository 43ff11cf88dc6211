"""Reads the result that each row of a ScoreTable states (PBN 5.9)."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import lru_cache
from operator import itemgetter
from typing import Any, NamedTuple

from pbntools.engine.calls import Strain
from pbntools.engine.contract import BOOK, PASSED_OUT, Contract
from pbntools.engine.deal import HAND_SIZE
from pbntools.formats.memo import Memo
from pbntools.formats.pbn.syntax import parse_value
from pbntools.formats.pbn.values import readers as values
from pbntools.formats.pbn.values.readers import ReadValue
from pbntools.formats.pbn.values.tag_types import read_as
from pbntools.formats.pbn.values.whole_result import WHOLE_RESULT, WholeResult
from pbntools.records.findings import Fault, shorten
from pbntools.records.rules import tables, tags
from pbntools.records.source import Place
from pbntools.records.tables import Column, ScoreRow, Table, unquote
from pbntools.records.values import UNKNOWN, Figures, StatedTricks


class _ScoreCell(NamedTuple):
    """What stands in a score column."""

    points: Decimal | None = None
    assigned: bool = False
    award: str = ""
    passed: bool = False


class _Value(NamedTuple):
    """What one element means in its column, or why it cannot be read; and how it should be spelled."""

    value: Any = None
    problem: str = ""
    spelling: str = ""


class _Row(NamedTuple):
    stated: ScoreRow
    column: str = ""
    """The column that cannot be read, or else one that is spelled loosely."""
    spelling: str = ""


def read_score_rows(table: Table, faults: list[Fault]) -> tuple[ScoreRow, ...]:
    """The result that each row of a ScoreTable states, in order.

    Each row that cannot be read is added to `faults`, and so is the first that is spelled loosely.
    """
    if not table.columns:
        return tuple(ScoreRow(problem="the table's columns cannot be read") for _ in table.elements)
    if not table.elements:
        return ()
    # Tables repeat their results, so a row's meaning is looked up whole, by the elements that state it.
    width, (pick, readings) = len(table.columns), _layout(table.columns)
    rows = [readings[pick(row)] if len(row) == width else _RAGGED for row in table.elements]
    stated, columns, _ = zip(*rows)
    if not any(columns):
        return stated
    if _counts_from_contract(stated):
        rows = list(map(_as_margin, rows))
    spelling_reported = False
    for index, (row, column, spelling) in enumerate(rows):
        if not column:
            continue
        place = Place("ScoreTable", (index, table.index(column)))
        if row.problem:
            faults.append(Fault(tables.UNREADABLE_ROW, row.problem, place))
        elif not spelling_reported:
            faults.append(Fault(tags.VALUE_SPELLING, spelling, place))
            spelling_reported = True
    return tuple(row.stated for row in rows)


def _counts_from_contract(rows: Sequence[ScoreRow]) -> bool:
    """Whether the Result column has such as `-1`, and no number that can only be a total."""
    results = [row.tricks for row in rows if row.tricks]
    has_margin = any(result.margin is not None for result in results)
    has_total = any((result.declarer or 0) > BOOK for result in results)
    return has_margin and not has_total


def _as_margin(row: _Row) -> _Row:
    """Among overtricks and undertricks, 0 is a contract just made, and another bare number may have lost its +."""
    contract, number = row.stated.contract, row.stated.tricks and row.stated.tricks.declarer
    if not isinstance(contract, Contract) or not isinstance(number, int) or contract.target + number > HAND_SIZE:
        return row
    if number == 0:
        return row._replace(stated=replace(row.stated, tricks=StatedTricks(margin=0)))
    problem = f"Result {number} may be a total or may mean +{number}, since other rows count from the contract"
    return _Row(ScoreRow(problem=problem), "Result")


@lru_cache(maxsize=64)
def _layout(columns: tuple[Column, ...]) -> tuple[Callable[[Sequence[str]], Any], Memo[tuple[str, ...], _Row]]:
    """How to pick the elements that state a result from a row with these columns, and what they mean."""
    table = Table(columns, ())
    present = {name: at for name in _VALUES if (at := table.index(name)) is not None}
    readings = _readings(tuple(present))
    if len(present) > 1:
        return itemgetter(*present.values()), readings
    # With one index, itemgetter would give no tuple.
    return lambda row: tuple(row[at] for at in present.values()), readings


@lru_cache(maxsize=4)
def _readings(names: tuple[str, ...]) -> Memo[tuple[str, ...], _Row]:
    return Memo(lambda elements: _row({name: _VALUES[name][element] for name, element in zip(names, elements)}))


def fits_its_column(column: str, element: str) -> bool:
    """Whether an element of a ScoreTable can be read in the column of this name."""
    return column not in _VALUES or not _VALUES[column][element].problem


def _row(cells: dict[str, _Value]) -> _Row:
    loose = ("", "")
    for column, (_, problem, spelling) in cells.items():
        if problem:
            return _Row(ScoreRow(problem=problem), column)
        if spelling and not loose[0]:
            loose = (column, spelling)
    contract, declarer, tricks, ns, ew, count = [cells.get(column, _ABSENT).value for column in _VALUES]
    ns, ew = ns or _BLANK, ew or _BLANK
    award = (ns.award, ew.award) if ns.award or ew.award else None
    if isinstance(contract, _ScoreCell):
        award = award or (contract.award, contract.award)
        contract = None
    declarer = declarer[0] if declarer else None
    if isinstance(contract, WholeResult):
        if other := contract.contradicts(declarer, tricks):
            return _Row(ScoreRow(problem=f"Contract is read as {contract}, but {other} says otherwise"), "Contract")
        declarer, tricks = declarer or contract.declarer, tricks or contract.tricks
        contract = contract.contract
    if contract is None and (ns.passed or ew.passed):
        contract = PASSED_OUT
    score = None
    if ns.points is not None or ew.points is not None:
        score = Figures(None, ns.points, ew.points)
    stated = ScoreRow(
        contract,
        declarer,
        tricks,
        score,
        ns.assigned or ew.assigned,
        award,
        1 if count is None else count,
    )
    return _Row(stated, *loose)


def _column(name: str, read: Callable[[str], ReadValue[object] | None], expected: str) -> tuple[str, Memo[str, _Value]]:
    def value(element: str) -> _Value:
        text = unquote(element).strip()
        if text in UNKNOWN:
            return _ABSENT
        reading = read(text)
        if reading is None or isinstance(reading.value, Strain):
            return _Value(problem=f"{name} is {shorten(text)}, which is not {expected}")
        return _Value(reading.value, "", read_as(name, text, reading) if reading.loose else "")

    return name, Memo(value)


def _contract_or_award(text: str) -> ReadValue[object] | None:
    """Some programs write an adjusted score in place of the contract."""
    if contract := values.CONTRACT[text] or WHOLE_RESULT[text]:
        return contract
    score = _score(text)
    return score if score and score.value.award else None


def _score(text: str) -> ReadValue[_ScoreCell] | None:
    tokens = parse_value("table_score", text)
    if not tokens:
        return None
    last, assigned = tokens[-1], len(tokens) > 1
    if last.type == "NUMBER":
        points = Decimal(str(last))
        return ReadValue(_ScoreCell(points, assigned), text, False) if points % 1 == 0 else None
    if last.type == "AVERAGE":
        return ReadValue(_ScoreCell(award="A" + last[-1] if last[-1] in "+-" else "A"), text, False)
    if last.type == "PASS":
        return ReadValue(_ScoreCell(passed=True), text, False)
    return ReadValue(_ScoreCell(award=str(last)), text, False)


_ABSENT, _BLANK = _Value(), _ScoreCell()
_RAGGED = _Row(ScoreRow(problem="the row does not have a value for each column"))
_VALUES = dict(
    [
        _column("Contract", _contract_or_award, "a contract"),
        _column("Declarer", values.DECLARER.__getitem__, "a seat"),
        _column("Result", values.RESULT.__getitem__, "a number of tricks"),
        _column("Score_NS", _score, "a score"),
        _column("Score_EW", _score, "a score"),
        _column("Multiplicity", values.COUNT.__getitem__, "a count"),
    ]
)
