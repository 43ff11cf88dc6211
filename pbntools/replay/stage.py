"""What every part of the replayer works on: the cursor, the sight, what is being said, and a way to the solver."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from pbntools.analysis.errors import SolverMissingError, UnsolvableError
from pbntools.engine.seats import Seat
from pbntools.replay.sight import Sight
from pbntools.timeline.cursor import Cursor
from pbntools.timeline.position import Position
from pbntools.views.screen.palette import BAD
from pbntools.views.screen.prose import said
from pbntools.views.screen.scene import Paragraph
from pbntools.views.text import harmless

T = TypeVar("T")

BackgroundTask = Callable[[], Callable[[], None] | None]
"""Slow work for another thread. What it returns is then to be called on the drawing thread."""


class RefusedError(Exception):
    """What the user asked for cannot be done. The message tells them why."""


class Stage:
    """The open game as the user sees it, which the activity, the coach and the keys all share."""

    def __init__(self, cursor: Cursor, queue_task: Callable[[BackgroundTask], None]) -> None:
        self.cursor = cursor
        self.sight = Sight()
        self.remarks: list[Paragraph] = []
        """Answers to the last key, which the next one clears."""
        self._queue_task = queue_task

    @property
    def position(self) -> Position:
        """The table at the cursor."""
        return self.cursor.position

    def sees(self, seat: Seat) -> bool:
        """Whether a seat's hand is face up."""
        return seat in self.sight.shown(self.position)

    def say(self, text: str, *emphasis: str) -> None:
        """Show a remark beneath the table until the next key."""
        self.remarks.append(said(harmless(text), *emphasis))

    def refuse(self, error: Exception) -> None:
        """Show why something cannot be done, in place of any other remark."""
        reason = f"The solver cannot help: {error}." if isinstance(error, UnsolvableError) else str(error)
        self.remarks = [said(harmless(reason), "bold", BAD)]

    def answer_later(self, think: Callable[[], list[Paragraph]], meanwhile: Paragraph) -> None:
        """Work out remarks on another thread. The computer may move meanwhile, but another key drops them."""
        remarks = self.remarks
        remarks.append(meanwhile)

        def deliver(answer: list[Paragraph]) -> None:
            remarks.remove(meanwhile)
            remarks.extend(answer)

        def task() -> Callable[[], None] | None:
            return partial(deliver, think()) if self.remarks is remarks else None

        self._queue_task(task)

    def ask_while(self, is_wanted: Callable[[], bool], solve: Callable[[], T], on_answer: Callable[[T], None]) -> None:
        """Run `solve` on another thread if it is still wanted then, and pass on its answer wherever the cursor is."""
        self._queue_task(lambda: partial(on_answer, solve()) if is_wanted() else None)

    def ask_in_background(self, solve: Callable[[], T], on_answer: Callable[[T], None]) -> None:
        """Run `solve` on another thread, and pass its answer to `on_answer` unless the cursor has moved meanwhile."""
        asked_at = self.position

        def deliver(answer: T) -> None:
            if self.position is asked_at:
                on_answer(answer)

        def task() -> Callable[[], None] | None:
            if self.position is not asked_at:
                return None
            try:
                return partial(deliver, solve())
            except (RefusedError, SolverMissingError, UnsolvableError) as error:
                return partial(self.refuse, error)

        self._queue_task(task)
