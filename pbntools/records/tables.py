"""A game's tables, and the results that the rows of a ScoreTable state."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from pbntools.engine.contract import FinalContract
from pbntools.engine.seats import Seat
from pbntools.records.values import Figures, StatedTricks

_BARE = re.compile(r'(?:(?![\[\]{};"%])[!-~])+')
_ESCAPED = re.compile(r'\\(["\\])')


class Column(NamedTuple):
    """One column of a table, as its tag describes it. `str` gives that description."""

    name: str
    order: str = ""
    """`+` if the values descend, `-` if they ascend."""
    width: int = 0
    align: str = ""
    """`L`, `R` or nothing."""

    def __str__(self) -> str:
        if self.width:
            return f"{self.order}{self.name}\\{self.width}{self.align}"
        return self.order + self.name


@dataclass(frozen=True, slots=True)
class Table:
    """A supplemental section. Build one from plain values with `Table.of`.

    `elements` holds the rows as written, quotes and all, so that they can be written back unchanged.
    A row of the wrong length is kept, but each of its values reads as `?`. A section that is not
    a table, or whose columns cannot be read, has no columns, and a row for each line.
    """

    columns: tuple[Column, ...]
    elements: Sequence[Sequence[str]]

    @classmethod
    def of(cls, columns: Iterable[str | Column], rows: Iterable[Iterable[object]]) -> Table:
        """A table of plain values. None is written `-`."""
        return cls(
            tuple(column if isinstance(column, Column) else Column(column) for column in columns),
            [[as_element(value) for value in row] for row in rows],
        )

    @property
    def header(self) -> str:
        """The value of the table's tag: its columns, with semicolons between them."""
        return ";".join(map(str, self.columns))

    def index(self, name: str) -> int | None:
        """Which column has this name, in any case."""
        return _positions(self.columns).get(name.lower())

    def column(self, name: str) -> list[str] | None:
        """The values in one column, or None if there is no such column."""
        at, width = self.index(name), len(self.columns)
        if at is None:
            return None
        elements = [row[at] if len(row) == width else "?" for row in self.elements]
        # Most columns have no quotes, and one search of the whole column spares a call for each cell.
        return list(map(unquote, elements)) if '"' in "".join(elements) else elements

    def rows(self) -> list[dict[str, str]]:
        """Each row's values by column name."""
        names = [column.name for column in self.columns]
        return [
            dict(zip(names, map(unquote, row), strict=True)) if len(row) == len(names) else dict.fromkeys(names, "?")
            for row in self.elements
        ]


@dataclass(frozen=True, slots=True, eq=False)
class ScoreRow:
    """The result that one row of a ScoreTable states. What it does not state is None."""

    contract: FinalContract | None = None
    declarer: Seat | None = None
    tricks: StatedTricks | None = None
    score: Figures | None = None
    assigned: bool = False
    """Whether the score is marked `^`, as given by the director."""
    award: tuple[str, str] | None = None
    """Words in place of each side's score: `A+`, `A`, `A-`, a percentage, `Bye`; empty where there is none."""
    multiplicity: int = 1
    problem: str | None = None
    """Why the row cannot be read."""


@lru_cache(maxsize=64)
def _positions(columns: tuple[Column, ...]) -> dict[str, int]:
    """Of two columns with one name, the first counts."""
    return {column.name.lower(): at for at, column in reversed(list(enumerate(columns)))}


def quote(text: str) -> str:
    """Text as a PBN string: in double quotes, with its own quotes and backslashes escaped."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def unquote(element: str) -> str:
    """The text of a PBN string. An element that is not in quotes is given as it is."""
    if len(element) < 2 or element[0] != '"' or element[-1] != '"':
        return element
    return _ESCAPED.sub(r"\1", element[1:-1]) if "\\" in element else element[1:-1]


def as_element(value: object) -> str:
    """A value as it stands in a row: bare if it may be, and else in quotes."""
    text = "-" if value is None else " ".join(str(value).splitlines())
    return text if _BARE.fullmatch(text) else quote(text)
