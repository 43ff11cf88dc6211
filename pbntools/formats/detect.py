"""Reads the games of one input, in whichever format it holds."""

from __future__ import annotations

import re
from collections.abc import Iterator
from importlib import import_module
from typing import Protocol

from pbntools.engine.misuse import require
from pbntools.formats.document import Document
from pbntools.formats.names import FORMATS
from pbntools.records.findings import Fault
from pbntools.records.game import Game
from pbntools.records.rules import files

# A tag at the start of a line, however it is quoted, or a deal's tag anywhere but in a field of LIN.
_PBN_TAG = re.compile(
    r'^[ \t>]*+\[ *+(?:[A-Za-z]\w*+ *+["“”„«].*\]|(?i:Event|Board|Dealer|Deal|Contract) [^\n|,]*\])'
    r'|^[^|\n]*?\[Deal "[NESW]:',
    re.M,
)
_FROM_BRACKET = re.compile(r"\[.*")


class Reader(Protocol):
    """What a format's `reader` module provides."""

    def recognises(self, head: str) -> bool:
        """Whether a text that starts like this is in the format."""

    def read_games(self, document: Document) -> Iterator[Game]:
        """The games, numbered from 1."""


def format_of(document: Document) -> str:
    """The name of the format that a document's content is in.

    A text with a tag in it is PBN, whatever else it holds, and no other format's reader is even loaded.
    """
    head = document.head
    if _has_tag(head):
        return "pbn"
    for name in FORMATS:
        if _reader(name).recognises(head):
            return name
    return "pbn"


def read_games(document: Document, format: str | None = None) -> Iterator[Game]:
    """The games of a document, one at a time. Faults outside any game are reported to the document."""
    game = None
    for game in _reader(format or format_of(document)).read_games(document):
        yield game
    if game is None:
        report_no_games(document)


def report_no_games(document: Document) -> None:
    """Report that a document held no game, unless an error has already said why."""
    if not document.has_error:
        first_line = document.head.lstrip().partition("\n")[0]
        message = "the file has text, but no game" if first_line else "the file is empty"
        document.report(Fault(files.NO_GAMES, message))


def require_readable(format: str | None) -> None:
    """Raise TypeError or ValueError unless this names a format that can be read, or leaves that to the content."""
    require("format", format, str | None, "the name of a format")
    if format and format not in FORMATS:
        raise ValueError(f"{format!r} is not a format that can be read: use {', '.join(FORMATS)}")


def _has_tag(head: str) -> bool:
    """Only lines with a bracket are tried, which in LIN is next to none."""
    starts = (head.rfind("\n", 0, bracket.start()) + 1 for bracket in _FROM_BRACKET.finditer(head))
    return any(_PBN_TAG.match(head, start) for start in starts)


def _reader(format: str) -> Reader:
    require_readable(format)
    package = "json" if format == "jsonl" else format
    reader: Reader = import_module(f"pbntools.formats.{package}.reader")
    return reader
