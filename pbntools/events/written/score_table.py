"""A board's results as a ScoreTable, with our points and as the rulings left them."""

from __future__ import annotations

from collections.abc import Iterator
from decimal import Decimal
from operator import attrgetter

from pbntools.engine.seats import Side
from pbntools.events.awards import Award
from pbntools.events.ranking import places_on
from pbntools.events.scores import Scores
from pbntools.events.travellers import Line, Share
from pbntools.events.written.games import OF_ONE_TABLE
from pbntools.events.written.layout import Row, table_of, written_figure
from pbntools.events.written.ruled_cells import cells_of_line, with_direction
from pbntools.records.tables import Table

FIGURES = ("MP", "IMP", "Percentage")


def score_table(lines: list[Line], scores: Scores, *, is_gathered: bool, directions: bool) -> Table:
    """The traveller of some lines. One table's record gets just that row, so that no result counts twice.

    With `directions`, the numbers are as `1NS`.
    """
    if scores.has_only_totals:
        return _with_victory_points(lines, scores)
    old = _stated_rows(lines, scores, is_gathered=is_gathered)
    # The file's own points and ranks may come from another method, so ours replace them all.
    stale: tuple[str, ...] = ()
    if scores.unit:
        stale = (*(f"{kind}_".lower() for kind in FIGURES), "butlerdatum", "weighted_", "ruledgroup")
    ranked = bool(scores.unit) and "Rank" in old[0]
    places = _places(lines) if ranked else {}
    rows = []
    for line, stated in zip(lines, old, strict=True):
        row: Row = {name: value for name, value in stated.items() if not name.lower().startswith(stale)}
        is_ruled = line.ruling is not None or line.amended
        if is_ruled or line.outcome.score or line.result.row is None or "Score_NS" not in row:
            row.update((f"Score_{share.side.value}", _score(share)) for share in (line.ns, line.ew))
        for kind in FIGURES:
            for share in (line.ns, line.ew):
                if kind in (figures := figures_of(share, scores)):
                    row[f"{kind}_{share.side.value}"] = _marked(figures[kind], share)
        if ranked:
            row["Rank"] = places.get(line)
        if line.board.datum is not None:
            row["ButlerDatum"] = line.board.datum
        if directions:
            row.update(_ids_with_directions(line))
        rows.append(row | cells_of_line(line))
    return table_of(rows)


def _ids_with_directions(line: Line) -> Iterator[tuple[str, str]]:
    for share in (line.ns, line.ew):
        for pair in share.contestants:
            if pair.number:
                yield f"PairId_{share.side.value}", with_direction(pair.number, pair)


def figures_of(share: Share, scores: Scores) -> dict[str, Decimal | None]:
    """What one side earned, in each kind of figure that the method has."""
    points, figures = share.points, {}
    if scores.unit in ("MP", "IMP"):
        figures[scores.unit] = written_figure(points, 0 if scores.method.is_teams and type(points) is int else 2)
    if scores.unit in ("MP", "%"):
        figures["Percentage"] = written_figure(share.percentage, 2)
    return figures


def _stated_rows(lines: list[Line], scores: Scores, *, is_gathered: bool) -> list[dict[str, str]]:
    """The cells that the files give for each line."""
    tables: dict[int, list[dict[str, str]]] = {}
    rows = []
    for line in lines:
        game, at = line.game, line.result.row
        if at is None:
            row = _own_row(line, scores)
        else:
            if id(game) not in tables:
                tables[id(game)] = game.tables["ScoreTable"].rows()
            row = tables[id(game)][at]
        rows.append(_as_amended(row, line, scores) if line.amended else row)
    for line, row in zip(lines, rows, strict=True):
        if is_gathered:
            row.update((name, value) for name in OF_ONE_TABLE if (value := line.game.tag(name)))
        if scores.event.links and not scores.event.individual:
            # One table of totals cannot say who had which number in each session.
            for share in (line.ns, line.ew):
                if share.contestants and (name := share.contestants[0].name):
                    row.setdefault(f"Names_{share.side.value}", name.replace(" - ", ";"))
    return rows


