"""Finds a game's parts in its PBN text. The work is put off until a finding needs a place."""

from __future__ import annotations

import re

from pbntools.engine.cards import SUITS, Card
from pbntools.engine.seats import Seat
from pbntools.formats.pbn.values.readers import SEAT
from pbntools.records.source import Place, Span

Run = tuple[int, str]
"""A run of tags, calls, cards or rows, and its offset."""

_SHORT = 20_000
"""In a game this short, searching for one tag is quicker than listing them all."""


class PbnSpans:
    """Where each part of a game stands in its text. The reader notes runs; `get` searches them when asked."""

    __slots__ = ("_items", "known", "rows", "start", "tag_runs", "text", "words")

    def __init__(self, text: str) -> None:
        self.text = text
        self.start: int | None = None
        """Where the first tag stands."""
        self.known: dict[Place, Span] = {}
        self.tag_runs: list[Run] = []
        self.words: dict[str, list[tuple[int, Run]]] = {}
        """For the auction and the play: each run of words, with the index of its first."""
        self.rows: dict[str, tuple[Run, list[list[str]]]] = {}
        """For each table: its text, and the elements found in it."""
        self._items: dict[str, dict[object, Span]] = {}

    def get(self, place: Place, /) -> Span | None:
        """The span of a tag's value, a hand, a card, a call or a cell; None if the text does not have it."""
        tag, item = place
        if place in self.known:
            return self.known[place]
        if not tag:
            if self.start is None or item:
                return None
            return self.start, self.text.find("\n", self.start)
        if item is None:
            return self._value(tag)
        if tag == "Deal":
            return self._in_deal(item)
        if tag not in self._items:
            self._items[tag] = self._cells(tag) if tag in self.rows else self._words(tag)
        return self._items[tag].get(item)

    def _value(self, tag: str) -> Span | None:
        if len(self.text) < _SHORT:
            for offset, run in self.tag_runs:
                at = run.find(f'[{tag} "')
                if at >= 0 and run.count('"', 0, at) % 2 == 0:  # after an odd number of quotes, it is in a value
                    opening = at + len(tag) + 2
                    return _inside(offset + opening, offset + run.find('"', opening + 1))
        for offset, run in self.tag_runs:
            for match in re.finditer(r'(\w+) *("[^"]*")', run):
                self.known[Place(match[1])] = _inside(offset + match.start(2), offset + match.end(2) - 1)
        self.tag_runs = []
        return self.known.get(Place(tag))

    def _words(self, section: str) -> dict[object, Span]:
        return {
            index: (offset + word.start(), offset + word.end())
            for first, (offset, run) in self.words.get(section, ())
            for index, word in enumerate(re.finditer(r"\S+", run), first)
        }

    def _cells(self, table: str) -> dict[object, Span]:
        (offset, text), rows = self.rows[table]
        spans: dict[object, Span] = {}
        at = 0
        for row, elements in enumerate(rows):
            for column, element in enumerate(elements):
                at = max(at, text.find(element, at))
                spans[row, column] = (offset + at, offset + at + len(element))
                at += len(element)
        return spans

    def _in_deal(self, item: object) -> Span | None:
        value = self.get(Place("Deal"))
        seat, card = item if isinstance(item, tuple) else (item, None)
        if value is None or not isinstance(seat, Seat):
            return None
        colon = self.text.find(":", *value)
        first = SEAT[self.text[value[0] : colon].strip("\"“”„«»' ")]
        hands = list(re.compile(r"\S+").finditer(self.text, colon + 1, value[1]))
        if first is None or colon < 0 or len(hands) != 4:
            return None
        hand = hands[(seat - first.value) % 4]
        holdings = hand[0].upper().split(".")
        if isinstance(card, Card) and len(holdings) >= 4:
            suit = SUITS.index(card.suit)
            if (rank := holdings[suit].rfind(card.text[1])) >= 0:
                start = hand.start() + sum(len(holding) + 1 for holding in holdings[:suit]) + rank
                return start, start + 1
        return hand.span()


def _inside(opening: int, closing: int) -> Span:
    """The text between two quotes, or the quotes themselves if there is none."""
    return (opening + 1, closing) if closing > opening + 1 else (opening, closing + 1)
