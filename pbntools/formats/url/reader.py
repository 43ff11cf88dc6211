"""Reads the games of the links in a text: one link, a list of them, a mail or a page."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from pbntools.formats.document import MAX_LINE, Document, lines_of
from pbntools.formats.game_parts import Parts
from pbntools.formats.lin.reader import read_boards, recognises as is_lin, starts_with_field
from pbntools.formats.url.broken_lines import JoinedLine, joined_lines
from pbntools.formats.url.link_ends import first_link, links_in, starts_with_link
from pbntools.formats.url.translation import Translation
from pbntools.records.findings import Fault
from pbntools.records.game import Game
from pbntools.records.rules import files, other_formats as rules
from pbntools.records.source import Place, Source, Span, Spans

_LINE_END = re.compile(r" *+\n[ \t>]*+")


def recognises(head: str) -> bool:
    """Whether a text that starts like this has a link. One in a table's cell, or in LIN's chat, does not count."""
    if starts_with_field(head):  # then no later link counts, and a search of all the chat is spared
        return starts_with_link(head)
    from pbntools.formats.csv.reader import recognises as is_table

    if first_link(head) is None and "www." in head:
        head = _LINE_END.sub("", head)  # the address itself may be broken
    start = first_link(head)
    return start is not None and not is_lin(head[:start]) and not is_table(head[:start])


def read_games(document: Document) -> Iterator[Game]:
    """The games in all the links of a document. A link that holds none comes as a game with a fault."""
    number = 0
    for line in joined_lines(lines_of(document)):
        if line.is_broken:
            document.report(Fault(files.WRAPPED_TEXT, "a link is broken over lines, which are joined"), line.number)
        for link in _links_in(line, document.path):
            for game in _games_in(link, document, too_long=line.length > MAX_LINE):
                number += 1
                assert game.source is not None
                yield replace(game, number=number).read_from(game.source)


class _Link(NamedTuple):
    text: str
    """Without the breaks between its lines."""
    source: Source
    line: JoinedLine
    start: int
    """Where it starts in the joined line."""

    def as_written(self, span: Span) -> Span:
        """Where a span of `text` stands in the source."""
        origin, _ = self.line.as_written((self.start, self.start))
        start, end = self.line.as_written((self.start + span[0], self.start + span[1]))
        return start - origin, end - origin


def _links_in(line: JoinedLine, path: str) -> Iterator[_Link]:
    joined, written = line.texts()
    number, line_start, counted = line.number, 0, 0
    for span in links_in(joined):
        start, end = line.as_written(span)
        number += written.count("\n", counted, start)
        line_start, counted = written.rfind("\n", counted, start) + 1 or line_start, start
        source = Source(path, "url", written[start:end], {}, number, start - line_start + 1)
        yield _Link(joined[slice(*span)], source, line, span[0])


def _games_in(link: _Link, document: Document, *, too_long: bool) -> Iterator[Game]:
    game, refusal = None, Fault(files.TOO_LARGE, "this line is too long to be read")
    if not too_long:
        translation = Translation(link.text)
        for game in read_boards([translation.text], document, in_link=True):
            yield _placed(game, translation, link)
        refusal = Fault(rules.EMPTY_LINK, "this link holds no deal, and nothing is fetched", (0, len(link.source.text)))
    if game is None:
        parts = Parts()
        parts.refuse(refusal)
        yield parts.game(0, replace(link.source, lossy=True))


class _LinkSpans:
    """Turns places in the LIN that a link was translated to into places in the link."""

    def __init__(self, lin: Source, translation: Translation, link: _Link) -> None:
        self._spans: Spans = lin.spans
        self._translation, self._link = translation, link
        lines_before = translation.text.split("\n", lin.line - 1)[:-1]
        self._start = sum(len(line) + 1 for line in lines_before) + lin.column - 1

    def moved(self, span: Span) -> Span:
        return self._link.as_written(self._translation.span((self._start + span[0], self._start + span[1])))

    def get(self, place: Place, /) -> Span | None:
        span = self._spans.get(place)
        return span and self.moved(span)


def _placed(game: Game, translation: Translation, link: _Link) -> Game:
    """The game, with the link as its source."""
    assert game.source is not None
    spans = _LinkSpans(game.source, translation, link)
    faults = (
        fault if isinstance(fault.at, Place) else fault._replace(at=spans.moved(fault.at)) for fault in game.faults
    )
    return replace(game, faults=tuple(faults)).read_from(replace(link.source, spans=spans, lossy=game.source.lossy))
