"""How the records name those who sat at a table, before it is known who is who."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import repeat

from pbntools.engine.seats import Side
from pbntools.events.travellers import Line
from pbntools.records.game import Game
from pbntools.records.values import UNKNOWN

Mention = tuple[int, str, str, str, str]
"""How a record names someone: by file, section, side, id and name. What it does not give is empty.

It is a plain tuple because a large event makes one for each side of each result.
"""


def is_individual(game: Game) -> bool:
    """Whether a game is of an event between single players."""
    table = game.tables.get("ScoreTable")
    if table is not None:
        return table.index("PlayerId_North") is not None
    return (game.tag("Competition") or "").lower().startswith("individual")


def mentions_in(lines: list[Line], side: Side, individual: bool) -> list[list[Mention]]:
    """Who sat on one side in each line of a game: one list for a pair, and two for individuals."""
    game, file, letters = lines[0].game, lines[0].file, side.value
    section = game.tag("Section") or ""
    if lines[0].result.row is None:
        players = [game.player(seat) or "" for seat in side.seats]
        if individual:
            return [[(file, section, letters, "", player)] for player in players]
        return [[(file, section, letters, game.tag(f"Pair{letters}") or "", " - ".join(filter(None, players)))]]

    def column(name: str, otherwise: str = "") -> Iterable[str]:
        cells = game.tables["ScoreTable"].column(name)
        if not cells:
            return repeat(otherwise, len(lines))
        return [otherwise if cell in UNKNOWN else cell for cell in cells]

    if individual:
        headings = [(f"PlayerId_{seat}", f"Name_{seat}") for seat in side.seats]
    else:
        headings = [(f"PairId_{letters}", f"Names_{letters}")]
    return [
        list(zip(repeat(file), column("Section", section), repeat(letters), column(ids), column(names)))
        for ids, names in headings
    ]
