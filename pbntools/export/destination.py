"""Where `dump` and `convert` write: a path, or a file opened for bytes."""

from __future__ import annotations

import io
import os
from collections.abc import Iterable
from typing import IO

from pbntools.formats.atomic_file import atomic_file

Destination = str | os.PathLike[str] | IO[bytes]


def path_of(target: Destination) -> str | None:
    """The path, or None for an open file. Raises TypeError for what cannot take bytes."""
    if isinstance(target, str | os.PathLike):
        return os.fspath(target)
    if isinstance(target, io.TextIOBase):
        raise TypeError('the format chooses the encoding, so open the file with "wb"; dumps gives PBN as text')
    if not hasattr(target, "writelines"):
        raise TypeError(f"target must be a path or a file opened for bytes, not {type(target).__name__}")
    return None


def write_blocks(blocks: Iterable[bytes], target: Destination) -> None:
    """Write the bytes of a file. A path is replaced only once all is written."""
    if isinstance(target, str | os.PathLike):
        with atomic_file(target) as file:
            file.writelines(blocks)
    else:
        target.writelines(blocks)
