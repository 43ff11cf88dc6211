"""The one place that decides whether a file may be written. Every file is made in `atomic_file.py`, which asks here."""

from __future__ import annotations

import errno
import os
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

FileName = str | os.PathLike[str]
Identity = tuple[int, int]
"""A file's device and number, which are the same under each of its names and links."""

_ANY_WRITER = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
_INPUTS: ContextVar[set[Identity]] = ContextVar("inputs")


class InputOverwriteError(OSError):
    """The file to be written is one that is being read."""


@contextmanager
def guarding_inputs() -> Iterator[None]:
    """Within this block, no file that is given to `spare` can be written."""
    token = _INPUTS.set(set())
    try:
        yield
    finally:
        _INPUTS.reset(token)


def spare(files: Iterable[FileName | int]) -> None:
    """Note files, by name or by descriptor, as inputs. It does nothing outside `guarding_inputs`."""
    if (inputs := _INPUTS.get(None)) is not None:
        inputs.update(filter(None, map(_identity, files)))


def is_input(file: FileName | int) -> bool:
    """Whether a name or a descriptor leads to a file that was given to `spare`."""
    return _identity(file) in _INPUTS.get(set())


def require_writable(name: FileName, *, in_place: bool = False) -> None:
    """Raises OSError, with the cause, if a file may not be written. Only `in_place` lets it be an input."""
    shown = os.fspath(name)
    if not os.path.basename(shown):  # noqa: PTH119
        raise IsADirectoryError(errno.EISDIR, "a file's name is needed, and not a folder's", shown)
    try:
        mode = os.stat(name).st_mode  # noqa: PTH116
    except FileNotFoundError:
        return
    except UnicodeError:
        raise OSError(errno.EINVAL, "this system's locale cannot spell the name", shown) from None
    if is_input(name) and not in_place:
        raise InputOverwriteError(errno.EEXIST, "writing it would replace an input. Name another file.", shown)
    # A rename asks only the folder's leave. The bits count even for root, as they say what the owner wants.
    if stat.S_ISREG(mode) and not (mode & _ANY_WRITER and os.access(name, os.W_OK)):
        raise PermissionError(errno.EACCES, "it is read-only, so it was not written", shown)


def _identity(file: FileName | int) -> Identity | None:
    """None for what holds nothing to lose, such as a terminal, a pipe or a name with no file."""
    try:
        status = os.stat(file)  # noqa: PTH116
    except (OSError, ValueError):
        return None
    if not stat.S_ISREG(status.st_mode):
        return None
    return status.st_dev, status.st_ino
