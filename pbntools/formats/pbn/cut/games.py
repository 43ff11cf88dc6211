"""Cuts a stream of text into games (PBN 3), in time and memory that follow the size of a game.

The standard ends a game at a blank line, but real files have blank lines inside games too. So the text is first cut
into paragraphs, and then a game is given those that have no tags, or that plainly continue it.
"""

from __future__ import annotations

from collections.abc import Iterator

from pbntools.formats.document import MAX_GAME, Document
from pbntools.formats.pbn.cut.paragraphs import paragraphs_of
from pbntools.formats.pbn.cut.passage import Passage, SizeGuard, joined
from pbntools.formats.pbn.cut.prescan import ScannedTag, after_comments, more_of_section, tags_in
from pbntools.formats.pbn.cut.unwrap import unwrapped
from pbntools.formats.pbn.parse.tables import is_row_of
from pbntools.records.findings import Fault
from pbntools.records.rules import files
from pbntools.records.tags import TABLES

_MOST_PARTS = 100
_GAME_OPENINGS = ('[Event "', '[Board "', '[Date "', '[Dealer "', '[West "', '[Deal "')
_OF_A_NEW_GAME = ("Event", "Site", "Date", "Board", "Dealer", "Deal", "Contract")
_OF_THE_RESULT = ("Auction", "Play", "Result", "Score", "ScoreTable", "OptimumResultTable")


def cut_into_games(document: Document) -> Iterator[Passage]:
    """The text of each game in a PBN document, one at a time."""
    guard = SizeGuard(document)
    return _games(paragraphs_of(unwrapped(document), guard), guard)


def _games(paragraphs: Iterator[Passage], guard: SizeGuard) -> Iterator[Passage]:
    """A game is held back until the next one starts, because what follows may still belong to it."""
    game: list[Passage] = []
    before: list[Passage] = []  # the paragraphs with no tags since the game; `size` is their length
    size = 0
    for paragraph in paragraphs:
        text = paragraph.text
        # Nearly every game starts with one of these tags, which spares it the pre-scan.
        opens_game = text.startswith(_GAME_OPENINGS) or paragraph.refused
        if not opens_game and game and len(game) + len(before) < _MOST_PARTS and _continues(game, before, text):
            span = (0, len(text[:200].partition("\n")[0]))
            fault = Fault(files.STRAY_BLANK_LINE, "a blank line parts this from the rest of its game", span)
            game += [*before, paragraph._replace(faults=(fault,))]
            before, size = [], 0
            continue
        before.append(paragraph)
        size += len(text)
        if opens_game or size > MAX_GAME or _has_tags(text):
            if game:
                yield guard.checked(joined(game))
            game = [paragraph] if paragraph.refused else before
            before, size = [], 0
    if game:
        yield _last_game(game, before, guard)
    elif before and (last := guard.checked(joined(before))).refused:
        yield last


def _has_tags(text: str) -> bool:
    """A file's first game, under its % lines, is spared the pre-scan too."""
    return ('\n[Event "' in text and "{" not in text) or any(tags_in(text))


def _last_game(game: list[Passage], after: list[Passage], guard: SizeGuard) -> Passage:
    """Text with no tags belongs to the game that follows it. At the end of the file, it is the last one's trailer."""
    if not game[0].refused:
        game = game + after
    last = guard.checked(joined(game))
    trailer_size = sum(len(paragraph.text) for paragraph in after)
    if trailer_size and not last.refused:
        return last._replace(trailer=len(last.text) - trailer_size)
    return last


def _continues(game: list[Passage], between: list[Passage], text: str) -> bool:
    """Whether a paragraph is more of the last game's last section, or only adds to it what it lacks.

    A wrong join would put one game's result on another's deal, so any doubt keeps them apart.
    """
    if '[Deal "' in text or '[Contract "' in text or game[-1].refused:
        return False
    added = {tag.name for tag in tags_in(text)}
    text = after_comments(text)
    if not text or not added.isdisjoint(_OF_A_NEW_GAME):
        return False
    # Comments may stand inside a game, but prose or a % line heads something new.
    if any(after_comments(part.text) for part in between):
        return False
    have = [tag for part in game for tag in tags_in(part.text) if tag.name != "Note"]
    # No game has a tag twice, except Note.
    if not have or any(tag.name in added for tag in have):
        return False
    if text.startswith("["):
        return _completes(have, added, text)
    if have[-1].name in TABLES:
        return is_row_of(have[-1].value, text)
    return have[-1].name == more_of_section(text)


def _completes(have: list[ScannedTag], added: set[str], text: str) -> bool:
    """Whether tags make no sense alone: notes need a section, and a result needs a deal."""
    if not any(tag.offset == 0 for tag in tags_in(text)):
        return False  # the bracket opens prose
    has_deal = any(tag.name == "Deal" and ":" in tag.value for tag in have)
    return added == {"Note"} or (has_deal and not added.isdisjoint(_OF_THE_RESULT))
