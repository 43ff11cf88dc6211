"""A document, a line at a time."""

from __future__ import annotations

from collections.abc import Iterator

from pbntools.formats.document import MAX_LINE, Document


def lines_of(document: Document) -> Iterator[str]:
    """Each line without its end. One that is too long is cut to MAX_LINE + 1 characters."""
    held = ""
    for chunk in document.chunks():
        *whole, rest = chunk.split("\n")
        for line in whole:
            yield (held + line)[: MAX_LINE + 1]
            held = ""
        if len(held) <= MAX_LINE:
            held += rest
    if held:
        yield held[: MAX_LINE + 1]
