"""Whom each row of a TotalScoreTable is about."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from itertools import product

from pbntools.events.contestant import Contestant
from pbntools.events.event import Event
from pbntools.events.gather.names import people_in
from pbntools.events.travellers import Line
from pbntools.records.values import UNKNOWN


def different_totals(event: Event) -> Iterator[tuple[Line, list[dict[str, str]]]]:
    """The rows of each TotalScoreTable, with a line of its game. One that every board repeats is given once."""
    seen = []
    for line in event.totals:
        table = line.game.tables["TotalScoreTable"]
        if table not in seen:
            seen.append(table)
            yield line, table.rows()


def listed_rows(event: Event) -> Iterator[tuple[Contestant, dict[str, str]]]:
    """Each row of the event's TotalScoreTables that is about one of its contestants."""
    for line, rows in different_totals(event):
        for who, row in zip(contestants_of_rows(event, rows, line), rows, strict=True):
            if who:
                yield who, row


def contestants_of_rows(event: Event, rows: list[dict[str, str]], line: Line) -> list[Contestant | None]:
    """Whom each row of the TotalScoreTable in this line's game is about; None where it fits nobody."""

    def played_this_session(contestant: Contestant) -> bool:
        return any(share.line.session == line.session for share in contestant.shares)

    known: dict[Hashable, Contestant] = {}
    # Where a number passed to other people, it means those who held it in this session, so they are entered last.
    for one in sorted(event.contestants, key=played_this_session):
        known[one.section, one.number or one.id, one.direction and one.direction.value] = one
        if one.name and not one.number:
            known[people_in(one.name)] = one
    found = []
    for row in rows:
        # A row may give a section or a direction that the numbering does not need, so each is also tried without.
        sections = (row.get("Section", line.game.tag("Section")), None)
        keys: list[Hashable] = [*product(sections, [id_in(row)], (side_in(row), None)), people_in(name_in(row))]
        found.append(next((known[key] for key in keys if key in known), None))
    return found


def name_in(row: dict[str, str]) -> str:
    """The name of the pair, player or team in a row of a TotalScoreTable; empty if it has none."""
    return row.get("Names") or row.get("Name") or row.get("TeamName") or ""


def id_in(row: dict[str, str]) -> str:
    """The id of the pair, player or team in a row of a TotalScoreTable; empty if it has none."""
    return row.get("PairId") or row.get("PlayerId") or row.get("TeamId") or ""


def side_in(row: dict[str, str]) -> str | None:
    """`NS` or `EW`, from a row's Direction in any language in which north starts with an N."""
    direction = row.get("Direction", "")
    if direction in UNKNOWN:
        return None
    return "NS" if direction.upper().startswith("N") else "EW"
