"""From plain values back to the parts of a game. Every value is checked, since people and scripts edit JSON."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Hashable, Iterator
from typing import Any, TypeVar

from pbntools.engine.calls import Call
from pbntools.engine.cards import Card
from pbntools.engine.seats import SEATS, Seat
from pbntools.formats.game_parts import Parts
from pbntools.formats.json import VERSION
from pbntools.formats.json.encoder import FIELDS, Json
from pbntools.formats.memo import Memo
from pbntools.records.findings import Fault, shorten
from pbntools.records.rules import other_formats as rules, tags as tag_rules
from pbntools.records.sections import Annotation, Comment, EndMark, Irregularity, RecordedAuction, RecordedPlay
from pbntools.records.source import Place
from pbntools.records.tables import Column, Table
from pbntools.records.tags import is_tag_name

T = TypeVar("T")

_STATED = {*FIELDS, "deal", "tags", "auction", "play", "tables", "comments", "pbn"}
_OTHER_KEYS = {"version", "standing", "unreadable", "source", "tricks", "results", "errors"}
_SECTION_KEYS = {"auction": {"calls"}, "play": {"cards", "next"}}
_KINDS = {dict: "an object", list: "a list", str: "text", int: "a whole number"}
_COLUMN_NAME = re.compile(r"[^;\\\s][^;\\\n]*")
_CALLS, _CARDS = Memo(Call.parse), Memo(Card.parse)


class SchemaError(Exception):
    """A value that a game's JSON cannot hold. `path` is the keys that lead to it, as in `play.cards`."""

    def __init__(self, path: str, problem: str) -> None:
        super().__init__(f'"{path}" {problem}' if path else f"this {problem}")
        self.key = path.partition(".")[0]


def check_version(version: object) -> None:
    """Raise SchemaError unless this is the version of the schema that can be read."""
    if version not in (VERSION, str(VERSION)):
        raise SchemaError("version", f"is {_shown(version)}, but this program reads version {VERSION}")


def decode(value: object) -> Parts:
    """The parts of the game in a parsed JSON object. Raises SchemaError."""
    game = _as(dict, value, "")
    check_version(game.get("version", VERSION))
    if _STATED.isdisjoint(game):
        raise SchemaError("", 'is not a game: it has no "deal", "board", "contract" or "tags"')
    parts = Parts(_tags(game))
    parts.faults += _unread_keys(game)
    if (auction := _part(dict, game, "auction")) is not None:
        calls = (_word(_CALLS.__getitem__, call, "auction.calls") for call in _list(auction, "auction.calls"))
        parts.auction = RecordedAuction(_first(auction, "auction"), tuple(calls), *_marks(auction, "auction"))
    if (play := _part(dict, game, "play")) is not None:
        parts.play = _play(play)
    for name, table in (_part(dict, game, "tables") or {}).items():
        parts.tables[_name(name, "tables")] = _table(_as(dict, table, f"tables.{name}"), f"tables.{name}")
    parts.comments += (_comment(_as(dict, comment, "comments")) for comment in _list(game, "comments"))
    for name in names_in(game, "unreadable"):
        message = f"the {name} could not be read in the file that this game came from"
        parts.refuse(Fault(tag_rules.UNREADABLE_VALUE, message, Place("unreadable")), name)
    return parts


def _unread_keys(game: Json) -> Iterator[Fault]:
    for key, value in game.items():
        if key not in _STATED and key not in _OTHER_KEYS:
            yield Fault(rules.JSON_KEY, f"{shorten(key)} is not a key of a game", Place(key))
        elif key == "tricks" and not isinstance(value, list | None):
            yield Fault(rules.JSON_KEY, '"tricks" is not read: declarer\'s total goes under "result"', Place(key))
        elif key in _SECTION_KEYS and isinstance(value, dict):
            for name in sorted(value.keys() - _SECTION_KEYS[key] - {"first", "annotations", "notes", "end"}):
                yield Fault(rules.JSON_KEY, f'{shorten(name)} is not a key of "{key}"', Place(name))


def names_in(game: Json, key: str) -> list[str]:
    """The tag names that a game lists under a key. Raises SchemaError."""
    return [_name(_as(str, name, key), key) for name in _list(game, key)]


def pbn_in(game: Json) -> str | None:
    """The PBN text that a game with errors carries, if any. Raises SchemaError."""
    return _part(str, game, "pbn")


def _shown(value: object) -> str:
    if isinstance(value, str):
        return shorten(value)
    if isinstance(value, dict | list):
        return _KINDS[type(value)]
    return json.dumps(value)


def _as(kind: type[T], value: object, path: str) -> T:
    """The value, once it is known to be of this kind. To Python, though not to JSON, true is a whole number."""
    if not isinstance(value, kind) or isinstance(value, bool):
        raise SchemaError(path, f"has {_shown(value)[:60]} where {_KINDS[kind]} is needed")
    return value


