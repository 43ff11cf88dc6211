"""Turns a Draft into a Game: fills in inherited tags, and types the values and the tables."""

from __future__ import annotations

from dataclasses import replace
from itertools import takewhile
from typing import Any, Protocol

from pbntools.engine.calls import Strain
from pbntools.engine.deal import Deal
from pbntools.engine.words import counted
from pbntools.formats.pbn.inheritance import Inheritance
from pbntools.formats.pbn.parse.draft import Draft
from pbntools.formats.pbn.parse.notes import assign_notes, note_alerts
from pbntools.formats.pbn.parse.tables import read_table
from pbntools.formats.pbn.values.columns import check_values
from pbntools.formats.pbn.values.deal import read_deal
from pbntools.formats.pbn.values.score_ranges import check_ranges
from pbntools.formats.pbn.values.score_rows import read_score_rows
from pbntools.formats.pbn.values.tag_types import type_tags
from pbntools.records.findings import Fault
from pbntools.records.game import Game
from pbntools.records.rules import tables as table_rules, tags as rules
from pbntools.records.sections import Comment, EndMark, RecordedAuction, RecordedPlay
from pbntools.records.source import Place, Source
from pbntools.records.tables import Table
from pbntools.records.tags import TABLES
from pbntools.records.values import UNKNOWN

_TIMED = {"AuctionTimeTable": "Auction", "PlayTimeTable": "Play"}
_NONE: frozenset[str] = frozenset()


class FoundGame(Protocol):
    """What the reader of any format has found of a game."""

    tags: dict[str, str]
    auction: RecordedAuction | None
    play: RecordedPlay | None
    comments: list[Comment]
    faults: list[Fault]
    unreadable: set[str]


def assemble(draft: Draft, inheritance: Inheritance, source: Source, number: int) -> Game:
    """The Game that a draft states, as game `number` of its file. `inheritance` fills in its tags, and moves on."""
    tags, faults = draft.tags, draft.faults
    inherited, standing = inheritance.resolve(tags, faults, marked="#" in draft.text)
    if inherited or standing:
        source.inherited, source.standing = frozenset(inherited), frozenset(standing)
    if draft.notes:
        assign_notes(draft)
    if draft.alerts:
        note_alerts(draft)
    if draft.has_blank and draft.auction and tags.get("Result", "").strip() not in UNKNOWN:
        # The game was played to its end, so the auction's last calls are withheld and not still to come.
        draft.auction = replace(draft.auction, end=EndMark.CLOSED)
    for section, needed in draft.late:
        if needed in tags and needed not in inherited:
            draft.fault(rules.LATE_TAG, f"{needed} comes after the {section.lower()}", Place(needed))
    tables = {}
    if draft.sections or not TABLES.isdisjoint(tags):
        tables = _tables(draft)
    return typed_game(draft, tables, number, source)


def typed_game(
    draft: FoundGame,
    tables: dict[str, Table],
    number: int,
    source: Source,
    *,
    spelling: bool = True,
    deal: Deal | None = None,
) -> Game:
    """The game that these tags state. Without `spelling`, its values are not held to PBN's way of writing them.

    `deal` is that of the Deal tag, where the reader already has it and knows it to be sound.
    """
    tags, faults = draft.tags, draft.faults
    typed: dict[str, Any] = type_tags(tags, faults, draft.unreadable)
    before = len(faults)
    if deal is None and (text := tags.get("Deal", "")).strip() not in UNKNOWN and "Deal" not in draft.unreadable:
        deal = read_deal(text, faults)
        if len(faults) > before and any(fault.is_error for fault in faults[before:]):
            draft.unreadable.add("Deal")
    declarer, swapped = typed.get("Declarer", (None, False))
    contract, trump = typed.get("Contract"), None
    if isinstance(contract, Strain):
        # An end position gives its trump suit in place of a contract.
        contract, trump = None, contract
    board = tags.get("Board", "").strip()
    score_rows = read_score_rows(tables["ScoreTable"], faults) if "ScoreTable" in tables else ()
    if not spelling:
        faults = [fault for fault in faults if fault.rule is not rules.VALUE_SPELLING]
    fields = {
        "tags": tags,
        "board": None if board in UNKNOWN else board,
        "dealer": typed.get("Dealer"),
        "vulnerable": typed.get("Vulnerable"),
        "deal": deal,
        "declarer": declarer,
        "declarer_swapped": swapped,
        "contract": contract,
        "trump": trump,
        "result": typed.get("Result"),
        "auction": draft.auction,
        "play": draft.play,
        "tables": tables,
        "comments": tuple(draft.comments),
        "number": number,
        "values": typed,
        "score_rows": score_rows,
        "unreadable": frozenset(draft.unreadable) if draft.unreadable else _NONE,
        "faults": tuple(faults),
        "source": source,
    }
    return Game.of_fields(fields)


def retyped(game: Game) -> Game:
    """A game that was built or changed in code, with only the faults that still matter now that it has no text."""
    fields = {"Dealer": game.dealer, "Vulnerable": game.vulnerable, "Declarer": game.declarer}
    given = {name for name, value in {**fields, "Contract": game.contract, "Result": game.result}.items() if value}
    unreadable = game.unreadable - given
    faults = [fault for fault in game.faults if fault.is_error and unreadable]
    if table := game.tables.get("ScoreTable"):
        read_score_rows(table, faults)  # for what is wrong with the rows, whether or not it is an error
    return replace(game, unreadable=unreadable, faults=tuple(dict.fromkeys(faults)))


def _tables(draft: Draft) -> dict[str, Table]:
    tables = {}
    for name in filter(TABLES.union(draft.sections).__contains__, draft.tags):
        tables[name] = table = read_table(draft, name)
        check_values(name, table, draft.faults)
        if name in _TIMED:
            _check_times(draft, name, len(table.elements))
        elif name == "InstantScoreTable":
            draft.faults += check_ranges(table)
    return tables


def _check_times(draft: Draft, name: str, rows: int) -> None:
    """A table of thinking times has a row for each call or card, give or take those for AP and for dashes."""
    section = _TIMED[name]
    if section not in takewhile(name.__ne__, draft.tags):
        draft.fault(table_rules.TABLE_SECTION, f"{name} has no {section} before it", Place(name))
        return
    if section == "Auction" and draft.auction:
        count = len(draft.auction.calls)
        allowed, moves = range(count - 3, count + 4), counted(count, "call")
    elif section == "Play" and draft.play:
        count = len(draft.play.cards) - draft.play.cards.count(None)
        allowed, moves = range(count, len(draft.play.cards) + 1), counted(count, "card")
    else:
        return
    if rows and rows not in allowed and section not in draft.unreadable:
        draft.fault(table_rules.TABLE_SECTION, f"{name} has {counted(rows, 'row')} for {moves}", Place(name))
