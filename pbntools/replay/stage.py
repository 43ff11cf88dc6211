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

Job = Callable[[], Callable[[], None] | None]
"""Slow work for another thread. What it returns is then to be called on the drawing thread."""


class RefusedError(Exception):
    """What the user asked for cannot be done. The message tells them why."""


class Stage:
    def __init__(self, cursor: Cursor, in_background: Callable[[Job], None]) -> None:
        self.cursor = cursor
        self.sight = Sight()
        self.remarks: list[Paragraph] = []
        """Answers to the last key, which the next one clears."""
        self.in_background = in_background

    @property
    def position(self) -> Position:
        return self.cursor.position

    def sees(self, seat: Seat) -> bool:
        return seat in self.sight.shown(self.position)

    def say(self, text: str, *emphasis: str) -> None:
        self.remarks.append(said(harmless(text), *emphasis))

    def refuse(self, error: Exception) -> None:
        reason = f"The solver cannot help: {error}." if isinstance(error, UnsolvableError) else str(error)
        self.remarks = [said(harmless(reason), "bold", BAD)]

    def confide(self, question: Callable[[], T], then: Callable[[T], None]) -> None:
        """As `consult`, for an answer that names cards: it is also dropped if a hand is turned face down meanwhile."""
        seen = self.sight.shown(self.position)
        self.consult(question, lambda answer: then(answer) if all(map(self.sees, seen)) else None)

    def consult(self, question: Callable[[], T], then: Callable[[T], None]) -> None:
        """Ask the solver without waiting. If the cursor moves on meanwhile, the answer is dropped."""
        asked_at = self.position

        def deliver(answer: T) -> None:
            if self.position is asked_at:
                then(answer)

        def job() -> Callable[[], None] | None:
            if self.position is not asked_at:
                return None
            try:
                return partial(deliver, question())
            except (SolverMissingError, UnsolvableError) as error:
                return partial(self.refuse, error)

        self.in_background(job)
