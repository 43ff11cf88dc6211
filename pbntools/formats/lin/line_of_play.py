"""One way through a board. A lesson may wind it back, to show the hands again or to try another."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pbntools.engine.cards import PACK, Card, Suit
from pbntools.formats.lin.calls import MadeCall
from pbntools.records.source import Span


class Remark(NamedTuple):
    """A piece of commentary, with how many calls and cards came before it, and whether a claim did."""

    text: str
    calls: int
    cards: int
    claimed: bool


@dataclass(slots=True)
class LineOfPlay:
    """Some calls, the cards in the order played, and perhaps a claim."""

    calls: list[MadeCall] = field(default_factory=list)
    cards: list[Card | Suit] = field(default_factory=list)
    card_spans: list[Span] = field(default_factory=list)
    claim: tuple[int, Span] | None = None
    cards_before_claim: int = 0

    @property
    def is_complete(self) -> bool:
        """Whether it runs to the last card or to a claim."""
        return self.claim is not None or len(self.cards) >= len(PACK)

    def copy(self) -> LineOfPlay:
        """The line as it is now, whatever is later added or taken back."""
        return replace(self, calls=self.calls[:], cards=self.cards[:], card_spans=self.card_spans[:])

    def leads_to(self, other: LineOfPlay) -> bool:
        """Whether another line makes all the moves of this one, and perhaps more."""
        calls, others = ([made.call for made in line.calls[: len(self.calls)]] for line in (self, other))
        return calls == others and self.cards == other.cards[: len(self.cards)]

    def remark(self, text: str) -> Remark:
        """Commentary at the point that the line has reached."""
        return Remark(text, len(self.calls), len(self.cards), self.claim is not None)
