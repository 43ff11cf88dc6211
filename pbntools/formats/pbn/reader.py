"""Reads the games of a PBN document."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from pbntools.formats.document import Document
from pbntools.formats.few_at_a_time import few_at_a_time
from pbntools.formats.pbn.assembly import assemble
from pbntools.formats.pbn.cut.games import cut_into_games
from pbntools.formats.pbn.cut.passage import Passage, part_run_on
from pbntools.formats.pbn.inheritance import Inheritance
from pbntools.formats.pbn.parse.draft import Draft
from pbntools.formats.pbn.parse.tree import collect
from pbntools.records.game import Game
from pbntools.records.source import Source
from pbntools.records.tags import RESULT_TAGS


def recognises(head: str) -> bool:
    """Whether a text that starts with `head` opens as PBN does, with the version line or an Event tag."""
    return head.startswith(("% PBN", '[Event "'))


def read_games(document: Document) -> Iterator[Game]:
    """The games of a PBN document, one at a time and numbered from 1."""
    return read_passages(cut_into_games(document), document.path, Inheritance())


def read_passages(passages: Iterable[Passage], path: str, inheritance: Inheritance) -> Iterator[Game]:
    """The games in passages cut from the file at `path`, numbered from 1.

    `inheritance` is what the games before them left, and is brought up to date as they are read.
    """
    number = 0
    for few in few_at_a_time(passages, lambda passage: len(passage.text)):
        drafts = [drafted for whole in few for drafted in _drafts(whole)]
        games = []
        for passage, draft in drafts:
            number += 1
            draft.faults += passage.faults
            source = Source(path, "pbn", draft.text, draft.spans, passage.line, passage.column, lossy=passage.refused)
            games.append(assemble(draft, inheritance, source, number))
        yield from games


def _drafts(passage: Passage) -> Iterable[tuple[Passage, Draft]]:
    if passage.refused:
        draft = Draft(passage.text)
        draft.unreadable |= RESULT_TAGS
        return [(passage, draft)]
    draft = collect(passage.text, passage.trailer)
    # Only a repeated tag can mean that games have run together, so an ordinary game is never searched for that.
    if draft.repeats and len(parts := part_run_on(passage)) > 1:
        return ((part, collect(part.text, part.trailer)) for part in parts)
    return [(passage, draft)]
