"""Reads tags that come from no file: those of a game that is built or changed in code."""

from pbntools.formats.game_parts import Parts
from pbntools.formats.pbn.assembly import typed_game
from pbntools.records.game import Game
from pbntools.records.source import Source
from pbntools.records.tables import Table


def read_tags(tags: dict[str, str], tables: dict[str, Table]) -> Game:
    """The game that these tags and tables alone state."""
    return typed_game(Parts(tags), tables, 1, Source("<game>", "", "", {}), spelling=False)
