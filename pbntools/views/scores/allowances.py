"""Penalties, bonuses, handicaps and carry-overs, as grids and in words."""

from __future__ import annotations

from collections.abc import Iterator

from pbntools.engine.words import counted
from pbntools.events.rulings.allowances import Allowance
from pbntools.events.scores import Scores
from pbntools.views.scores.boards import NOTE
from pbntools.views.scores.grid import Grid, GridColumn, GridRow, figure, names, short

_HEADINGS = {"carry_over": "Carry-overs", "handicap": "Handicaps", "bonus": "Bonuses", "penalty": "Penalties"}


def allowance_grids(scores: Scores) -> Iterator[Grid]:
    """A grid for each kind that the event has, with the names and the reasons."""
    for kind, heading in _HEADINGS.items():
        columns = [GridColumn("Who"), names("Name"), GridColumn("Less" if kind == "penalty" else "Plus", True), NOTE]
        if rows := [_allowance_row(one) for one in scores.allowances if one.kind == kind]:
            yield Grid(heading, columns, rows, kind="allowances")


def _allowance_row(allowance: Allowance) -> GridRow:
    who = allowance.contestant
    label = None if who.name == who.id else who.label
    cells = [label, who.name, f"{short(allowance.points)} {allowance.unit}", note_of_allowance(allowance)]
    return GridRow(cells, {0: who, 1: who}, about=who)


def kind_in_words(allowance: Allowance) -> str:
    """`Penalty`, `Bonus`, `Handicap` or `Carry-over`."""
    return allowance.kind.replace("_", "-").capitalize()


def note_of_allowance(allowance: Allowance) -> str | None:
    """The director's note, after the size of a carry-over or a handicap as it was given."""
    size = None
    if allowance.boards:
        size = f"over {counted(allowance.boards, 'board')}"
        if allowance.percent is not None:
            size = f"{short(allowance.percent)}% {size}"
    elif allowance.kind == "handicap" and allowance.percent is not None:
        size = f"{figure(allowance.percent, 2, signed=True)}%"
    return "; ".join(filter(None, (size, allowance.note))) or None
