"""Cuts a stream of text into games (PBN 3), in time and memory that follow the size of a game.

Three steps each feed the next: cut at blank lines; join what a comment holds together; and join to a game
the text that has no tags, or that plainly continues it.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator

from pbntools.formats.document import MAX_GAME, Document
from pbntools.formats.pbn.cut.passage import Passage, SizeGuard, joined, part_run_on
from pbntools.formats.pbn.cut.prescan import after_comments, more_of_section, open_comment, tags_in
from pbntools.formats.pbn.cut.unwrap import unwrapped
from pbntools.formats.pbn.parse.tables import is_row_of
from pbntools.formats.pbn.syntax import terminal
from pbntools.records.findings import Fault
from pbntools.records.rules import files
from pbntools.records.tags import TABLES

_RUN_ON = 200_000
"""A text this long with no blank line is searched for games that have run together."""
_OVERLAP = 1000
"""How far back from a new chunk a blank line may have begun."""
_MOST_PARTS = 100
_GAME_OPENINGS = ('[Event "', '[Board "', '[Date "', '[Dealer "', '[West "', '[Deal "')
_OF_A_NEW_GAME = ("Event", "Site", "Date", "Board", "Dealer", "Deal", "Contract")
_OF_THE_RESULT = ("Auction", "Play", "Result", "Score", "ScoreTable", "OptimumResultTable")


def cut_into_games(document: Document) -> Iterator[Passage]:
    limits = SizeGuard(document)
    paragraphs = _paragraphs(_batched(unwrapped(document)), limits)
    return _games(_with_whole_comments(paragraphs), limits)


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


def _paragraphs(chunks: Iterable[str], limits: SizeGuard) -> Iterator[Passage]:
    """The text up to and including each run of blank lines."""
    blank_lines = terminal("BLANK_LINES")
    held, skipping, search_at = Passage("", 1), False, _RUN_ON
    for chunk in chunks:
        text, start, line = held.text + chunk, 0, held.line
        for gap in blank_lines.finditer(text, max(0, len(held.text) - _OVERLAP)):
            paragraph = text[start : gap.end()]
            if not skipping:
                yield Passage(paragraph, line) if start else held._replace(text=paragraph)
            line += paragraph.count("\n")
            start, skipping, search_at = gap.end(), False, _RUN_ON
        held = Passage(text[start:], line) if start else held._replace(text=text)
        if skipping:
            limits.skip(len(chunk), line)
            held = Passage(text[-_OVERLAP:], line + text.count("\n", 0, -_OVERLAP))
        elif len(held.text) > search_at:
            *whole, held = part_run_on(held)
            yield from whole
            search_at = min(max(_RUN_ON, 4 * len(held.text)), MAX_GAME)
            if skipping := len(held.text) > MAX_GAME:
                yield limits.checked(held)
        if limits.exhausted:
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
            opening = open_comment(parts[-1].text, end) if inside and end else None
        yield joined(parts)


def _up_to_brace(comment: str, paragraphs: Iterator[Passage]) -> list[Passage]:
    """The paragraphs up to the one that settles whether a comment is closed."""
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


def _games(paragraphs: Iterator[Passage], limits: SizeGuard) -> Iterator[Passage]:
    """A game is held back until the next one starts, because what follows may still belong to it."""
    game: list[Passage] = []
    before: list[Passage] = []
    size = 0
    for paragraph in paragraphs:
        text = paragraph.text
        opens_game = text.startswith(_GAME_OPENINGS) or paragraph.refused
        if not opens_game and game and len(game) + len(before) < _MOST_PARTS and _continues(game, before, text):
            span = (0, len(text[:200].partition("\n")[0]))
            fault = Fault(files.STRAY_BLANK_LINE, "a blank line parts this from the rest of its game", span)
            game += [*before, paragraph._replace(faults=(fault,))]
            before, size = [], 0
            continue
        before.append(paragraph)
        size += len(text)
        if opens_game or size > MAX_GAME or any(tags_in(text)):
            if game:
                yield limits.checked(joined(game))
            game, before, size = [paragraph] if paragraph.refused else before, [], 0
    if game:
        last = limits.checked(joined(game if game[0].refused else game + before))
        yield last._replace(trailer=len(last.text) - size) if size and not last.refused else last
    elif before and (last := limits.checked(joined(before))).refused:
        yield last


def _continues(game: list[Passage], between: list[Passage], text: str) -> bool:
    """Whether a paragraph is more of the last game's last section, or only adds to it what it lacks."""
    if '[Deal "' in text or '[Contract "' in text or game[-1].refused:
        return False
    added, text = {tag.name for tag in tags_in(text)}, after_comments(text)
    if any(after_comments(part.text) for part in between) or not text or not added.isdisjoint(_OF_A_NEW_GAME):
        return False
    have = [tag for part in game for tag in tags_in(part.text) if tag.name != "Note"]
    names = {tag.name for tag in have}
    if added & names or not have:
        return False
    if text.startswith("["):
        has_board = any(tag.name == "Deal" and ":" in tag.value for tag in have)
        is_whole = any(tag.offset == 0 for tag in tags_in(text))
        return is_whole and (added == {"Note"} or (has_board and not added.isdisjoint(_OF_THE_RESULT)))
    return is_row_of(have[-1].value, text) if have[-1].name in TABLES else have[-1].name == more_of_section(text)
