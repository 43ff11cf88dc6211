"""What a game states, as plain values for JSON."""

from __future__ import annotations

from typing import Any

from pbntools.engine.deal import Deal
from pbntools.engine.seats import SEATS
from pbntools.formats.pbn.write.tags import export_tags
from pbntools.formats.pbn.writer import PbnWriter
from pbntools.records.game import Game
from pbntools.records.sections import RecordedAuction, RecordedPlay
from pbntools.records.tables import Table

Json = dict[str, Any]

FIELDS = {name.lower(): name for name in ("Board", "Dealer", "Vulnerable", "Declarer", "Contract", "Result")}
"""The keys that each hold the text of one tag."""


def stated(game: Game) -> Json:
    """All that a game states, under the keys of the schema.

    A tag that has a key of its own is in "tags" only while that key is null: unknown, or unreadable.
    """
    spelled = export_tags(game)
    known = {
        "Board": game.board, "Dealer": game.dealer, "Vulnerable": game.vulnerable, "Deal": game.deal,
        "Declarer": game.declarer, "Contract": game.contract or game.trump, "Result": game.result,
        "Auction": game.auction and game.auction.first, "Play": game.play and game.play.first,
    }  # fmt: skip
    held = {name for name, value in known.items() if value is not None}
    held.update(name for name, table in game.tables.items() if table.columns)
    tags = {name: spelled[name] if name in known else text for name, text in game.tags.items() if name in spelled}
    return {
        **{key: spelled[name] if name in held else None for key, name in FIELDS.items()},
        "deal": game.deal and _hands(game.deal),
        "tags": {name: text for name, text in tags.items() if name not in held},
        "auction": game.auction and _auction(game.auction),
        "play": game.play and _play(game.play),
        "tables": {name: _table(table) for name, table in game.tables.items()},
        "comments": [
            {"text": text, "tag": place.tag, "item": place.item, "style": style, "after": after}
            for text, place, style, after in game.comments
        ],
    }


def for_the_way_back(game: Game, *, has_errors: bool) -> Json:
    """The extra keys that let a game be read back just as it was, errors and all. Few games need any."""
    source = game.source and (game.source.original or game.source)
    extra: Json = {}
    if source and source.standing:
        extra["standing"] = sorted(source.standing)
    if has_errors and source and source.format == "pbn":
        extra["pbn"] = _as_written(game)
    elif has_errors and game.unreadable:
        extra["unreadable"] = sorted(game.unreadable)
    return extra


def _as_written(game: Game) -> str:
    """The game's text, with the tags that it inherited spelled out."""
    with PbnWriter() as writer:
        writer.games = 1  # or its opening % lines would be taken for a file's header
        writer.copy(game)
        _, *body = writer.texts()
    return "".join(body).replace("\r\n", "\n").lstrip("\n")


def _hands(deal: Deal) -> Json:
    return {seat.letter: None if deal[seat] is None else str(deal[seat]) for seat in SEATS}


def _auction(auction: RecordedAuction) -> Json:
    calls = [call and call.text for call in auction.calls]
    return {"first": auction.first and auction.first.letter, "calls": calls, **_marks(auction)}


def _play(play: RecordedPlay) -> Json:
    cards = [card and card.text for card in play.cards]
    rows = [cards[at : at + 4] for at in range(0, len(cards), 4)]
    return {"first": play.first and play.first.letter, "cards": rows, **_marks(play), "next": play.next_card}


def _marks(section: RecordedAuction | RecordedPlay) -> Json:
    return {
        "annotations": [
            {
                "index": index,
                "notes": list(annotation.notes),
                "glyphs": list(annotation.glyphs),
                "irregularity": annotation.irregularity and annotation.irregularity.value,
            }
            for index, annotation in sorted(section.annotations.items())
        ],
        "notes": {str(number): text for number, text in section.notes.items()},
        "end": section.end and section.end.value,
    }


def _table(table: Table) -> Json:
    return {"columns": [column._asdict() for column in table.columns], "rows": [list(row) for row in table.elements]}
