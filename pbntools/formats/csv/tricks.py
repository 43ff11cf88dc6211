"""Reads declarer's tricks, which people write as a total or as a count from the contract."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from pbntools.engine.contract import BOOK, Contract
from pbntools.formats.csv.columns import POINTS
from pbntools.records.findings import shorten

ROLES = ("tricks", "result", "overtricks", "made", "down")

_TRICKS = re.compile(r"(?i)(=|made)|([-+]|down|) *+([0-9]{1,2})")


class DoubtError(Exception):
    """A cell that cannot be read without a guess."""

    def __init__(self, role: str, message: str) -> None:
        super().__init__(message)
        self.role = role


class TricksReader:
    """What a bare number means depends on the rest of its column, so it is given a sample of the rows."""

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
        totals = {role: self._total(role, cells[role], contract) for role in given}
        for role in given[1:] if contract else ():
            if totals[role] != totals[given[0]]:
                message = f"one column gives {totals[given[0]]} tricks, but {shorten(cells[role])} is {totals[role]}"
                raise DoubtError(role, message)
        return totals[given[0]] if given else ""

    def _total(self, role: str, text: str, contract: Contract | None) -> str:
        found = _TRICKS.fullmatch(text)
        if found is None:
            raise DoubtError(role, f"{shorten(text)} is not a number of tricks, as in 10, +1, = or -2")
        sign, number = (found[2] or "").lower(), int(found[3] or 0)
        if found[1] or sign or role in ("overtricks", "down"):
            margin = -number if sign in ("-", "down") or role == "down" else number
            return str(contract.target + margin) if contract else f"{margin:+}".replace("+0", "=")
        if role == "made" and self._made_over_book and contract and contract.level <= number <= 7:
            return str(BOOK + number)
        if contract and number <= self._doubted[role]:
            other = f"{contract}+{number}" if contract.target + number <= 13 and role != "made" else f"{BOOK + number}"
            advice = "call the column Overtricks if it counts from the contract, or else write totals under Tricks"
            if role == "made":
                advice = "add a Down column if it counts the tricks over six, or else write totals under Tricks"
            raise DoubtError(role, f"{number} may be declarer's total, or may mean {other}: {advice}")
        return str(number)


def _says_nothing(role: str, text: str) -> bool:
    if role == "result":
        return not _TRICKS.fullmatch(text) or bool(POINTS.fullmatch(text) and text != "10")
    return role in ("made", "down") and text == "0"


def _highest_in_doubt(role: str, texts: set[str]) -> int:
    """The highest bare number that need not be a total. A spreadsheet turns +1 into 1."""
    highest = BOOK + (role == "made")
    numbers = [int(text) for text in texts if text.isascii() and text.isdigit() and len(text) < 3]
    totals = sum(number > highest for number in numbers)
    # One stray total does not make totals of a column of "made 2" and "made 4".
    has_totals = totals and (role != "made" or totals >= sum(number < BOOK for number in numbers))
    signs = {text[0] for text in texts} & set("+-=")
    if not has_totals:
        return highest if signs or role != "tricks" else -1
    return 3 if signs and "+" not in signs else -1
