"""The one reader of the double-dummy tags: OptimumResultTable, DoubleDummyTricks, Ability and OptimumScore."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import product

from pbntools.engine.calls import Strain
from pbntools.engine.deal import HAND_SIZE
from pbntools.engine.seats import Seat, Side
from pbntools.formats.pbn.values import readers as values
from pbntools.records.game import Game
from pbntools.records.tables import Column, Table, unquote
from pbntools.records.values import UNKNOWN

StatedTable = dict[tuple[Seat, Strain], int]
"""The figures that a file gives. One that is marked as not analysed is left out."""

TABLE, SCORE = "OptimumResultTable", "OptimumScore"
TABLE_TAGS = (TABLE, "DoubleDummyTricks", "Ability")

_DECLARERS = (*Side.NS.seats, *Side.EW.seats)
_STRAINS = tuple(reversed(Strain))
CELLS = list(product(_DECLARERS, _STRAINS))
"""The order of a table's figures: North, South, East and West, each from notrump down to clubs."""
TABLE_COLUMNS = (Column("Declarer"), Column("Denomination", width=2, align="R"), Column("Result", width=2, align="R"))
_NOT_ANALYSED = UNKNOWN | {"*"}
_FIVE_DIGITS = re.compile("[0-9a-d*?-]{5}", re.IGNORECASE)
_ABILITY_ENTRY = re.compile(r"\b([NESW]):(\S+)")
_WITH_CONTRACTS = re.compile(
    r"(?P<side>NS|EW|[NESW]) *[1-7] *(?:NT|[NSHDC♠♥♦♣])(?P<down> *[X*]| *-\d)?[^;]*; *[+-]?(?P<points>\d{1,4})",
    re.IGNORECASE,
)
_PASSED_OUT = re.compile(r"(?:(?:all )?pass(?:ed out)?(?:; *[+-]?0)?|[+-]?0)", re.IGNORECASE)


def stated_table(game: Game, tag: str) -> StatedTable:
    """The makeable tricks that a game states under one of TABLE_TAGS. Raises ValueError if they cannot be read."""
    figures = _figures(game, tag)
    # Some programs fill the table of a deal that they have not analysed with zeros.
    return {} if len(figures) == len(CELLS) and not any(figures.values()) else figures


def split_ability(text: str) -> list[tuple[str, str]]:
    """Each seat's letter and its figures, still as text, from an Ability tag: `N:63456 E:7A986 S:63456 W:7A986`."""
    return _ABILITY_ENTRY.findall(text)


def split_double_dummy_tricks(text: str) -> dict[Seat, str] | None:
    """Each declarer's five figures, still as text, from a DoubleDummyTricks tag; None unless it has twenty."""
    if len(text) != len(CELLS) or " " in text:
        return None
    width = len(_STRAINS)
    return {seat: text[at * width : (at + 1) * width] for at, seat in enumerate(_DECLARERS)}


def _figures(game: Game, tag: str) -> StatedTable:
    if tag == TABLE:
        return _by_cell(game.tables[tag]) if tag in game.tables else {}
    text = game.tag(tag)
    if text is None or text == "*":
        return {}
    by_declarer = _digits_by_declarer(tag, text)
    if not by_declarer or not all(_FIVE_DIGITS.fullmatch(digits) for _, digits in by_declarer):
        raise ValueError(f"{tag} is not a table of tricks")
    return {
        (seat, strain): int(digit, 16)
        for seat, digits in by_declarer
        for strain, digit in zip(_STRAINS, digits, strict=True)
        if digit not in _NOT_ANALYSED
    }


def _digits_by_declarer(tag: str, text: str) -> list[tuple[Seat, str]]:
    """Empty if the text does not have the tag's form."""
    if tag != "Ability":
        return list((split_double_dummy_tricks(text) or {}).items())
    text = text.upper()
    entries = split_ability(text)
    if [f"{letter}:{digits}" for letter, digits in entries] != text.split():
        return []
    return [(Seat.parse(letter), digits) for letter, digits in entries]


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
        points = int(match["points"])
        return points if ns_scores else -points
    raise ValueError(f"{SCORE} is not one side's score")


def _by_cell(table: Table) -> StatedTable:
    figures: StatedTable = {}
    for (seat, strain), tricks in _rows(table):
        if figures.setdefault((seat, strain), tricks) != tricks:
            raise ValueError(f"{TABLE} has two results for {seat} in {strain}")
    return figures


def _rows(table: Table) -> Iterator[tuple[tuple[Seat, Strain], int]]:
    columns = [table.column(column.name) for column in TABLE_COLUMNS]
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
