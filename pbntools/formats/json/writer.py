"""Lays games out as JSON or JSON Lines. The text is ASCII, so that no program can mistake its encoding."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator

from pbntools.formats.json import VERSION
from pbntools.formats.json.encoder import Json


def json_texts(games: Iterable[Json]) -> Iterator[str]:
    """The text of one JSON document, in pieces, with a line for each key of each game."""
    yield f'{{"version": {VERSION}, "games": ['
    separator = ""
    for game in games:
        keys = ",\n".join(f'    "{key}": {json.dumps(value)}' for key, value in game.items())
        yield f"{separator}\n  {{\n{keys}\n  }}"
        separator = ","
    yield "\n]}\n"


def json_lines(games: Iterable[Json]) -> Iterator[str]:
    """A line of JSON Lines for each game. Each carries the version, so that it can stand alone."""
    return (json.dumps({"version": VERSION, **game}) + "\n" for game in games)
