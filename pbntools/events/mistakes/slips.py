"""A fault that is tied to one table's result, and the words that such faults share."""

from __future__ import annotations

from typing import NamedTuple

from pbntools.events.travellers import Line
from pbntools.records.findings import Fault, Finding, RecordRule, place_faults
from pbntools.records.source import Place

_COLUMNS = {"PairNS": "PairId_NS", "PairEW": "PairId_EW"}


class Slip(NamedTuple):
    """A likely mistake of entry. The fault's place is in the line's game."""

    line: Line
    fault: Fault

    @classmethod
    def at(cls, line: Line, tag: str, rule: RecordRule, message: str) -> Slip:
        """A slip in one of a line's tags, or in its row's cell for that tag."""
        place = Place(tag)
        if line.result.row is not None:
            column = line.game.tables["ScoreTable"].index(_COLUMNS.get(tag, tag))
            place = Place("ScoreTable", (line.result.row, column or 0))
        return cls(line, Fault(rule, message, place))

    @property
    def finding(self) -> Finding:
        """The warning, with its file and line."""
        return place_faults([self.fault], self.line.source, game=self.line.game.number, board=self.line.game.board)[0]


def table_in_words(line: Line) -> str:
    """The two pairs at a table, as in `2 v 12` or `2NS v 2EW`."""
    north, east = (" - ".join(one.label for one in share.contestants) or "?" for share in (line.ns, line.ew))
    return f"{north} v {east}"
