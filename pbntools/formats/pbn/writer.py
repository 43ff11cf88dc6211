"""Writes a PBN file, with games that mean in it what they meant in their own file."""

from __future__ import annotations

import re
from collections.abc import Iterator
from tempfile import SpooledTemporaryFile
from types import TracebackType
from typing import NamedTuple, Self

from pbntools.formats.pbn.cut.unwrap import FILLER
from pbntools.formats.pbn.inheritance import Inheritance
from pbntools.formats.pbn.write.header import header_lines, survives_latin_1
from pbntools.formats.pbn.write.layout import lay_out
from pbntools.formats.pbn.write.own_values import with_own_values
from pbntools.formats.pbn.write.tags import export_tags
from pbntools.records.game import Game
from pbntools.records.tags import BOARD_TAGS, MANDATORY

_BLOCK = 1 << 18
OPENING = re.compile(r"(?:[^\S\n]*\n|%.*\n)*+")
"""The lines at the head of a file that are no part of its first game."""
_NEVER_HANDED_ON = frozenset({*BOARD_TAGS[1:], "Declarer", "Contract"})


class WrittenRun(NamedTuple):
    """Games that were written as if none came before them."""

    texts: list[str]
    all_exported: bool
    state: Inheritance
    looks_back: bool
    """Whether a game that was copied might inherit from one before the run."""


class PbnWriter:
    """Add games with `write` or `copy`, then take the file from `blocks`.

    The games wait in a temporary file, because the header must name an encoding that suits all of them.
    """

    def __init__(self) -> None:
        self.games = 0
        self.encoding = "ascii"
        """The narrowest of ASCII, Latin-1 and UTF-8 that holds the text so far."""
        self._body = SpooledTemporaryFile(_BLOCK, "w+", encoding="utf-8", newline="", errors="replace")  # noqa: SIM115
        self._opening: list[str] = []
        self._all_exported = True
        self._state = Inheritance()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        self.close()

    def close(self) -> None:
        """Discard the temporary file. Nothing can be added or taken afterwards."""
        self._body.close()

    def write(self, game: Game) -> None:
        """Add a game in the export format, just as it is stated."""
        tags = {
            **dict.fromkeys(MANDATORY, "?"),
            **dict.fromkeys(self._state.standing, ""),
            **export_tags(game),
        }
        # A game that is copied later may rely on a ## of this one.
        standing = game.source.standing - _NEVER_HANDED_ON if game.source else frozenset()
        self._state.record(tags, standing)
        marked = {name: f"##{tags[name]}" for name in standing if name in tags}
        # PBN has no escape for text that looks like a mark of inheritance, but a space before it is not read.
        spaced = {name: f" {text}" for name, text in tags.items() if text == "#" or text.startswith("##")}
        self._add(lay_out(game, tags | spaced | marked))

    def copy(self, game: Game) -> None:
        """Add a game as it was written. Only a tag that would now inherit another value is spelled out."""
        source = game.source and (game.source.original or game.source)
        if source is None or source.format != "pbn":
            self.write(game)
            return
        if source.lossy:
            raise ValueError(f"game {game.number} of {source.path} is too large to be read, so it cannot be written")
        text = with_own_values(game, source, self._state).replace(FILLER + "\n", "")
        self._all_exported = False
        self._state.record({**dict.fromkeys(self._state.standing, ""), **game.tags}, source.standing)
        self._add(_without_outer_blank_lines(text))

    def takes(self, run: WrittenRun) -> bool:
        """Whether a run's games would have been written in just the same way after those that are here."""
        return not (run.looks_back or self._state.standing)

    def add_run(self, run: WrittenRun) -> None:
        """Add a run that this writer `takes`."""
        for text in run.texts:
            self._add(text)
        self._all_exported &= run.all_exported
        self._state.record(run.state.latest, run.state.standing)
        self._state.previous = run.state.previous

    def _add(self, text: str) -> None:
        if self.encoding != "utf-8" and not text.isascii():
            self.encoding = "latin-1" if survives_latin_1(text) else "utf-8"
        if self.games:
            text = "\n" + text
        elif opening := OPENING.match(text):
            self._opening, text = opening[0].split("\n")[:-1], text[opening.end() :]
        self.games += 1
        self._body.write(text.replace("\n", "\r\n"))

    def texts(self) -> Iterator[str]:
        """The file's text, in pieces."""
        header = header_lines(self._opening, self.encoding, all_exported=self._all_exported)
        yield "".join(line + "\r\n" for line in header)
        self._body.seek(0)
        while text := self._body.read(_BLOCK):
            yield text

    def blocks(self) -> Iterator[bytes]:
        """The file's bytes, in pieces."""
        return (text.encode(self.encoding) for text in self.texts())


class RunWriter(PbnWriter):
    """Writes games ahead of their turn, for `add_run`."""

    def __init__(self) -> None:
        super().__init__()
        self._texts: list[str] = []
        self._looks_back = False

    def copy(self, game: Game) -> None:
        """Add a game as it was written, and note whether that may depend on a game before the run."""
        if source := game.source and (game.source.original or game.source):
            may_share_board = not self._texts and "Deal" not in game.tags
            self._looks_back |= may_share_board or not source.inherited <= self._state.latest.keys()
        super().copy(game)

    def _add(self, text: str) -> None:
        self._texts.append(text)

    def runs(self) -> list[WrittenRun]:
        """All that has been added, as one run; or none, if there was no game."""
        if not self._texts:
            return []
        return [WrittenRun(self._texts, self._all_exported, self._state, self._looks_back)]


def _without_outer_blank_lines(text: str) -> str:
    end = text.find("\n", len(text.rstrip())) + 1
    return re.sub(r"\A(?:[^\S\n]*\n)+", "", text[:end])
