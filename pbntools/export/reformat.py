"""One file beside its formatted text: whether they differ, how, and putting the one in place of the other."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from types import TracebackType

from pbntools.checks.report import Report
from pbntools.export.pbn import export
from pbntools.export.unified_diff import unified_diff
from pbntools.formats.atomic_file import atomic_file
from pbntools.formats.document import Document
from pbntools.formats.inputs import Input
from pbntools.formats.packed import GZIP_START
from pbntools.formats.pbn.writer import PbnWriter


class CannotRewriteError(Exception):
    """Writing the games over their file would lose something, or is not possible."""


class FormattedFile:
    """A PBN file, and its games in the export format. The input must be one that can be read again.

    Use it as a context manager. Entering raises CannotRewriteError if formatting would lose something.
    """

    def __init__(self, found: Input, document: Document, reports: Iterable[Report]) -> None:
        self._input, self._document, self._reports = found, document, reports
        self._writer = PbnWriter()

    def __enter__(self) -> FormattedFile:
        try:
            self._format()
        except BaseException:
            self._writer.close()
            raise
        return self

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        self._writer.close()

    def _format(self) -> None:
        for report in self._reports:
            source = report.game.source
            if source is not None and source.format != "pbn":
                raise CannotRewriteError("it is not PBN. Use `pbn convert`.")
            if source is not None and not source.lossy:
                export(report, self._writer)
        if self._document.lossy:
            raise CannotRewriteError("part of it is outside the games or cannot be read, and would be lost.")
        if not self._writer.games:
            raise CannotRewriteError("it has no games.")
        if self._document.guessed:
            self._keep_guessed_bytes()

    def _keep_guessed_bytes(self) -> None:
        """Letters that were guessed go back as the bytes that they were, so --encoding can still put them right."""
        if self._document.garbled:
            raise CannotRewriteError("its code page is in doubt. Name it with --encoding.")
        if self._writer.encoding == "utf-8":
            self._writer.encoding = "windows-1252"
            try:
                _digest(self._writer.blocks())
            except UnicodeEncodeError:
                raise CannotRewriteError("only part of it is UTF-8, and the rest is a guess. Use -o.") from None

    def differs(self) -> bool:
        """Whether formatting would change a single byte."""
        return _digest(self._input.blocks()) != _digest(self._writer.blocks())

    def diff(self) -> Iterator[str]:
        """The lines of a unified diff."""
        name = self._input.name
        old = "".join(Document(self._input, self._document.told_encoding).chunks()).removesuffix("\n").split("\n")
        new = "".join(self._writer.texts()).removesuffix("\r\n").split("\r\n")
        yield from (f"--- {name}", f"+++ {name} (formatted)")
        if old == new:
            yield "Only the line ends or the encoding differ."
        else:
            yield from unified_diff(old, new)

    def replace_file(self) -> None:
        """Put the formatted text in place of the file, packed with gzip if the file was."""
        path = Path(self._input.name)
        if not path.is_file():
            raise CannotRewriteError("it is not a file of its own. Use -o.")
        with path.open("rb") as old:
            packed = old.read(len(GZIP_START)) == GZIP_START
        with atomic_file(path, packed=packed, in_place=True) as file:
            file.writelines(self._writer.blocks())


def _digest(blocks: Iterable[bytes]) -> bytes:
    digest = hashlib.sha256()
    for block in blocks:
        digest.update(block)
    return digest.digest()
