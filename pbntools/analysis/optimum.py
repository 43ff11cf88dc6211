"""The table of makeable tricks and the par, of one game or of many."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from pbntools.analysis.errors import UnsolvableError
from pbntools.analysis.par import Par, par_of
from pbntools.analysis.solver import MOST_TABLES, TrickTable, cores, require_solver, solve_tables
from pbntools.analysis.solver_input import Hands, whole_hands
from pbntools.checks.outcome import has_old_penalties
from pbntools.checks.report import Report
from pbntools.engine.seats import Seat, Vulnerability

_DEALS_FOR_A_CORE = 8
"""Enough to keep each core busy, and few enough that progress shows and Ctrl-C is soon obeyed."""
_MOST_WAITING = 256


class Optimum(NamedTuple):
    """What a deal is worth with all four hands in view."""

    table: TrickTable
    par: Par | None
    """None if it depends on a dealer or a vulnerability that the record does not give."""


Solved = tuple[Report, Optimum | UnsolvableError]


def optimum_of(report: Report) -> Optimum:
    """The table and par of one checked game. Raises SolverMissingError or UnsolvableError."""
    [(_, optimum)] = optimums([report])
    if isinstance(optimum, UnsolvableError):
        raise optimum
    return optimum


def optimums(reports: Iterable[Report]) -> Iterator[Solved]:
    """Each game in order, with its table and par or the reason why it has none.

    Each distinct deal is solved once, on all cores. Raises SolverMissingError at once.
    """
    require_solver()
    return (solved for batch in solved_batches(reports) for solved in batch)


def solved_batches(reports: Iterable[Report]) -> Iterator[list[Solved]]:
    """Each game in order, with its table and par or the reason for none, in the groups that were solved together."""
    tables: dict[Hands, TrickTable] = {}
    # The batches start small, so that the first results come soon.
    batch_size, largest = min(MOST_TABLES, cores()), min(MOST_TABLES, _DEALS_FOR_A_CORE * cores())
    waiting: list[Report] = []
    new: dict[Hands, None] = {}

    @lru_cache(_MOST_WAITING)
    def optimum(hands: Hands, dealer: Seat | None, vulnerable: Vulnerability | None, old_penalties: bool) -> Optimum:
        return Optimum(tables[hands], par_of(tables[hands], dealer, vulnerable, old_penalties=old_penalties))

    def solved() -> list[Solved]:
        tables.update(zip(new, solve_tables(list(new)), strict=True))
        return [(report, _optimum(report, optimum)) for report in waiting]

    for report in reports:
        waiting.append(report)
        with suppress(UnsolvableError):
            if (hands := _hands(report)) not in tables:
                new[hands] = None
        if len(new) == batch_size or len(waiting) == _MOST_WAITING:
            yield solved()
            waiting.clear()
            new.clear()
            batch_size = min(2 * batch_size, largest)
    if waiting:
        yield solved()


def _optimum(report: Report, optimum: Callable[..., Optimum]) -> Optimum | UnsolvableError:
    try:
        return optimum(_hands(report), report.dealer, report.vulnerable, has_old_penalties(report.game))
    except UnsolvableError as error:
        return error


def _hands(report: Report) -> Hands:
    game = report.game
    if "Deal" in game.unreadable:
        raise UnsolvableError("the deal cannot be read")
    if game.deal is None or game.deal.hands.count(None) == len(game.deal.hands):
        raise UnsolvableError("no deal is recorded")
    return whole_hands(game.deal)
