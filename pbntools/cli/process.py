"""The `pbn` process among others: standard streams that may be closed, and signals."""

from __future__ import annotations

import errno
import io
import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

INTERRUPTED = 130
_TIME_TO_TIDY = 3.0
"""For so many seconds after a signal, another is ignored: `timeout` sends two, and so does an impatient user."""


class _Remarks(io.TextIOWrapper):
    """Standard error. If it cannot be written, the remarks are dropped and the work goes on."""

    def write(self, text: str) -> int:
        try:
            return super().write(text)
        except OSError:
            _lead_nowhere(self.fileno())
            return len(text)

    def flush(self) -> None:
        try:
            super().flush()
        except OSError:
            _lead_nowhere(self.fileno())


class _Closed(io.RawIOBase):
    """Standard output, where the shell has closed it. Only a command that prints its result fails."""

    _told = False

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        if self._told:
            return len(data)
        self._told = True
        raise OSError(errno.EBADF, "standard output is closed")


def prepare_streams() -> None:
    """Make standard output and standard error safe to write, whatever they lead to."""
    # The next file to be opened would take a closed descriptor's number, and get what is printed.
    if sys.stdout is None:
        _lead_nowhere(1, os.O_RDONLY)
        sys.stdout = io.TextIOWrapper(io.BufferedWriter(_Closed()), "utf-8")
    if sys.stderr is None:
        _lead_nowhere(2)
        sys.stderr = _Remarks(io.FileIO(2, "w", closefd=False), "utf-8", "replace")
    elif isinstance(sys.stderr, io.TextIOWrapper):
        sys.stderr = _Remarks(sys.stderr.buffer, sys.stderr.encoding, "replace", line_buffering=True)
    # Click's own messages may hold a suit symbol or a file's name.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


def is_closed_pipe(error: OSError) -> bool:
    """Whether an error means that the reader of the output has gone. Windows reports that as EINVAL."""
    return error.errno == errno.EPIPE or (error.errno == errno.EINVAL and not error.filename)


def flush_or_drop_output() -> None:
    """Send on what waits for standard output, or drop it, so that Python has nothing to complain of at its exit."""
    try:
        sys.stdout.flush()
    except OSError:
        with suppress(OSError):
            _lead_nowhere(sys.stdout.fileno())


def _lead_nowhere(descriptor: int, mode: int = os.O_WRONLY) -> None:
    nowhere = os.open(os.devnull, mode)
    if nowhere != descriptor:
        os.dup2(nowhere, descriptor)
        os.close(nowhere)


@contextmanager
def tidy_on_signals() -> Iterator[None]:
    """Treat a request to stop as Ctrl-C, so that drafts and workers are cleared away; and then obey it."""
    request = _StopRequest()
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"):
        number = getattr(signal, name, None)  # Windows lacks some
        if number and signal.getsignal(number) is not signal.SIG_IGN:  # as under nohup
            signal.signal(number, request.receive)
    sys.unraisablehook = request.repeat_if_swallowed
    try:
        yield
    except (Exception, KeyboardInterrupt):
        # Python may turn an interruption into another error, as it does while a class is being made.
        if not request.number:
            raise
        sys.exit(INTERRUPTED)
    finally:
        if request.number and request.number != signal.SIGINT:
            _end_workers()
            signal.signal(request.number, signal.SIG_DFL)
            signal.raise_signal(request.number)


class _StopRequest:
    def __init__(self) -> None:
        self.number = 0
        self._deaf_until = 0.0

    def receive(self, number: int, frame: object) -> None:
        if time.monotonic() >= self._deaf_until:
            self.number, self._deaf_until = number, time.monotonic() + _TIME_TO_TIDY
            raise KeyboardInterrupt

    def repeat_if_swallowed(self, unraisable: sys.UnraisableHookArgs) -> None:
        """An interruption is lost if it falls in a finalizer, and each import runs one."""
        if not (self.number and isinstance(unraisable.exc_value, KeyboardInterrupt)):
            sys.__unraisablehook__(unraisable)
            return
        from _thread import interrupt_main
        from threading import Timer

        Timer(0.01, interrupt_main, [self.number]).start()
        self._deaf_until = 0.0


def _end_workers() -> None:
    if multiprocessing := sys.modules.get("multiprocessing"):
        for worker in multiprocessing.active_children():
            worker.kill()
            worker.join()
