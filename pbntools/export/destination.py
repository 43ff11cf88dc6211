"""Where `dump` and `convert` write: a path, or a file opened for bytes."""

from __future__ import annotations

import errno
import io
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO

from pbntools.checks.report import Report
from pbntools.formats.atomic_file import atomic_file
from pbntools.formats.document import Document
from pbntools.formats.inputs import Input
from pbntools.formats.write_guard import InputOverwriteError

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


def sparing_source(reports: Iterable[Report], path: str | None) -> Iterator[Report]:
    """The same reports. Games may go back to their own file, but OSError is raised where that would lose something."""
    if path is None or not Path(path).is_file():
        yield from reports
        return
    source_path, garbled = None, None
    for report in reports:
        source = report.game.source
        if source and source.path != source_path:
            source_path = source.path
            garbled = _look_at_source(source_path, path)
        if source and garbled and garbled in source.text:
            raise InputOverwriteError(errno.EEXIST, "its code page was guessed: give load an encoding", path)
        yield report


def _look_at_source(source_path: str, path: str) -> str | None:
    """If the source is the file at `path`, any word of it that looks wrong when its code page is guessed."""
    names = Path(source_path), *Path(source_path).parents
    file = next((name for name in names if os.path.isfile(name)), None)  # noqa: PTH113
    if file is None or not file.samefile(path):
        return None
    if file != names[0]:
        raise InputOverwriteError(errno.EEXIST, "it is the archive that the games came from", path)
    document = Document(Input(path, lambda: file.open("rb")))
    for _ in document.chunks():
        pass
    if document.lossy:
        raise InputOverwriteError(errno.EEXIST, "part of it cannot be read, and would be lost", path)
    return document.garbled


def write_blocks(blocks: Iterable[bytes], target: Destination) -> None:
    """Write the bytes of a file. A path is replaced only once all is written, and is packed if it ends in `.gz`."""
    if isinstance(target, str | os.PathLike):
        with atomic_file(target) as file:
            file.writelines(blocks)
    else:
        target.writelines(blocks)
