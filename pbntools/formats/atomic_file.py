"""Writes a file, or a set of new files, whole or not at all."""

from __future__ import annotations

import errno
import io
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO, cast

from pbntools.formats.write_guard import FileName, require_writable

_MOST_LINKS = 40


class PendingFile:
    """A file on its way to `name`, which is untouched until `commit`. Whatever happens, `close` must follow.

    A device, a pipe or an open descriptor such as /dev/stdout cannot be replaced, so it is written at once.
    """

    def __init__(self, name: FileName) -> None:
        self.name = os.fspath(name)
        self.draft: Path | None = None
        """Where the bytes wait, unless they are written at once."""
        self._target = Path(name)
        self._open = ExitStack()

    def open(self, *, packed: bool | None = None, in_place: bool = False) -> BinaryIO:
        """The stream to write. It packs with gzip if `packed`, or else if the name ends in `.gz`."""
        require_writable(self.name, in_place=in_place)
        with _named(self.name):
            plain = self._open_plain()
        plain.name = self.name
        file = self._open.enter_context(io.BufferedWriter(plain))
        if self.draft:
            self._open.callback(self._sync, file)
        if packed is None:
            packed = self.name.lower().endswith(".gz")
        if not packed:
            return file
        import gzip

        # With no name and no time in it, the same games give the same bytes.
        return cast(BinaryIO, self._open.enter_context(gzip.GzipFile("", "wb", fileobj=file, mtime=0)))

    def commit(self) -> None:
        """Put the file in its place, with the permissions of the one that was there. After `close`, do nothing."""
        with _named(self.name):
            self._open.close()
            if self.draft:
                self.draft.replace(self._target)
                self.draft = None

    def close(self) -> None:
        """Discard whatever was not committed."""
        draft, self.draft = self.draft, None
        try:
            with suppress(OSError):
                self._open.close()
        finally:
            if draft:
                with suppress(OSError):
                    draft.unlink()

    def _open_plain(self) -> io.FileIO:
        path = Path(self.name)
        if (descriptor := _descriptor_named(path)) is not None:
            return _NamedFile(os.dup(descriptor), "wb")
        if path.exists() and not path.is_file():
            return _NamedFile(path, "wb")
        self._target = Path(os.path.realpath(path))  # through a link, so that it stays a link
        self.draft = self._target.with_name(_draft_name(self._target.name))
        try:
            file = self._open.enter_context(_NamedFile(self.draft, "xb"))
        except PermissionError as error:
            raise PermissionError(error.errno, "its folder cannot be written") from error
        if self._target.exists():
            _copy_permissions(self._target, self.draft)
        return file

    def _sync(self, file: BinaryIO) -> None:
        if self.draft:
            file.flush()
            os.fsync(file.fileno())


class _NamedFile(io.FileIO):
    def write(self, data: Any) -> int:
        with _named(str(self.name)):
            return super().write(data)


@contextmanager
def _named(name: str) -> Iterator[None]:
    """An error, such as a full disk, names the file that the user asked for: not its draft, and not nothing."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, name) from error


@contextmanager
def atomic_file(name: FileName, *, packed: bool | None = None, in_place: bool = False) -> Iterator[BinaryIO]:
    """A file that takes the place of `name` only if the block ends without an error."""
    pending = PendingFile(name)
    try:
        yield pending.open(packed=packed, in_place=in_place)
        pending.commit()
    finally:
        pending.close()


@contextmanager
def new_files(folder: FileName) -> Iterator[Path]:
    """A place to write files that all appear in `folder`, if the block ends without an error and no name is taken."""
    home = Path(os.path.realpath(folder))
    made = [path for path in (home, *home.parents) if not os.path.lexists(path)]
    drafts = home / _draft_name("parts")
    moved: list[Path] = []
    try:
        with _named(os.fspath(folder)):
            drafts.mkdir(parents=True)
        yield drafts
        for draft in sorted(drafts.iterdir()):
            require_free(Path(folder, draft.name))
            moved.append(home / draft.name)
            draft.rename(moved[-1])
        drafts.rmdir()
    except BaseException:
        for path in moved:
            path.unlink(missing_ok=True)
        shutil.rmtree(drafts, ignore_errors=True)
        for path in made:
            with suppress(OSError):
                path.rmdir()
        raise


def require_free(path: Path) -> None:
    """Raises FileExistsError if one of the names for `new_files` is taken."""
    if os.path.lexists(path):
        raise FileExistsError(errno.EEXIST, "is already there, so nothing was written", str(path))


def _draft_name(name: str) -> str:
    # At four bytes a letter, this is still within what file systems allow.
    return f".{name[:50]}.{os.urandom(4).hex()}.tmp"


def _descriptor_named(path: Path) -> int | None:
    """The open descriptor that a name such as /dev/stdout stands for. To open it afresh would erase a log."""
    for _ in range(_MOST_LINKS):
        path = Path(os.path.realpath(path.parent), path.name)
        if found := re.fullmatch(rf"/(?:dev|proc/{os.getpid()})/fd/([0-9]{{1,9}})", str(path)):
            return int(found[1])
        if not path.is_symlink():
            break
        path = path.parent / path.readlink()
    return None


def _copy_permissions(old: Path, new: Path) -> None:
    if hasattr(os, "chown"):
        with suppress(OSError):
            os.chown(new, old.stat().st_uid, old.stat().st_gid)
    shutil.copymode(old, new)
