"""The table of makeable tricks, with the par beneath it."""

from __future__ import annotations

from pbntools.analysis.optimum import Optimum
from pbntools.analysis.par import Par
from pbntools.engine.calls import Strain
from pbntools.engine.contract import BOOK
from pbntools.engine.seats import Side
from pbntools.views.text import paint


def plain_lines(optimum: Optimum) -> list[str]:
    """The table of makeable tricks and then the par, with no colour."""
    return [*table_lines(optimum, painted=False), par_line(optimum.par)]


def table_lines(optimum: Optimum, *, painted: bool = True) -> list[str]:
    """The tricks that each seat can make in each strain, in five lines of 20 columns. Under seven is dim."""
    lines = [" " * 5 + "".join(f"{strain.symbol:>3}" for strain in reversed(Strain))]
    for seat in (*Side.NS.seats, *Side.EW.seats):
        cells = (_cell(optimum.table[seat][strain], painted) for strain in reversed(Strain))
        lines.append(f"{seat:<5}" + "".join(cells))
    return lines


def _cell(tricks: int, painted: bool) -> str:
    if not painted:
        return f"{tricks:>3}"
    return paint(f"{tricks:>3}", "bold" if tricks > BOOK else "dim")


def par_line(par: Par | None) -> str:
    """The par score and its contracts in one line, or why the par is unknown."""
    return f"Par {par.symbol}" if par else "Par unknown: it depends on the dealer or the vulnerability"
