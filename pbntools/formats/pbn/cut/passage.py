"""The text of one game, as it is cut from its file, and the limits on its size."""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

from pbntools.formats.document import MAX_GAME, MAX_LINE, Document
from pbntools.formats.pbn.cut.run_on import run_on_games
from pbntools.records.findings import Fault
from pbntools.records.rules import files

_GIVE_UP = 100_000_000
"""Once this many characters have been refused, the rest of the file is not read."""


class Passage(NamedTuple):
    """The text of one game, with all that stands between it and the game before."""

    text: str
    line: int
    column: int = 1
    faults: tuple[Fault, ...] = ()
    trailer: int | None = None
    """Where the text after the file's last game begins."""
    refused: bool = False
    """Whether the game is too large. Only its start is in `text`."""


class SizeGuard:
    """Refuses the games of one document that are too large."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._refused = 0

    @property
    def exhausted(self) -> bool:
        """Whether so much has been refused that the rest of the document is not to be read."""
        return self._refused > _GIVE_UP

    def checked(self, passage: Passage) -> Passage:
        """The passage itself; or, if it or one of its lines is too long, a refused one with a fault that says so."""
        text = passage.text
        if len(text) <= MAX_LINE:
            return passage
        lines = enumerate(text.split("\n"), passage.line)
        if long_line := next((number for number, line in lines if len(line) > MAX_LINE), None):
            message = f"line {long_line} has more than {MAX_LINE:,} characters"
        elif len(text) > MAX_GAME:
            message = f"the game has more than {MAX_GAME:,} characters"
        else:
            return passage
        self.skip(len(text), passage.line)
        fault = Fault(files.TOO_LARGE, f"{message}, so the game is not read", (0, 1))
        return Passage(text[:80].partition("\n")[0], passage.line, faults=(fault,), refused=True)

    def skip(self, size: int, line: int) -> None:
        """Count `size` characters, from `line` on, as refused. The document can then no longer be rewritten."""
        self._document.lossy = True
        self._refused += size
        if self.exhausted:
            message = f"more than {_GIVE_UP:,} characters have been refused, so the rest of the file is not read"
            self._document.report(Fault(files.TOO_LARGE, message), line)


def part_run_on(passage: Passage) -> list[Passage]:
    """The games of a passage that has lost the blank lines between them."""
    text, line, column, faults = passage[:4]
    parts = []
    for start, end in pairwise([0, *run_on_games(text[: passage.trailer]), len(text)]):
        part = text[start:end]
        own = [_moved(fault, -start) for fault in faults if start <= _offset(fault) < end]
        if start:
            span = (0, len(part[:200].partition("\n")[0]))
            own.append(Fault(files.LOST_BLANK_LINE, "a new game starts with no blank line before it", span))
        trailer = None
        if passage.trailer and end == len(text):
            trailer = passage.trailer - start
        parts.append(Passage(part, line, column, tuple(own), trailer))
        line += part.count("\n")
        if "\n" in part:
            column = len(part) - part.rfind("\n")
        else:
            column += len(part)
    return parts


def joined(parts: list[Passage]) -> Passage:
    """One passage made of several that follow each other in a file, with the faults of them all."""
    if len(parts) == 1:
        return parts[0]
    faults, offset = [], 0
    for part in parts:
        faults += [_moved(fault, offset) for fault in part.faults]
        offset += len(part.text)
    return parts[0]._replace(text="".join(part.text for part in parts), faults=tuple(faults))


def _offset(fault: Fault) -> int:
    start = fault.at[0]
    return start if isinstance(start, int) else 0


def _moved(fault: Fault, by: int) -> Fault:
    start, end = fault.at
    if isinstance(start, int) and isinstance(end, int):
        return fault._replace(at=(start + by, end + by))
    return fault
