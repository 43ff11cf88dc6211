"""Text that is being typed, with its caret, in the place of the caption."""

from __future__ import annotations

from math import ceil

from rich.cells import cell_len

from pbntools.views.screen import palette
from pbntools.views.screen.canvas import Box, Canvas
from pbntools.views.screen.prose import draw_prose, put_suited
from pbntools.views.screen.scene import Paragraph
from pbntools.views.text import harmless

_MARGIN = 2


def text_width(box: Box) -> int:
    """The columns that text has in a box, beside its margin and a caret at the end of a row."""
    return box.width - _MARGIN - 1


def row_starts(text: str, width: int) -> list[int]:
    """Where each row of a text begins when it is wrapped between words, or else within one."""
    starts, used, word = [0], 0, 0
    for at, letter in enumerate(text):
        used += cell_len(letter)
        if letter == "\n" or (letter == " " and used > width):
            starts.append(at + 1)
            used = 0
        elif used > width:
            starts.append(word if word > starts[-1] else at)
            used = cell_len(text[starts[-1] : at + 1])
        elif letter == " ":
            word = at + 1
    return starts


def draw_typing(canvas: Canvas, box: Box, text: str, caret: int, beneath: Paragraph) -> None:
    """Draw the rows around the caret, and beneath them up to four lines of help."""
    starts = row_starts(text, text_width(box))
    help_height = ceil(sum(len(run.text) for run in beneath) / text_width(box))
    height = min(len(starts), box.height - min(help_height, 4))
    caret_row = sum(start <= caret for start in starts) - 1
    top = max(0, caret_row - height + 1)
    for y, row in enumerate(range(top, top + height), box.y):
        start, end = starts[row], [*starts, len(text)][row + 1]
        canvas.put(box.x, y, "›", palette.FAINT)
        put_suited(canvas, box.x + _MARGIN, y, harmless(text[start:end]))
        if row == caret_row:
            x = box.x + _MARGIN + cell_len(harmless(text[start:caret]))
            canvas.put(x, y, harmless(text[caret : caret + 1]) or " ", palette.CHOSEN)
    draw_prose(canvas, box._replace(y=box.y + height, height=box.height - height), [beneath], 0)
