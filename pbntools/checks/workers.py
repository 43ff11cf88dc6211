"""A pool of processes that starts only when it is first given work."""

from __future__ import annotations

import os
import signal
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future, ProcessPoolExecutor

T = TypeVar("T")

LARGE = 1_000_000
"""With fewer bytes than this, starting the workers costs more than they save."""
_MOST = 61
"""Windows can wait on no more."""


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workers:
    def __init__(self, count: int) -> None:
        self.count = min(count, _MOST)
        self._pool: ProcessPoolExecutor | None = None

    def submit(self, work: Callable[[], T]) -> Callable[[], T]:
        """Start some work, and return the call that waits for its result.

        Where processes cannot be had, or one dies, that call does the work itself.
        """
        from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

        try:
            self._pool = self._pool or ProcessPoolExecutor(self.count, initializer=_leave_interrupts_to_parent)
            return partial(_result, self._pool.submit(work), work)
        except (OSError, NotImplementedError, BrokenExecutor):
            return work

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


def _result(future: Future[T], work: Callable[[], T]) -> T:
    from concurrent.futures import BrokenExecutor

    try:
        return future.result()
    except BrokenExecutor:
        return work()


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
