"""`load` and `loads`: the games of a file, a folder or a text."""

from __future__ import annotations

import io
import os
from collections.abc import Iterator
from contextlib import nullcontext
from typing import IO

from pbntools.engine.misuse import require
from pbntools.formats.detect import read_games, require_readable
from pbntools.formats.document import Document
from pbntools.formats.inputs import Input, find_inputs
from pbntools.records.findings import Finding, Standard
from pbntools.records.game import Game

Loadable = str | os.PathLike[str] | IO[bytes] | IO[str]


class Games(Iterator[Game]):
    """Games that are read one at a time, as they are asked for."""

    def __init__(self, documents: Iterator[Document], format: str | None) -> None:
        self.findings: list[Finding] = []
        """What is wrong outside any game, such as an empty or damaged file. Whole once the games have run out."""
        self._games = self._read(documents, format)

    def __next__(self) -> Game:
        return next(self._games)

    def _read(self, documents: Iterator[Document], format: str | None) -> Iterator[Game]:
        for document in documents:
            yield from read_games(document, format)
            self.findings += document.findings(Standard.LENIENT)


def load(source: Loadable, *, format: str | None = None, encoding: str | None = None) -> Games:
    """The games of a file, a folder, a `.gz`, a `.zip` or an open file.

    The format and the encoding are told from the content unless they are given. Raises OSError if the
    source cannot be opened. Bad content raises nothing: `check` reports it.
    """
    require_readable(format)
    return Games(open_documents(source, encoding), format)


def loads(text: str | bytes, *, format: str | None = None, encoding: str | None = None) -> Games:
    """The games in a text, or in the bytes of a file."""
    require("text", text, str | bytes | bytearray | memoryview, "a str or bytes")
    return load(
        io.StringIO(text, newline="") if isinstance(text, str) else io.BytesIO(text),
        format=format,
        encoding=encoding,
    )


def open_documents(source: Loadable, encoding: str | None = None) -> Iterator[Document]:
    """A Document for each input in a file, a folder, an archive or an open file. Raises OSError or TypeError."""
    require("encoding", encoding, str | None, "the name of an encoding")
    if isinstance(source, str | os.PathLike):
        return (Document(found, encoding) for found in find_inputs(source))
    if not hasattr(source, "read"):
        raise TypeError(f"a path or an open file is needed, not {type(source).__name__}")
    name = str(getattr(source, "name", "<text>"))
    if isinstance(source.read(0), str):
        return iter([Document(Input(name, lambda: nullcontext(_Encoded(source))), "utf-8")])  # type: ignore[arg-type]
    return iter([Document(Input(name, lambda: nullcontext(source)), encoding)])  # type: ignore[arg-type]


class _Encoded:
    """An open text file, read as UTF-8."""

    def __init__(self, file: IO[str]) -> None:
        self._file = file

    def read(self, size: int) -> bytes:
        return self._file.read(size).encode("utf-8", "replace")
