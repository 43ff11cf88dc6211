"""A progress bar on standard error, which appears only on a terminal and only once the work has proved long."""

from __future__ import annotations

import sys
import time
from typing import TYPE_CHECKING, ClassVar

if TYPE_CHECKING:
    import rich.progress

_PATIENCE = 0.5


class Progress:
    """A bar for one piece of work. Call `update` as often as you like, and `hide` at the end.

    Output to the terminal hides it meanwhile.
    """

    _showing: ClassVar[Progress | None] = None

    def __init__(self, description: str) -> None:
        self._description = description
        self._wanted = sys.stderr is not None and sys.stderr.isatty()
        self._next = time.monotonic() + _PATIENCE
        self._bar: rich.progress.Progress | None = None

    def update(self, done: int, total: int | None) -> None:
        """Show how much is done, if the bar is due to be drawn. A `total` of None is unknown."""
        if self._wanted and time.monotonic() >= self._next:
            self._next = time.monotonic() + 0.1
            bar = self._bar or self._start()
            bar.update(bar.task_ids[0], completed=done, total=total, refresh=True)

    def _start(self) -> rich.progress.Progress:
        from rich.console import Console
        from rich.progress import Progress as Bar

        Progress.hide_any()
        self._bar = Bar(
            console=Console(stderr=True),
            transient=True,
            auto_refresh=False,
            redirect_stdout=False,
            redirect_stderr=False,
        )
        self._bar.add_task(self._description, total=None)
        self._bar.start()
        Progress._showing = self
        return self._bar

    def hide(self) -> None:
        """Take the bar off the screen, until the work proves long again."""
        self._next = time.monotonic() + _PATIENCE
        if self._bar:
            self._bar.stop()
            self._bar = Progress._showing = None

    @classmethod
    def hide_any(cls) -> None:
        """Take whichever bar is showing off the screen, to make way for other output."""
        if cls._showing:
            cls._showing.hide()
