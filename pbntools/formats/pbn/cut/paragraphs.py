"""Cuts a stream of text at its blank lines, except those inside a comment."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator

from pbntools.formats.document import MAX_GAME
from pbntools.formats.pbn.cut.passage import Passage, SizeGuard, joined, part_run_on
from pbntools.formats.pbn.cut.prescan import open_comment
from pbntools.formats.pbn.syntax import terminal

_RUN_ON = 200_000
"""A text this long with no blank line is searched for games that have run together."""
_OVERLAP = 1000
"""How far back from a new chunk a blank line may have begun."""


def paragraphs_of(chunks: Iterable[str], guard: SizeGuard) -> Iterator[Passage]:
    """The paragraphs of a text, each with the blank lines after it. `guard` refuses those that are too large."""
    return _with_whole_comments(_paragraphs(_batched(chunks), guard))


def _batched(chunks: Iterable[str]) -> Iterator[str]:
    """Single lines are gathered up, so that adding them to a long text is not done for each."""
    pieces, size = [], 0
    for chunk in chunks:
        pieces.append(chunk)
        size += len(chunk)
        if size > 10_000:
            yield "".join(pieces)
            pieces, size = [], 0
    yield "".join(pieces)


def _paragraphs(chunks: Iterable[str], guard: SizeGuard) -> Iterator[Passage]:
    """The text up to and including each run of blank lines."""
    blank_lines = terminal("BLANK_LINES")
    held, skipping, search_at = Passage("", 1), False, _RUN_ON
    for chunk in chunks:
        text, start, line = held.text + chunk, 0, held.line
        for gap in blank_lines.finditer(text, max(0, len(held.text) - _OVERLAP)):
            paragraph = text[start : gap.end()]
            if not skipping:
                # Only the first paragraph has the column and the faults of what was held.
                yield Passage(paragraph, line) if start else held._replace(text=paragraph)
            line += paragraph.count("\n")
            start, skipping, search_at = gap.end(), False, _RUN_ON
        held = Passage(text[start:], line) if start else held._replace(text=text)
        if skipping:
            guard.skip(len(chunk), line)
            held = Passage(text[-_OVERLAP:], line + text.count("\n", 0, -_OVERLAP))
        elif len(held.text) > search_at:
            *whole, held = part_run_on(held)
            yield from whole
            # Each search that fails puts the next further off, so that time stays linear.
            search_at = min(max(_RUN_ON, 4 * len(held.text)), MAX_GAME)
            if skipping := len(held.text) > MAX_GAME:
                yield guard.checked(held)
        if guard.exhausted:
            return
    if held.text and not skipping:
        yield held


def _with_whole_comments(paragraphs: Iterator[Passage]) -> Iterator[Passage]:
    """Blank lines inside a comment do not end a game, unless the comment is never closed."""
    ahead: deque[Passage] = deque()

    def following() -> Passage | None:
        return ahead.popleft() if ahead else next(paragraphs, None)

    while paragraph := following():
        opening = open_comment(paragraph.text) if "{" in paragraph.text else None
        if opening is None or paragraph.refused:
            yield paragraph
            continue
        parts, size = [paragraph], len(paragraph.text)
        while opening is not None and size <= MAX_GAME:
            comment = parts[-1].text[opening:]
            seen = _up_to_brace(comment, iter(following, None))
            inside, end = _held_by(comment, seen)
            ahead.extendleft(reversed(seen[inside:]))
            parts += seen[:inside]
            size += sum(len(part.text) for part in seen[:inside])
            opening = None
            if inside and end:
                opening = open_comment(parts[-1].text, end)
        yield joined(parts)


def _up_to_brace(comment: str, paragraphs: Iterator[Passage]) -> list[Passage]:
    """The paragraphs up to the one that settles whether a comment is closed.

    A } closes it. A { after a line of tags shows that it was left open, since comments do not nest.
    """
    seen, size, has_tags = [], 0, "\n[" in comment
    for paragraph in paragraphs:
        seen.append(paragraph)
        text = paragraph.text
        size += len(text)
        has_tags = has_tags or terminal("COMMENT").fullmatch("{\n" + text) is None
        if "}" in text or (has_tags and "{" in text) or size > MAX_GAME or paragraph.refused:
            break
    return seen


def _held_by(comment: str, paragraphs: list[Passage]) -> tuple[int, int]:
    """How many paragraphs a comment takes in, and where in the last of them it is closed, or 0."""
    text = comment + "".join(paragraph.text for paragraph in paragraphs)
    match = terminal("COMMENT").match(text)
    assert match is not None
    left, closed = match.end() - len(comment), match[0].endswith("}")
    for count, paragraph in enumerate(paragraphs):
        if paragraph.refused or (not closed and left < len(paragraph.text.rstrip())):
            return count, 0
        if closed and left <= len(paragraph.text):
            return count + 1, left
        left -= len(paragraph.text)
    return len(paragraphs), 0
