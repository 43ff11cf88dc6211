"""Audits each TotalScoreTable, knowing the ways in which programs add up and rank."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import product
from typing import NamedTuple

from pbntools.events.audit.compare import Audit, Published, Style, joined, on_any_scale
from pbntools.events.figures import figure
from pbntools.events.gather.contestants import listed
from pbntools.events.ranking import PointsTotal, Standing, in_order, usual_side
from pbntools.events.scores import Scores
from pbntools.events.travellers import Contestant, Line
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
    seen = []
    for line in scores.event.firsts():
        table = line.game.tables.get("TotalScoreTable")
        if table and table not in seen:
            seen.append(table)
            _audit_table(audit, scores, line, table.rows())


def _audit_table(audit: Audit, scores: Scores, line: Line, rows: list[dict[str, str]]) -> None:
    columns = _COLUMNS
    if rows and any(names[0] in rows[0] for names in _OF_SESSION.values()):
        columns = _OF_SESSION
        audit.notes.append("the Session columns are audited, as the other totals take in earlier sessions")
    whose = listed(scores.event, rows, line)
    styles = _team_styles(scores) if scores.method.is_teams else _PairStyles(scores, line.session).by_kind()
    for kind, names in columns.items():
        figures = [
            Published(who, value, name, line.session, line.result.game, None, who.label if who else None)
            for who, row in zip(whose, rows, strict=True)
            for name in names
            if (value := figure(row.get(name))) is not None
        ]
        audit.compare(f"{kind} in the totals", figures, styles.get(kind) or [Style("", lambda who: None)])


def _looked_up(note: str, values: dict[_Who, Points | None]) -> Style[_Who]:
    return Style(note, values.get)


def _team_styles(scores: Scores) -> dict[str, _Styles]:
    kinds: dict[str, Callable[[Standing], Points | None]] = {
        "matchpoints" if scores.unit == "MP" else "victory points": lambda standing: standing.total,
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
        self._sessions = [None, session] if len(scores.event.files) > 1 else [None]
        self._sums_of = cache(self._add_up)

    def by_kind(self) -> dict[str, _Styles]:
        styles = {"boards": self._boards(), "ranks": self._ranks(last=False), "ties": self._ranks(last=True)}
        if self._unit == "IMP":
            return {**styles, "IMPs": self._settled(0), "mean IMPs": self._settled(1)}
        return {
            **styles,
            "matchpoints": self._matchpoints(self._factors()),
            "mean matchpoints": self._matchpoints({"": lambda tally: 1}),
            "percentages": self._settled(1),
        }

    def _add_up(self, session: int | None, places: int | None) -> _Sums:
        tallies: dict[_Who, PointsTotal] = {}
        for one in (standing.contestant for standing in self._ranking):
            tally = PointsTotal.of((share for share in one.shares if session in (None, share.line.session)), places)
            if tally.boards:
                tallies[one] = tally
        rounding = "" if places is None else f"from boards rounded to {10**-places:g}"
        return _Sums(joined("of one session" * bool(session), rounding), tallies)

    def _sums(self) -> Iterator[_Sums]:
        return (self._sums_of(session, places) for places, session in product((None, 1, 2), self._sessions))

    def _settled(self, which: int) -> _Styles:
        for note, tallies in self._sums():
            for credit in (True, False):
                values = {who: tally.settled(_penalty(who), credit)[which] for who, tally in tallies.items()}
                yield _looked_up(joined(note, "with nothing for a sit-out" * (not credit)), {**values})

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
            yield _looked_up(
                joined(note, "with sit-outs" * bool(words)), {who: boards(tallies[who]) for who in tallies}
            )

    def _ranks(self, *, last: bool) -> _Styles:
        """With `last`, the lowest place that a tie covers."""
        yield _places("", self._ranking, last)
        for note, tallies in self._sums():
            for apart, places in product((False, True), (None, 2)):
                merits: dict[Standing, Points | None] = {}
                for standing in self._ranking:
                    if tally := tallies.get(who := standing.contestant):
                        average = tally.settled(who.penalty, True)[1]
                        copy = replace(standing, field=usual_side(who) if apart else None)
                        merits[copy] = to_places(average, places) if places else average
                words = joined(note, "in two fields" if apart else "in one field", "by printed figures" * bool(places))
                yield _places(words, in_order(merits), last)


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
    return _looked_up(
        note,
        {one.contestant: one.rank and one.rank + last * (sharing[one.field, one.rank] - 1) for one in ranking},
    )
