"""Unpacks gzip files and the members of zip archives."""

from __future__ import annotations

import copy
import io
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import IO, TYPE_CHECKING, NoReturn, cast

if TYPE_CHECKING:
    from zipfile import ZipInfo

Opener = Callable[[], AbstractContextManager[IO[bytes]]]

GZIP_START = b"\x1f\x8b"
ZIP_START = b"PK\x03\x04"


class DamagedInputError(Exception):
    """Bytes that cannot be unpacked. A reader turns this into a finding."""


def damaged_zip() -> NoReturn:
    """The Opener of an archive whose members cannot be listed."""
    raise DamagedInputError("the zip archive cannot be unpacked: it is damaged or cut short")


class ZipArchive:
    """A zip file whose list of members is read only once, though the file is open only while a member is."""

    def __init__(self, opener: Opener) -> None:
        import zipfile

        self._opener = opener
        with opener() as file:
            self._zip = zipfile.ZipFile(file)
        self.members = self._zip.infolist()

    @contextmanager
    def open(self, member: ZipInfo) -> Iterator[IO[bytes]]:
        """The unpacked bytes of one member. Raises DamagedInputError."""
        with self._opener() as file:
            archive = copy.copy(self._zip)
            archive.fp = file
            try:
                with archive.open(member) as stream:
                    yield stream
            except Exception as error:  # each compression method has errors of its own
                cause = "it needs a password" if "encrypted" in str(error) else "it is damaged or cut short"
                raise DamagedInputError(f"the zip archive cannot be unpacked: {cause}") from error


class _Rewound(io.RawIOBase):
    """A stream with the bytes that were already read from it put back."""

    def __init__(self, start: bytes, stream: IO[bytes]) -> None:
        self._start, self._stream = start, stream

    def read(self, size: int = -1) -> bytes:
        start, self._start = self._start[:size], self._start[size:]
        return start or self._stream.read(size)


def gunzip(start: bytes, stream: IO[bytes], size: int) -> Iterator[bytes]:
    """The unpacked blocks of a gzip stream whose `start` has been read already. Raises DamagedInputError."""
    import gzip
    import zlib

    block = b""
    try:
        with gzip.GzipFile(fileobj=cast(IO[bytes], _Rewound(start, stream))) as unpacked:
            # Small reads, so that all that comes before any damage is kept.
            while piece := unpacked.read1(size):
                block += piece
                if len(block) >= size:
                    yield block
                    block = b""
    except (EOFError, gzip.BadGzipFile, zlib.error) as error:
        yield block
        raise DamagedInputError("the gzip file is damaged or cut short") from error
    yield block
