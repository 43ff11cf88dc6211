"""The auction and the play as a record states them, legal or not, with their annotations."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from pbntools.engine.calls import Call
from pbntools.engine.cards import Card
from pbntools.engine.play import Trick
from pbntools.engine.seats import Seat
from pbntools.records.source import Place

MOST_NOTES = 32
ALERT = "Alert"
"""The note on a call that was alerted. An explanation follows it after a colon."""
SUFFIXES = ("!", "?", "!!", "??", "!?", "?!")
"""The judgements on a call (glyphs 1 to 6) and on a card (7 to 12)."""


class EndMark(Enum):
    """Why a section stops early."""

    CLOSED = "*"
    CONTINUED = "+"


class Irregularity(Enum):
    """A breach of the Laws that the table accepted. A call out of rotation is a skipped turn instead."""

    INSUFFICIENT = "^I"
    REVOKE = "^R"
    LEAD = "^L"


@dataclass(frozen=True, slots=True)
class Annotation:
    """What is attached to one call or card."""

    notes: tuple[int, ...] = ()
    glyphs: tuple[int, ...] = ()
    """Numeric annotation glyphs. `!` and `?` are kept as their glyphs."""
    irregularity: Irregularity | None = None

    @property
    def suffix(self) -> str:
        """The judgement, such as `!` or `??`; empty if there is none."""
        return next((SUFFIXES[(glyph - 1) % 6] for glyph in self.glyphs if 1 <= glyph <= 12), "")


class Comment(NamedTuple):
    """Commentary, and the part of the game that it follows."""

    text: str
    place: Place
    style: str = "{"
    """How it opens in PBN: `{`, `;`, or `%` for a line meant for programs."""
    after: str = ""
    """The annotation that it follows, such as `=1=` or `$13`, if it does not follow the call or card itself."""


@dataclass(frozen=True, slots=True)
class RecordedAuction:
    """The calls in order from `first`. None is a turn lost to a call out of rotation."""

    first: Seat | None
    calls: tuple[Call | None, ...] = ()
    annotations: Mapping[int, Annotation] = field(default_factory=dict)
    """By index into `calls`."""
    notes: Mapping[int, str] = field(default_factory=dict)
    end: EndMark | None = None


@dataclass(frozen=True, slots=True)
class RecordedPlay:
    """The cards, four to a trick, each trick by seat clockwise from `first` and not in the order played.

    None is a card that is unknown or was not played.
    """

    first: Seat | None
    cards: tuple[Card | None, ...] = ()
    annotations: Mapping[int, Annotation] = field(default_factory=dict)
    """By index into `cards`."""
    notes: Mapping[int, str] = field(default_factory=dict)
    end: EndMark | None = None
    next_card: int | None = None
    """Where the `+` stands, in a play that is to be continued."""

    @property
    def whole_tricks(self) -> int:
        """How many tricks are over: each up to the last that has a card, and that one if it has all four."""
        last = max((index for index, card in enumerate(self.cards) if card), default=0) // 4
        cards = self.cards[4 * last : 4 * last + 4]
        return last + 1 if len(cards) == 4 and all(cards) else last

    @classmethod
    def of(cls, tricks: Iterable[Trick], end: EndMark | None = None) -> RecordedPlay:
        """The record of tricks as they were played."""
        first: Seat | None = None
        cards: list[Card | None] = []
        for trick in tricks:
            first = first or trick.leader
            by_seat = dict(trick.plays())
            cards += (by_seat.get(first.after(turn)) for turn in range(4))
        return cls(first, tuple(cards), end=end)


def card_index(first: Seat, trick: int, seat: Seat) -> int:
    """Where a seat's card to a trick, counted from 0, stands in a RecordedPlay that starts at `first`."""
    return 4 * trick + (seat - first) % 4


def is_continued(auction: RecordedAuction | None, play: RecordedPlay | None) -> bool:
    """Whether a game's auction or its play ends with `+`, which says that the game is to be continued."""
    return EndMark.CONTINUED in (auction and auction.end, play and play.end)
