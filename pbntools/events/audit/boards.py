"""Finds the figures that a file publishes for each board, and has them audited."""

from __future__ import annotations

from collections.abc import Iterator
from decimal import Decimal
from functools import partial
from itertools import chain, groupby
from operator import attrgetter

from pbntools.checks.outcome import Basis
from pbntools.engine.misuse import require
from pbntools.engine.seats import Side
from pbntools.events.audit.compare import Audit, Published, Style, joined, on_any_scale
from pbntools.events.audit.local_styles import BEFORE_NEUBERG
from pbntools.events.audit.totals import audit_totals
from pbntools.events.figures import figure
from pbntools.events.methods import Method
from pbntools.events.ranking import places_on
from pbntools.events.scores import Scores
from pbntools.events.teams.matches import Tab
from pbntools.events.travellers import Line, Share
from pbntools.records.values import Figures, RubberScore
from pbntools.scoring.duplicate import points_for_side
from pbntools.scoring.exact import Points, ratio


def audit_event(scores: Scores, *, totals: bool = True) -> Audit:
    """Recompute the scores, points, totals and ranks that the files state, and list those that differ.

    Turn off `totals` where only some of the boards were scored.
    """
    require("scores", scores, Scores, "the Scores that score_event gives")
    audit = Audit()
    # Each file may come from another program.
    for _, of_file in groupby(scores.results, lambda line: line.file):
        lines = list(of_file)
        if scores.sheets:
            audit.compare("deals", list(_rubber_scores(lines)), [Style("", lambda share: share.points)])
        else:
            audit.compare("scores", list(_scores(lines)), [Style("", _score)])
        _audit_points(audit, scores, lines)
    audit.compare("victory points", list(_victory_points(scores)), [Style("", lambda tab: tab.vps)])
    if totals:
        audit_totals(audit, scores)
    audit.differences.sort(key=lambda found: (found.board is None, found.session, found.game))
    return audit


def _audit_points(audit: Audit, scores: Scores, lines: list[Line]) -> None:
    matchpoints, imps, percentages = (list(_points(lines, kind)) for kind in ("MP", "IMP", "Percentage"))
    unit = scores.unit
    plain: Iterator[Style[Share]] = on_any_scale("", lambda share: _out_of(share) if unit == "MP" else None)
    audit.compare("matchpoints", matchpoints, chain(plain, _before_neuberg(scores)))
    audit.compare("IMPs", imps, [Style("", lambda share: share.points if unit == "IMP" else None)])
    audit.compare("percentages", percentages, [Style("", lambda share: share.percentage)])
    audit.compare("datums", list(_column(lines, "ButlerDatum")), [Style("", lambda line: line.board.datum)])
    if unit != "%":
        audit.compare("ranks on a board", list(_column(lines, "Rank")), _ranks_on_board(scores))


def _about(share: Share, name: str, value: Decimal) -> Published[Share]:
    line = share.line
    return Published(share, value, name, line.file, line.result.game, line.result.board, _table_in_words(line))


def _table_in_words(line: Line) -> str | None:
    if line.ns.who or line.ew.who:
        return f"{line.ns.who or '?'} v {line.ew.who or '?'}" + (f", {line.room}" if line.room else "")
    return None if line.result.row is None else f"row {line.result.row + 1}"


def _by_side(line: Line, stated: Figures | RubberScore) -> Iterator[tuple[Share, Decimal]]:
    declarer = line.recorded.outcome.declarer
    declaring = None if declarer is None else line.share(declarer.side)
    for share, value in zip((declaring, line.ns, line.ew), stated, strict=True):
        if share and value is not None:
            yield share, value if isinstance(value, Decimal) else Decimal(sum(value))


def _scores(lines: list[Line]) -> Iterator[Published[Share]]:
    for line in lines:
        row = line.result.row
        stated = line.game.score if row is None else line.game.score_rows[row].score
        if not stated or line.recorded.outcome.basis is Basis.SCORE:
            continue
        for share, value in _by_side(line, stated):
            # A 0 beside the other side's score is a blank.
            if value or not any(stated):
                yield _about(share, "Score" if row is None else f"Score_{share.side.value}", value)


def _score(share: Share) -> int | None:
    score = share.line.recorded.outcome.score_ns
    return None if score is None else points_for_side(share.side, score)


def _rubber_scores(lines: list[Line]) -> Iterator[Published[Share]]:
    for line in lines:
        if isinstance(stated := line.game.values.get("ScoreRubber"), RubberScore):
            yield from (_about(share, "ScoreRubber", value) for share, value in _by_side(line, stated))


def _points(lines: list[Line], kind: str) -> Iterator[Published[Share]]:
    for _, group in groupby(lines, lambda line: id(line.game)):
        rows = list(group)
        first = rows[0]
        if len(rows) == 1 and isinstance(stated := first.game.values.get(f"Score{kind}"), Figures):
            yield from (_about(share, f"Score{kind}", value) for share, value in _by_side(first, stated))
        if first.result.row is None:
            continue
        for side in Side:
            for name in (f"{kind}_{who}" for who in (side.value, *side.seats)):
                for line, cell in zip(rows, first.game.tables["ScoreTable"].column(name) or (), strict=False):
                    if (value := figure(cell)) is not None:
                        yield _about(line.share(side), name, value)


def _column(lines: list[Line], name: str) -> Iterator[Published[Line]]:
    for line in lines:
        if (value := figure(line.stated(name))) is not None:
            yield Published(line, value, name, line.file, line.result.game, line.result.board, _table_in_words(line))


def _out_of(share: Share) -> tuple[Points, Points] | None:
    top = share.line.board.top
    return None if share.points is None or not top else (share.points, top)


def _before_neuberg(scores: Scores) -> Iterator[Style[Share]]:
    """Some programs print a short board's rows on its own top, and scale them up only for the totals."""
    if scores.method is not Method.MATCHPOINTS:
        return
    sizes = {
        board: sum(line.result.multiplicity for line in board.lines if line.ns.points is not None)
        for board in scores.event.boards
    }

    def on_own_top(share: Share) -> Points | None:
        board, points = share.line.board, share.points
        if points is None or not board.top:
            return None
        return ratio((points + 1) * 2 * sizes[board], board.top + 2) - 1

    yield Style(BEFORE_NEUBERG, on_own_top)


def _ranks_on_board(scores: Scores) -> Iterator[Style[Line]]:
    for note, merit in (("", attrgetter("score_ns")), ("by their points", attrgetter("points_ns"))):
        places = {line: tie for board in scores.event.boards for line, tie in places_on(board, merit).items()}
        yield Style(note, partial(_place, places, in_turn=False))
        yield Style(joined(note, "with equal ones numbered in turn"), partial(_place, places, in_turn=True))


def _place(places: dict[Line, range], line: Line, *, in_turn: bool) -> int | None:
    """The first place of a line's tie. Where ties are numbered `in_turn`, any place within it is right."""
    if line not in places:
        return None
    stated = int(figure(line.stated("Rank")) or 0)
    if in_turn and stated in places[line]:
        return stated
    return places[line][0]


def _victory_points(scores: Scores) -> Iterator[Published[Tab]]:
    for match in scores.matches:
        line, who = match.stated_in, f"{match.home.name} v {match.away.name}"
        for tab, name in zip(match.tabs, ("VP_Home", "VP_Away"), strict=True):
            if line and (value := figure(line.stated(name))) is not None:
                # Without a length, the points were taken from the file, and cannot vouch for it.
                subject = tab if match.boards and tab.margin is not None else Tab(tab.team)
                yield Published(subject, value, name, line.file, line.result.game, None, who)
