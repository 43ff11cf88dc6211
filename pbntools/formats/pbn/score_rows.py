"""Reads the result that each row of a ScoreTable states (PBN 5.9)."""

from __future__ import annotations

from collections.abc import Mapping
from decimal import Decimal
from itertools import repeat
from operator import itemgetter
from typing import NamedTuple, TypeVar

from pbntools.engine.calls import Strain
from pbntools.engine.contract import PASSED_OUT
from pbntools.formats.memo import Memo
from pbntools.formats.pbn import values
from pbntools.formats.pbn.syntax import parse_value
from pbntools.formats.pbn.values import Reading
from pbntools.records.findings import Fault, shorten
from pbntools.records.rules import tables, tags
from pbntools.records.source import Place
from pbntools.records.tables import ScoreRow, Table, unquote
from pbntools.records.values import UNKNOWN, Figures

T = TypeVar("T")

_COLUMNS = ("Contract", "Declarer", "Result", "Score_NS", "Score_EW", "Multiplicity")
_MENDED: dict[str, Mapping[str, Reading[object] | None]] = {"contract": values.CONTRACT, "declarer": values.DECLARER}
_RAGGED = ScoreRow(problem="the row does not have a value for each column")


class _Cell(NamedTuple):
    """What stands in a score column."""

    points: Decimal | None = None
    assigned: bool = False
    award: str = ""
    passed: bool = False


class _Row(NamedTuple):
    stated: ScoreRow
    column: str = ""
    """The column that cannot be read, or else one that is spelled loosely."""
    spelling: str = ""


class _UnreadableError(Exception):
    def __init__(self, column: str, text: str, expected: str) -> None:
        self.row = _Row(ScoreRow(problem=f"{column} is {shorten(text)}, which is not {expected}"), column)


def read_score_rows(table: Table, faults: list[Fault]) -> tuple[ScoreRow, ...]:
    width = len(table.columns)
    if not width:
        return (ScoreRow(problem="the table's columns cannot be read"),) * len(table.elements)
    indexes = {name: table.index(name) for name in _COLUMNS}
    cells = [repeat("-") if at is None else map(itemgetter(at), _padded(table)) for at in indexes.values()]
    rows = [_ROWS[key] for key, _ in zip(zip(*cells, strict=False), table.elements, strict=False)]
    spelled = False
    for index, (stated, column, spelling) in enumerate(rows):
        if column and (stated.problem or not spelled):
            rule = tables.UNREADABLE_ROW if stated.problem else tags.VALUE_SPELLING
            faults.append(Fault(rule, stated.problem or spelling, Place("ScoreTable", (index, indexes[column]))))
            spelled = spelled or not stated.problem
    lengths = map(len, table.elements)
    return tuple(row.stated if length == width else _RAGGED for row, length in zip(rows, lengths, strict=True))


def standard_spelling(column: str, element: str) -> str:
    """An element of a ScoreTable, mended if it is a contract or a seat."""
    readings = _MENDED.get(column.lower())
    reading = readings[unquote(element)] if readings is not None else None
    return reading.standard if reading else element


def _padded(table: Table) -> list[list[str]]:
    width = len(table.columns)
    return [row if len(row) == width else ["-"] * width for row in table.elements]  # type: ignore[misc]


def _row(elements: tuple[str, ...]) -> _Row:
    texts = dict(zip(_COLUMNS, (unquote(element).strip() for element in elements), strict=True))
    try:
        return _typed_row(texts)
    except _UnreadableError as error:
        return error.row


def _typed_row(texts: dict[str, str]) -> _Row:
    loose: list[tuple[str, str]] = []

    def read(column: str, readings: Mapping[str, Reading[T] | None], expected: str) -> T | None:
        text = texts[column]
        if text in UNKNOWN:
            return None
        reading = readings[text]
        if reading is None or isinstance(reading.value, Strain):
            raise _UnreadableError(column, text, expected)
        if reading.loose:
            loose.append((column, f'{column} {shorten(text)} is read as "{reading.standard}"'))
        return reading.value

    ns, ew = (read(column, _SCORE, "a score") or _Cell() for column in ("Score_NS", "Score_EW"))
    award = (ns.award, ew.award)
    in_contract = _SCORE[texts["Contract"]]
    if in_contract and in_contract.value.award:
        contract, award = None, award if any(award) else (in_contract.value.award,) * 2
    else:
        contract = read("Contract", values.CONTRACT, "a contract")
    declarer = read("Declarer", values.DECLARER, "a seat")
    count = read("Multiplicity", values.COUNT, "a count")
    stated = ScoreRow(
        contract=PASSED_OUT if contract is None and (ns.passed or ew.passed) else contract,  # type: ignore[arg-type]
        declarer=declarer[0] if declarer else None,
        tricks=read("Result", values.RESULT, "a number of tricks"),
        score=None if ns.points is None and ew.points is None else Figures(None, ns.points, ew.points),
        assigned=ns.assigned or ew.assigned,
        award=award if any(award) else None,
        multiplicity=1 if count is None else count,
    )
    return _Row(stated, *(loose[0] if loose else ()))


def _score(text: str) -> Reading[_Cell] | None:
    tokens = parse_value("table_score", text)
    if not tokens:
        return None
    last, assigned = tokens[-1], len(tokens) > 1
    if last.type == "NUMBER":
        points = Decimal(str(last))
        return Reading(_Cell(points, assigned), text, False) if points % 1 == 0 else None
    if last.type == "AVERAGE":
        return Reading(_Cell(award="A" + last[-1] if last[-1] in "+-" else "A"), text, False)
    return Reading(_Cell(passed=True) if last.type == "PASS" else _Cell(award=str(last)), text, False)


_SCORE = Memo(_score)
_ROWS = Memo(_row)
