"""Other processes that do a part of the work, and never outlive this one."""

from __future__ import annotations

import os
import signal
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future, ProcessPoolExecutor

T = TypeVar("T")

_MOST = 61
"""Windows can wait on no more."""
_PATIENCE = 2.0


def usable_cores() -> int:
    """How many cores this process may run on, which can be fewer than the machine has."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workers:
    """A pool of processes that starts only when it is first given work."""

    def __init__(self, count: int) -> None:
        self.count = min(count, _MOST)
        self._pool: ProcessPoolExecutor | None = None

    def submit(self, work: Callable[[], T]) -> Callable[[], T]:
        """Start some work, and return the call that waits for its result.

        Where processes cannot be had, or one dies, that call does the work itself.
        """
        from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

        try:
            self._pool = self._pool or ProcessPoolExecutor(self.count, initializer=_start_worker)
            return partial(_result, self._pool.submit(work), work)
        except (OSError, NotImplementedError, BrokenExecutor):
            return work

    def close(self) -> None:
        """Stop the processes, and drop any work that has not begun."""
        from threading import Thread

        if self._pool:
            # The pool waits for ever for the rest of a result whose worker was killed while sending it.
            ending = Thread(target=partial(self._pool.shutdown, cancel_futures=True), daemon=True)
            ending.start()
            ending.join(_PATIENCE)


def _result(future: Future[T], work: Callable[[], T]) -> T:
    from concurrent.futures import BrokenExecutor

    try:
        return future.result()
    except BrokenExecutor:
        return work()


def _start_worker() -> None:
    """A worker leaves Ctrl-C to its parent, and does not outlive it, even if the parent is killed outright."""
    from threading import Thread

    for number in signal.valid_signals():
        if callable(signal.getsignal(number)):  # a fork inherits the parent's handlers
            signal.signal(number, signal.SIG_DFL)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)
