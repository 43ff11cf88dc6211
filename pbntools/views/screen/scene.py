"""All that one frame shows, and where each part goes."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pbntools.engine.calls import Call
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
        """The columns that the button takes, with the gap that follows."""
        return len(self.partner[1] + self.symbol + self.label) + 3


@dataclass(frozen=True, slots=True, kw_only=True)
class Scene:
    """All that one frame of the table shows. Drawing reads nothing else."""

    position: Position
    shown: frozenset[Seat]
    """The only hands of which anything is drawn."""
    bottom: Seat
    counter: str
    badge: str
    status: str
    caption: Sequence[Paragraph]
    has_commentary: bool
    scroll: int
    buttons: Sequence[Button]
    offers: Sequence[Button]
    """What this game invites, the best first."""
    prompt: tuple[str, str] | None
    """A question, and what has been typed."""
    selected_call: int | None
    bidding_box: bool
    call_in_mind: Call | None = None
    """The call of the bidding box whose meaning is being shown."""
    shown_by_calls: Mapping[Seat, str] = field(default_factory=dict)
    """What the calls of each hand that is not face up have shown, as in `15-17 HCP, 4+♥`."""
    best_cards: Mapping[Card, bool] = field(default_factory=dict)
    """Whether each legal card is one of the best, in the solver's view."""
    is_text_alone: bool = False
    hands_as_dealt: bool = False
    """Whether the played cards are back in their hands, though the play stopped at a claim."""
    card_in_mind: Card | None = None
    """The card that Enter or a click would play."""
    barred_cards: Collection[Card] = ()
    """Those of the hand on turn that may not be played."""
    names: Mapping[Seat, str] | None = None
    """What the name bars say, in place of the record's players."""
    caption_links: Mapping[Paragraph, str] = field(default_factory=dict)
    """The key that a click on a paragraph of the caption presses."""
    tally: Sequence[Paragraph] = ()
    """A running score of up to six lines, which takes the place of the contract."""


class Layout(NamedTuple):
    """Where each part of a frame goes."""

    table: Box
    hands: tuple[Box, Box, Box, Box]
    """Clockwise from the bottom."""
    centre: Box
    side: Box
    caption: Box

    @classmethod
    def of(cls, width: int, height: int) -> Layout:
        """The layout for a terminal's size. The table grows with it, and the caption takes the rows that are left."""
        spare = width - SMALLEST[0]
        side = 28 + min(14, spare // 6)
        margin, middle = _margin_and_middle(height)
        is_roomy = width >= _ROOMY[0] and height >= _ROOMY[1]
        tall = 2 * HAND_HEIGHT if is_roomy else HAND_HEIGHT
        table = Box(0, 1, width - side, 2 * (tall + margin) + middle)
        hand, gap = 16 + min(18, spare // 4), 1 + min(3, spare // 30)
        left, top = (table.width - 3 * hand - 2 * gap) // 2, table.y + margin
        level = top + tall + (middle - tall) // 2
        spots = ((1, top + tall + middle), (0, level), (1, top), (2, level))
        near, on_left, far, on_right = (Box(left + at * (hand + gap), y, hand, tall) for at, y in spots)
        inset = 2 if spare >= 12 else 1
        return cls(
            table,
            (near, on_left, far, on_right),
            Box(far.x, far.bottom, hand, middle),
            Box(table.right + inset, top, side - inset, table.height - margin),
            Box(1, table.bottom + 1, width - 2, height - table.bottom - 2),
        )


def _margin_and_middle(height: int) -> tuple[int, int]:
    """The rows of green above and below the hands, and the rows between the far hand and the near one."""
    if height < 28:
        return 0, 5
    if height < 29:
        return 1, 5
    if height < 37:
        return 1, 7
    return 1, 11
