"""What only `--strict` and `--export` look for in a game's text."""

from __future__ import annotations

import re
from collections.abc import Iterator

from pbntools.formats.pbn.double_dummy import TABLE
from pbntools.formats.pbn.values.readers import SEAT, STRAIN
from pbntools.formats.pbn.write.export_check import export_faults
from pbntools.formats.pbn.write.layout import LONGEST_LINE
from pbntools.records.findings import Fault, Standard, shorten
from pbntools.records.game import Game
from pbntools.records.rules import files, tables
from pbntools.records.source import Place, note_place
from pbntools.records.tables import Table, as_element

_LONG_LINE = re.compile(rf"^.{{{LONGEST_LINE + 1},}}", re.M)
_FOREIGN = re.compile(r"[^\t\n\v -~\xa0-\xff]")


def departures(game: Game, standard: Standard) -> Iterator[Fault]:
    """Where a PBN game's text breaks the limits of the import format, and under EXPORT of the export format.

    These are long lines, characters outside Latin-1, missing quotes and repeated rows, which do no harm to reading.
    """
    source = game.source
    if source is None or source.format != "pbn" or source.lossy:
        return
    for line in _LONG_LINE.finditer(source.text):
        span = (line.start() + LONGEST_LINE, line.end())
        yield Fault(files.LONG_LINE, f"this line has {len(line[0])} characters", span)
    if foreign := _FOREIGN.search(source.text):
        message = f"the character U+{ord(foreign[0]):04X} is not a printing character of Latin-1"
        yield Fault(files.CHARACTER_SET, message, foreign.span())
    if "\t" in source.text:
        for place, text in _strings(game):
            if "\t" in text:
                yield Fault(files.CHARACTER_SET, "a string holds a tab", place)
    yield from _bare_elements(game)
    if TABLE in game.tables:
        yield from _repeated_optimum(game.tables[TABLE])
    if standard is Standard.EXPORT:
        yield from export_faults(game, source)


def _strings(game: Game) -> Iterator[tuple[Place, str]]:
    yield from ((Place(name), text) for name, text in game.tags.items())
    for name, section in (("Auction", game.auction), ("Play", game.play)):
        if section:
            yield from ((note_place(name, number), text) for number, text in section.notes.items())
    for name in game.tables:
        yield from _elements(game, name)


def _elements(game: Game, name: str) -> Iterator[tuple[Place, str]]:
    for row, elements in enumerate(game.tables[name].elements):
        yield from ((Place(name, (row, column)), text) for column, text in enumerate(elements))


def _bare_elements(game: Game) -> Iterator[Fault]:
    if any(fault.rule is tables.TABLE_TEXT for fault in game.faults):
        return
    for name in game.tables:
        for place, text in _elements(game, name):
            if text[0] != '"' and as_element(text) != text:
                yield Fault(tables.TABLE_TEXT, f"{shorten(text)} needs quotes in {name}", place)
                break


def _repeated_optimum(table: Table) -> Iterator[Fault]:
    seen = set()
    for index, row in enumerate(table.rows()):
        seat, strain = SEAT[row.get("Declarer", "")], STRAIN[row.get("Denomination", "")]
        if not (seat and strain):
            continue
        if (seat.value, strain.value) in seen:
            message = f"{TABLE} has a second row for {seat.value} in {strain.value}"
            yield Fault(tables.TABLE_VALUE, message, Place(TABLE, (index, 0)))
            return
        seen.add((seat.value, strain.value))
