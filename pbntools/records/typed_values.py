"""Keeps the typed values of a game that is built or changed in code in step with its tags and tables."""

from __future__ import annotations

from collections.abc import Mapping, Set
from typing import TYPE_CHECKING

from pbntools.records import tag_reader
from pbntools.records.findings import Fault
from pbntools.records.source import Place
from pbntools.records.tags import RESULT_TAGS

if TYPE_CHECKING:
    from pbntools.records.game import Game

_FIELDS = {
    "Board": ("board",),
    "Dealer": ("dealer",),
    "Vulnerable": ("vulnerable",),
    "Deal": ("deal",),
    "Declarer": ("declarer", "declarer_swapped"),
    "Contract": ("contract", "trump"),
    "Result": ("result",),
}
"""The fields that say the same as a tag."""
_SECTIONS = {"Auction", "Play"}


def fields_from_tags(game: Game, before: Game | None) -> dict[str, object]:
    """The fields that must change for a game to agree with its tags. `before` is the game that it was copied from.

    Only what differs from `before` is read again. So a field that a copy sets to None stays None, and what
    was found in the rest of the record is kept.
    """
    new_tags = _changed(game.tags, before.tags if before else {})
    new_tables = _changed(game.tables, before.tables if before else {})
    new_fields = _tags_of_new_fields(game, before) if before else set()
    if not (new_tags or new_tables or new_fields):
        return {}
    read = tag_reader.read_tags(
        {name: text for name, text in game.tags.items() if name in new_tags},
        {name: table for name, table in game.tables.items() if name in new_tables},
    )
    # Copies, so that a later change to the caller's own dicts cannot leave the values behind.
    fields: dict[str, object] = {"tags": dict(game.tags), "tables": dict(game.tables)}
    fields["values"] = {name: value for name, value in game.values.items() if name not in new_tags} | dict(read.values)
    if "ScoreTable" in new_tables:
        fields["score_rows"] = read.score_rows

    # A field that has a value wins, so nothing that is wrong with its tag matters.
    overruled = {name for name in _FIELDS if _has_field(game, name)}
    for name in new_tags.intersection(_FIELDS) - overruled:
        fields.update((field, getattr(read, field)) for field in _FIELDS[name])

    # The Auction and Play tags give only the first seat, so changing one mends nothing in its section.
    replaced: set[str] = set()
    if before:
        replaced = (new_tags - _SECTIONS) | new_tables | new_fields
    ignored = overruled | _SECTIONS
    fields["unreadable"] = (game.unreadable - replaced) | (read.unreadable - ignored)
    fields["faults"] = (
        *_faults_that_stand(game, replaced),
        *(fault for fault in read.faults if _tag_of(fault) not in ignored),
    )
    return fields


def _changed(now: Mapping[str, object], before: Mapping[str, object]) -> set[str]:
    """The names that were added, removed or given another value."""
    if now is before:
        return set()
    return {name for name in now.keys() | before.keys() if now.get(name) != before.get(name)}


def _has_field(game: Game, tag: str) -> bool:
    return any(getattr(game, field) for field in _FIELDS[tag])


def _tags_of_new_fields(game: Game, before: Game) -> set[str]:
    """The tags whose field was given a new value, and the sections that were replaced or dropped."""
    tags = {
        tag
        for tag, fields in _FIELDS.items()
        if _has_field(game, tag) and any(getattr(game, field) != getattr(before, field) for field in fields)
    }
    if game.auction != before.auction:
        tags.add("Auction")
    if game.play != before.play:
        tags.add("Play")
    return tags


def _faults_that_stand(game: Game, replaced: Set[str]) -> list[Fault]:
    faults = [fault for fault in game.faults if _tag_of(fault) not in replaced]
    # An error at a span of text names no tag. It goes with the last unreadable part of the result.
    unreadable = game.unreadable & RESULT_TAGS
    if unreadable and unreadable <= replaced:
        return [fault for fault in faults if _tag_of(fault) or not fault.is_error]
    return faults


def _tag_of(fault: Fault) -> str:
    return fault.at.tag if isinstance(fault.at, Place) else ""
