"""The table of makeable tricks, with the par beneath it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pbntools.analysis.optimum import Optimum
from pbntools.analysis.par import Par
from pbntools.engine.calls import Strain
from pbntools.engine.contract import BOOK
from pbntools.engine.seats import Side
from pbntools.views.text import paint

if TYPE_CHECKING:
    from rich.text import Text


def makeable(optimum: Optimum) -> Text:
    """The table of makeable tricks and the par, as a Rich renderable."""
    from rich.text import Text

    text = Text.from_ansi("\n".join([*table_lines(optimum), par_line(optimum.par)]))
    text.highlight_regex("[♥♦]", "red")
    return text


def table_lines(optimum: Optimum) -> list[str]:
    """The tricks that each seat can make in each strain, in five lines of 20 columns. Under seven is dim."""
    lines = [" " * 5 + "".join(f"{strain.symbol:>3}" for strain in reversed(Strain))]
    for seat in (*Side.NS.seats, *Side.EW.seats):
        row = (optimum.table[seat][strain] for strain in reversed(Strain))
        lines.append(
            f"{seat:<5}" + "".join(paint(f"{tricks:>3}", "bold" if tricks > BOOK else "dim") for tricks in row)
        )
    return lines


def par_line(par: Par | None) -> str:
    """The par score and its contracts in one line, or why the par is unknown."""
    return f"Par {par.symbol}" if par else "Par unknown: it depends on the dealer or the vulnerability"
