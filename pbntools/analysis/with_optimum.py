"""Writes the solver's table and par into games."""

from __future__ import annotations

from dataclasses import replace

from pbntools.analysis.optimum import Optimum
from pbntools.checks.report import Report
from pbntools.export.complete import mended
from pbntools.formats.pbn.double_dummy import CELLS, SCORE, TABLE, TABLE_COLUMNS
from pbntools.formats.pbn.writer import PbnWriter
from pbntools.records.findings import Fault
from pbntools.records.game import Game
from pbntools.records.source import Place
from pbntools.records.tables import Table


def with_optimum(game: Game, optimum: Optimum) -> Game:
    """The game with our OptimumResultTable, and our OptimumScore if the par is known."""
    table = Table.of(
        TABLE_COLUMNS, ((seat.letter, strain.letter, optimum.table[seat][strain]) for seat, strain in CELLS)
    )
    tags = {**game.tags, TABLE: table.header}
    if optimum.par:
        tags[SCORE] = f"NS {optimum.par.score_ns}"
    return replace(game, tags=tags, tables={**game.tables, TABLE: table})


def _is_replaced(fault: Fault) -> bool:
    return isinstance(fault.at, Place) and fault.at.tag in (TABLE, SCORE)


def export_with(report: Report, optimum: Optimum, writer: PbnWriter) -> bool:
    """Add a game to a file, with its table and par. False if it is only copied, since part of it is unreadable."""
    game = report.game
    if any(fault.is_error and not _is_replaced(fault) for fault in game.faults):
        writer.copy(game)
        return False
    solved = with_optimum(game if report.has_errors else mended(report), optimum)
    # The writer looks to the source for the tags that were marked ##.
    writer.write(solved.read_from(game.source) if game.source else solved)
    return True
