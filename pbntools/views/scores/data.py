"""A scored event as records, so that JSON and CSV have the same names for the same things."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import chain
from typing import Any

from pbntools.events.audit.compare import Audit
from pbntools.events.methods import Method
from pbntools.events.ranking import Standing
from pbntools.events.scores import Scores
from pbntools.events.travellers import Line
from pbntools.formats.csv.writer import csv_blocks
from pbntools.scoring.exact import Points, nearest
from pbntools.views.scores.scorecards import in_board_order

Record = dict[str, Any]


def as_number(value: Points | None, places: int = 4) -> float | None:
    """An exact figure as a float for JSON and CSV, rounded to so many decimals."""
    return None if value is None else _decimal(*value.as_integer_ratio(), places)


@lru_cache(maxsize=20_000)
def _decimal(top: int, bottom: int, places: int) -> float:
    """It takes a fraction in parts, because those are far quicker to look up."""
    scale: int = 10**places
    return nearest(Fraction(top, bottom), scale) / scale


def int_if_whole(value: Points | None) -> float | None:
    """As `as_number`, but a whole figure has no decimal point."""
    return int(value) if value is not None and value.denominator == 1 else as_number(value)


def results(scores: Scores, lines: Iterable[Line], *, several: bool) -> Iterator[Record]:
    """A record for each result. With `several` files, each says which one it is from."""
    files, is_teams = scores.event.files, scores.method.is_teams
    has_points, has_datum = scores.method is not Method.CONTRACT, scores.method is Method.BUTLER
    points = int_if_whole if is_teams or scores.sheets else as_number
    for line in lines:
        result, reason = line.result, line.reason
        contract, declarer, tricks = result.outcome[:3]
        record: Record = {
            "game": result.game or None,
            "board": result.board,
            "ns": line.ns.who if has_points else result.ns,
            "ew": line.ew.who if has_points else result.ew,
            "contract": contract and str(contract),
            "declarer": declarer and declarer.letter,
            "tricks": tricks,
            "score_ns": line.ns.score,
            "count": result.multiplicity,
        }
        if has_points:
            record["points_ns"], record["points_ew"] = points(line.ns.points), points(line.ew.points)
        if is_teams:
            record["room"] = line.room
        if has_datum:
            record["datum"] = line.board.datum
        if scores.event.sessions > 1:
            record["session"] = line.session
        if several:
            record["file"] = files[line.file - 1]
        if reason:
            record["reason"] = reason
        yield record


def ranking(scores: Scores) -> Iterator[Record]:
    """A record for each contestant, in the order of the ranking."""
    for standing in scores.ranking:
        yield {
            "rank": standing.rank,
            "id": standing.id,
            "name": standing.name,
            "field": standing.field and standing.field.value,
            "boards": standing.boards,
            "total": as_number(standing.total),
            "average": as_number(standing.average, 4 if scores.unit == "IMP" else 2),
        }


def scorecards(scores: Scores, chosen: list[Standing]) -> Iterator[Record]:
    """A record for each result of the `chosen` contestants, with their own side's score and points."""
    for standing in chosen:
        shares = in_board_order(standing.contestant.shares)
        records = results(scores, (share.line for share in shares), several=len(scores.event.files) > 1)
        for share, record in zip(shares, records, strict=True):
            points, percent = share.points_of(standing.contestant), share.percentage_of(standing.contestant)
            own = {"score": share.score, "points": as_number(points), "percent": as_number(percent, 2)}
            yield {"id": standing.id, "side": share.side.value, **own, **record}


def differences(scores: Scores, audit: Audit) -> Iterator[Record]:
    """A record for each published figure that differs from the computed one."""
    for one in audit.differences:
        where = {"file": scores.event.files[one.session - 1], "game": one.game, "board": one.board, "who": one.who}
        yield where | {"figure": one.figure, "published": float(one.published), "computed": float(one.computed)}


def as_csv(records: Iterator[Record], otherwise: Iterable[str] = ()) -> Iterator[bytes]:
    """Records as CSV, under the keys of the first. `otherwise` names the columns of a table that has no rows."""
    first = next(records, None)
    if first is None:
        return csv_blocks([otherwise])
    names = list(first)
    # Only some results have a reason, and the first may not be one of them.
    if "score_ns" in first and "reason" not in first:
        names.append("reason")
    return csv_blocks(chain([names], (map(record.get, names) for record in chain([first], records))))
