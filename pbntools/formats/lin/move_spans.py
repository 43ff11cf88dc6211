"""Where a board's calls and cards stand in its text. Few boards have a finding, so that is worked out when asked."""

from __future__ import annotations

from pbntools.formats.lin.fields import spans_in_run
from pbntools.records.source import Span


class MoveSpans:
    """The span of each call, or of each card, in the order made. `key` is `mb` or `pc`."""

    __slots__ = ("_key", "_runs", "_spans")

    def __init__(self, key: str, spans: list[Span] | None = None) -> None:
        self._key = key
        self._spans = spans or []
        self._runs: list[tuple[str, int]] = []

    def add_run(self, run: str, start: int) -> None:
        """Add the moves of a run that stands at `start`."""
        self._runs.append((run, start))

    @property
    def each(self) -> list[Span]:
        """The spans so far. The list may be changed."""
        if self._runs:
            for run, start in self._runs:
                self._spans += spans_in_run(run, start, self._key)
            self._runs = []
        return self._spans

    def copy(self) -> MoveSpans:
        """The spans as they are now, whatever is later added or taken back."""
        return MoveSpans(self._key, self.each[:])
