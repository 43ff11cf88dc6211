"""Writes checked games in any format that the table of writers has."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from importlib import import_module
from typing import Any, NamedTuple, TypeVar

from pbntools.checks.given_games import SomeGames, each_report
from pbntools.checks.report import Report
from pbntools.engine.misuse import require
from pbntools.export.destination import Destination, path_of, sparing_source, write_blocks
from pbntools.export.targets import TARGETS, format_named_by
from pbntools.formats.left_out import LeftOut

T = TypeVar("T")


class ReadyPiece(NamedTuple):
    """Some of a file, which another process has made ready for the format's writer."""

    content: Any


class Conversion:
    """Some games on their way into one format. Take the file from `blocks`, which reads the games as it goes."""

    def __init__(
        self, games: Iterable[Report | ReadyPiece | LeftOut], format: str, *, as_written: bool = False
    ) -> None:
        if format not in TARGETS:
            raise ValueError(f"{format!r} is not a format that can be written: use {', '.join(TARGETS)}")
        self.target = TARGETS[format]
        self._games = games
        self.as_written = as_written
        """Whether a game from PBN to PBN keeps its layout."""
        self.encoding = "utf-8"
        """That of the bytes. A writer that chooses another sets it before its first block."""
        self.left_out = LeftOut()
        """What the format could not hold. The writer adds to it, so it is whole once the blocks have run out."""
        self.takes_piece: Callable[[Any], bool] = lambda content: True
        """Whether a ReadyPiece's content can come next. A writer whose games depend on those before sets this."""

    def blocks(self) -> Iterator[bytes]:
        """The bytes of the file, from the format's writer."""
        write: Callable[[Conversion], Iterator[bytes]] = getattr(import_module(self.target.module), self.target.writer)
        return write(self)

    def made_ready(self) -> Iterator[ReadyPiece | LeftOut]:
        """What a Conversion in another process can take in place of these games."""
        yield from map(ReadyPiece, getattr(import_module(self.target.module), self.target.pieces)(self))
        yield self.left_out

    def fits(self, ready: ReadyPiece | LeftOut) -> bool:
        """Whether something that was made ready can follow the games that have been written so far."""
        return isinstance(ready, LeftOut) or self.takes_piece(ready.content)

    def each(self, make: Callable[[Report], T]) -> Iterator[T]:
        """For a writer: what `make` gives for each game, or the content of the ReadyPiece that stands in its place."""
        for item in self._games:
            if isinstance(item, ReadyPiece):
                yield item.content
            elif isinstance(item, LeftOut):
                self.left_out.merge(item)
            elif item.game.source and item.game.source.lossy:
                self.left_out.add("games that could not be read", str(item.game.number))
            else:
                yield make(item)


def convert(games: SomeGames, target: Destination, *, format: str | None = None) -> list[str]:
    """Write games as "pbn", "lin", "json", "jsonl", "csv" or "url", to a path or to a file opened for bytes.

    With no `format`, the path's extension names it. Returns the kinds of thing that the format could not hold.

    >>> "comments" in pbn.convert("examples/lesson.pbn", "results.csv")
    True
    """
    reports, path = each_report(games), path_of(target)
    require("format", format, str | None, "the name of a format")
    format = format or format_named_by(path)
    if format is None:
        raise ValueError(f"the target's name does not tell the format: give one of {', '.join(TARGETS)}")
    conversion = Conversion(sparing_source(reports, path), format)
    write_blocks(conversion.blocks(), target)
    return conversion.left_out.phrases()


def in_utf8(texts: Iterable[str]) -> Iterator[bytes]:
    """Pieces of text as blocks of a file. A character that UTF-8 cannot hold becomes `?`."""
    return (text.encode(errors="replace") for text in texts)