def _part(kind: type[T], parent: Json, path: str) -> T | None:
    """The value under the path's last key; None if that is null or absent."""
    value = parent.get(path.rpartition(".")[2])
    return None if value is None else _as(kind, value, path)


def _list(parent: Json, path: str) -> list[Any]:
    return _part(list, parent, path) or []


def _word(parse: Callable[[str], T], value: object, path: str) -> T | None:
    try:
        return None if value is None else parse(_as(str, value, path))
    except ValueError:
        raise SchemaError(path, f"cannot hold {_shown(value)}") from None


def _number(value: object, path: str, limit: int = 9999) -> int:
    number = _as(int, value, path)
    if not 0 <= number <= limit:
        raise SchemaError(path, f"has {_shown(number)[:20]}, which is not from 0 to {limit}")
    return number


def _name(name: str, path: str) -> str:
    if name == "Note" or not is_tag_name(name):
        raise SchemaError(path, f"has {shorten(name)}, which cannot be the name of a tag")
    return name


def _tags(game: Json) -> dict[str, str]:
    given = _part(dict, game, "tags") or {}
    tags = {_name(name, "tags"): _as(str, text, f"tags.{name}") for name, text in given.items()}
    for key, name in FIELDS.items():
        if (value := game.get(key)) is not None:
            tags[name] = str(value) if type(value) is int else _as(str, value, key)
    if isinstance(deal := game.get("deal"), str):
        tags["Deal"] = deal
    elif deal is not None:
        if not _as(dict, deal, "deal").keys() <= set("NESW"):
            raise SchemaError("deal", 'has a key other than "N", "E", "S" and "W"')
        tags["Deal"] = "N:" + " ".join(_part(str, deal, f"deal.{seat.letter}") or "-" for seat in SEATS)
    return tags


def _first(section: Json, path: str) -> Seat | None:
    return _word(Seat.parse, section.get("first"), f"{path}.first")


def _marks(section: Json, path: str) -> tuple[dict[int, Annotation], dict[int, str], EndMark | None]:
    annotations, at = {}, f"{path}.annotations"
    for marks in (_as(dict, entry, at) for entry in _list(section, at)):
        notes, glyphs = (tuple(_number(n, at) for n in _list(marks, f"{at}.{key}")) for key in ("notes", "glyphs"))
        irregularity = _word(Irregularity, marks.get("irregularity"), at)
        annotations[_number(marks.get("index"), f"{at}.index")] = Annotation(notes, glyphs, irregularity)
    at = f"{path}.notes"
    texts = {
        _number(_word(int, key, at), at): _as(str, text, at) for key, text in (_part(dict, section, at) or {}).items()
    }
    return annotations, texts, _word(EndMark, section.get("end"), f"{path}.end")


def _play(play: Json) -> RecordedPlay:
    rows = [_as(list, row, "play.cards") for row in _list(play, "play.cards")]
    if any(len(row) != 4 for row in rows[:-1]) or any(len(row) > 4 for row in rows):
        raise SchemaError("play.cards", "needs four cards to a trick; null is a card that was not played")
    cards = tuple(_word(_CARDS.__getitem__, card, "play.cards") for row in rows for card in row)
    following = None if play.get("next") is None else _number(play["next"], "play.next", len(cards))
    return RecordedPlay(_first(play, "play"), cards, *_marks(play, "play"), following)


def _table(table: Json, path: str) -> Table:
    columns = tuple(_column(_as(dict, column, path), f"{path}.columns") for column in _list(table, f"{path}.columns"))
    at = f"{path}.rows"
    rows = [[_as(str, element, at) or '""' for element in _as(list, row, at)] for row in _list(table, at)]
    if not all(rows):
        raise SchemaError(at, "has an empty row")
    return Table(columns, rows)


def _column(column: Json, path: str) -> Column:
    name, order, align = (_part(str, column, f"{path}.{key}") or "" for key in ("name", "order", "align"))
    if not _COLUMN_NAME.fullmatch(name) or order not in ("", "+", "-") or align not in ("", "L", "R"):
        raise SchemaError(path, 'needs a "name", an "order" of + or - if any, and an "align" of L or R if any')
    return Column(name, order, _number(column.get("width") or 0, f"{path}.width", 999), align)


def _comment(comment: Json) -> Comment:
    text, tag, style, after = (
        _part(str, comment, f"comments.{key}") or "" for key in ("text", "tag", "style", "after")
    )
    if style not in ("", "{", ";", "%"):
        raise SchemaError("comments.style", f"cannot hold {_shown(style)}")
    given = comment.get("item")
    item: Hashable = given
    if isinstance(given, list):
        item = tuple(_number(at, "comments.item", 10**9) for at in given)
    if isinstance(item, dict):
        raise SchemaError("comments.item", "cannot be an object")
    return Comment(text, Place(tag, item), style or "{", after)
