"""Finds a part of a board in its text."""

from __future__ import annotations

from pbntools.engine.calls import PASS
from pbntools.formats.lin.cards import SeatedPlay
from pbntools.formats.lin.line_of_play import LineOfPlay
from pbntools.records.source import Place, Span


class BoardSpans:
    """The places of a board's parts: those of its `fields`, and those of the moves of its `line`."""

    def __init__(self, line: LineOfPlay) -> None:
        self.fields: dict[Place, Span] = {}
        self.line = line
        self.seated: SeatedPlay | None = None
        self.cards_give_result = False

    def get(self, place: Place, /) -> Span | None:
        """Where a tag, hand, call or card stands. None if it is not in the text."""
        if span := self.fields.get(place):
            return span
        (tag, item), line = place, self.line
        if tag == "Play" and self.seated:
            return _at(line.card_spans.each, self.seated.turn_of(item) if isinstance(item, int) else item)
        if tag == "Result" and item is None and self.cards_give_result:
            return line.card_spans.each[-1]
        if tag in ("Auction", ""):
            return _at(line.call_spans.each, item)
        if tag in ("Contract", "Declarer") and item is None and line.calls:
            last = max((index for index, call in enumerate(line.calls) if call is not PASS), default=-1)
            return line.call_spans.each[last]
        return None


def _at(spans: list[Span], item: object) -> Span | None:
    """A section as a whole stands at its first move."""
    index = 0 if item is None else item
    return spans[index] if isinstance(index, int) and 0 <= index < len(spans) else None
