"""The file that a lesson is saved to. It is replaced whole, and never once someone else has changed it."""

from __future__ import annotations

import os
from collections.abc import Sequence
from itertools import chain, count
from pathlib import Path

from pbntools.editing.source_text import CannotChangeError
from pbntools.formats.atomic_file import atomic_file
from pbntools.formats.packed import GZIP_START, ZIP_START
from pbntools.formats.write_guard import require_writable
from pbntools.records.game import Game
from pbntools.teaching.lesson.original_file import CannotKeepError, OriginalFile


class NotSavedError(Exception):
    """Nothing was written. The message names the file and says why."""


class LessonFile:
    """A lesson's place on disk, which need not exist yet. With no path, the lesson has no file of its own."""

    def __init__(self, path: Path | None = None, encoding: str | None = None) -> None:
        self.path = path
        self.obstacle: str | None = None
        """Why the lesson must be saved under another name, where that is known beforehand."""
        self._original = OriginalFile()
        self._on_disk: bytes | None = None
        try:
            self._open(encoding)
        except CannotKeepError as error:
            self.obstacle = self._why_not(str(error))
        except OSError as error:
            self.obstacle = self._why_not(_cause(error))

    def _open(self, encoding: str | None) -> None:
        path = self.path
        if path is None or (path.exists() and not path.is_file()):
            raise CannotKeepError("its games are not from one file")
        self._on_disk = _bytes_at(path)
        if self._on_disk and self._on_disk.startswith((GZIP_START, ZIP_START)):
            raise CannotKeepError("it is an archive")
        self._original = OriginalFile(self._on_disk or b"", str(path), encoding)
        require_writable(path, in_place=True)

    def _why_not(self, cause: str) -> str:
        return f"{self.path.name if self.path else 'This lesson'} cannot be saved in place: {cause}."

    @property
    def games(self) -> list[Game]:
        """The games that the file had, if it is PBN."""
        return self._original.games

    def save(self, games: Sequence[Game]) -> None:
        """Replace the file with these games. Raises NotSavedError."""
        if self.obstacle or self.path is None:
            raise NotSavedError(self.obstacle)
        try:
            data = self._original.bytes_with(games)
            _write(self.path, data, self._on_disk)
        except (CannotKeepError, CannotChangeError) as error:
            raise NotSavedError(self._why_not(str(error))) from None
        except OSError as error:
            raise NotSavedError(self._why_not(_cause(error))) from None
        self._on_disk = data

    def save_as(self, name: str, games: Sequence[Game]) -> None:
        """Write these games to a new file, which is the lesson's from now on. Raises NotSavedError."""
        try:
            path = Path(name).expanduser()
            if path.suffix.lower() != ".pbn":
                path = path.with_name(f"{path.name}.pbn")
            if path.exists():
                raise NotSavedError(f"{path} exists already.")
            try:
                original, data = self._original, self._original.bytes_with(games)
            except CannotKeepError:
                original = OriginalFile()
                data = original.bytes_with(games)
            _write(path, data, None)
        except (CannotKeepError, ValueError, RuntimeError) as error:
            raise NotSavedError(f"{name} was not written: {error}.") from None
        except OSError as error:
            raise NotSavedError(f"{name} was not written: {_cause(error)}.") from None
        self.path, self.obstacle, self._original, self._on_disk = path, None, original, data

    def free_name(self, label: str = "edited") -> str:
        """A name that no file has, as in `lesson-edited.pbn`: beside the lesson if that can be, and else here."""
        folder, stem = Path(), "lesson"
        if self.path:
            stem = Path(self.path.name.removesuffix(".gz")).stem
            if os.access(self.path.parent, os.W_OK):
                folder = self.path.parent
        endings = chain([""], (f"-{number}" for number in count(2)))
        return str(next(path for ending in endings if not (path := folder / f"{stem}-{label}{ending}.pbn").exists()))


def _write(path: Path, data: bytes, expected: bytes | None) -> None:
    with atomic_file(path, packed=False, in_place=True) as file:
        file.write(data)
        # The last thing before the rename. A file that has gone holds nothing to lose.
        if _bytes_at(path) not in (expected, None):
            raise CannotKeepError("it has changed on disk since it was opened")


def _bytes_at(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None


def _cause(error: OSError) -> str:
    if isinstance(error, FileNotFoundError):
        return "its folder does not exist"
    return (error.strerror or str(error)).removesuffix(", so it was not written")
