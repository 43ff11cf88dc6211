"""Finds a person by name, and where they sat."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pbntools.engine.seats import SEATS, Seat, Side
from pbntools.records.game import Game
from pbntools.records.tables import Table
from pbntools.records.values import UNKNOWN

BETWEEN_PARTNERS = re.compile(r"\s*;\s*|\s+-\s+")
_AND = re.compile(r"\s+(?:&|and)\s+")
_NOBODY = re.compile(r"(?i)co\.?|company|sons?|daughters?|friends?|partners?|pard")


class Seated(NamedTuple):
    """Where a person sat at one table."""

    name: str
    """As the record writes it."""
    side: Side
    seat: Seat | None = None
    """None where the record names only the pair."""


class Player:
    """Finds someone by whole words of a name, in any order, whatever their case and accents.

    A traveller's pair numbers are looked up in the file's TotalScoreTable, so show it every game with `meet`.
    """

    def __init__(self, name: str) -> None:
        self._words = words_of(name)
        if not self._words:
            raise ValueError(f"{name!r} is not a name: it has no letter or digit")
        self._path: str | None = None
        self._entries: dict[str, list[dict[str, str]]] = {}

    def meet(self, game: Game) -> None:
        """Take note of a game's TotalScoreTable, which names the pairs of the games that follow in its file."""
        path = game.source.path if game.source else None
        if path != self._path:
            self._path, self._entries = path, {}
        if (table := game.tables.get("TotalScoreTable")) is not None:
            self._entries = {}
            for row in table.rows():
                entry = {column.lower(): value for column, value in row.items()}
                self._entries.setdefault(entry.get("pairid") or entry.get("playerid", ""), []).append(entry)

    def places(self, game: Game) -> dict[int | None, Seated]:
        """Where this person sat, by the row of the ScoreTable; under None, at the game's own table."""
        places: dict[int | None, Seated] = {}
        own = [(game.player(seat), seat.side, seat) for seat in SEATS]
        pairs = [(game.tag(f"Pair{side.value}"), side, None) for side in Side]
        named = [(None, text, side, seat) for text, side, seat in own + pairs if text]
        named += [(None, self._listed(text, side, game.tag("Section")), side, None) for text, side, _ in pairs if text]
        rows = self._in_rows(game.tables["ScoreTable"]) if game.score_rows else ()
        for row, text, side, seat in (*named, *rows):
            name = _matching(text, self._words)
            if name and row not in places:
                places[row] = Seated(name, side, seat)
        return places

    def _in_rows(self, table: Table) -> Iterator[tuple[int, str, Side, Seat | None]]:
        sections = table.column("Section")
        columns: list[tuple[str, Side, Seat | None]] = [
            (f"{kind}_{seat}", seat.side, seat) for kind in ("Name", "PlayerId") for seat in SEATS
        ]
        columns += [(f"{kind}_{side.value}", side, None) for kind in ("Names", "PairId") for side in Side]
        for column, side, seat in columns:
            for row, text in enumerate(table.column(column) or ()):
                if text not in UNKNOWN:
                    yield row, text, side, seat
                    yield row, self._listed(text, side, sections[row] if sections else None), side, seat

    def _listed(self, number: str, side: Side, section: str | None) -> str:
        """The names of a pair's number. Two pairs may share one, in different sections or directions."""
        entries = self._entries.get(number, [])
        if len(entries) > 1 and section:
            entries = [entry for entry in entries if entry.get("section", section) == section]
        if len(entries) > 1:
            # East is spelled in many ways, but North starts with N wherever these files are written.
            entries = [entry for entry in entries if _sits_north(entry) is (side is Side.NS)]
        if len(entries) != 1:
            return ""
        return entries[0].get("names") or entries[0].get("name", "")


def _sits_north(entry: dict[str, str]) -> bool | None:
    direction = entry.get("direction") or entry.get("field", "")
    return None if direction in UNKNOWN else direction[0] in "Nn"


def partners_in(names: str) -> list[str]:
    """Each person in a pair's name. `&` and `and` part two people only where nothing else does.

    A couple who share their surname, as `Mr & Mrs Smith` do, stay one name: `Mr` alone names nobody.
    So does `Ada & Co`.
    """
    partners = BETWEEN_PARTNERS.split(names)
    if len(partners) > 1:
        return partners
    partners = _AND.split(names)
    shares_surname = len(partners) == 2 and len(partners[0].split()) == 1 and len(partners[1].split()) > 1
    return [names] if shares_surname or _NOBODY.fullmatch(partners[-1]) else partners


def folded(text: str) -> str:
    """Text in lower case and without accents, for comparing."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return letters if letters.isascii() else "".join(each for each in letters if not unicodedata.combining(each))


def words_of(name: str) -> frozenset[str]:
    """The words of a name, without their case, accents or order."""
    return frozenset(re.findall(r"[^\W_]+", folded(name)))


@lru_cache(maxsize=2_000)
def _matching(text: str, words: frozenset[str]) -> str | None:
    """The one of a pair's names that has these words; or both, if the words are all of the two."""
    if not words <= (whole := words_of(text)):
        return None
    names = (name.strip() for name in partners_in(text) if words <= words_of(name))
    return next(names, text if words == whole else None)
