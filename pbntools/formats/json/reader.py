"""Reads the games of a JSON or JSON Lines document."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from pbntools.formats.document import Document
from pbntools.formats.game_parts import Parts
from pbntools.formats.inputs import Input
from pbntools.formats.json.decoder import SchemaError, decode, names_in, pbn_in
from pbntools.formats.json.encoder import stated
from pbntools.formats.json.spans import JsonSpans
from pbntools.formats.json.stream import JsonPiece, JsonStream
from pbntools.formats.pbn import reader as pbn
from pbntools.records.findings import Fault
from pbntools.records.game import Game
from pbntools.records.rules import other_formats as rules, tables as table_rules
from pbntools.records.source import Place, Source

_OBJECT = re.compile(r'\s*+(?:\[\s*+)?\{\s*+"[^"\n]*+"\s*+:')


def recognises(head: str) -> bool:
    """Whether a text starts with a JSON object, or with a list of them."""
    return bool(_OBJECT.match(head))


def read_games(document: Document) -> Iterator[Game]:
    """The games of a JSON or JSON Lines document. A broken one comes as a game with a fault and nothing else."""
    for number, found in enumerate(JsonStream(document), 1):
        source = Source(document.path, "json", found.text, JsonSpans(found.text), found.line, found.column)
        try:
            yield _game(found, number, source)
        except SchemaError as error:
            yield _refused(Fault(rules.BAD_JSON, str(error), Place(error.key)), number, source)


def _refused(fault: Fault, number: int, source: Source) -> Game:
    parts = Parts()
    parts.refuse(fault)
    source.lossy = True
    return parts.game(number, source)


def _game(found: JsonPiece, number: int, source: Source) -> Game:
    if found.problem:
        return _refused(found.problem, number, source)
    parts = decode(found.value)
    assert isinstance(found.value, dict)
    source.standing = frozenset(names_in(found.value, "standing"))
    for name, table in parts.tables.items():
        for index, row in enumerate(table.elements):
            if table.columns and len(row) != len(table.columns):
                message = f"this row of {name} has {len(row)} values for {len(table.columns)} columns"
                parts.faults.append(Fault(table_rules.TABLE_ROW, message, Place(name, (index, 0))))
    game = parts.game(number, source)
    if text := pbn_in(found.value):
        return _as_it_was(text, game, source) or game
    return game


def _as_it_was(text: str, game: Game, source: Source) -> Game | None:
    """The game that a record with errors carries as PBN. None if its other keys have been changed since."""
    original = next(pbn.read_games(Document(Input.of_bytes(text.encode(errors="replace"), source.path), "utf-8")), None)
    if original is None or _facts(original) != _facts(game):
        return None
    source.original = original.source
    faults = (fault if isinstance(fault.at, Place) else fault._replace(at=Place("pbn")) for fault in original.faults)
    return replace(original, number=game.number, faults=tuple(faults)).read_from(source)


def _facts(game: Game) -> dict[str, object]:
    """A comment may change its place when inherited tags are spelled out, so only its text counts."""
    return stated(game) | {"comments": [comment.text for comment in game.comments]}
