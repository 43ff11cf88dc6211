"""Reads the games of the links in a text: one link, a list of them, a mail or a page."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from pbntools.formats.building import Parts
from pbntools.formats.document import MAX_LINE, Document
from pbntools.formats.lin.reader import read_boards
from pbntools.formats.lines import lines_of
from pbntools.formats.url.links import Translation
from pbntools.records.findings import Fault
from pbntools.records.game import Game
from pbntools.records.rules import files, other_formats as rules
from pbntools.records.source import Place, Source, Span, Spans

_START = r"(?:https?://|www\.|handviewer)[^\s\"'<>?|]{0,200}+"
_RECORD = r"(?:(?<=handviewer\.html)\?|\?(?:[^\s\"<>?&]{0,200}+&(?:amp;)?){0,20}?(?:lin|[nesw])=)"
# A link on a line of its own may hold anything; among other text it ends at a space or a quote.
_LINK = re.compile(rf"(?im)^[ \t]*+(?:URL=)?({_START}(?=.*\|){_RECORD}.*)|({_START}{_RECORD}[^\s\"<>]*+)")
_ALONE = re.compile(r"(?i)\s*+((?:https?://|www\.)\S++)\s*+")


def recognises(head: str) -> bool:
    """A link in a table's cell, or in the chat of a LIN file, does not count."""
    from pbntools.formats.csv.reader import recognises as is_table
    from pbntools.formats.lin.reader import recognises as is_lin

    link = _LINK.search(head)
    before = head[: link.start()] if link else ""
    return bool(_ALONE.fullmatch(head) or (link and not is_lin(before) and not is_table(before)))


def read_games(document: Document) -> Iterator[Game]:
    number = 0
    for line_number, line in enumerate(lines_of(document), 1):
        for found in list(_LINK.finditer(line)) or filter(None, [_ALONE.fullmatch(line)]):
            group = found.lastindex or 1
            place = Source(document.path, "url", found[group].rstrip(), {}, line_number, found.start(group) + 1)
            for game in _games_in(place, document, too_long=len(line) > MAX_LINE):
                number += 1
                assert game.source is not None
                yield replace(game, number=number).read_from(game.source)


def _games_in(link: Source, document: Document, *, too_long: bool) -> Iterator[Game]:
    game, refusal = None, Fault(files.TOO_LARGE, "this line is too long to be read")
    if not too_long:
        translation = Translation(link.text)
        for game in read_boards([translation.text], document):
            yield _placed(game, translation, link)
        refusal = Fault(rules.EMPTY_LINK, "this link holds no deal, and nothing is fetched", (0, len(link.text)))
    if game is None:
        parts = Parts()
        parts.refuse(refusal)
        yield parts.game(0, replace(link, lossy=True))


class _LinkSpans:
    def __init__(self, lin: Source, translation: Translation) -> None:
        self._spans: Spans = lin.spans
        self._translation = translation
        lines_before = translation.text.split("\n", lin.line - 1)[:-1]
        self._start = sum(len(line) + 1 for line in lines_before) + lin.column - 1

    def moved(self, span: Span) -> Span:
        return self._translation.span((self._start + span[0], self._start + span[1]))

    def get(self, place: Place, /) -> Span | None:
        span = self._spans.get(place)
        return span and self.moved(span)


def _placed(game: Game, translation: Translation, link: Source) -> Game:
    """The game, with the link as its source."""
    assert game.source is not None
    spans = _LinkSpans(game.source, translation)
    faults = (
        fault if isinstance(fault.at, Place) else fault._replace(at=spans.moved(fault.at)) for fault in game.faults
    )
    return replace(game, faults=tuple(faults)).read_from(replace(link, spans=spans, lossy=game.source.lossy))
