"""Paragraphs, wrapped and scrolled within a box."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from rich.console import Console
from rich.style import Style
from rich.text import Text

from pbntools.views.game.commentary import Run
from pbntools.views.screen.canvas import NO_STYLE, Box, Canvas, Target
from pbntools.views.screen.palette import SUIT_ON_PAGE
from pbntools.views.screen.scene import Paragraph

Line = list[tuple[str, Style]]

_WIDEST = 110
_SUIT = re.compile(f"([{''.join(SUIT_ON_PAGE)}])")
_MEASURE = Console(width=_WIDEST, color_system=None)


def said(text: str, *emphasis: str) -> Paragraph:
    """A paragraph of one text, all in the same emphasis."""
    return (Run(text, emphasis),)


def put_suited(
    canvas: Canvas,
    x: int,
    y: int,
    text: str,
    style: Style = NO_STYLE,
    *,
    colours: dict[str, Style] = SUIT_ON_PAGE,
    right: int | None = None,
    on: Target | None = None,
) -> int:
    """Write text with each suit symbol in its colour. Returns the column after the text."""
    for piece in filter(None, _SUIT.split(text)):
        coloured = piece in colours and not style.reverse
        x = canvas.put(x, y, piece, style + colours[piece] if coloured else style, right=right, on=on)
    return x


def draw_prose(
    canvas: Canvas, box: Box, paragraphs: Sequence[Paragraph], scroll: int, links: Mapping[Paragraph, str] | None = None
) -> int:
    """Draw from the line `scroll`, or as near it as fills the box. Returns how many lines do not fit."""
    lines = [(line, paragraph) for paragraph in paragraphs for line in _wrapped(paragraph, min(box.width, _WIDEST))]
    overflow = max(0, len(lines) - box.height)
    for y, (line, paragraph) in enumerate(lines[min(scroll, overflow) :][: box.height], box.y):
        x, key = box.x, links.get(paragraph) if links else None
        for text, style in line:
            x = put_suited(canvas, x, y, text, style, right=box.right, on=key)
    return overflow


def scroll_hints(scroll: int, overflow: int) -> dict[str, str]:
    """The signs that more text lies above or below, by the key that scrolls to it."""
    above, below = min(scroll, overflow), overflow - min(scroll, overflow)
    hints = (("pageup", "▲ PgUp", above), ("pagedown", f"▼ {below} more: PgDn", below))
    return {key: hint for key, hint, lines in hints if lines}


@lru_cache(maxsize=256)
def _wrapped(paragraph: Paragraph, width: int) -> list[Line]:
    text = Text.assemble(*((run.text, " ".join(run.emphasis)) for run in paragraph))
    lines = []
    for line in text.wrap(_MEASURE, width):
        line.rstrip()
        lines.append([(piece.text, piece.style or NO_STYLE) for piece in line.render(_MEASURE)])
    return lines
