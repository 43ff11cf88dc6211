"""A scored event as one JSON document."""

from __future__ import annotations

import json
from collections.abc import Iterator
from itertools import islice

from pbntools.engine.cards import SUIT_LETTERS
from pbntools.engine.seats import Side
from pbntools.events.audit.compare import Audit
from pbntools.events.ranking import Standing
from pbntools.events.rulings.allowances import Allowance
from pbntools.events.scores import Scores
from pbntools.events.teams.matches import Match
from pbntools.scoring.rubber import ScoreSheet
from pbntools.views.scores.data import Record, as_number, differences, int_if_whole, ranking, scorecards

_BATCH = 1000


def as_json(scores: Scores, records: Iterator[Record], chosen: list[Standing], audit: Audit | None) -> Iterator[str]:
    """A scored event as one JSON document in pieces, a record to a line. `records` are the results, or a stream."""
    method = scores.method
    parts: Record = {"method": method.value, "reason": scores.reason, "conventions": scores.conventions}
    if scores.files:
        parts["files"] = (reading._asdict() for reading in scores.files)
    parts["results"] = records
    if scores.unit:
        parts["ranking"] = ranking(scores)
        parts["ranked_by"] = scores.ranked_by.value
    if method.is_teams or scores.is_swiss_pairs:
        parts["matches"] = (_match(match, _match_unit(scores)) for match in scores.matches)
    if scores.sheets:
        parts["totals"] = {side.value.lower(): scores.totals.get(side) for side in Side}
        parts["sheets"] = map(_sheet, scores.sheets)
    if scores.penalties:
        parts["penalties"] = map(_allowance, scores.penalties)
    if others := [one for one in scores.allowances if one.kind != "penalty"]:
        parts["allowances"] = ({"kind": one.kind} | _allowance(one) for one in others)
    if chosen:
        parts["scorecard"] = scorecards(scores, chosen)
    if audit:
        counts = {"checked": audit.checked, "unchecked": audit.unchecked, "notes": audit.notes}
        parts["audit"] = counts | {"differences": list(differences(scores, audit))}
    if scores.mistakes:
        parts["mistakes"] = (
            {"code": one.code, "file": one.path, "line": one.line, "board": one.board, "message": one.message}
            for one in scores.mistakes
        )
    parts["warnings"] = scores.warnings
    opening = "{"
    for key, value in parts.items():
        yield f'{opening}\n  "{key}": '
        if isinstance(value, Iterator):
            yield from _array(value)
        else:
            yield json.dumps(value)
        opening = ","
    yield "\n}\n"


def _array(records: Iterator[Record]) -> Iterator[str]:
    opening = "[\n    "
    while batch := list(islice(records, _BATCH)):
        # One call for many records is twice as quick. No string can hold a key with its bare quotes.
        start = f'{{"{next(iter(batch[0]))}": '
        yield opening + json.dumps(batch, check_circular=False)[1:-1].replace(f"}}, {start}", f"}},\n    {start}")
        opening = ",\n    "
    yield "[]" if opening[0] == "[" else "\n  ]"


def _match(match: Match, unit: str) -> Record:
    record: Record = {"home": match.home.name, "away": match.away.name, "round": match.round, "boards": match.boards}
    for end, tab in zip(("home", "away"), match.tabs, strict=True):
        record[f"{unit}_{end}"] = int_if_whole(tab.points)
        if unit != "points":
            record[f"vp_{end}"] = as_number(tab.vps)
        if match.is_split:
            record[f"net_{end}"] = int_if_whole(tab.net)
        if any(one.carry_over or one.head_start for one in match.tabs):
            record[f"carry_over_{end}"] = int_if_whole(tab.carry_over + tab.head_start)
    return record


def _match_unit(scores: Scores) -> str:
    if scores.unit == "IMP":
        return "imps"
    return "percent" if scores.is_swiss_pairs else "points"


def _allowance(one: Allowance) -> Record:
    return {"id": one.contestant.label, "points": as_number(one.points), "unit": one.unit, "note": one.note}


def _sheet(sheet: ScoreSheet) -> Record:
    entries = [
        {"side": one.side.value, "points": one.points, "below": one.game is not None, "deal": one.deal or None}
        | {"label": one.label.translate(SUIT_LETTERS)}
        for one in sheet.entries
    ]
    return {"finished": sheet.finished, "entries": entries}
