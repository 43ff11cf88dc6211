"""Rulings that the tables of a game hold, so that a file that we wrote ranks the same when it is read.

The columns are our own, as in `RuledPenaltyMP`. Other programs' handicaps follow local rules, and are not applied.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from pbntools.events.contestant import Contestant
from pbntools.events.errors import ScoringError
from pbntools.events.event import Event
from pbntools.events.figures import exact_figure, figure
from pbntools.events.gather.total_rows import listed_rows
from pbntools.events.rulings.allowances import KINDS, Allowance
from pbntools.events.rulings.ruling import Ruling
from pbntools.records.findings import shorten
from pbntools.scoring.exact import Points

_SIZES = {"MP": "matchpoints", "IMP": "imps", "VP": "vps"}
_CARRIED_BOARDS = "RuledCarryOverBoards"
_RULED_CELL = re.compile(r"(Ruled[A-Za-z]{1,30})=(-?[0-9]{1,9}(?:\.[0-9]{1,9})?)")
FOULED_GROUP = "RuledGroup"
"""The column of a ScoreTable that marks the tables of a fouled board's second and later groups."""


def ruled_cells(allowances: Iterable[Allowance]) -> dict[str, Points]:
    """One contestant's allowances, as cells of its row."""
    cells: dict[str, Points] = defaultdict(int)
    for allowance in allowances:
        cells[_column(allowance.kind, allowance.unit)] += allowance.points
        if allowance.boards:
            cells[_CARRIED_BOARDS] += allowance.boards
    return cells


def with_listed_rulings(event: Event, rulings: list[Ruling], unit: str) -> list[Ruling]:
    """The director's rulings, and those in the tables of each kind that the director gives none of."""
    listed = []
    kinds = [kind for kind in KINDS if unit in _SIZES and not any(ruling.kind == kind for ruling in rulings)]
    for who, row in _ruled_rows(event, [_column(kind, unit) for kind in kinds]):
        for kind in kinds:
            if size := figure(row.get(_column(kind, unit))):
                fields: dict[str, object] = {"pair": who.label, _SIZES[unit]: float(size), "note": "from the file"}
                if kind == "carry_over" and (boards := exact_figure(row.get(_CARRIED_BOARDS))):
                    fields["boards"] = int(boards)
                listed.append(Ruling(kind, f"the {_column(kind, unit)} of {who.label}", fields))
    return rulings + listed


def _ruled_rows(event: Event, columns: list[str]) -> Iterator[tuple[Contestant, dict[str, str]]]:
    """The cells that a TotalScoreTable or a sheet of results has for each contestant."""
    if _has_column(event, columns):
        yield from listed_rows(event)
    for line in event.firsts():
        for share in (line.ns, line.ew):
            if (text := line.game.tags.get(f"Ruled_{share.side.value}")) and share.contestants:
                cells = [_RULED_CELL.fullmatch(part) for part in text.split()]
                if not all(cells):
                    raise ScoringError(f"{shorten(text)}, on board {line.board.name}, is not like RuledPenaltyMP=2")
                yield share.contestants[0], {cell[1]: cell[2] for cell in cells if cell}


def with_listed_fouls(event: Event, rulings: list[Ruling]) -> list[Ruling]:
    """The director's rulings, and the fouled boards that the travellers mark unless the director names any."""
    if any(ruling.kind == "fouled" for ruling in rulings):
        return rulings
    groups: dict[tuple[int, str | None, str], list[str]] = defaultdict(list)
    for lines in event.games:
        table = lines[0].game.tables.get("ScoreTable")
        if FOULED_GROUP not in lines[0].game.tags and (table is None or table.index(FOULED_GROUP) is None):
            continue
        for line in lines:
            if group := line.stated(FOULED_GROUP):
                groups[line.session, line.board.label, group] += [pair.label for pair in line.ns.contestants]
    return rulings + [
        Ruling(
            "fouled",
            f"the {FOULED_GROUP} of board {board}",
            {"session": session, "board": board, "pairs": pairs},
            is_listed=True,
        )
        for (session, board, _), pairs in groups.items()
    ]


def handicaps_in_words(event: Event, allowances: list[Allowance]) -> list[str]:
    """The convention to report where a file lists handicaps that had no say."""
    if _has_column(event, ["Handicap"]) and not any(allowance.kind == "handicap" for allowance in allowances):
        return ["the file's handicaps are not added, as clubs differ on how; a [[handicap]] ruling adds one"]
    return []


def _has_column(event: Event, names: list[str]) -> bool:
    return any(line.game.tables["TotalScoreTable"].index(name) is not None for line in event.totals for name in names)


def _column(kind: str, unit: str) -> str:
    return f"Ruled{kind.title().replace('_', '')}{unit}"
