"""A game's tags as the export format spells and orders them (PBN 3.1, 3.4, 3.11)."""

from __future__ import annotations

from collections.abc import Iterable

from pbntools.engine.contract import PASSED_OUT
from pbntools.engine.seats import Seat
from pbntools.formats.pbn.values.dates import TIME, clock_in
from pbntools.formats.pbn.values.tag_types import TAG_TYPES
from pbntools.records.game import Game
from pbntools.records.sections import is_continued
from pbntools.records.tags import MANDATORY
from pbntools.records.values import UNKNOWN, StatedTricks

_SECTIONS = ("Auction", "Play")


def export_tags(game: Game) -> dict[str, str]:
    """The text of each tag that the game has, in no set order. A typed field wins over its tag."""
    tags = {name: _spelled(name, text) for name, text in game.tags.items()}
    for name, text in _from_fields(game).items():
        if text is not None:
            tags[name] = text
        elif name in game.unreadable and name in tags:
            tags[name] = game.tags[name]
        elif name in tags and game.tags[name].strip() not in UNKNOWN:
            tags[name] = "?"
    for name, section in zip(_SECTIONS, (game.auction, game.play), strict=True):
        if section is None:
            tags.pop(name, None)
        elif section.first is not None or name not in tags:
            tags[name] = "?" if section.first is None else section.first.letter
    tags.update((name, table.header or tags.get(name, "")) for name, table in game.tables.items())
    for name in ("Date", "UTCDate", "EventDate"):
        if name in tags and tags[name] != game.tags[name] and (clock := clock_in(game.tags[name])):
            _keep_clock(tags, name, game.tags[name], clock)
    return tags


def in_export_order(names: Iterable[str], game: Game) -> list[str]:
    """Names of a game's tags, sorted: the mandatory tags, the others by name, the auction, the play, the tables."""

    def rank(name: str) -> tuple[int, int, str, str]:
        if name in MANDATORY:
            return 0, MANDATORY.index(name), "", ""
        if name in _SECTIONS:
            return 2, _SECTIONS.index(name), "", ""
        if name in game.tables:
            return 3, 0, name.lower(), name
        return 1, 0, name.lower(), name

    return sorted(names, key=rank)


def _spelled(name: str, text: str) -> str:
    text = text.replace("\t", " ").replace("\v", " ").replace("\r", "").replace("\n", " ")
    if name not in TAG_TYPES and name != "Deal":
        return text
    if name in TAG_TYPES and (reading := TAG_TYPES[name].readings[text]):
        return reading.standard
    if text.strip() in UNKNOWN:
        return text.strip().replace("-", "")
    return text


def _keep_clock(tags: dict[str, str], name: str, written: str, clock: str) -> None:
    """A time of day moves from a date to the tag meant for it. If that is taken, the date stays as it was."""
    time_tag, time = name.replace("Date", "Time"), TIME[clock]
    if time and name != "EventDate" and tags.get(time_tag, "") in (*UNKNOWN, time.standard):
        tags[time_tag] = time.standard
    else:
        tags[name] = written


def _from_fields(game: Game) -> dict[str, str | None]:
    declarer, contract = game.declarer, game.contract or (game.trump and game.trump.letter)
    nobody = "" if game.contract is PASSED_OUT else None
    return {
        "Board": game.board,
        "Dealer": game.dealer.letter if game.dealer else None,
        "Vulnerable": game.vulnerable and game.vulnerable.value,
        "Deal": None if "Deal" in game.unreadable else _deal(game),
        "Declarer": _caret(game.declarer_swapped) + declarer.letter if declarer else nobody,
        "Contract": contract and str(contract),
        "Result": _result(game, game.result) if game.result else nobody,
    }


def _deal(game: Game) -> str | None:
    if game.deal is None:
        return None
    return game.deal.written_from(game.dealer or Seat.NORTH)


def _result(game: Game, result: StatedTricks) -> str:
    sides = [(side, tricks) for side, tricks in (("NS", result.ns), ("EW", result.ew)) if tricks is not None]
    tricks = result.for_declarer(game.declarer, game.contract)
    # Both sides' tricks are needed where they do not make 13.
    partial = len(sides) == 2 and sum(count for _, count in sides) != 13
    if sides and is_continued(game.auction, game.play):
        # The Result counts the tricks so far, so what one side has not won is not the other's.
        tricks = result.so_far(game.declarer, game.play.whole_tricks if game.play else 0)
        partial = False
    if tricks is not None and 0 <= tricks <= 13 and not partial and not (sides and game.trump):
        return _caret(result.agreed) + str(tricks)
    if result.margin is not None:
        return f"{result.margin:+}" if result.margin else "="
    return _caret(result.agreed) + " ".join(f"{side} {count}" for side, count in sides)


def _caret(irregular: bool) -> str:
    """PBN's mark on a declarer who swapped with dummy, or on a result that differs from the play."""
    return "^" if irregular else ""
