"""A PBN file as it was read, cut into its games' own bytes, so that it can be put together again around the edits."""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from pbntools.checks.report import Report
from pbntools.editing.source_text import CannotChangeError, as_pbn, reread
from pbntools.formats.detect import format_of, read_games
from pbntools.formats.document import Document
from pbntools.formats.inputs import Input
from pbntools.formats.loader import loads
from pbntools.formats.pbn.cut.unwrap import FILLER
from pbntools.formats.pbn.inheritance import Inheritance
from pbntools.formats.pbn.write.header import header_lines
from pbntools.formats.pbn.write.own_values import with_own_values
from pbntools.formats.pbn.writer import OPENING
from pbntools.records.findings import Standard
from pbntools.records.game import Game
from pbntools.records.rules.files import WRAPPED_TEXT
from pbntools.records.source import GAME_END
from pbntools.teaching.lesson.change import settled

_LINE = re.compile(r"[^\r\n]*(?:\r\r\n|\r\n|\r|\n)|[^\r\n]+")
_BYTES = "latin-1"
"""Gives each byte a character of its own."""
_WIDE_MARKS = {codecs.BOM_UTF32_LE: "utf-32-le", codecs.BOM_UTF32_BE: "utf-32-be"}
_WIDE_MARKS |= {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


class CannotKeepError(Exception):
    """The games cannot be written in the manner of the original. The message says why."""


class OriginalFile:
    """The games of a PBN file, and its manner. With no bytes, it is the manner of a new file: UTF-8 and CR LF.

    Raises CannotKeepError for a file that cannot be cut into games without loss.
    """

    def __init__(self, data: bytes = b"", name: str = "", encoding: str | None = None) -> None:
        document = Document(Input.of_bytes(data, name), encoding)
        self.games = _games_of(document) if data.strip() else []
        self._told, self._is_ascii = encoding, data.isascii()
        self._encoding = codecs.lookup(document.encoding).name.removesuffix("-sig")
        self._carrier = _BYTES
        """The codec through which the file's bytes pass unchanged."""
        if self._encoding.startswith(("utf-16", "utf-32")):
            marked = (codec for mark, codec in _WIDE_MARKS.items() if data.startswith(mark))
            self._carrier = self._encoding = next(marked, self._encoding)
        text = data.decode(self._carrier)
        self._mark = next((mark for mark in ("\ufeff", "\xef\xbb\xbf") if text.startswith(mark)), "")
        lines = _LINE.findall(text.removeprefix(self._mark))
        self._line_end = lines[0].removeprefix(lines[0].rstrip("\r\n")) if len(lines) > 1 else "\r\n"
        self._header = header_lines([], "ascii", all_exported=False)
        self._raw_header = "".join(line + self._line_end for line in self._header)
        self._pieces: dict[int, tuple[int, str]] = {}
        """By a game's id: its place in the file, and its bytes."""
        if self.games:
            self._cut(lines)

    def _cut(self, lines: list[str]) -> None:
        sources = [game.source for game in self.games if game.source]
        if any(source.column > 1 for source in sources):
            raise CannotKeepError("two of its games share a line")
        self.games[0], self._header = _without_header(self.games[0])
        starts = [len(self._header), *(source.line - 1 for source in sources[1:]), len(lines)]
        self._raw_header = "".join(lines[: starts[0]])
        for place, (game, (start, end)) in enumerate(zip(self.games, pairwise(starts), strict=True)):
            self._pieces[id(game)] = place, "".join(lines[start:end])

    def bytes_with(self, games: Sequence[Game]) -> bytes:
        """The file with these games, which is checked to read back as they are. Raises CannotKeepError.

        A game of the original keeps its bytes, unless its new neighbours would change its meaning.
        """
        games = [self._standing_alone(game, is_last=at == len(games)) for at, game in enumerate(games, 1)]
        pieces: list[str] = []
        last_place: int | None = None
        for place, piece in self._pieces_for(games):
            if pieces and (place is None or place - 1 != last_place):
                pieces[-1] = self._with_blank_line(pieces[-1])
            pieces.append(piece)
            last_place = place
        body, header = "".join(pieces), self._raw_header
        if self._is_ascii and self._encoding == "utf-8" and not body.isascii():
            named = header_lines(self._header, "utf-8", all_exported=False)
            header = "".join(line + self._line_end for line in named)
        data = (self._mark + header + body).encode(self._carrier)
        if list(map(_meaning, loads(data, format="pbn", encoding=self._told))) != list(map(_meaning, games)):
            raise CannotKeepError("its games would not read back the same")
        return data

    def _standing_alone(self, game: Game, *, is_last: bool) -> Game:
        if id(game) not in self._pieces:
            game = _without_header(as_pbn(Report(game)))[0]
        if not is_last and any(comment.place == GAME_END for comment in game.comments):
            return settled(game, game).game
        return game

    def _pieces_for(self, games: Sequence[Game]) -> Iterator[tuple[int | None, str]]:
        # A # with no value before it reads as empty, so it need not be spelled out.
        state = Inheritance({name: "" for game in games if game.source for name in game.source.inherited})
        for game in games:
            assert game.source is not None
            text = with_own_values(game, game.source, state)
            state.record({**dict.fromkeys(state.standing, ""), **game.tags}, game.source.standing)
            if id(game) in self._pieces and text == game.source.text:
                yield self._pieces[id(game)]
            else:
                yield None, self._encoded(text.replace(FILLER + "\n", "").strip("\n") + "\n")

    def _encoded(self, text: str) -> str:
        try:
            return text.replace("\n", self._line_end).encode(self._encoding).decode(self._carrier)
        except UnicodeEncodeError as error:
            letter = error.object[error.start]
            raise CannotKeepError(f"its encoding, {self._encoding}, has no {letter}") from None

    def _with_blank_line(self, piece: str) -> str:
        piece = piece.removesuffix("\x1a")  # DOS's end of a file
        if not piece.endswith(("\r", "\n")):
            piece += self._line_end
        return piece + self._line_end if _LINE.findall(piece)[-1].strip() else piece


def _games_of(document: Document) -> list[Game]:
    if (form := format_of(document)) != "pbn":
        raise CannotKeepError(f"it is {form.upper()}, and a lesson is saved as PBN")
    games = list(read_games(document))
    if any(finding.code == WRAPPED_TEXT.code for finding in document.findings(Standard.LENIENT)):
        raise CannotKeepError("its games are inside a web page or a mail, or double-spaced")
    if document.lossy or not games:
        raise CannotKeepError("part of it is outside the games or cannot be read")
    return games


def _without_header(game: Game) -> tuple[Game, list[str]]:
    """A file's first game without the % lines that open the file, and those lines. They stay at the top."""
    source = game.source
    if source and source.line == 1 and (found := OPENING.match(source.text)) and found[0]:
        with suppress(CannotChangeError):
            return reread(source.text[found.end() :], game), found[0].split("\n")[:-1]
    return game, []


def _meaning(game: Game) -> tuple[object, ...]:
    tags = {name: text for name in game.tags if (text := game.tag(name))}
    comments = [(each.text.strip(), each.place) for each in game.comments if each.style != "%"]
    return tags, game.auction, game.play, comments
