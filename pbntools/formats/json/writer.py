"""Lays games out as JSON or JSON Lines. The text is ASCII, so that no program can mistake its encoding."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator

from pbntools.formats.json import VERSION
from pbntools.formats.json.encoder import Json


def json_texts(games: Iterable[Json]) -> Iterator[str]:
    """One document, with a line for each key of each game."""
    yield f'{{"version": {VERSION}, "games": ['
    for index, game in enumerate(games):
        keys = ",\n".join(f'    "{key}": {json.dumps(value)}' for key, value in game.items())
        yield f"{',' * (index > 0)}\n  {{\n{keys}\n  }}"
    yield "\n]}\n"


def json_lines(games: Iterable[Json]) -> Iterator[str]:
    return (json.dumps({"version": VERSION, **game}) + "\n" for game in games)
