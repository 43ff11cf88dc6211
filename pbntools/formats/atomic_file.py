"""Writes a file whole or not at all."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO


@contextmanager
def atomic_file(name: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    """A file that takes the place of `name`, with its permissions, only if the block ends without an error."""
    if Path(name).exists() and not Path(name).is_file():
        # A device or a pipe cannot be replaced.
        with Path(name).open("wb") as device:
            yield device
        return
    target = Path(name).resolve()  # through a link, so that it stays a link
    draft = target.with_name(f".{target.name[:100]}.{os.urandom(4).hex()}.tmp")
    try:
        file = draft.open("xb")
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(name)) from error
    try:
        with file:
            if target.exists():
                _copy_permissions(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _copy_permissions(old: Path, new: Path) -> None:
    if hasattr(os, "chown"):
        with suppress(OSError):
            os.chown(new, old.stat().st_uid, old.stat().st_gid)
    shutil.copymode(old, new)
