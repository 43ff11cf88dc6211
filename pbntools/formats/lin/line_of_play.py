"""One way through a board. A lesson may wind it back, to show the hands again or to try another."""

from __future__ import annotations

from copy import copy

from pbntools.engine.calls import Call
from pbntools.engine.cards import PACK, Card, Suit
from pbntools.formats.lin.calls import Disclosure
from pbntools.formats.lin.move_spans import MoveSpans
from pbntools.records.source import Span

Point = tuple[int, int, bool]
"""How many calls and cards have been made, and whether a claim has. Chat is frequent, and a plain tuple is cheap."""
Remark = tuple[str, Point]
"""A piece of commentary, and when it was made."""


class LineOfPlay:
    """Some calls, the cards in the order played, and perhaps a claim."""

    def __init__(self) -> None:
        self.calls: list[Call] = []
        self.call_spans = MoveSpans("mb")
        self.disclosures: dict[int, Disclosure] = {}
        """By the index of the call."""
        self.cards: list[Card | Suit] = []
        self.card_spans = MoveSpans("pc")
        self.claim: tuple[int, Span] | None = None
        self.cards_before_claim = 0

    @property
    def is_complete(self) -> bool:
        """Whether it runs to the last card or to a claim."""
        return self.claim is not None or len(self.cards) >= len(PACK)

    def copy(self) -> LineOfPlay:
        """The line as it is now, whatever is later added or taken back."""
        line = copy(self)
        line.calls, line.cards, line.disclosures = self.calls[:], self.cards[:], dict(self.disclosures)
        line.call_spans, line.card_spans = self.call_spans.copy(), self.card_spans.copy()
        return line

    def take_back(self, calls: int, cards: int) -> None:
        """Undo so many calls, or else so many cards, and any claim."""
        if calls:
            for index in range(len(self.calls))[-calls:]:
                self.disclosures.pop(index, None)
            del self.calls[-calls:], self.call_spans.each[-calls:]
        else:
            del self.cards[-cards:], self.card_spans.each[-cards:]
        self.claim = None

    def leads_to(self, other: LineOfPlay) -> bool:
        """Whether another line makes all the moves of this one, and perhaps more."""
        return self.calls == other.calls[: len(self.calls)] and self.cards == other.cards[: len(self.cards)]

    @property
    def point(self) -> Point:
        """How far the line has gone."""
        return len(self.calls), len(self.cards), self.claim is not None
