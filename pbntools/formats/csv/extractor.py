"""The sheet in which BBO Extractor saves an online tournament: settings and a ranking, and then the results."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import takewhile

from pbntools.formats.csv.program import Program
from pbntools.formats.csv.rows import SheetRow, cut_into_rows
from pbntools.formats.pbn.values.dates import DATE
from pbntools.formats.result_cells import award_in

_MARK = re.compile(r'(?im)^"?#(?:ProgramName"?([,;\t])"?BBO Extractor|TravellerLines\W*?\n"?#Board"?([,;\t]))')
_RESULTS = re.compile(r'(?i)"?#TravellerLines')
_SCORINGS = {"MATCH_POINTS": "MP", "CROSS_IMPS": "IMP;Cross2", "IMPS": "IMP"}
_MOST_SETTINGS = 100


def extractor_separator(head: str) -> str | None:
    """What parts the cells, if a text that starts like this is BBO Extractor's."""
    found = _MARK.search(head)
    return found and (found[1] or found[2])


class Extractor(Program):
    """Takes the settings from the lines above the header of the results, and leaves the rest of `lines` unread."""

    def __init__(self, lines: Iterator[tuple[int, str]], separator: str) -> None:
        settings: dict[str, str] = {}
        for row in cut_into_rows(takewhile(lambda line: not _RESULTS.match(line[1]), lines), separator):
            if _setting(row) and len(row.cells) > 1 and len(settings) < _MOST_SETTINGS:
                settings.setdefault(_setting(row), row.cells[1])
        scoring, date = settings.get("scoringtype", ""), DATE[settings.get("date", "")]
        self._is_match = settings.get("ranking", "").upper() == "TEAMS"
        self._tags = {
            "Event": settings.get("title", ""),
            "Date": date.standard if date else "",
            "Scoring": _SCORINGS.get(scoring.upper(), scoring),
            "Competition": "Teams" if self._is_match else "Pairs",
        }

    def results(self, rows: Iterator[SheetRow]) -> Iterator[SheetRow]:
        """The rows down to the next heading, such as #Substitutions."""
        return takewhile(lambda row: not _setting(row), rows)

    def mend(self, cells: dict[str, str]) -> None:
        """Give a row what the settings say, and its award or its room."""
        cells.update(self._tags)
        # Result repeats the three columns after it, as in 4SN+1.
        cells["summary"] = cells.pop("result", "")
        award = next((cells[role] for role in ("score_ns", "summary") if award_in(cells.get(role, ""))), None)
        if award:
            cells.update(award=award, Contract="", Declarer="", tricks="", score_ns="")
        elif cells["summary"].upper() in ("P", "PASS", "PASSED"):
            cells.update(Contract="Pass", Declarer="", tricks="")
        if self._is_match:
            cells["Room"] = "Open" if cells.get("PairNS", "").upper() in ("NS1", "1") else "Closed"


def _setting(row: SheetRow) -> str:
    """The word after the # that starts a row, in lower case; empty for a row with none."""
    first = row.cells[0] if row.cells else ""
    return first[1:].lower() if first.startswith("#") else ""
