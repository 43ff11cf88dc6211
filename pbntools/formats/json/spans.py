"""Finds a part of a game in its JSON. The search is made only for a finding."""

from __future__ import annotations

import re
from itertools import islice

from pbntools.engine.seats import Seat
from pbntools.records.source import GAME_START, Place, Span

_WORD = re.compile(r'"(?:[^"\\]|\\.)*+"|[-\w.]++')
_ROW = re.compile(r'\[(?:[^"\[\]]|"(?:[^"\\]|\\.)*+")*+\]')
_LISTS = {"Auction": "calls", "Play": "cards"}


class JsonSpans:
    """The places of a game's parts in the text of its JSON object."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._found: dict[tuple[str, int], list[Span]] = {}

    def get(self, place: Place, /) -> Span | None:
        """Where a tag, hand, call, card or table cell stands. None if it is not found."""
        tag, item = place
        if place == GAME_START:
            return 0, 1
        key = self._key(tag.lower()) or self._key(tag)
        if key is None:
            return None
        seat = item[0] if isinstance(item, tuple) else item
        if isinstance(seat, Seat):
            key = self._key(seat.letter, key.end()) or key
        elif isinstance(item, int) and tag in _LISTS:
            return self._nth(_WORD, _LISTS[tag], key.end(), item)
        elif isinstance(item, tuple) and (row := self._nth(_ROW, "rows", key.end(), item[0])):
            cell = next(islice(_WORD.finditer(self._text, *row), item[1] or 0, None), None)
            return cell.span() if cell else row
        return (_WORD.match(self._text, key.end()) or key).span()

    def _key(self, name: str, start: int = 0) -> re.Match[str] | None:
        return re.compile(rf'"{re.escape(name)}"\s*:\s*').search(self._text, start)

    def _nth(self, pattern: re.Pattern[str], name: str, start: int, index: int) -> Span | None:
        """One item of the list under a key. The list is searched once, since a game may have many findings in it."""
        if (name, start) not in self._found:
            key = self._key(name, start)
            if key is None:
                return None
            self._found[name, start] = [found.span() for found in pattern.finditer(self._text, key.end())]
        spans = self._found[name, start]
        return spans[index] if index < len(spans) else None
