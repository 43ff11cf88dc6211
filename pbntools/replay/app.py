"""The Textual shell: it hands keys and clicks to a Session, keeps its clock, and shows the frames that it draws."""

from __future__ import annotations

import asyncio
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from threading import Thread
from typing import Any

from textual import events, on
from textual.app import App, ComposeResult
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from pbntools.replay.coach import meanings
from pbntools.replay.session import Session
from pbntools.replay.stage import BackgroundTask
from pbntools.views.screen.canvas import Canvas

_SIGNALLED = 128
_READING_PAUSE = 0.01


class _Answered(Message):
    def __init__(self, deliver: Callable[[], None] | None) -> None:
        super().__init__()
        self.deliver = deliver


def _raise(error: Exception) -> None:
    """A fault on the solver's thread ends the program, rather than leave it waiting for an answer."""
    raise error


def _key_name(event: events.Key) -> str:
    """A printable key goes by its character, and any other by Textual's name for it."""
    # Python calls a no-break space unprintable, and so too the joiners that Persian is spelled with.
    if event.character and (event.is_printable or event.character >= "\xa0") and event.key != "space":
        return event.character
    return event.key


class _TableWidget(Widget):
    ALLOW_SELECT = False

    def __init__(self, draw: Callable[[int, int], Canvas]) -> None:
        super().__init__()
        self._draw = draw
        self._canvas: Canvas | None = None

    @property
    def canvas(self) -> Canvas:
        """The frame is drawn only when it is wanted, so that keys which come faster than frames cost nothing."""
        if self._canvas is None or (self._canvas.width, self._canvas.height) != self.size:
            self._canvas = self._draw(*self.size)
        return self._canvas

    def redraw(self) -> None:
        self._canvas = None
        self.refresh()

    def render_line(self, y: int) -> Strip:
        canvas = self.canvas
        if not 0 <= y < canvas.height:  # while the terminal shrinks, Textual may still ask for the old rows
            return Strip.blank(canvas.width)
        return Strip(canvas.segments(y), canvas.width)


class Replayer(App[None], inherit_bindings=False):
    """The terminal app that shows a Session, and runs its slow tasks on one other thread."""

    ENABLE_COMMAND_PALETTE = False
    CSS = "Screen { overflow: hidden; }"

    def __init__(self, session: Session, *, ascii_only: bool = False, colour: bool = True) -> None:
        if os.environ.get("NO_COLOR") == "":
            del os.environ["NO_COLOR"]  # empty means unset, but Textual would take it as set
        super().__init__(ansi_color=True)
        self.title = "pbn replay"
        self.session = session
        self.table = _TableWidget(self._draw)
        self.unanswered = 0
        """How many tasks the solver's thread has yet to finish. A script waits on this for a settled frame."""
        self._ascii_only, self._colour = ascii_only, colour
        self._tasks: SimpleQueue[BackgroundTask | None] = SimpleQueue()
        self._clock: asyncio.TimerHandle | None = None
        self._reading: asyncio.TimerHandle | None = None

    def run(self, **options: Any) -> None:
        """Show the table until the user quits. Textual draws on standard error, which may not lead to the terminal."""
        errors = sys.__stderr__
        if not (errors and errors.isatty()):
            sys.__stderr__ = sys.__stdout__  # type: ignore[misc]
        try:
            super().run(**options)
        finally:
            sys.__stderr__ = errors  # type: ignore[misc]

    def _draw(self, width: int, height: int) -> Canvas:
        canvas = Canvas(width, height, ascii_only=self._ascii_only, colour=self._colour)
        self.session.draw(canvas)
        return canvas

    def compose(self) -> ComposeResult:
        yield self.table

    def on_mount(self) -> None:
        # A daemon, so that quitting never waits for a slow deal.
        Thread(target=self._solve, daemon=True).start()
        if not self.is_headless:
            self._catch_signals()
            self.session.background_tasks.insert(0, meanings.prepare)
        self._reading = self._after(0.2, self._read_on)

    def _catch_signals(self) -> None:
        for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"):
            # Windows lacks some of these, and has no handlers in its event loop.
            with suppress(AttributeError, NotImplementedError, RuntimeError):
                number = getattr(signal, name)
                asyncio.get_running_loop().add_signal_handler(number, self._stop, number)

    def on_unmount(self) -> None:
        self._tasks.put(None)

    def _stop(self, number: int) -> None:
        self.exit(return_code=_SIGNALLED + number)

    async def on_event(self, event: events.Event) -> None:
        """Keys go straight to the session: there is no focus to follow, and no binding to look up."""
        if not isinstance(event, events.Key | events.Paste):
            await super().on_event(event)
        elif isinstance(event, events.Paste):
            self.session.paste(event.text)
            self._changed()
        elif event.key in ("ctrl+c", "ctrl+q"):
            self._stop(signal.SIGINT)
        else:
            self.session.press(_key_name(event))
            self._changed()

    def on_click(self, event: events.Click) -> None:
        target = self.table.canvas.target_at(event.screen_x, event.screen_y)
        # Where the terminal does not report the mouse's moves, the first click on a call shows its meaning.
        only_points = self.session.point_at(target) and self.session.pointed_call is not None
        if target is not None and not only_points:
            self.session.click(target)
        self._changed()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self.session.point_at(self.table.canvas.target_at(event.screen_x, event.screen_y)):
            self._changed()

    def on_mouse_scroll_down(self) -> None:
        self.session.scroll("down")
        self._changed()

    def on_mouse_scroll_up(self) -> None:
        self.session.scroll("up")
        self._changed()

    def _changed(self) -> None:
        session = self.session
        if session.finished:
            self.exit()
        while session.background_tasks:
            self.unanswered += 1
            self._tasks.put(session.background_tasks.pop(0))
        if self._clock is None and session.pause is not None:
            self._clock = self._after(session.pause, self._tick)
        if self._reading is None and session.has_reading_to_do:
            self._reading = self._after(_READING_PAUSE, self._read_on)
        self.table.redraw()

    def _after(self, seconds: float, action: Callable[[], None]) -> asyncio.TimerHandle:
        """Textual's own timer never fires if a busy machine starts it late, and the computer would never move."""
        return asyncio.get_running_loop().call_later(seconds, self.call_later, action)

    def _tick(self) -> None:
        self._clock = None
        if self.session.pause is not None:
            self.session.tick()
        self._changed()

    def _read_on(self) -> None:
        self._reading = None
        self.session.read_on()
        self._changed()

    def _solve(self) -> None:
        while task := self._tasks.get():
            try:
                self.post_message(_Answered(task()))
            except Exception as error:
                self.post_message(_Answered(partial(_raise, error)))

    @on(_Answered)
    def _take_answer(self, answer: _Answered) -> None:
        self.unanswered -= 1
        if answer.deliver:
            with self.session.changing():
                answer.deliver()
        self._changed()
