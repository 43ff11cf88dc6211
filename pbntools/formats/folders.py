"""Searches a folder for files, passing over nothing in silence."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable
from pathlib import Path

OnError = Callable[[OSError], None]


def files_under(folder: Path, on_error: OnError) -> list[Path]:
    """All that is in a folder and its subfolders but is no folder, by name.

    A subfolder that cannot be listed goes to `on_error`.
    A link to a folder is followed, unless that folder has been searched already.
    """
    files: list[Path] = []
    searched: set[Path] = set()
    waiting = deque([folder])
    while waiting:
        current = waiting.popleft()
        real = Path(os.path.realpath(current))
        if real in searched:
            continue
        searched.add(real)
        try:
            with os.scandir(current) as listing:
                entries = sorted(listing, key=lambda entry: entry.name)
        except OSError as error:
            if current == folder:
                raise
            on_error(error)
            continue
        for entry in entries:
            path = current / entry.name
            if not _is_folder(entry, on_error):
                files.append(path)
            elif entry.is_symlink():
                waiting.append(path)  # last, so that a folder goes by its own name where it has one here
            else:
                waiting.appendleft(path)
    return sorted(files)


def _is_folder(entry: os.DirEntry[str], on_error: OnError) -> bool:
    try:
        return entry.is_dir()
    except OSError as error:
        on_error(error)
        return False
