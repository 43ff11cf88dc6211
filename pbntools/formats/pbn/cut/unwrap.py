"""Takes PBN out of a web page (PBN 6.2), a post, a quoted mail or a double-spaced copy. Each line keeps its number."""

from __future__ import annotations

import re
from collections.abc import Iterator

from pbntools.formats.document import MAX_LINE, Document
from pbntools.formats.entities import unescaped
from pbntools.formats.quote_marks import unquoted
from pbntools.records.findings import Fault
from pbntools.records.rules import files

FILLER = "\v"
"""Stands in each blank line of a double-spaced file: it is white space, but its line does not end a game."""
_TAG_LINE = r'\[[A-Za-z]+ ["“”][^\n]*\]'
_FENCE = r"(?i:^[ \t]*+(?:(?:```|~~~)[`~]*+ ?\w*+|\[/?(?:code|quote|pre)\]|</?(?:code|pre)>)[ \t]*+$)"
"""A line that opens or closes a block of code, in Markdown or on a forum."""


def unwrapped(document: Document) -> Iterator[str]:
    """The document's chunks, less whatever is wrapped round the games."""
    head, chunks = document.head, document.chunks()
    # Only what stands before the first tag can be a wrapping: a comment in a game may hold HTML or a quotation.
    first_tag, before = None, head
    if head.startswith("[") and not head.startswith(("[code]", "[CODE]", "[quote]", "[QUOTE]", "[pre]")):
        before = ""
    elif first_tag := re.search(rf"^[ \t]*{_TAG_LINE}", head, re.M):
        before = head[: first_tag.start()]
    if "<" in before and (opening := re.search(r"^[^%{;\n]*<(?:PBN>|html|!doctype html)", before, re.I | re.M)):
        _report(document, "the games are inside a web page or another document", opening.start())
        document.lossy = True
        return _out_of_page(_lines(chunks), _delimiter(head))
    if not first_tag and ">" in before and (quoted := re.search(rf"^[ \t]*+(?:> ?)+{_TAG_LINE}", head, re.M)):
        return unquoted(document, quoted.start())
    if first_tag and (fence := _fence_before_tags(before)) is not None:
        _report(document, "the games are in a block of code, as in a post", fence)
        document.lossy = True
        return (re.sub(_FENCE, "", line) for line in _lines(chunks))
    if _is_double_spaced(head):
        _report(document, "a blank line follows every line", 0)
        return _single_spaced(_lines(chunks))
    return chunks


def _fence_before_tags(before: str) -> int | None:
    """Where the last line of this text starts, leaving % lines aside, if it is a fence."""
    start = len(before)
    for line in reversed(before.splitlines(keepends=True)):
        start -= len(line)
        if line.strip() and not line.startswith("%"):
            return start if line.lstrip()[0] in "`~[<" and re.match(_FENCE, line) else None
    return None


def _report(document: Document, message: str, offset: int) -> None:
    document.report(Fault(files.WRAPPED_TEXT, message), document.head.count("\n", 0, offset) + 1)


def _lines(chunks: Iterator[str]) -> Iterator[str]:
    held = ""
    for chunk in chunks:
        *lines, held = (held + chunk).split("\n")
        yield from (line + "\n" for line in lines)
        if len(held) > MAX_LINE:
            yield held
            held = ""
    yield held


def _delimiter(head: str) -> str | None:
    """The element that holds the games: the standard's own, or else <pre>. None if they stand in the open."""
    if re.search(r"<PBN>", head, re.I) or not re.search(r'\[[A-Z][a-z]+ (?:["“]|&quot;)', head):
        return "PBN"
    return "pre" if re.search(r"<pre\b", head, re.I) else None


def _out_of_page(lines: Iterator[str], element: str | None) -> Iterator[str]:
    delimiter = re.compile(rf"<(/?){element or 'body'}\b[^>]{{0,200}}>", re.I)
    markup = re.compile(r"</?(?:br|pre|code)\b[^>]{0,200}>" if element else r"</?[a-z!][^>]{0,200}>", re.I)
    inside = element is None
    for line in lines:
        pieces = delimiter.split(line.rstrip("\n"))
        kept = []
        for text, slash in zip(pieces[::2], [*pieces[1::2], None], strict=True):
            kept.append(text if inside else "")
            if slash is not None:
                inside = not slash
        plain = unescaped(markup.sub("", " ".join(kept)))
        if line.endswith("\n"):
            plain += "\n"
        yield plain


def _is_double_spaced(head: str) -> bool:
    """Whether a blank line follows every line, as when a copy turns both CR and LF into line ends."""
    first = head.find("]\n\n[")
    sample = head[: first + 4000]
    if sample.count("]\n\n[") < 3 or re.search(r"[^\n]\n[^\n]", sample):
        return False
    # A list of games with one tag each looks the same, but repeats that tag.
    return len(set(re.findall(r"^\[(\w+)", sample, re.M)[:4])) == 4


def _single_spaced(lines: Iterator[str]) -> Iterator[str]:
    after_text = False
    for line in lines:
        blank = line.isspace()
        yield FILLER + "\n" if blank and after_text else line
        after_text = not blank
