"""A JSON document of games, written as each game comes."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator

from pbntools.checks.report import Report

Data = dict[str, object]


def identity_data(report: Report) -> Data:
    """The keys that tell which game it is."""
    game = report.game
    return {"path": game.source.path if game.source else None, "game": game.number, "board": game.board}


def json_texts(games: Iterable[Data], rest: Callable[[], Data]) -> Iterator[str]:
    """One document in pieces: a game to a line, and then the keys that are known only after the last game."""
    opening = '{"games": ['
    for game in games:
        yield f"{opening}\n  {json.dumps(game)}"
        opening = ","
    yield f"{opening.rstrip(',')}\n],{json.dumps(rest(), indent=2).removeprefix('{')}\n"
