"""Finds the files that a name stands for: a file, a folder, a `.gz`, a `.zip`, a link, or `-` for standard input."""

from __future__ import annotations

import errno
import io
import os
import stat
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import nullcontext, suppress
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from pbntools.formats.first_bytes import is_usebio
from pbntools.formats.folders import OnError, files_under
from pbntools.formats.packed import GZIP_START, ZIP_START, DamagedInputError, Opener, ZipArchive, damaged_zip, gunzip
from pbntools.formats.write_guard import spare

STANDARD_INPUT = "<stdin>"
LINK = "<link>"
_LINK_STARTS = ("http://", "https://", "www.")
_XML_FILES = (".xml", ".xml.gz")
_XML_HEAD = 1 << 13
_BRIDGE_FILES = (".pbn", ".lin", ".pbn.gz", ".lin.gz", *_XML_FILES)
_OTHER_RECORDS = (".json", ".jsonl", ".csv", ".txt")


class Input(NamedTuple):
    """One stream of records."""

    name: str
    opener: Opener
    size: int | None = None
    """The number of bytes, where that is known before reading."""

    @classmethod
    def of_bytes(cls, data: bytes, name: str) -> Input:
        """An input whose bytes are already in memory."""
        return cls(name, lambda: io.BytesIO(data), len(data))

    def rereadable(self) -> Input:
        """The same bytes, held in memory if they come from a pipe."""
        if self.size is not None or Path(self.name).is_file():
            return self
        with self.opener() as stream:
            return Input.of_bytes(stream.read(), self.name)

    def blocks(self, size: int = 1 << 16) -> Iterator[bytes]:
        """The bytes, unpacked if they are gzipped, in blocks of about `size`."""
        with self.opener() as stream:
            start = stream.read(len(GZIP_START))
            if start == GZIP_START:
                yield from gunzip(start, stream, size)
                return
            while block := start + stream.read(size):
                start = b""
                yield block


def find_inputs(name: str | os.PathLike[str], on_error: OnError | None = None) -> list[Input]:
    """The inputs that one name stands for. Raises OSError if there are none, or they cannot be opened.

    A part of a folder that cannot be opened goes to `on_error`, if that is given, and the search goes on.
    """
    if name == "-":
        return _standard_input()
    # os.path, because Path.exists raises an error for a name as long as a link.
    if isinstance(name, str) and name.lower().startswith(_LINK_STARTS) and "/" in name and not os.path.exists(name):  # noqa: PTH110
        return [Input.of_bytes(name.encode(errors="replace"), LINK)]
    path = Path(name)
    inputs = list(_in_folder(path, on_error or _raise)) if path.is_dir() else _in_file(path, os.fspath(name))
    if not inputs:
        is_workbook = path.suffix.lower() in (".xlsx", ".xlsm", ".ods", ".numbers")
        cause = "it is a workbook: save its sheet as CSV" if is_workbook else "it holds no .pbn, .lin or USEBIO file"
        raise FileNotFoundError(errno.ENOENT, cause, os.fspath(name))
    return inputs


def sheets_in(name: str) -> list[Input]:
    """The CSV files of a folder or a zip, most of which `find_inputs` passes over. They are not yet spared."""
    path = Path(name)
    if os.path.isdir(name):  # noqa: PTH112
        return list(_sheets_in_folder(path))
    if name.lower().endswith(".zip") and os.path.isfile(name):  # noqa: PTH113
        return [found for found in _in_zip(_opener(path), name, (".csv",)) if found.name != name]
    return []


def _sheets_in_folder(folder: Path) -> Iterator[Input]:
    """What cannot be opened is passed over, as `find_inputs` tells of that."""
    for file in files_under(folder, lambda error: None):
        if _has_suffix(file.name, (".csv",)) and file.is_file():
            yield _plain(file, str(file))
        elif _has_suffix(file.name, (".zip",)) and file.is_file():
            with suppress(OSError):
                yield from sheets_in(str(file))


def _raise(error: OSError) -> None:
    raise error


def _standard_input() -> list[Input]:
    if sys.stdin is None:
        raise OSError(errno.EBADF, "standard input is closed", "-")
    stream = sys.stdin.buffer
    with suppress(OSError):  # it may have no descriptor
        spare([stream.fileno()])
    if isinstance(stream, io.BufferedReader) and stream.peek(len(ZIP_START)).startswith(ZIP_START):
        packed = stream.read()
        return _in_zip(lambda: io.BytesIO(packed), STANDARD_INPUT, _BRIDGE_FILES + _OTHER_RECORDS)
    return [Input(STANDARD_INPUT, lambda: nullcontext(stream))]


def _in_folder(folder: Path, on_error: OnError) -> Iterator[Input]:
    for path in files_under(folder, on_error):
        try:
            if _has_suffix(path.name, (*_BRIDGE_FILES, ".zip")) and stat.S_ISREG(path.stat().st_mode):
                spare([path])
                if not _has_suffix(path.name, _BRIDGE_FILES):
                    yield from _in_zip(_opener(path), str(path), _BRIDGE_FILES)
                elif _may_hold_records(found := _plain(path, str(path)), path.name):
                    yield found
        except OSError as error:
            on_error(error)


def _in_file(path: Path, name: str) -> list[Input]:
    spare([path])
    if path.exists() and not path.is_file():
        return [Input(name, _opener(path))]  # a pipe, which can be read only once
    with path.open("rb") as file:
        if file.read(len(ZIP_START)) != ZIP_START:
            return [_plain(path, name)]
    return _in_zip(_opener(path), name, _BRIDGE_FILES) or _in_zip(_opener(path), name, _OTHER_RECORDS)


def _plain(path: Path, name: str) -> Input:
    if path.suffix.lower() == ".gz":
        return Input(name, _opener(path))
    return Input(name, _opener(path), path.stat().st_size)


def _opener(path: Path) -> Opener:
    return lambda: path.open("rb")


def _has_suffix(name: str, suffixes: tuple[str, ...]) -> bool:
    # macOS leaves a "._" file of its own beside each file that it copies or zips, and Emacs a ".#" link.
    return name.lower().endswith(suffixes) and not PurePosixPath(name).name.startswith(("._", ".#"))


def _in_zip(opener: Opener, name: str, suffixes: tuple[str, ...]) -> list[Input]:
    import zipfile

    try:
        archive = ZipArchive(opener)
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        return [Input(name, damaged_zip)]
    members = [member for member in archive.members if _has_suffix(member.filename, suffixes)]
    seen: Counter[str] = Counter()
    inputs = []
    for member in sorted(members, key=lambda member: member.filename):
        shown = f"{name}/{member.filename}"
        seen[shown] += 1
        if seen[shown] > 1:
            shown += f" ({seen[shown]})"
        found = Input(shown, partial(archive.open, member), member.file_size)
        if _may_hold_records(found, member.filename):
            inputs.append(found)
    return inputs


def _may_hold_records(found: Input, name: str) -> bool:
    """Most XML is not about bridge, so it is passed over unless it starts as USEBIO does."""
    if not _has_suffix(name, _XML_FILES):
        return True
    try:
        return is_usebio(next(found.blocks(_XML_HEAD), b""))
    except DamagedInputError:
        return True  # reading it reports the damage
