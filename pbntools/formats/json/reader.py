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
from pbntools.formats.quote_marks import unquoted
from pbntools.records.findings import Fault
from pbntools.records.game import Game
from pbntools.records.rules import other_formats as rules, tables as table_rules
from pbntools.records.source import Place, Source

_OBJECT = re.compile(r'\s*+(?:\[\s*+)?\{\s*+"[^"\n]*+"\s*+:')
_GAME = re.compile(r'\{[\s>]*+"(?:version|games|board|dealer|vulnerable|deal|declarer|contract|tags)"\s*+:')


def recognises(head: str) -> bool:
    """Whether a text starts with a JSON object or a list of them, or has a game under a title or in a fence.

    A game in LIN's chat, in a link or in a table's cell does not count.
    """
    if _OBJECT.match(head):
        return True
    game = _GAME.search(head)
    if game is None:
        return False
    from pbntools.formats.csv.reader import recognises as is_table
    from pbntools.formats.lin.reader import recognises as is_lin
    from pbntools.formats.url.reader import recognises as has_link

    before = head[: game.start()]
    return not (is_lin(before) or is_table(before) or has_link(before.rpartition("\n")[2]))


def read_games(document: Document) -> Iterator[Game]:
    """The games of a JSON or JSON Lines document. A broken one comes as a game with a fault and nothing else."""
    wrapped = None if _OBJECT.match(document.head) else _GAME.search(document.head)
    chunks = unquoted(document, wrapped.start()) if wrapped else document.chunks()
    for number, found in enumerate(JsonStream(document, chunks, among_prose=bool(wrapped)), 1):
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
