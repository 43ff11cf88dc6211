"""The scales that turn a match into victory points: two that are published, and a club's own from TOML."""

from __future__ import annotations

import os
from bisect import bisect_right
from collections.abc import Callable
from functools import partial
from itertools import combinations, pairwise
from pathlib import Path
from typing import Any, NamedTuple

from pbntools.engine.words import counted
from pbntools.events.errors import ScoringError
from pbntools.events.toml_file import exact_number, read_toml
from pbntools.scoring.exact import Points, nearest, to_places
from pbntools.scoring.victory_points import LONGEST_SWISS_MATCH, MOST_BOARDS, swiss_pairs_victory_points, victory_points

_EVEN = {"imps": 0, "percent": 50}
"""The figure of a drawn match."""
_ANY_LENGTH = range(MOST_BOARDS + 1)
_MOST_TABLES = 200


class VpScale(NamedTuple):
    """A way to turn what one side did in a match into its victory points."""

    in_words: str
    points: Callable[[Points, int], Points]
    """From the margin, in IMPs or in percent above 50, and the number of boards."""
    suits_any_length: bool = False


def _wbf(margin: Points, boards: int) -> Points:
    return victory_points(nearest(margin), min(boards, MOST_BOARDS))


def _ebu(margin: Points, boards: int) -> Points:
    if boards > LONGEST_SWISS_MATCH:
        raise ScoringError(
            f"a match has {boards} boards, and the scale for Swiss pairs ends at {LONGEST_SWISS_MATCH}; "
            "give each result its Round, or give a scale with --vp-scale"
        )
    return swiss_pairs_victory_points(50 + margin, boards)


WBF = VpScale("WBF victory points on the continuous scale", _wbf)
EBU = VpScale("victory points on the English Bridge Union's 20-0 scale for matchpointed Swiss pairs", _ebu)


class _Step(NamedTuple):
    least: Points
    """The smallest margin that earns these points."""
    winner: Points
    loser: Points


class _ScaleTable(NamedTuple):
    boards: range
    steps: list[_Step]


def choose_scale(path: str | os.PathLike[str] | None, *, at_imps: bool) -> VpScale:
    """The scale in a TOML file, or else the published one, for matches at IMPs or by percentage."""
    if path is None:
        return WBF if at_imps else EBU
    name, key, fields = os.fspath(path), "imps" if at_imps else "percent", read_toml(path)
    title = fields.pop("name", None)
    if title is not None and not isinstance(title, str):
        raise ScoringError(f"{name}: name must be text in quotes")
    tables = _tables(name, fields, key)
    words = f'victory points on the scale "{title}"' if title else f"victory points on the scale in {Path(name).name}"
    return VpScale(words, partial(_look_up, name, tables, at_imps), tables[0].boards == _ANY_LENGTH)


def _tables(name: str, fields: dict[str, Any], key: str) -> list[_ScaleTable]:
    if "scale" not in fields:
        return [_table(name, fields, key)]
    entries = fields["scale"]
    is_list = isinstance(entries, list) and all(isinstance(entry, dict) for entry in entries)
    if len(fields) > 1 or not is_list or not 0 < len(entries) <= _MOST_TABLES:
        raise ScoringError(f"{name}: start each of up to {_MOST_TABLES} scales with [[scale]]; only name goes before")
    tables = [_table(f"{name}, scale {number}", entry, key) for number, entry in enumerate(entries, 1)]
    for one, other in combinations((table.boards for table in tables), 2):
        if one.start in other or other.start in one:
            raise ScoringError(f"{name}: two scales are for matches of {max(one.start, other.start, 1)} boards")
    return tables


def _table(place: str, fields: dict[str, Any], key: str) -> _ScaleTable:
    for other in fields.keys() - {"boards", key}:
        if other in _EVEN:
            raise ScoringError(f"{place}: the matches of this event are decided by {key}, not by {other}")
        raise ScoringError(f"{place}: there is no key {other[:80]}; the keys are boards and {key}")
    even, rows = _EVEN[key], fields.get(key)
    steps = [_step(row, even) for row in rows] if isinstance(rows, list) else []
    if not steps or None in steps:
        raise ScoringError(
            f"{place}: list in {key} each step's least figure, and the winner's and the loser's points, "
            f"as in [[{even}, 10, 10], [{even + 2}, 11, 9]]"
        )
    known = [step for step in steps if step]
    if known[0].least != 0 or known[0].winner != known[0].loser:
        raise ScoringError(f"{place}: the first step is the draw, so it starts at {even} and is the same for both")
    for number, (before, step) in enumerate(pairwise(known), 2):
        if step.least <= before.least or step.winner < before.winner or step.loser > before.loser:
            raise ScoringError(
                f"{place}: step {number} must start above the one before, and give the winner no less "
                "and the loser no more"
            )
    return _ScaleTable(_lengths(place, fields.get("boards")), known)


def _step(row: object, even: int) -> _Step | None:
    if not isinstance(row, list) or len(row) != 3:
        return None
    least, winner, loser = map(exact_number, row)
    if least is None or winner is None or loser is None:
        return None
    return _Step(least - even, winner, loser)


def _lengths(place: str, boards: Any) -> range:
    if boards is None:
        return _ANY_LENGTH
    ends = boards if isinstance(boards, list) else [boards, boards]
    if len(ends) != 2 or any(type(end) is not int for end in ends) or not 1 <= ends[0] <= ends[1] <= MOST_BOARDS:
        raise ScoringError(f"{place}: boards is a match's length, as in 8, or the least and the most, as in [7, 9]")
    return range(ends[0], ends[1] + 1)


def _look_up(name: str, tables: list[_ScaleTable], at_imps: bool, margin: Points, boards: int) -> Points:
    steps = next((table.steps for table in tables if min(boards, MOST_BOARDS) in table.boards), None)
    if steps is None:
        raise ScoringError(
            f"{name}: no scale is for a match of {counted(boards, 'board')}; add one, or give --match-boards"
        )
    size = to_places(max(margin, -margin), 0 if at_imps else 2)
    step = steps[bisect_right(steps, size, key=lambda step: step.least) - 1]
    return step.winner if margin >= 0 else step.loser
