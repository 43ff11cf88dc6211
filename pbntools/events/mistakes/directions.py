"""Finds a table that sat the wrong way round."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator

from pbntools.engine.words import listed
from pbntools.events.contestant import Contestant
from pbntools.events.mistakes.movement import Meeting, Movement, meeting_of
from pbntools.events.mistakes.slips import Slip, table_in_words
from pbntools.events.travellers import Line
from pbntools.records.rules import across as rules

_MOST_TABLES = 2
_FEWEST_MEETINGS = 6


def wrong_way_round(movement: Movement) -> Iterator[Slip]:
    """An arrow switch turns a whole round, so only one or two tables that break the pattern are slips."""
    if len(movement.boards_of) < _FEWEST_MEETINGS:
        return
    tables: dict[Meeting, list[Line]] = defaultdict(list)
    for lines in movement.lines.values():
        for line in lines:
            if line.ns.contestants and line.ew.contestants:
                tables[meeting_of(line)].append(line)
    if switched := _against_usual_direction(tables, movement):
        for lines in switched:
            yield _slip(
                lines,
                "though every other table keeps its direction, which makes the event one field; swap the pairs if "
                "they were entered wrongly, or else --fields 2 still ranks the two directions apart",
            )
        return
    for lines in _turned_within_a_round(tables):
        yield _slip(lines, "but not on the other boards of their round; swap the pairs if they were entered wrongly")


def _against_usual_direction(tables: dict[Meeting, list[Line]], movement: Movement) -> list[list[Line]]:
    """In a movement with two winners, the few lines in which both pairs have left their own direction."""
    lean = Counter[Contestant]()
    for lines in tables.values():
        for line in lines:
            lean[line.ns.contestants[0]] += 1
            lean[line.ew.contestants[0]] -= 1
    switched: list[list[Line]] = []
    for lines in tables.values():
        against = [line for line in lines if not lean[line.ew.contestants[0]] < 0 < lean[line.ns.contestants[0]]]
        if against:
            if not all(lean[line.ns.contestants[0]] < 0 < lean[line.ew.contestants[0]] for line in against):
                return []
            switched.append(against)
    is_few = len(switched) <= _MOST_TABLES and len(switched) < movement.usual_size
    return switched if is_few else []


def _turned_within_a_round(tables: dict[Meeting, list[Line]]) -> list[list[Line]]:
    turned = []
    for lines in tables.values():
        odd = [line for line in lines if line.ns.contestants != lines[0].ns.contestants]
        if 2 * len(odd) > len(lines):
            odd = [line for line in lines if line not in odd]
        # Two pairs who meet again may well change sides, and then play more than one board so.
        if len(odd) == 1 and len({line.board for line in lines}) == len(lines):
            turned.append(odd)
    return turned if len(turned) <= _MOST_TABLES else []


def _slip(lines: list[Line], rest: str) -> Slip:
    boards = listed([line.board.name for line in lines])
    which = "boards" if len(lines) > 1 else "board"
    message = f"{table_in_words(lines[0])} sit the other way round on {which} {boards}, {rest}"
    return Slip.at(lines[0], "PairNS", rules.WRONG_WAY_ROUND, message)
