"""One file beside its formatted text: whether they differ, how, and putting the one in place of the other."""

from __future__ import annotations

import gzip
import hashlib
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from itertools import pairwise
from pathlib import Path
from types import TracebackType

from pbntools.checks.report import Report
from pbntools.export.pbn import export
from pbntools.formats.atomic_file import atomic_file
from pbntools.formats.document import Document
from pbntools.formats.inputs import Input
from pbntools.formats.pbn.writer import PbnWriter


class CannotRewriteError(Exception):
    """Writing the games over their file would lose something, or is not possible."""


class Reformatting:
    """Use as a context manager. The input must be one that can be read again."""

    def __init__(self, found: Input, document: Document, reports: Iterable[Report]) -> None:
        self._input, self._document, self._reports = found, document, reports
        self._writer = PbnWriter()

    def __enter__(self) -> Reformatting:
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

    def differs(self) -> bool:
        return _digest(self._input.blocks()) != _digest(self._writer.blocks())

    def diff(self) -> Iterator[str]:
        """The lines of a unified diff."""
        name = self._input.name
        old = "".join(Document(self._input, self._document.told_encoding).chunks()).removesuffix("\n").split("\n")
        new = "".join(self._writer.texts()).removesuffix("\r\n").split("\r\n")
        yield from (f"--- {name}", f"+++ {name} (formatted)")
        yield from unified_diff(old, new) if old != new else ["Only the line ends or the encoding differ."]

    def replace_file(self) -> None:
        path = Path(self._input.name)
        if not path.is_file():
            raise CannotRewriteError("it is not a file of its own. Use -o.")
        with path.open("rb") as old:
            packed = old.read(2) == b"\x1f\x8b"
        with atomic_file(path) as file:
            if packed:
                with gzip.GzipFile("", "wb", fileobj=file) as packer:
                    packer.writelines(self._writer.blocks())
            else:
                file.writelines(self._writer.blocks())


def _digest(blocks: Iterable[bytes]) -> bytes:
    digest = hashlib.sha256()
    for block in blocks:
        digest.update(block)
    return digest.digest()


_PIECE = 400


def unified_diff(old: list[str], new: list[str]) -> Iterator[str]:
    """The hunks. The files are compared a piece at a time, cut where each has its Nth Deal tag."""
    anchors = [[at for at, line in enumerate(lines) if line.startswith('[Deal "')] for lines in (old, new)]
    cuts = [(0, 0)]
    for cut in _paired(old, new, *anchors):
        if cut[0] - cuts[-1][0] > _PIECE:
            cuts.append(cut)
    for (old_start, new_start), (old_end, new_end) in pairwise([*cuts, (len(old), len(new))]):
        before, after = old[old_start:old_end], new[new_start:new_end]
        for group in SequenceMatcher(None, before, after).get_grouped_opcodes():
            (_, first, _, new_first, _), (_, _, last, _, new_last) = group[0], group[-1]
            removed = _range(old_start + first, last - first)
            yield f"@@ -{removed} +{_range(new_start + new_first, new_last - new_first)} @@"
            for kind, start, end, other_start, other_end in group:
                yield from ((" " if kind == "equal" else "-") + line for line in before[start:end])
                yield from ("+" + line for line in after[other_start:other_end] if kind != "equal")


def _paired(old: list[str], new: list[str], old_deals: list[int], new_deals: list[int]) -> Iterator[tuple[int, int]]:
    """Formatting may add a Deal or turn it round, so a pair is the next two lines with the same hands."""
    position = 0
    for line in old_deals:
        for at in range(position, min(position + 50, len(new_deals))):
            if sorted(old[line][9:]) == sorted(new[new_deals[at]][9:]):
                position = at + 1
                yield line, new_deals[at]
                break


def _range(start: int, length: int) -> str:
    return f"{start + 1 if length else start},{length}"
