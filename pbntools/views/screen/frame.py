"""A whole frame: the table, or a page over it, between a title bar and a line of keys."""

from __future__ import annotations

from collections.abc import Sequence

from rich.cells import cell_len

from pbntools.views.game.labels import event_of
from pbntools.views.screen import palette
from pbntools.views.screen.canvas import NO_STYLE, Box, Canvas
from pbntools.views.screen.prose import draw_prose, put_suited, scroll_hints
from pbntools.views.screen.scene import SMALLEST, Button, Layout, Paragraph, Scene
from pbntools.views.screen.sidebar import draw_sidebar
from pbntools.views.screen.table import draw_table


def draw_table_page(canvas: Canvas, scene: Scene) -> tuple[int, int]:
    """Draw the table and the caption. Returns how many lines of the caption are in view, and how many are not."""
    layout = Layout.of(canvas.width, canvas.height)
    _draw_bars(canvas, event_of(scene.position.timeline.game), scene.counter, scene.buttons)
    caption = layout.caption
    if scene.is_text_alone:
        caption = caption._replace(y=2, height=canvas.height - 3)
    else:
        draw_table(canvas, layout, scene)
        draw_sidebar(canvas, layout.side, scene)
    if scene.prompt:
        caption = caption._replace(height=caption.height - 1)
        _draw_prompt(canvas, caption.bottom, *scene.prompt)
    overflow = draw_prose(canvas, caption, scene.caption, scene.scroll, scene.caption_links)
    hints = scroll_hints(scene.scroll, overflow)
    if hints and scene.has_commentary and not scene.is_text_alone:
        hints["c"] = "c: full screen"
    _draw_rule(canvas, caption.y - 1, scene, hints)
    return caption.height, overflow


def draw_text_page(
    canvas: Canvas, title: str, paragraphs: Sequence[Paragraph], scroll: int, buttons: Sequence[Button]
) -> tuple[int, int]:
    """Draw a titled text. Returns how many lines are in view, and how many are not."""
    box = Box(1, 1, canvas.width - 2, canvas.height - 2)
    overflow = draw_prose(canvas, box, paragraphs, scroll)
    _draw_bars(canvas, title, "  ".join(scroll_hints(scroll, overflow).values()), buttons)
    return box.height, overflow


def list_height(canvas: Canvas) -> int:
    """How many rows of a list fit between its heading and its prompt."""
    return canvas.height - 4


def draw_list_page(
    canvas: Canvas,
    titles: tuple[str, str],
    rows: Sequence[str],
    chosen: int,
    beneath: tuple[str, str] | str,
    buttons: Sequence[Button],
) -> None:
    """Draw a list whose first row is the heading. A click on any other gives its index among the others.

    Beneath it is a prompt with what has been typed, or else a note.
    """
    _draw_bars(canvas, *titles, buttons)
    canvas.put(1, 1, rows[0], palette.BOLD + palette.FAINT)
    for at, row in enumerate(rows[1:]):
        box, style = Box(0, 2 + at, canvas.width, 1), palette.CHOSEN if at == chosen else NO_STYLE
        canvas.fill(box, style)
        canvas.link(box, at)
        put_suited(canvas, 1, box.y, row, style)
    if isinstance(beneath, str):
        canvas.put(1, canvas.height - 2, beneath, palette.BOLD)
    else:
        _draw_prompt(canvas, canvas.height - 2, *beneath)


def draw_too_small(canvas: Canvas, *, may_quit: bool) -> None:
    """Ask for a larger terminal."""
    width, height = SMALLEST
    lines = (
        f"The table needs {width}×{height}.",
        f"This is {canvas.width}×{canvas.height}.",
        "Enlarge it, or press q." if may_quit else "Enlarge it to save your work.",
    )
    for y, line in enumerate(lines, max(0, (canvas.height - len(lines)) // 2)):
        canvas.put(max(0, (canvas.width - len(line)) // 2), y, line)


def _draw_bars(canvas: Canvas, title: str, note: str, buttons: Sequence[Button]) -> None:
    for y in (0, canvas.height - 1):
        canvas.fill(Box(0, y, canvas.width, 1), palette.BAR if canvas.colour else palette.CHOSEN)
    start = canvas.width - len(note) - 1
    canvas.put(1, 0, title, palette.BOLD, right=start - 1)
    canvas.put(start, 0, note, palette.BAR_QUIET)
    # The last two, help and the way out, always stay. Of the others, as many as fit.
    shown = list(buttons)
    while len(shown) > 2 and sum(button.width for button in shown) > canvas.width:
        del shown[-3]
    x, y = 1, canvas.height - 1
    for button in shown:
        x = canvas.put(x, y, button.partner[1], palette.BAR_KEY, on=button.partner[0])
        x = canvas.put(x, y, button.symbol, palette.BAR_KEY, on=button.key)
        x = canvas.put(x, y, f" {button.label}", palette.BAR_QUIET, on=button.key) + 2


def _draw_rule(canvas: Canvas, y: int, scene: Scene, hints: dict[str, str]) -> None:
    """The badge and the status on the left. On the right, as many offers as fit, and then the hints."""
    canvas.put(0, y, "─" * canvas.width, palette.FAINT)
    end = canvas.width - sum(len(hint) + 2 for hint in hints.values())
    badge = f" {scene.badge} " if scene.badge else ""
    status = f" {scene.status} " if scene.status else ""
    canvas.fill(Box(0, y, min(len(badge + status), end), 1), NO_STYLE)
    x = canvas.put(0, y, badge, palette.BADGE if canvas.colour else palette.CHOSEN)
    x = canvas.put(x, y, status, right=end)
    offers = list(scene.offers)
    while (start := end - sum(offer.width + 1 for offer in offers)) < x:
        offers.pop()
    canvas.fill(Box(start, y, canvas.width - start, 1), NO_STYLE)
    for offer in offers:
        start = canvas.put(start + 1, y, f"{offer.symbol}:", palette.OFFER_KEY, on=offer.key)
        start = canvas.put(start, y, f" {offer.label}", on=offer.key) + 1
    for key, hint in hints.items():
        start = canvas.put(start + 1, y, hint, palette.BOLD, on=key) + 1


def _draw_prompt(canvas: Canvas, y: int, question: str, typed: str) -> None:
    x = put_suited(canvas, 1, y, f"{question} › ", palette.BOLD)
    typed = typed[-canvas.width :]
    while typed and cell_len(typed) > canvas.width - x - 2:
        typed = typed[1:]
    canvas.put(canvas.put(x, y, typed), y, " ", palette.CHOSEN)
