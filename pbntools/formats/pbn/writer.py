"""Writes a PBN file: its header, its encoding, and games that mean in it what they meant in their own file."""

from __future__ import annotations

import re
from collections.abc import Iterator
from tempfile import SpooledTemporaryFile
from types import TracebackType

from pbntools.formats.pbn.cut.unwrap import FILLER
from pbntools.formats.pbn.inheritance import Inheritance
from pbntools.formats.pbn.write.layout import lay_out, tag_line
from pbntools.formats.pbn.write.tags import export_tags
from pbntools.records.game import Game
from pbntools.records.source import GAME_START, Place, Source
from pbntools.records.tags import BOARD_TAGS, MANDATORY

_BLOCK = 1 << 18
_OPENING = re.compile(r"(?:[^\S\n]*\n|%.*\n)*+")
_VERSION = re.compile(r"% *PBN +\d+\.\d+\s*")
_EXPORT = re.compile(r"% *EXPORT\s*")
_CHARSET = re.compile(r'(?i)^(%.*charset="?)[\w-]+')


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

    def __enter__(self) -> PbnWriter:
        return self

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        self.close()

    def close(self) -> None:
        self._body.close()

    def write(self, game: Game) -> None:
        """Add a game in the export format, just as it is stated."""
        tags = {
            **dict.fromkeys(MANDATORY, "?"),
            **dict.fromkeys(self._state.standing, ""),
            **export_tags(game),
        }
        # A game that is copied later may rely on a ## of this one.
        standing = game.source.standing - set(BOARD_TAGS[1:]) - {"Declarer", "Contract"} if game.source else set()
        self._state.record(tags, standing)
        self._add(lay_out(game, {name: "##" * (name in standing) + text for name, text in tags.items()}))

    def copy(self, game: Game) -> None:
        """Add a game as it was written. Only a tag that would now inherit another value is spelled out."""
        source = game.source and (game.source.original or game.source)
        if source is None or source.format != "pbn":
            self.write(game)
            return
        if source.lossy:
            raise ValueError(f"game {game.number} of {source.path} is too large to be read, so it cannot be written")
        text = self._with_own_values(game, source).replace(FILLER + "\n", "")
        self._all_exported = False
        self._state.record({**dict.fromkeys(self._state.standing, ""), **game.tags}, source.standing)
        self._add(re.sub(r"\A(?:[^\S\n]*\n)+", "", text[: text.find("\n", len(text.rstrip())) + 1]))

    def _with_own_values(self, game: Game, source: Source) -> str:
        state = self._state
        added = dict.fromkeys(sorted(state.standing.difference(game.tags)), "")
        edits = []
        for name in sorted(source.inherited):
            span, value = source.spans.get(Place(name)), game.tags[name]
            handed_on = span or name in state.standing
            if (state.latest if handed_on else state.previous if name in BOARD_TAGS else {}).get(name) == value:
                continue
            if span:
                edits.append((*span, tag_line(name, value, header=name in game.tables).partition('"')[2][:-2]))
            else:
                added[name] = value
        # One of a second table's tags would stop it from sharing the others.
        if not added.keys().isdisjoint(BOARD_TAGS):
            unwritten = [
                name for name in source.inherited.intersection(BOARD_TAGS) if not source.spans.get(Place(name))
            ]
            added.update((name, game.tags[name]) for name in sorted(unwritten))
        if "Deal" not in game.tags and state.is_second_table(game.tags):
            added["Deal"] = "?"  # or it would take the deal of its new neighbour
        start = source.span(GAME_START)[0]
        edits.append((start, start, "".join(tag_line(name, value) + "\n" for name, value in added.items())))
        text = source.text
        for start, end, new in sorted(edits, reverse=True):
            text = text[:start] + new + text[end:]
        return text

    def _add(self, text: str) -> None:
        if self.encoding != "utf-8" and not text.isascii():
            self.encoding = "latin-1" if _survives_latin_1(text) else "utf-8"
        if self.games:
            text = "\n" + text
        elif opening := _OPENING.match(text):
            self._opening, text = opening[0].split("\n")[:-1], text[opening.end() :]
        self.games += 1
        self._body.write(text.replace("\n", "\r\n"))

    def texts(self) -> Iterator[str]:
        """The file's text, in pieces."""
        yield "".join(line + "\r\n" for line in self._header())
        self._body.seek(0)
        while text := self._body.read(_BLOCK):
            yield text

    def blocks(self) -> Iterator[bytes]:
        """The file's bytes, in pieces."""
        return (text.encode(self.encoding) for text in self.texts())

    def _header(self) -> list[str]:
        kept = [line for line in self._opening if not (_VERSION.fullmatch(line) or _EXPORT.fullmatch(line))]
        exported = self._all_exported or any(map(_EXPORT.fullmatch, self._opening))
        charset = "UTF-8" if self.encoding == "utf-8" else "ISO-8859-1"
        if self.encoding == "utf-8" and not any(map(_CHARSET.match, kept)):
            kept.insert(0, f"%Content-type: text/x-pbn; charset={charset}")
        if self.encoding != "ascii":
            kept = [_CHARSET.sub(rf"\g<1>{charset}", line) for line in kept]
        return ["% PBN 2.1", *["% EXPORT"] * exported, *kept]


def _survives_latin_1(text: str) -> bool:
    """Whether the text fits Latin-1, and no line of it would then be taken for UTF-8 or Windows-1252."""
    if re.search(r"[^\x00-\x7f\xa0-\xff]", text):
        return False
    lines = (line.encode("latin-1") for line in text.split("\n") if not line.isascii())
    return all("\ufffd" in line.decode("utf-8", "replace") for line in lines)
