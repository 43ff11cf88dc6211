"""The ReceivedData table of a Bridgemate database, saved as a sheet. It is a log of all that the tables sent."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterator

from pbntools.engine.contract import BOOK
from pbntools.formats.csv.columns import Header
from pbntools.formats.csv.program import Program
from pbntools.formats.csv.rows import SheetRow
from pbntools.formats.pbn.values.dates import DATE
from pbntools.formats.result_cells import award_in
from pbntools.records.findings import Fault, shorten
from pbntools.records.rules import other_formats as rules

_OWN_ROLES = {"nsew": "Declarer", "id": "id", "erased": "erased", "remarks": "remarks", "datelog": "logged"}
_BOOKKEEPING = re.compile(r"declarer|timelog|processed[0-9]?|externalupdate|suspiciouscontract")
# Access and Excel write these in the user's language.
_YES = frozenset(("true", "yes", "-1", "1", "wahr", "waar", "vrai", "sant", "ja", "oui"))
_NO = frozenset(("", "false", "no", "0", "falsch", "onwaar", "faux", "falskt", "nein", "nee", "non"))
_NO_PLAY = {"not played": "NP", "no play": "NP", "arbitral score": "Adjusted"}
_WRONG_DIRECTION = "wrong direction"
_FEWEST_ROUNDS = 4
_PLAY = ("Contract", "Declarer", "result", "overtricks", "Lead")


def is_bridgemate(header: Header) -> bool:
    """Whether a sheet with this header is a ReceivedData table."""
    return {"nsew", "declarer", "pairns", "pairew", "board", "contract"} <= set(header.names)


class Bridgemate(Program):
    """Reads the log. Its Declarer is a pair's number, and declarer's seat is under NS/EW."""

    def __init__(self, header: Header, report: Callable[[Fault, SheetRow], None]) -> None:
        self._header, self._report = header, report
        self._by_direction = False
        self._evenings: dict[str, str] = {}
        """For each day of the log, the day on which its evening began."""
        names = header.names
        header.roles.update((role, names.index(name)) for name, role in _OWN_ROLES.items() if name in names)
        header.others = [
            at for at in header.others if names[at] not in _OWN_ROLES and not _BOOKKEEPING.fullmatch(names[at])
        ]

    def results(self, rows: Iterator[SheetRow]) -> Iterator[SheetRow]:
        """The latest row for each table, round and board, of those that are not erased."""
        kept = [row for row in map(self._unless_erased, rows) if row and row.cells != self._header.cells]
        self._find_evenings(sorted(kept, key=self._age))
        latest: dict[object, SheetRow] = {}
        for row in sorted(kept, key=self._age):
            key = row.line if row.problem else (self._evenings[self._day(row)], self._table_and_board(row))
            if key in latest:
                message = f"line {row.line} has a later result for this table and board, and the latest one counts"
                self._report(Fault(rules.RESENT_RESULT, message), latest[key])
            latest[key] = row
        counted = sorted(latest.values(), key=lambda row: row.line)
        self._take_stock(counted)
        return iter(counted)

    def mend(self, cells: dict[str, str]) -> None:
        """Apply the row's Remarks."""
        remarks = cells.get("remarks", "").lower()
        evening = self._evenings.get(cells.get("logged", "").partition(" ")[0], "")
        if evening and (date := DATE[evening]):
            cells.setdefault("Date", date.standard)
        elif len(set(self._evenings.values())) > 1:
            cells.setdefault("Session", evening)
        if self._by_direction:
            cells.update(PairNS=cells["PairNS"] + "NS", PairEW=cells["PairEW"] + "EW", Fields="2")
        if _WRONG_DIRECTION in remarks:
            cells["PairNS"], cells["PairEW"] = cells["PairEW"], cells["PairNS"]
        remarks = remarks.replace(_WRONG_DIRECTION, "").strip(" ,;.")
        if remarks in _NO_PLAY or award_in(remarks):
            cells.update(dict.fromkeys(_PLAY, ""), award=_NO_PLAY.get(remarks, remarks))
        elif cells["Contract"].upper() == "PASS":
            cells.update(dict.fromkeys(_PLAY[1:], ""))

    def _cell(self, row: SheetRow, role: str) -> str:
        at = self._header.roles.get(role)
        return row.cells[at] if at is not None and at < len(row.cells) else ""

    def _unless_erased(self, row: SheetRow) -> SheetRow | None:
        erased = self._cell(row, "erased").lower()
        if erased in _YES:
            return None
        if erased in _NO or erased == "erased":
            return row
        return row._replace(problem=f"Erased is {shorten(erased)}, which is neither True nor False")

    def _age(self, row: SheetRow) -> tuple[int, str]:
        """The ID counts up as results arrive, however the sheet has been sorted since."""
        id_ = self._cell(row, "id")
        return len(id_), id_

    def _table_and_board(self, row: SheetRow) -> tuple[str, ...]:
        place = ("Table", "Round") if self._cell(row, "Table") and self._cell(row, "Round") else ("PairNS", "PairEW")
        return tuple(self._cell(row, role) for role in ("Section", *place, "Board"))

    def _day(self, row: SheetRow) -> str:
        return self._cell(row, "logged").partition(" ")[0]

    def _find_evenings(self, rows: list[SheetRow]) -> None:
        """A new day is a new evening if it plays many rounds again. Else play ran past midnight, or was corrected."""
        rounds: dict[str, set[tuple[str, ...]]] = defaultdict(set)
        for row in rows:
            place = self._table_and_board(row)
            rounds[self._day(row)].add(place[:-1] if self._cell(row, "Round") else place)
        evening, played = "", set[tuple[str, ...]]()
        for day, own in rounds.items():
            again = len(own & played)
            if not played or (day and again >= _FEWEST_ROUNDS and 3 * again > len(played)):
                evening, played = day, set()
            self._evenings[day] = evening
            played |= own

    def _take_stock(self, rows: list[SheetRow]) -> None:
        """Settle what only the whole log shows."""
        roles = self._header.roles
        results = {self._cell(row, "result") for row in rows}
        if "result" in roles and results.isdisjoint(map(str, range(BOOK + 1, 14))):
            # The result counts from the contract, even where a spreadsheet has dropped its plus sign.
            roles["overtricks"] = roles.pop("result")
        remarked = [(row, self._cell(row, "remarks").lower()) for row in rows]
        if any(_WRONG_DIRECTION in remarks for _, remarks in remarked):
            # North-South 3 must not become East-West 3 by sitting the wrong way.
            self._by_direction = self._directions_share_numbers(rows)
        for row, remarks in remarked:
            if remarks and not (remarks in _NO_PLAY or award_in(remarks) or _WRONG_DIRECTION in remarks):
                message = f"the remark {shorten(remarks)} is not known, and has no effect"
                self._report(Fault(rules.UNKNOWN_REMARK, message), row)

    def _directions_share_numbers(self, rows: list[SheetRow]) -> bool:
        seated: dict[tuple[str, ...], set[str]] = defaultdict(set)
        for row in rows:
            for role in ("PairNS", "PairEW"):
                seated[self._cell(row, "Section"), self._cell(row, "Board"), self._cell(row, role)].add(role)
        boards = {(section, board) for section, board, _ in seated}
        shown = {(section, board) for (section, board, _), sides in seated.items() if len(sides) == 2}
        return 2 * len(shown) >= len(boards)
