"""Compares the tables and par that a file states with the solver's."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from pbntools.analysis.errors import UnsolvableError
from pbntools.analysis.optimum import Optimum, optimums
from pbntools.checks.report import Report
from pbntools.engine.calls import Strain
from pbntools.engine.contract import BOOK
from pbntools.engine.seats import Seat
from pbntools.formats.pbn.double_dummy import SCORE, TABLE_TAGS, stated_par, stated_table
from pbntools.records.game import Game

_MASKS = (0, 1, BOOK)
"""What programs write for any number of tricks that makes no contract."""


class Disagreement(NamedTuple):
    """A figure of a table, or the par score for North-South, which has no declarer or strain."""

    tag: str
    stated: int
    solved: int
    declarer: Seat | None = None
    strain: Strain | None = None


class TableAudit(NamedTuple):
    """How one game's stated table and par compare with the solver's."""

    report: Report
    optimum: Optimum | None
    compared: int
    """How many figures were compared."""
    masked: int
    """How many of them differ only because they are masked."""
    disagreements: list[Disagreement]
    unchecked: list[str]
    """Why something that the game states could not be compared."""


@dataclass(slots=True)
class AuditTotals:
    """The counts over the audits of many games."""

    games: int = 0
    compared: int = 0
    masked: int = 0
    disagreeing_games: int = 0
    unchecked_games: int = 0

    def count(self, audit: TableAudit) -> TableAudit:
        """Add an audit in, and hand it on."""
        self.games += 1
        self.compared += audit.compared
        self.masked += audit.masked
        if audit.disagreements:
            self.disagreeing_games += 1
        if audit.unchecked:
            self.unchecked_games += 1
        return audit


def states_anything(game: Game) -> bool:
    """Whether the game has a figure to audit, or something unreadable in its place."""
    try:
        return any(stated_table(game, tag) for tag in TABLE_TAGS) or stated_par(game) is not None
    except ValueError:
        return True


def audits(reports: Iterable[Report]) -> Iterator[TableAudit]:
    """Audit games in order. Leave out those that state nothing, for each game given is solved."""
    return (_audit(report, optimum) for report, optimum in optimums(reports))


def _audit(report: Report, optimum: Optimum | UnsolvableError) -> TableAudit:
    if isinstance(optimum, UnsolvableError):
        return TableAudit(report, None, 0, 0, [], [str(optimum)])
    figures: list[Disagreement] = []
    unchecked = []
    for tag in (*TABLE_TAGS, SCORE):
        try:
            figures += _side_by_side(report.game, tag, optimum)
        except ValueError as error:
            unchecked.append(str(error))
    differing = [figure for figure in figures if figure.stated != figure.solved]
    wrong = [figure for figure in differing if not _is_masked(figure)]
    return TableAudit(report, optimum, len(figures), len(differing) - len(wrong), wrong, unchecked)


def _side_by_side(game: Game, tag: str, optimum: Optimum) -> list[Disagreement]:
    if tag != SCORE:
        stated = sorted(stated_table(game, tag).items(), key=lambda figure: figure[0][0])
        return [
            Disagreement(tag, tricks, optimum.table[seat][strain], seat, strain) for (seat, strain), tricks in stated
        ]
    if (score := stated_par(game)) is None:
        return []
    if optimum.par is None:
        raise ValueError("the par depends on the dealer or the vulnerability, which is unknown")
    return [Disagreement(tag, score, optimum.par.score_ns)]


def _is_masked(figure: Disagreement) -> bool:
    return figure.tag != SCORE and figure.stated in _MASKS and figure.solved <= BOOK
