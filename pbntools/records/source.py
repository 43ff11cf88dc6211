"""Where a game came from, and where each of its parts stands in that text."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

Span = tuple[int, int]
"""The start and end of a part, as offsets into its game's text."""

END = "*"
"""The item of a Place that stands for the end of a section, or of the game."""


class Place(NamedTuple):
    """A part of a game, whatever its format: a tag, or an item within that tag's value or section.

    | tag             | item                                                       |
    |-----------------|------------------------------------------------------------|
    | `""`            | None for the game's start, or END                          |
    | `Deal`          | a Seat for its hand, or (Seat, Card)                       |
    | `Auction, Play` | the index of a call or card, `"=1="` for a note, or END    |
    | a table         | (row, column) by index, or END                             |
    """

    tag: str
    item: Hashable = None


GAME_START = Place("")
GAME_END = Place("", END)


def note_place(section: str, number: int) -> Place:
    """Where a numbered note of the Auction or the Play stands."""
    return Place(section, f"={number}=")


class Spans(Protocol):
    """Finds the parts of a game in its text. A dict will do."""

    def get(self, place: Place, /) -> Span | None:
        """The span of a part; None if it is not in the text."""


@dataclass(slots=True)
class Source:
    """The text that one game was read from, with line feeds for line ends."""

    path: str
    format: str
    text: str
    spans: Spans
    line: int = 1
    column: int = 1
    inherited: frozenset[str] = frozenset()
    """The tags whose values came from an earlier game."""
    standing: frozenset[str] = frozenset()
    """The tags that this game hands on to all later ones, with `##`."""
    lossy: bool = False
    """Whether some of the input is missing from `text`, so that writing it back would lose it."""
    original: Source | None = None
    """The PBN text that a record in another format carries, to be written back in its place."""

    def span(self, place: Place) -> Span:
        """Where a part stands, or else its tag, or else the game."""
        spans = self.spans
        return spans.get(place) or spans.get(Place(place.tag)) or spans.get(GAME_START) or (0, 0)

    @property
    def first_line(self) -> int:
        """The line of the game's first tag."""
        return self.line if self.text.startswith("[") else self.line_of()

    def line_of(self, place: Place = GAME_START) -> int:
        """The line of the file on which a part of the game starts."""
        return self.line + self.text.count("\n", 0, self.span(place)[0])
