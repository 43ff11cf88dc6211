"""What the formats that list results have in common: awards, a board's marks, and tables made of named cells."""

from __future__ import annotations

import re
from collections.abc import Sequence

from pbntools.engine.boards import board_dealer, board_vulnerability
from pbntools.formats.memo import Memo
from pbntools.formats.pbn.syntax import terminal
from pbntools.records.game import board_number
from pbntools.records.scoring_tag import names_rubber_or_chicago
from pbntools.records.tables import Table

Cells = dict[str, str]
"""One row of a table, by the names of its columns. What is unknown is empty or absent."""

_TWO_PERCENTAGES = re.compile(
    r"([0-9]{1,3})%? */ *([0-9]{1,3})%?|([0-9]{1,3})% *- *([0-9]{1,3})%|[Aa](100|[0-9]{2})(100|[0-9]{2})"
)
_TWO_AVERAGES = re.compile(r"[Aa]([-+=])([-+=])")


def award_in(text: str) -> tuple[str, str] | None:
    """Each side's award in a cell such as `A+`, `A+/A-`, `A+-`, `60/40`, `60%-40%` or `A6040`. One word is for both."""
    return _AWARD[text]


def _award(text: str) -> tuple[str, str] | None:
    if both := _TWO_PERCENTAGES.fullmatch(text):
        ns, ew = filter(None, both.groups())
        return f"{int(ns)}%", f"{int(ew)}%"
    if both := _TWO_AVERAGES.fullmatch(text):
        return "A" + both[1].strip("="), "A" + both[2].strip("=")
    words = [word.strip() for word in text.split("/")]
    if len(words) <= 2 and any(words) and all(map(_is_award, filter(None, words))):
        return words[0], words[-1]
    return None


def _is_award(word: str) -> bool:
    """Most cells are not, and a parse that fails has lark compile every terminal of the grammar."""
    bare = word.removeprefix("^").lstrip()
    return any(terminal(name).fullmatch(bare) for name in ("AVERAGE", "PERCENTAGE", "NOT_PLAYED"))


_AWARD = Memo(_award)


def assume_marks(tags: dict[str, str]) -> bool:
    """Fill in the dealer and the vulnerability from the board's number. True if the vulnerability was needed."""
    number = board_number(tags.get("Board"))
    if number is None or names_rubber_or_chicago(tags.get("Scoring", "")):
        return False
    assumed = "Vulnerable" not in tags
    tags.setdefault("Dealer", board_dealer(number).letter)
    tags.setdefault("Vulnerable", board_vulnerability(number).value)
    return assumed


def table_of_cells(rows: Sequence[Cells]) -> Table:
    """A table of these rows, with each column that any of them fills."""
    filled = {name for row in rows for name, text in row.items() if text}
    names = [name for name in dict.fromkeys(name for row in rows for name in row) if name in filled] or ["Contract"]
    return Table.of(names, ([row.get(name) or None for name in names] for row in rows))
