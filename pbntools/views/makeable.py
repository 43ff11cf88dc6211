"""The table of makeable tricks, with the par beneath it."""

from __future__ import annotations

from rich.text import Text

from pbntools.analysis.optimum import Optimum
from pbntools.analysis.par import Par
from pbntools.engine.calls import Strain
from pbntools.engine.contract import BOOK
from pbntools.engine.seats import Side

_RED = (Strain.HEARTS, Strain.DIAMONDS)


def makeable(optimum: Optimum) -> Text:
    """Five lines of 20 columns, and a line for the par. A figure that makes no contract is dim."""
    text = Text(" " * 5)
    for strain in reversed(Strain):
        text.append(f"{strain.symbol:>3}", "red" if strain in _RED else "")
    for seat in (*Side.NS.seats, *Side.EW.seats):
        text.append(f"\n{seat:<5}")
        for strain in reversed(Strain):
            tricks = optimum.table[seat][strain]
            text.append(f"{tricks:>3}", "bold" if tricks > BOOK else "dim")
    return text.append(f"\n{par_line(optimum.par)}")


def par_line(par: Par | None) -> str:
    return f"Par {par.symbol}" if par else "Par unknown: it depends on the dealer or the vulnerability"
