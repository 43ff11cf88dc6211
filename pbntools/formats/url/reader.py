"""Reads the games of the links in a text: one link, a list of them, a mail or a page."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from pbntools.formats.document import MAX_LINE, Document, lines_of
from pbntools.formats.game_parts import Parts
from pbntools.formats.lin.reader import read_boards
from pbntools.formats.url.link_ends import first_link, links_in
from pbntools.formats.url.links import Translation
from pbntools.records.findings import Fault
from pbntools.records.game import Game
from pbntools.records.rules import files, other_formats as rules
from pbntools.records.source import Place, Source, Span, Spans


def recognises(head: str) -> bool:
    """Whether a text that starts like this has a link. One in a table's cell, or in LIN's chat, does not count."""
    from pbntools.formats.csv.reader import recognises as is_table
    from pbntools.formats.lin.reader import recognises as is_lin

    start = first_link(head)
    return start is not None and not is_lin(head[:start]) and not is_table(head[:start])


def read_games(document: Document) -> Iterator[Game]:
    """The games in all the links of a document. A link that holds none comes as a game with a fault."""
    number = 0
    for line_number, line in enumerate(lines_of(document), 1):
        for start, end in links_in(line):
            place = Source(document.path, "url", line[start:end], {}, line_number, start + 1)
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
    """Turns places in the LIN that a link was translated to into places in the link."""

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
