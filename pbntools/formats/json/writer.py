"""Lays games out as JSON or JSON Lines. The text is ASCII, so that no program can mistake its encoding."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator

from pbntools.formats.json import MAX_JSON_GAME, VERSION
from pbntools.formats.json.encoder import Json
from pbntools.formats.left_out import LeftOut


def json_texts(entries: Iterable[str]) -> Iterator[str]:
    """The text of one JSON document, in pieces, given each game's `json_entry`."""
    yield f'{{"version": {VERSION}, "games": ['
    separator = ""
    for entry in entries:
        yield f"{separator}\n  {entry}"
        separator = ","
    yield "\n]}\n"


def json_entry(game: Json, left_out: LeftOut) -> str:
    """A game's text in a JSON document, with a line for each key."""
    return _within_limit(game, _key_to_a_line, left_out)


def json_line(game: Json, left_out: LeftOut) -> str:
    """A game's line of JSON Lines. It carries the version, so that it can stand alone."""
    return _within_limit({"version": VERSION, **game}, json.dumps, left_out) + "\n"


def _key_to_a_line(game: Json) -> str:
    keys = ",\n".join(f'    "{key}": {json.dumps(value)}' for key, value in game.items())
    return f"{{\n{keys}\n  }}"


def _within_limit(game: Json, lay_out: Callable[[Json], str], left_out: LeftOut) -> str:
    """A game's text. Where that would be too long to be read back, the results go, since they follow from the rest."""
    text = lay_out(game)
    if len(text) > MAX_JSON_GAME and game["results"]:
        left_out.add('the "results" of very long travellers')
        text = lay_out(game | {"results": None})
    if len(text) > MAX_JSON_GAME:
        left_out.add(f"a way back for games of more than {MAX_JSON_GAME:,} characters")
    return text
