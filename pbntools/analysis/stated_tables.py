"""The tables and par scores that files carry: how each form is read, and how ours are written."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from pbntools.analysis.optimum import Optimum
from pbntools.checks.report import Report
from pbntools.engine.calls import Strain
from pbntools.engine.deal import HAND_SIZE
from pbntools.engine.seats import Seat, Side
from pbntools.export.complete import mended
from pbntools.formats.pbn.values import readers as values
from pbntools.formats.pbn.writer import PbnWriter
from pbntools.records.findings import Fault
from pbntools.records.game import Game
from pbntools.records.source import Place
from pbntools.records.tables import Column, Table, unquote
from pbntools.records.values import UNKNOWN

StatedTable = dict[tuple[Seat, Strain], int]
"""The figures that a file gives. One that is marked as not analysed is left out."""

TABLE, SCORE = "OptimumResultTable", "OptimumScore"
TABLE_TAGS = (TABLE, "DoubleDummyTricks", "Ability")

_CELLS = list(product((*Side.NS.seats, *Side.EW.seats), reversed(Strain)))
_COLUMNS = (Column("Declarer"), Column("Denomination", width=2, align="R"), Column("Result", width=2, align="R"))
_NOT_ANALYSED = UNKNOWN | {"*"}
_DIGIT = "[0-9a-d*?-]"
_DIGITS = re.compile(f"{_DIGIT}{{20}}", re.IGNORECASE)
_ABILITY = re.compile(f"([NESW]):({_DIGIT}{{5}})", re.IGNORECASE)
_WITH_CONTRACTS = re.compile(
    r"(?P<side>NS|EW|[NESW]) *[1-7] *(?:NT|[NSHDC♠♥♦♣])(?P<down> *[X*]| *-\d)?[^;]*; *[+-]?(?P<points>\d{1,4})",
    re.IGNORECASE,
)
_PASSED_OUT = re.compile(r"(?:(?:all )?pass(?:ed out)?(?:; *[+-]?0)?|[+-]?0)", re.IGNORECASE)


def stated_table(game: Game, tag: str) -> StatedTable:
    """The figures under one of TABLE_TAGS. Raises ValueError if they cannot be read."""
    figures = _figures(game, tag)
    # Some programs fill the table of a deal that they have not analysed with zeros.
    return {} if len(figures) == len(_CELLS) and not any(figures.values()) else figures


def _figures(game: Game, tag: str) -> StatedTable:
    if tag == TABLE:
        return dict(_rows(game.tables[tag])) if tag in game.tables else {}
    text = game.tag(tag)
    if text is None or text == "*":
        return {}
    if tag == "Ability" and all(map(_ABILITY.fullmatch, text.split())):
        cells = [cell for seat, _ in _ABILITY.findall(text) for cell in product([Seat.parse(seat)], reversed(Strain))]
        digits = "".join(digits for _, digits in _ABILITY.findall(text))
    elif tag != "Ability" and _DIGITS.fullmatch(text):
        cells, digits = _CELLS, text
    else:
        raise ValueError(f"{tag} is not a table of tricks")
    return {cell: int(digit, 16) for cell, digit in zip(cells, digits, strict=True) if digit not in _NOT_ANALYSED}


def stated_par(game: Game) -> int | None:
    """North-South's score in the OptimumScore tag, if there is one. Raises ValueError if it cannot be read."""
    text = game.tag(SCORE)
    if text is None or text == "*":
        return None
    if (reading := values.POINTS_BY_SIDE[text]) and not reading.value.is_split:
        return int(reading.value.net_ns() or 0)
    if _PASSED_OUT.fullmatch(text):
        return 0
    if match := _WITH_CONTRACTS.fullmatch(text):
        # The contract tells who scores, whichever side the figure is signed for: only a sacrifice is doubled.
        ns_scores = (Seat.parse(match["side"][0]).side is Side.NS) != bool(match["down"])
        return int(match["points"]) * (1 if ns_scores else -1)
    raise ValueError(f"{SCORE} is not one side's score")


def with_optimum(game: Game, optimum: Optimum) -> Game:
    """The game with our OptimumResultTable, and our OptimumScore if the par is known."""
    table = Table.of(_COLUMNS, ((seat.letter, strain.letter, optimum.table[seat][strain]) for seat, strain in _CELLS))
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


def _rows(table: Table) -> Iterator[tuple[tuple[Seat, Strain], int]]:
    columns = [table.column(column.name) for column in _COLUMNS]
    seats, strains, results = columns
    if seats is None or strains is None or results is None:
        # Under any other heading, the values still come in this order.
        words = [unquote(word) for row in table.elements for word in row]
        seats, strains, results = words[::3], words[1::3], words[2::3]
    if len(seats) != len(results):
        raise ValueError(f"{TABLE} has a row that is cut short")
    for words_of_row in zip(seats, strains, results, strict=True):
        seat, strain, result = values.SEAT[words_of_row[0]], values.STRAIN[words_of_row[1]], words_of_row[2]
        if not (seat and strain and (result in _NOT_ANALYSED or _is_tricks(result))):
            raise ValueError(f"{TABLE} has a row that is not a declarer, a strain and a number of tricks")
        if result not in _NOT_ANALYSED:
            yield (seat.value, strain.value), int(result)


def _is_tricks(text: str) -> bool:
    return len(text) <= 2 and text.isdecimal() and int(text) <= HAND_SIZE
