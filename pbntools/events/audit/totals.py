"""Audits each TotalScoreTable, knowing the ways in which programs add up and rank."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache, partial
from itertools import product
from operator import attrgetter
from typing import NamedTuple

from pbntools.events.audit.compare import Audit, Published, Style, joined, on_any_scale
from pbntools.events.audit.local_styles import BEFORE_NEUBERG, with_handicaps, within_a_hundredth
from pbntools.events.contestant import Contestant
from pbntools.events.figures import exact_figure, figure
from pbntools.events.gather.total_rows import contestants_of_rows, different_totals
from pbntools.events.methods import RankBy
from pbntools.events.ranking import PointsTotal, Settled, Standing, in_order, usual_side
from pbntools.events.scores import Scores
from pbntools.events.travellers import Line
from pbntools.scoring.exact import Points, ratio, to_places

_COLUMNS = {
    "matchpoints": ("TotalMP", "TotalScoreMP"),
    "IMPs": ("TotalIMP", "TotalScoreIMP"),
    "victory points": ("TotalVP", "TotalScoreVP"),
    "percentages": ("TotalPercentage", "MeanPercentage", "Percentage"),
    "mean matchpoints": ("MeanMP",),
    "mean IMPs": ("MeanIMP",),
    "boards": ("NrBoards",),
    "ranks": ("Rank",),
    "ties": ("RankTie",),
}
# Where a file has these, its other totals take in sessions that are not in it.
_OF_SESSION: dict[str, tuple[str, ...]] = {
    "matchpoints": ("SessionScoreMP",),
    "IMPs": ("SessionScoreIMP",),
    "percentages": ("SessionPercentage",),
    "boards": ("NrBoardsSession",),
    "ranks": ("SessionRank",),
    "ties": ("SessionRankTie",),
}
COMPUTED_COLUMNS = frozenset(name for kinds in (_COLUMNS, _OF_SESSION) for names in kinds.values() for name in names)

_Who = Contestant | None
_Styles = Iterator[Style[_Who]]


class _Sums(NamedTuple):
    """One way of adding up the boards."""

    note: str
    tallies: dict[_Who, PointsTotal]


def audit_totals(audit: Audit, scores: Scores) -> None:
    """Add to an audit the figures of each different TotalScoreTable in the event."""
    for line, rows in different_totals(scores.event):
        _audit_table(audit, scores, line, rows)


def _audit_table(audit: Audit, scores: Scores, line: Line, rows: list[dict[str, str]]) -> None:
    columns = _COLUMNS
    if rows and any(names[0] in rows[0] for names in _OF_SESSION.values()):
        columns = _OF_SESSION
        audit.notes.append("the Session columns are audited, as the other totals take in earlier sessions")
    whose = contestants_of_rows(scores.event, rows, line)
    styles = _team_styles(scores) if scores.matches else _PairStyles(scores, line.session).by_kind()
    for kind, names in columns.items():
        figures = [
            Published(who, value, name, line.file, line.result.game, None, who.label if who else None)
            for who, row in zip(whose, rows, strict=True)
            for name in names
            if (value := figure(row.get(name))) is not None
        ]
        ways: Iterable[Style[_Who]] = styles.get(kind) or [Style("", lambda who: None)]
        if kind == "percentages" and any("Handicap" in row for row in rows):
            ways = with_handicaps(ways, {who: exact_figure(row["Handicap"]) for who, row in zip(whose, rows)})
        if kind == "matchpoints" and any(BEFORE_NEUBERG in note for note in audit.notes):
            ways = within_a_hundredth(ways, figures)
        audit.compare(f"{kind} in the totals", figures, ways)


def _looked_up(note: str, values: Mapping[_Who, Points | None]) -> Style[_Who]:
    return Style(note, values.get)


def _team_styles(scores: Scores) -> dict[str, _Styles]:
    totals = {RankBy.AVERAGE: "matchpoints", RankBy.VPS: "victory points", RankBy.IMPS: "IMPs"}
    kinds: dict[str, Callable[[Standing], Points | None]] = {
        totals[scores.ranked_by]: lambda standing: standing.total,
        "percentages" if scores.unit == "MP" else "mean IMPs": lambda standing: standing.average,
        "boards": lambda standing: standing.boards,
        "ranks": lambda standing: standing.rank,
    }
    return {
        kind: iter([_looked_up("", {standing.contestant: value(standing) for standing in scores.ranking})])
        for kind, value in kinds.items()
    }


class _PairStyles:
    """Each kind's styles, the plainest first. They are worked out only as far as they are asked for."""

    def __init__(self, scores: Scores, session: int) -> None:
        self._ranking, self._unit = scores.ranking, scores.unit
        self._sessions = [None, session] if scores.event.sessions > 1 else [None]
        self._sums_of = cache(self._add_up)

    def by_kind(self) -> dict[str, _Styles]:
        styles = {"boards": self._boards(), "ranks": self._ranks(last=False), "ties": self._ranks(last=True)}
        if self._unit == "IMP":
            return {
                **styles,
                "IMPs": self._settled(attrgetter("total")),
                "mean IMPs": self._settled(attrgetter("average")),
            }
        return {
            **styles,
            "matchpoints": self._matchpoints(self._factors()),
            "mean matchpoints": self._matchpoints({"": lambda tally: 1}),
            "percentages": self._settled(attrgetter("average")),
        }

    def _add_up(self, session: int | None, places: int | None) -> _Sums:
        tallies: dict[_Who, PointsTotal] = {}
        for one in (standing.contestant for standing in self._ranking):
            tally = PointsTotal.of(one, session, places)
            if tally.boards:
                tallies[one] = tally
        rounding = "" if places is None else f"from boards rounded to {10**-places:g}"
        extent = "of one session" if session else ""
        return _Sums(joined(extent, rounding), tallies)

    def _sums(self) -> Iterator[_Sums]:
        return (self._sums_of(session, places) for places, session in product((None, 1, 2), self._sessions))

    def _settled(self, figure_of: Callable[[Settled], Points]) -> _Styles:
        for note, tallies in self._sums():
            for credit, words in ((True, ""), (False, "with nothing for a sit-out")):
                values = {who: figure_of(tally.settled(_penalty(who), credit)) for who, tally in tallies.items()}
                yield _looked_up(joined(note, words), values)

    def _factors(self) -> dict[str, Callable[[PointsTotal], int]]:
        """The numbers of boards that a total may be scaled to."""
        most = max((standing.boards or 0 for standing in self._ranking), default=0)
        return {
            "": lambda tally: tally.boards,
            "with one's own average for a sit-out": lambda tally: tally.boards + tally.sit_outs,
            "scaled to the most boards played": lambda tally: most,
        }

    def _matchpoints(self, factors: dict[str, Callable[[PointsTotal], int]]) -> _Styles:
        for note, tallies in self._sums():
            for words, boards in factors.items():
                yield from on_any_scale(joined(note, words), partial(_scaled, tallies, boards))

    def _boards(self) -> _Styles:
        for session, (words, boards) in product(self._sessions, self._factors().items()):
            note, tallies = self._sums_of(session, None)
            if words:
                note = joined(note, "with sit-outs")
            yield _looked_up(note, {who: boards(tally) for who, tally in tallies.items()})

    def _ranks(self, *, last: bool) -> _Styles:
        """With `last`, the lowest place that a tie covers."""
        yield _places("", self._ranking, last)
        for note, tallies in self._sums():
            for apart, fields in ((False, "in one field"), (True, "in two fields")):
                for places, figures in ((None, ""), (2, "by printed figures")):
                    yield _places(joined(note, fields, figures), self._ranked(tallies, apart, places), last)

    def _ranked(self, tallies: dict[_Who, PointsTotal], apart: bool, places: int | None) -> list[Standing]:
        merits: dict[Standing, Points | None] = {}
        for standing in self._ranking:
            who = standing.contestant
            if tally := tallies.get(who):
                average = tally.settled(who.penalty, credit_sit_outs=True).average
                copy = replace(standing, field=usual_side(who) if apart else None)
                merits[copy] = to_places(average, places) if places else average
        return in_order(merits)


def _penalty(who: _Who) -> Points:
    return who.penalty if who else 0


def _scaled(
    tallies: dict[_Who, PointsTotal], boards: Callable[[PointsTotal], int], who: _Who
) -> tuple[Points, Points] | None:
    tally = tallies.get(who)
    if tally is None:
        return None
    factor = ratio(boards(tally), tally.boards)
    return (tally.points - _penalty(who)) * factor, tally.tops * factor


def _places(note: str, ranking: list[Standing], last: bool) -> Style[_Who]:
    sharing = Counter((standing.field, standing.rank) for standing in ranking)
    ranks: dict[_Who, int | None] = {}
    for standing in ranking:
        rank = standing.rank
        if rank and last:
            rank += sharing[standing.field, rank] - 1
        ranks[standing.contestant] = rank
    return _looked_up(note, ranks)
