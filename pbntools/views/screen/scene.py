"""All that one frame shows, and where each part goes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pbntools.engine.cards import Card
from pbntools.engine.seats import Seat
from pbntools.timeline.position import Position
from pbntools.views.game.commentary import Run
from pbntools.views.screen.canvas import Box

SMALLEST = (80, 24)
HAND_HEIGHT = 5
_ROOMY = (120, 43)
"""From this size on, a hand is twice as tall, and its suits stand apart."""

Paragraph = tuple[Run, ...]


class Button(NamedTuple):
    """A key that the screen offers, and that can be clicked."""

    key: str
    symbol: str
    label: str
    partner: tuple[str, str] = ("", "")
    """Of a pair such as `←→`, the key and the symbol that stand first."""

    @property
    def width(self) -> int:
        """With the gap that follows."""
        return len(self.partner[1] + self.symbol + self.label) + 3


@dataclass(frozen=True, slots=True, kw_only=True)
class Scene:
    position: Position
    shown: frozenset[Seat]
    """The only hands of which anything is drawn."""
    bottom: Seat
    counter: str
    badge: str
    status: str
    story: Sequence[Paragraph]
    has_commentary: bool
    scroll: int
    buttons: Sequence[Button]
    offers: Sequence[Button]
    """What this game invites, the best first."""
    prompt: tuple[str, str] | None
    """A question, and what has been typed."""
    selected_call: int | None
    bidding_box: bool
    best_cards: Mapping[Card, bool] = field(default_factory=dict)
    """Whether each legal card is one of the best, in the solver's view."""
    is_text_alone: bool = False


class Layout(NamedTuple):
    baize: Box
    hands: tuple[Box, Box, Box, Box]
    """Clockwise from the bottom."""
    centre: Box
    side: Box
    story: Box

    @classmethod
    def of(cls, width: int, height: int) -> Layout:
        """The table grows with the terminal, and the story takes the rows that are left."""
        spare = width - SMALLEST[0]
        side = 28 + min(14, spare // 6)
        margin, middle = (0, 5) if height < 28 else (1, 5) if height < 29 else (1, 7) if height < 37 else (1, 11)
        tall = HAND_HEIGHT * (2 if width >= _ROOMY[0] and height >= _ROOMY[1] else 1)
        baize = Box(0, 1, width - side, 2 * (tall + margin) + middle)
        hand, gap = 16 + min(18, spare // 4), 1 + min(3, spare // 30)
        left, top = (baize.width - 3 * hand - 2 * gap) // 2, baize.y + margin
        level = top + tall + (middle - tall) // 2
        spots = ((1, top + tall + middle), (0, level), (1, top), (2, level))
        near, on_left, far, on_right = (Box(left + at * (hand + gap), y, hand, tall) for at, y in spots)
        inset = 1 + (spare >= 12)
        return cls(
            baize,
            (near, on_left, far, on_right),
            Box(far.x, far.bottom, hand, middle),
            Box(baize.right + inset, top, side - inset, baize.height - margin),
            Box(1, baize.bottom + 1, width - 2, height - baize.bottom - 2),
        )
