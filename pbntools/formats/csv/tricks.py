"""Reads declarer's tricks, which people write as a total or as a count from the contract."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from pbntools.engine.contract import BOOK, Contract
from pbntools.formats.csv.columns import POINTS
from pbntools.records.findings import shorten

ROLES = ("tricks", "result", "overtricks", "made", "down")

_TRICKS = re.compile(r"(?i)(?P<exactly>=|made)|(?P<sign>[-+]|down|) *+(?P<number>[0-9]{1,2})")
_NO_DOUBT = -1
_USUAL_OVERTRICKS = 3


class DoubtError(Exception):
    """A cell that cannot be read without a guess."""

    def __init__(self, role: str, message: str) -> None:
        super().__init__(message)
        self.role = role


class TricksReader:
    """Reads declarer's tricks from the rows of one sheet.

    What a bare number means depends on the rest of its column, so it is given a sample of the rows.
    """

    def __init__(self, sample: Sequence[Mapping[str, str]]) -> None:
        columns = {role: {row[role] for row in sample if row.get(role)} for role in ROLES}
        self._doubted = {role: _highest_in_doubt(role, texts) for role, texts in columns.items()}
        # Nobody goes down on every board. Unless another column bears them out, these are not totals.
        low = columns["tricks"]
        if len(low) > 2 and low <= set("0123456") and sum(map(bool, columns.values())) == 1:
            self._doubted["tricks"] = BOOK
        # The American scoresheet: 4S "made 5" is 11 tricks.
        self._made_over_book = any("down" in row for row in sample[:1]) and self._doubted["made"] > BOOK

    def read(self, cells: Mapping[str, str], contract: Contract | None) -> str:
        """The text of a Result tag; empty if the row gives none. Raises DoubtError."""
        given = [role for role in ROLES if cells.get(role)]
        if len(given) > 1:
            # Beside a column of tricks, Result may be the score, and Down may be 0.
            given = [role for role in given if role == "tricks" or not _says_nothing(role, cells[role])] or given[:1]
        if not given:
            return ""
        totals = {role: self._total(role, cells[role], contract) for role in given}
        first = totals[given[0]]
        for role in given[1:]:
            if contract and totals[role] != first:
                raise DoubtError(role, f"one column gives {first} tricks, but {shorten(cells[role])} is {totals[role]}")
        return first

    def _total(self, role: str, text: str, contract: Contract | None) -> str:
        found = _TRICKS.fullmatch(text)
        if found is None:
            raise DoubtError(role, f"{shorten(text)} is not a number of tricks, as in 10, +1, = or -2")
        sign, number = (found["sign"] or "").lower(), int(found["number"] or 0)
        if sign in ("-", "down") or role == "down":
            return _from_margin(-number, contract)
        if found["exactly"] or sign or role == "overtricks":
            return _from_margin(number, contract)
        if role == "made" and self._made_over_book and contract and contract.level <= number <= 7:
            return str(BOOK + number)
        if contract and number <= self._doubted[role]:
            raise _doubt(role, number, contract)
        return str(number)


def _from_margin(margin: int, contract: Contract | None) -> str:
    """Declarer's total. With no contract to count from, the margin stays as it is."""
    if contract:
        return str(contract.target + margin)
    return f"{margin:+}" if margin else "="


def _doubt(role: str, number: int, contract: Contract) -> DoubtError:
    other = str(BOOK + number)
    if role == "made":
        advice = "add a Down column if it counts the tricks over six, or else write totals under Tricks"
    else:
        advice = "call the column Overtricks if it counts from the contract, or else write totals under Tricks"
        if contract.target + number <= 13:
            other = f"{contract}+{number}"
    return DoubtError(role, f"{number} may be declarer's total, or may mean {other}: {advice}")


def _says_nothing(role: str, text: str) -> bool:
    if role == "result":
        return not _TRICKS.fullmatch(text) or bool(POINTS.fullmatch(text) and text != "10")
    return role in ("made", "down") and text == "0"


def _highest_in_doubt(role: str, texts: set[str]) -> int:
    """The highest bare number in a column that need not be a total. A spreadsheet turns +1 into 1."""
    # There can be six overtricks, and a grand slam is "made 7".
    highest = BOOK + 1 if role == "made" else BOOK
    numbers = [int(text) for text in texts if text.isascii() and text.isdigit() and len(text) < 3]
    totals = [number for number in numbers if number > highest]
    # One stray total does not make totals of a column of "made 2" and "made 4".
    outnumbered = role == "made" and len(totals) < sum(number < BOOK for number in numbers)
    signs = {text[0] for text in texts} & set("+-=")
    if totals and not outnumbered:
        # Among totals, -1 and = but never +1 suggest that the plus signs were lost. Only small numbers are suspect.
        return _USUAL_OVERTRICKS if signs and "+" not in signs else _NO_DOUBT
    if role == "tricks" and not signs:
        return _NO_DOUBT
    return highest