def _marked(points: Decimal | None, share: Share) -> object:
    """Points that were awarded, and not won, have a caret (PBN 5.9)."""
    return f"^{points}" if points is not None and isinstance(share.due, Award) else points


def _with_victory_points(lines: list[Line], scores: Scores) -> Table:
    """A ScoreTable of match totals, with our victory points in each row that has a result."""
    matches = {match.stated_in: match for match in scores.matches}
    rows = []
    for line, stated in zip(lines, lines[0].game.tables["ScoreTable"].rows(), strict=True):
        row: Row = dict(stated)
        if match := matches.get(line):
            row.update(VP_Home=written_figure(match.home.vps, 2), VP_Away=written_figure(match.away.vps, 2))
        rows.append(row)
    return table_of(rows)


def _places(lines: list[Line]) -> dict[Line, int]:
    """Each line's rank on its board, by North-South's score."""
    boards = {line.board for line in lines}
    return {line: tie[0] for board in boards for line, tie in places_on(board, attrgetter("score_ns")).items()}


def _own_row(line: Line, scores: Scores) -> dict[str, str]:
    game, outcome = line.game, line.outcome
    row: Row = {}
    for side in Side:
        if scores.event.individual:
            row.update((f"PlayerId_{seat}", game.player(seat)) for seat in side.seats)
        else:
            row[f"PairId_{side.value}"] = game.tag(f"Pair{side.value}")
            row[f"Names_{side.value}"] = ";".join(filter(None, map(game.player, side.seats))) or None
    row.update(Contract=outcome.contract, Declarer=outcome.declarer and outcome.declarer.letter, Result=outcome.tricks)
    return {name: str(value) for name, value in row.items() if value is not None}


def _as_amended(row: dict[str, str], line: Line, scores: Scores) -> dict[str, str]:
    """A row with the contract and the contestants that rulings gave it."""
    now, before = line.result, line.recorded
    cells: Row = {}
    if now.outcome[:3] != before.outcome[:3]:
        contract, declarer, tricks = now.outcome[:3]
        cells.update(Contract=contract, Declarer=declarer and declarer.letter, Result=tricks)
        if declarer is not before.outcome.declarer and "Lead" in row:
            cells["Lead"] = None
    if (now.ns, now.ew) != (before.ns, before.ew) and not scores.method.is_teams:
        cells |= _seated(line.ns, row, scores) | _seated(line.ew, row, scores)
    return row | {name: "-" if value is None else str(value) for name, value in cells.items()}


def _seated(share: Share, row: dict[str, str], scores: Scores) -> Row:
    kinds = ("PlayerId", "Name") if scores.event.individual else ("PairId", "Names")
    places = share.side.seats if scores.event.individual else [share.side.value]
    cells: Row = {}
    for place, contestant in zip(places, share.contestants, strict=False):
        number, name = (f"{kind}_{place}" for kind in kinds)
        if contestant.number:
            cells[number] = contestant.number
        if name in row or not contestant.number:
            cells[name] = contestant.name and contestant.name.replace(" - ", ";")
        if contestant.section:
            cells["Section"] = contestant.section
    return cells


def _score(share: Share) -> object:
    """A ruling is marked `^`. PBN has no form for a weighted score, so that is `Adj`, beside its weights."""
    due, line = share.due, share.line
    if isinstance(due, Award):
        return due.label if due.lean is not None or due.label == "Bye" else "Adj"
    if due is None:
        return "NP" if line.ruling is not None and line.is_left_out else None
    if len(due) > 1:
        return "Adj"
    score = due[0][0]
    if line.ruling is not None:
        return f"^{score}"
    return score if score > 0 or (score == 0 and share is line.ns) else None
