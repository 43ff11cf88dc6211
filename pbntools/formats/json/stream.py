"""Finds the games in a stream of JSON, one at a time: in a document's "games", in a list, or one after another."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from pbntools.formats.document import Document
from pbntools.formats.json import MAX_JSON_GAME
from pbntools.formats.json.decoder import SchemaError, check_version
from pbntools.records.findings import Fault
from pbntools.records.rules import files, other_formats as rules

_AHEAD = 4000
_PAIR = r'"\w++"\s*+:\s*+(?:"(?:[^"\\]|\\.)*+"|[-\w.]++)\s*+'
_OPENING = re.compile(rf'\[|\{{\s*+(?:{_PAIR},\s*+)*?"games"\s*+:\s*+\[')
_CLOSING = re.compile(rf"\](?:\s*+(?:,\s*+{_PAIR})*+\}})?")
_VERSION = re.compile(r'"version"\s*:\s*("[^"\\\n]*"|-?(?:0|[1-9][0-9]{0,8})(?:\.[0-9]+)?)')
_AFTER_PROSE = re.compile(r"(?:\[\s*+)?\{")
_BETWEEN = re.compile(r"[\s,]*+")


def _number(text: str) -> int | float:
    """A data frame writes 10 as 10.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


_DECODER = json.JSONDecoder(parse_float=_number)


class JsonPiece(NamedTuple):
    """One game's text and where it starts, with its parsed value, or else the fault that kept it from parsing."""

    text: str
    line: int
    column: int
    value: object = None
    problem: Fault | None = None


class JsonStream:
    """Iterates over the games in a document. `json.load` would hold them all, and lose them all to one typo."""

    def __init__(self, document: Document, chunks: Iterator[str], *, among_prose: bool) -> None:
        self._document, self._chunks, self._among_prose = document, chunks, among_prose
        self._text, self._at = "", 0
        self._line = self._column = 1

    def __iter__(self) -> Iterator[JsonPiece]:
        inside = False
        while self._skip_space():
            if self._among_prose and not inside and not _AFTER_PROSE.match(self._text, self._at):
                fault = Fault(files.WRAPPED_TEXT, "the JSON has other text round it, which is passed over")
                self._document.report(fault, self._line)
                self._skip_to(_AFTER_PROSE)
                continue
            expected = _CLOSING if inside else _OPENING
            if bracket := expected.match(self._text, self._at):
                if not self._has_known_version(bracket[0]):
                    return
                inside = not inside
                self._move_to(bracket.end())
            else:
                found = self._value()
                yield found
                # A broken game may have taken the closing bracket with it.
                if found.problem and self._at == len(self._text):
                    inside = False
        if inside:
            self._document.report(Fault(rules.BAD_JSON, "the file ends inside the list of games"), self._line)

    def _has_known_version(self, text: str) -> bool:
        try:
            if version := _VERSION.search(text):
                check_version(json.loads(version[1], strict=False))
        except SchemaError as error:
            self._document.report(Fault(rules.BAD_JSON, str(error)), self._line)
            return False
        return True

    def _read_more(self) -> bool:
        """A long game is parsed afresh after each read, so what is held grows by half each time."""
        pieces = [self._text[self._at :]]
        wanted = len(pieces[0]) // 2
        for chunk in self._chunks:
            pieces.append(chunk)
            wanted -= len(chunk)
            if wanted < 0:
                break
        self._text, self._at = "".join(pieces), 0
        return len(pieces) > 1

    def _move_to(self, end: int) -> None:
        lines = self._text.count("\n", self._at, end)
        if lines:
            self._line += lines
            self._column = end - self._text.rfind("\n", self._at, end)
        else:
            self._column += end - self._at
        self._at = end

    def _skip_space(self) -> bool:
        """False at the end of the file. Otherwise there is enough text ahead to tell what comes next."""
        while True:
            space = _BETWEEN.match(self._text, self._at)
            self._move_to(space.end() if space else self._at)
            if len(self._text) - self._at > _AHEAD or not self._read_more():
                return self._at < len(self._text)

    def _value(self) -> JsonPiece:
        line, column = self._line, self._column
        # After a game that is broken, the next one starts a line, as far in as this one did.
        indent = column - 1 if column < 100 else 0
        following = re.compile(rf"\n[ \t]{{0,{indent}}}\{{")
        while True:
            try:
                value, end = _DECODER.raw_decode(self._text, self._at)
            except json.JSONDecodeError as error:
                cause, at = error.msg.removesuffix(" at").removesuffix(" starting").lower(), error.pos - self._at
            except (RecursionError, ValueError):
                cause, at = "a value is too long or too deeply nested", 0
            else:
                text = self._text[self._at : end]
                self._move_to(end)
                return JsonPiece(text, line, column, value)
            # The value may only be cut off by the end of the chunk, unless the next game is already in sight.
            too_long = len(self._text) - self._at > MAX_JSON_GAME
            if following.search(self._text, self._at + max(0, at - 1)) or too_long or not self._read_more():
                break
        text = self._skip_to(following)
        if too_long:
            cause, at = f"the game has more than {MAX_JSON_GAME:,} characters", 0
        at = min(at, len(text.rstrip()))
        return JsonPiece(
            text, line, column, problem=Fault(rules.BAD_JSON, f"the JSON cannot be read: {cause}", (at, at + 1))
        )

    def _skip_to(self, following: re.Pattern[str]) -> str:
        """Move on to the next match or the end of the file, and return the start of what was passed over."""
        found = following.search(self._text, self._at)
        text = self._text[self._at : found.start() if found else None]
        while found is None:
            self._move_to(max(self._at, len(self._text) - 100))
            if not self._read_more():
                break
            found = following.search(self._text)
        self._move_to(found.start() if found else len(self._text))
        return text
