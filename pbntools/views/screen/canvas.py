"""A grid of styled cells, which remembers what a click on each would mean."""

from __future__ import annotations

import unicodedata
from itertools import groupby
from typing import NamedTuple

from rich.cells import get_character_cell_size
from rich.segment import Segment
from rich.style import Style

from pbntools.engine.calls import Call
from pbntools.engine.cards import Card
from pbntools.views.text import ASCII_FORMS, harmless

Target = Call | Card | int | str
"""What a click means: a move to make, the index of a call or a row to select, or the name of a key."""

NO_STYLE = Style()
_PLAIN_FORMS = {
    **ASCII_FORMS,
    **str.maketrans("╭╮╰╯━►●○▲▼‘’“”•", "++++=>*o^v''\"\"*"),
}
# Terminals disagree on the width of whatever these join or turn into an emoji.
_JOINERS = dict.fromkeys(map(ord, "\u200d\ufe0e\ufe0f"))


class Box(NamedTuple):
    """A rectangle of cells."""

    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        """The column just past the box."""
        return self.x + self.width

    @property
    def bottom(self) -> int:
        """The row just below the box."""
        return self.y + self.height


class Canvas:
    """A grid of cells to draw on. Whatever falls outside it is cut off, and no cell holds a control character."""

    def __init__(self, width: int, height: int, *, ascii_only: bool = False, colour: bool = True) -> None:
        self.width, self.height = width, height
        self.ascii_only, self.colour = ascii_only, colour
        self._letters = [[" "] * width for _ in range(height)]
        self._styles = [[NO_STYLE] * width for _ in range(height)]
        self._targets: list[tuple[Box, Target]] = []

    def fill(self, box: Box, style: Style) -> None:
        """Blank a box, and give it a background."""
        left, right = max(0, box.x), min(self.width, box.right)
        for y in range(max(0, box.y), min(self.height, box.bottom)):
            self._letters[y][left:right] = " " * (right - left)
            self._styles[y][left:right] = [style] * (right - left)

    def put(
        self, x: int, y: int, text: str, style: Style = NO_STYLE, *, right: int | None = None, on: Target | None = None
    ) -> int:
        """Write over the background that is there, up to the column `right`. Returns the column after the text."""
        right = self.width if right is None else min(right, self.width)
        if not (0 <= y < self.height and 0 <= x < right):
            return x
        cells = self._cells(text)
        if len(cells) > right - x:
            cut = right - x - 1
            # An empty cell is the second half of a wide letter, which cannot be cut in two.
            kept = cells[:cut] if cells[cut] else [*cells[: cut - 1], " "]
            cells = kept + self._cells("…")
        end = x + len(cells)
        self._letters[y][x:end] = cells
        if style:
            self._styles[y][x:end] = [self._styles[y][x] + style] * len(cells)
        if on is not None:
            self.link(Box(x, y, len(cells), 1), on)
        return end

    def link(self, box: Box, target: Target) -> None:
        """Say what a click in a box means. A later link covers an earlier one."""
        self._targets.append((box, target))

    def target_at(self, x: int, y: int) -> Target | None:
        """What a click on a cell means, if anything."""
        hits = (target for box, target in reversed(self._targets) if box.x <= x < box.right and box.y <= y < box.bottom)
        return next(hits, None)

    def _cells(self, text: str) -> list[str]:
        if text.isascii() and text.isprintable():
            return list(text)
        text = harmless(text).translate(_JOINERS)
        if self.ascii_only:
            letters = unicodedata.normalize("NFD", text.translate(_PLAIN_FORMS))
            return [letter if letter.isascii() else "?" for letter in letters if not unicodedata.combining(letter)]
        cells: list[str] = []
        for letter in text:
            if size := get_character_cell_size(letter):
                cells.append(letter)
                if size == 2:
                    cells.append("")
            elif cells:
                # A combining mark joins the letter before it, which may be two cells wide.
                last = -1 if cells[-1] else -2
                cells[last] += letter
        return cells

    def segments(self, y: int) -> list[Segment]:
        """One row, as Rich's runs of styled text."""
        letters, start, found = self._letters[y], 0, []
        for _, run in groupby(self._styles[y], id):
            style, *same = run
            end = start + 1 + len(same)
            found.append(Segment("".join(letters[start:end]), style if self.colour else style.without_color))
            start = end
        return found
