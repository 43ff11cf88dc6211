"""The scoring chart, worked out by the engine."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count, pairwise, product

from pbntools.engine.calls import Strain
from pbntools.engine.contract import BOOK, Contract, Risk
from pbntools.engine.deal import HAND_SIZE
from pbntools.scoring.duplicate import duplicate_score
from pbntools.scoring.imps import IMP_SCALE
from pbntools.views.scores.grid import Cell, Grid, GridColumn, GridRow, number

_STRAINS = {Strain.CLUBS: "♣ ♦", Strain.HEARTS: "♥ ♠", Strain.NOTRUMP: "NT"}
_STATES = list(product((False, True), Risk))
_SCORES = [number(f"{'Vul' if vul else 'Non'} {risk.mark}".strip()) for vul, risk in _STATES]
KEY = "Non is not vulnerable, Vul is vulnerable, X is doubled and XX is redoubled."


def chart() -> Iterator[Grid]:
    """The scoring chart: a grid for each level, one for undertricks, and the IMP scale."""
    for level in range(1, 8):
        rows = list(_level_rows(level))
        yield Grid(f"Level {level}", [GridColumn("Bid"), GridColumn("Made", True), *_SCORES], rows, kind="scores")
    down = [GridRow([short, *_scores(7, Strain.NOTRUMP, HAND_SIZE - short)]) for short in range(1, HAND_SIZE + 1)]
    yield Grid("Undertricks", [number("Down"), *_SCORES], down, kind="scores")
    ranges = [*(f"{least} – {above - 10}" for least, above in pairwise((0, *IMP_SCALE))), f"{IMP_SCALE[-1]} or more"]
    # The 25 steps run down three pairs of columns, nine to each, which leaves two places empty.
    cells: list[tuple[Cell, Cell]] = [*zip(ranges, count()), (None, None), (None, None)]
    rows = [GridRow([cell for pair in cells[at::9] for cell in pair]) for at in range(9)]
    yield Grid("International matchpoints", [GridColumn("Difference", True), number("IMPs")] * 3, rows)


def _level_rows(level: int) -> Iterator[GridRow]:
    for strain, name in _STRAINS.items():
        target = BOOK + level
        yield GridRow([f"{level}{name}", "=", *_scores(level, strain, target)], ruled=strain is not Strain.CLUBS)
        for tricks in range(target + 1, HAND_SIZE + 1):
            yield GridRow(["", f"+{tricks - target}", *_scores(level, strain, tricks)])


def _scores(level: int, strain: Strain, tricks: int) -> list[int]:
    return [duplicate_score(Contract(level, strain, risk), tricks, vul).total for vul, risk in _STATES]
