"""The sheet in which BBO Extractor saves an online tournament: settings and a ranking, and then the results."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import takewhile

from pbntools.formats.csv.columns import Header
from pbntools.formats.csv.program import Program
from pbntools.formats.csv.rows import SheetRow, cut_into_rows
from pbntools.formats.pbn.values.dates import DATE
from pbntools.formats.result_cells import award_in

_MARK = re.compile(r'(?im)^"?#(?:ProgramName"?([,;\t])"?BBO Extractor|TravellerLines\W*?\n"?#Board"?([,;\t]))')
_SCORINGS = {"MATCH_POINTS": "MP", "CROSS_IMPS": "IMP;Cross2", "IMPS": "IMP"}
_MOST_SETTINGS = 100


def extractor_separator(head: str) -> str | None:
    """What parts the cells, if a text that starts like this is BBO Extractor's."""
    found = _MARK.search(head)
    return found and (found[1] or found[2])


class Extractor(Program):
    """Reads the lines down to the header of the results. `heading` is that row, or None if there is none."""

    def __init__(self, lines: Iterator[tuple[int, str]], separator: str) -> None:
        self.rows = cut_into_rows(lines, separator)
        settings: dict[str, str] = {}
        for row in takewhile(lambda row: _setting(row) != "travellerlines", self.rows):
            if _setting(row) and len(row.cells) > 1 and len(settings) < _MOST_SETTINGS:
                settings.setdefault(_setting(row), row.cells[1])
        self.heading = next(self.rows, None)
        scoring, date = settings.get("scoringtype", ""), DATE[settings.get("date", "")]
        self._is_match = settings.get("ranking", "").upper() == "TEAMS"
        self._tags = {
            "Event": settings.get("title", ""),
            "Date": date.standard if date else "",
            "Scoring": _SCORINGS.get(scoring.upper(), scoring),
            "Competition": "Teams" if self._is_match else "Pairs",
        }

    def header(self, heading: SheetRow) -> Header:
        """The columns of the results. Result repeats the three after it, and is of use only for an award."""
        header = Header(heading.cells)
        if "result" in header.roles:
            header.roles["summary"] = header.roles.pop("result")
        return header

    def results(self, rows: Iterator[SheetRow]) -> Iterator[SheetRow]:
        """The rows down to the next heading, such as #Substitutions."""
        return takewhile(lambda row: not _setting(row), rows)

    def mend(self, cells: dict[str, str]) -> None:
        """Give a row what the settings say, and its award or its room."""
        cells.update(self._tags)
        award = next((cells[role] for role in ("score_ns", "summary") if award_in(cells.get(role, ""))), None)
        if award:
            cells.update(award=award, Contract="", Declarer="", tricks="", score_ns="")
        elif cells.get("summary", "").upper() in ("P", "PASS", "PASSED"):
            cells.update(Contract="Pass", Declarer="", tricks="")
        if self._is_match:
            cells["Room"] = "Open" if cells.get("PairNS", "").upper() in ("NS1", "1") else "Closed"


def _setting(row: SheetRow) -> str:
    """The word after the # that starts a row, in lower case; empty for a row with none."""
    first = row.cells[0] if row.cells else ""
    return first[1:].lower() if first.startswith("#") else ""
