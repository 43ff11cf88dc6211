"""Reads a list of names. It becomes a game that has only a TotalScoreTable, which is where PBN keeps names."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from pbntools.engine.words import counted
from pbntools.formats.csv.extractor import extractor_separator
from pbntools.formats.csv.rows import TITLE_LINES, SheetRow, cut_into_rows, header_in, report_row
from pbntools.formats.document import Document, lines_of
from pbntools.formats.game_parts import Parts
from pbntools.formats.roster.columns import SEATS, ListHeader, list_header_in
from pbntools.records.findings import Fault, shorten
from pbntools.records.game import Game
from pbntools.records.pair_numbers import number_and_side, side_named
from pbntools.records.people import partners_in
from pbntools.records.rules import other_formats as rules
from pbntools.records.source import Source
from pbntools.records.tables import Table

MOST_ROWS = 10_000
_NAME_COLUMNS = {"PairId": "Names", "TeamId": "TeamName", "PlayerId": "Name"}
_KINDS = {"PairId": "pair", "TeamId": "team", "PlayerId": "player"}
_KEPT = ("Section", "MemberID1", "MemberID2")
_Entry = dict[str, str]


def recognises(head: str) -> bool:
    """Whether a text that starts like this is a list of names, and not a sheet that goes on to results."""
    lines = head.split("\n")
    if extractor_separator(head) or not any(map(list_header_in, lines[:TITLE_LINES])):
        return False
    return not any(found and not found[0].lack for found in map(header_in, lines[:TITLE_LINES]))


def read_games(document: Document) -> Iterator[Game]:
    """One game for the list, or for each date or session in it."""
    lines = enumerate(lines_of(document), 1)
    found = next(((at, line) for at, line in islice(lines, TITLE_LINES) if list_header_in(line)), (1, ""))
    header = list_header_in(found[1])
    if header is None:
        document.report(Fault(rules.CSV_HEADER, "no row names the columns, such as Pair and Names"))
        return
    lists: dict[tuple[str, str], dict[object, _Entry]] = {}
    day = session = ""
    for count, row in enumerate(cut_into_rows(lines, header.separator)):
        if count == MOST_ROWS:
            report_row(document, Fault(rules.CSV_ROW, f"a list of names may have {MOST_ROWS:,} rows at most"), row)
            break
        cells = {role: " ".join(row.cells[at].split()) for role, at in header.roles.items() if at < len(row.cells)}
        day, session = cells.get("Date") or day, cells.get("Session") or session
        for entry in filter(None, (_entry(document, header, row, own) for own in _by_contestant(header, cells))):
            key = entry.get("Section"), number_and_side(entry[header.id]), entry.get("Direction")
            first = lists.setdefault((day, session), {}).setdefault(key, entry)
            if first != entry and not (header.is_of_players and _join_partners(first, entry)):
                _twice(document, header, row, entry)
    size = counted(sum(map(len, lists.values())), _KINDS[header.id])
    if lists:
        message = f"this is a list of names for {size}, and has no games; `pbn score` joins it to their results"
        document.report(Fault(rules.LIST_OF_NAMES, message, (0, len(found[1]))), *found)
    for number, (when, entries) in enumerate(lists.items(), 1):
        columns = list(dict.fromkeys(column for entry in entries.values() for column in entry))
        table = Table.of(columns, (map(entry.get, columns) for entry in entries.values()))
        parts = Parts(
            {name: text for name, text in zip(("Date", "Session"), when, strict=True) if text},
            tables={"TotalScoreTable": table},
        )
        yield parts.game(number, Source(document.path, "roster", found[1], {}, found[0]))


def _by_contestant(header: ListHeader, cells: dict[str, str]) -> list[dict[str, str]]:
    """A row's cells, as they would be in a list that has a row for each contestant and whole names."""
    if header.is_seating:
        north, south, east, west = (cells.get(seat, "") for seat in SEATS)
        pairs = (("NS", north, south), ("EW", east, west))
        return [cells | {"Direction": side, "one": one, "other": other} for side, one, other in pairs]
    if "surname" in cells and not cells.get("names") and not cells.get("one"):
        return [cells | {"names": f"{cells.get('first_name', '')} {cells['surname']}".strip()}]
    return [cells]


def _join_partners(first: _Entry, second: _Entry) -> bool:
    """Make a pair of two rows that each name one player, if they do."""
    names = [first["Names"], second["Names"]]
    if names[0] == names[1] or any(mark in name for name in names for mark in (";", "&", " and ")):
        return False
    first["Names"] = ";".join(names)
    if member := second.get("MemberID1"):
        first["MemberID2"] = member
    return True


def _entry(document: Document, header: ListHeader, row: SheetRow, cells: dict[str, str]) -> _Entry | None:
    """A row as the cells of a TotalScoreTable. What is wrong with it is reported."""
    if row.problem:
        report_row(document, Fault(rules.CSV_ROW, row.problem), row)
        return None
    id_ = re.sub(r"(?<=[0-9])[.,]0+$", "", cells.get(header.id, ""))
    players = [cells[role] for role in ("one", "other") if cells.get(role)]
    names = cells.get("names", "")
    if header.id == "PairId":
        if "other" in header.roles and "one" not in header.roles:
            players.insert(0, names)
        names = ";".join(filter(None, players or partners_in(re.sub(r" ?[/+] ?", ";", names))))
    else:
        names = names or ", ".join(players)
    if not id_ or list_header_in(row.text):
        report_row(document, Fault(rules.CSV_LAYOUT, "this row has no number, and is passed over"), row)
    if not (id_ and names) or list_header_in(row.text):
        return None
    entry = {header.id: id_, _NAME_COLUMNS[header.id]: names}
    if direction := cells.get("Direction"):
        side = side_named(direction)
        if side is None:
            report_row(
                document, Fault(rules.CSV_ROW, f"{shorten(direction)} is not a direction, as NS and EW are"), row
            )
            return None
        entry["Direction"] = side.value
    return entry | {role: cells[role] for role in _KEPT if cells.get(role)}


def _twice(document: Document, header: ListHeader, row: SheetRow, entry: _Entry) -> None:
    message = (
        f"{_KINDS[header.id]} {shorten(entry[header.id])} is listed twice, with other names, and the first is used; "
        "a Direction, Section or Date column tells two such apart"
    )
    report_row(document, Fault(rules.CSV_ROW, message), row)
