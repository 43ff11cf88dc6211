"""Keeps the meaning of a game whose text is copied to a place where it would inherit other values."""

from __future__ import annotations

from collections.abc import Iterable

from pbntools.formats.pbn.inheritance import Inheritance
from pbntools.formats.pbn.write.layout import tag_line
from pbntools.records.game import Game
from pbntools.records.source import GAME_START, Place, Source
from pbntools.records.tags import BOARD_TAGS


def with_own_values(game: Game, source: Source, state: Inheritance) -> str:
    """A game's text, with each tag spelled out that would inherit the wrong value from `state`."""
    added = dict.fromkeys(sorted(state.standing.difference(game.tags)), "")
    edits = []
    for name in sorted(source.inherited):
        span, value = source.spans.get(Place(name)), game.tags[name]
        if _would_inherit(state, game, name, written=bool(span)) == value:
            continue
        if span:
            line = tag_line(name, value, header=name in game.tables)
            edits.append((*span, line.partition('"')[2].removesuffix('"]')))
        else:
            added[name] = value
    # One of a second table's tags would stop it from sharing the others.
    if not added.keys().isdisjoint(BOARD_TAGS):
        for name in sorted(source.inherited.intersection(BOARD_TAGS)):
            if not source.spans.get(Place(name)):
                added[name] = game.tags[name]
    if "Deal" not in game.tags and state.is_second_table(game.tags):
        added["Deal"] = "?"  # or it would take the deal of its new neighbour
    start = source.span(GAME_START)[0]
    edits.append((start, start, "".join(tag_line(name, value) + "\n" for name, value in added.items())))
    return edited(source.text, edits)


def edited(text: str, edits: Iterable[tuple[int, int, str]]) -> str:
    """A text with each span, given by its start and its end, replaced by new text."""
    pieces, done = list[str](), 0
    for start, end, new in sorted(edits):
        pieces += (text[done:start], new)
        done = end
    return "".join([*pieces, text[done:]])


def _would_inherit(state: Inheritance, game: Game, name: str, *, written: bool) -> str | None:
    """The value that a tag would get, if it is `written` as `#` or else left out."""
    if written or name in state.standing:
        return state.latest.get(name)
    if name in BOARD_TAGS and state.is_same_event(game.tags):
        return state.previous.get(name)
    return None
