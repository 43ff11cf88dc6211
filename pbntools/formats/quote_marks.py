"""Takes the `>` off each line of a text that is quoted, as in a reply to a mail."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from pbntools.formats.document import Document
from pbntools.records.findings import Fault
from pbntools.records.rules import files

_MARKS = re.compile(r"(?m)^[ \t]*+(?:> ?)++")
_MOST_HELD = 100


def unquoted(document: Document, start: int) -> Iterator[str]:
    """A document's chunks, less the marks if its first record, which is at `start` in its head, is quoted."""
    head = document.head
    if not _MARKS.match(head, head.rfind("\n", 0, start) + 1):
        return document.chunks()
    fault = Fault(files.WRAPPED_TEXT, "the games are quoted with >, as in a mail")
    document.report(fault, head.count("\n", 0, start) + 1)
    return _without_marks(document.chunks())


def _without_marks(chunks: Iterable[str]) -> Iterator[str]:
    before, held = "\n", ""
    for chunk in chunks:
        text = held + chunk
        # A line that has only just begun waits, since its marks may not be whole.
        end = text.rfind("\n") + 1
        if len(text) - end > _MOST_HELD:
            end = len(text)
        text, held = text[:end], text[end:]
        yield _stripped(text, before)
        before = text[-1:] or before
    yield _stripped(held, before)


def _stripped(text: str, before: str) -> str:
    """`before` is the character before the text, which tells whether the text starts a line."""
    if before == "\n":
        return _MARKS.sub("", text)
    rest_of_line, line_end, others = text.partition("\n")
    return rest_of_line + line_end + _MARKS.sub("", others)
