"""Picks the games that meet every one of some criteria."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TypedDict, Unpack

from pbntools.checks.given_games import SomeGames, each_given, game_of, report_of
from pbntools.checks.report import Report
from pbntools.checks.sittings import Sitting, sittings
from pbntools.dealing.limits import Limits
from pbntools.editing.selection_syntax import (
    AuctionStart,
    parse_contracts,
    parse_ranges,
)
from pbntools.engine.hand import Hand
from pbntools.engine.misuse import require
from pbntools.engine.seats import SEATS, Seat
from pbntools.engine.typed_in import read_seats
from pbntools.formats.pbn.values.single import parse_vulnerability
from pbntools.records.game import Game
from pbntools.records.people import Player, folded

_GameTest = Callable[[Report], bool]
_TableTest = Callable[[Report, Sitting], bool]


class Criteria(TypedDict, total=False):
    """What `select` can ask of a game, each written as that option of `pbn select`. None asks for nothing."""

    board_range: str | None
    event: str | None
    tag: str | Iterable[str] | None
    dealer: str | None
    vulnerable: str | None
    auction: str | None
    north: str | None
    east: str | None
    south: str | None
    west: str | None
    any_hand: str | None
    declarer_hand: str | None
    player: str | None
    contract: str | None
    declarer: str | None
    made: bool | None
    errors: bool | None
    invert: bool


def select(games: SomeGames, **criteria: Unpack[Criteria]) -> Iterator[Game]:
    """The games that meet every criterion. Each is written as the option of `pbn select` with that name.

    What a record does not state meets no criterion. Raises ValueError for a criterion that cannot be read.

    >>> [game.board for game in pbn.select(pbn.deal_boards(8), dealer="S")]
    ['3', '7']
    """
    selection = Selection(criteria)
    return (game_of(given) for given in each_given(games) if selection.wants(report_of(given)))


class Selection:
    """Some criteria, read and ready to test games with.

    Where a game has a ScoreTable, one and the same row must meet all that is asked of a result.
    """

    def __init__(self, criteria: Criteria) -> None:
        if unknown := sorted(criteria.keys() - Criteria.__optional_keys__):
            raise TypeError(f"{unknown[0]!r} is not a criterion: use {', '.join(Criteria.__annotations__)}")
        for key, value in criteria.items():
            if key not in ("tag", "made", "errors", "invert") and not isinstance(value, str | None):
                raise TypeError(f"{key} is text, written as for `pbn select`, not {value!r}")
        for key in ("made", "errors", "invert"):
            if criteria.get(key) not in (True, False, None):
                raise TypeError(f"{key} must be True or False, not {criteria.get(key)!r}")
        self._game_tests = [*_board_tests(criteria), *_hand_tests(criteria)]
        self._table_tests = list(_table_tests(criteria))
        self._player = None if (name := criteria.get("player")) is None else Player(name)
        self._invert = bool(criteria.get("invert"))
        self._errors = criteria.get("errors")

    def learn_names(self, game: Game) -> None:
        """Learn the pairs' names from a game, which need not be one to choose from."""
        if self._player:
            self._player.meet(game)

    def wants(self, report: Report) -> bool:
        """Whether a game is selected. `invert` turns round every criterion but `errors`."""
        self.learn_names(report.game)
        if self._errors is not None and report.has_errors != self._errors:
            return False
        matches = all(test(report) for test in self._game_tests) and self._any_table(report)
        return not matches if self._invert else matches

    def _any_table(self, report: Report) -> bool:
        if not self._table_tests and not self._player:
            return True
        tables = sittings(report)
        if report.game.score_rows:
            # Beside its traveller, a game may record one table's own auction and play.
            tables = [*tables, Sitting(report.outcome)]
        if self._player:
            places = self._player.places(report.game)
            tables = [table for table in tables if table.row in places]
        return any(all(test(report, table) for test in self._table_tests) for table in tables)


def _board_tests(criteria: Criteria) -> Iterator[_GameTest]:
    if (text := criteria.get("board_range")) is not None:
        ranges = parse_ranges(text)
        yield lambda report: any((report.game.board_number or 0) in numbers for numbers in ranges)
    if (text := criteria.get("event")) is not None:
        yield partial(_has_tag, "event", folded(text))
    tags = criteria.get("tag") or ()
    require("tag", tags, Iterable, "a str, or several")
    for tag in [tags] if isinstance(tags, str) else tags:
        require("each tag", tag, str, "a str, as in Room=Open")
        name, _, value = tag.partition("=")
        if not name.strip().isidentifier():
            raise ValueError(f"{tag!r} does not name a tag: write it as in Room=Open")
        yield partial(_has_tag, name.strip().lower(), folded(value.strip()))
    if (text := criteria.get("dealer")) is not None:
        dealers = read_seats(text)
        yield lambda report: report.dealer in dealers
    if (text := criteria.get("vulnerable")) is not None:
        vulnerabilities = set(map(parse_vulnerability, text.split(",")))
        yield lambda report: report.vulnerable in vulnerabilities
    if (text := criteria.get("auction")) is not None:
        opening = AuctionStart(text)
        yield lambda report: report.auction is not None and opening.begins([call for _, call in report.auction.calls])


def _has_tag(name: str, part: str, report: Report) -> bool:
    """A number must stand whole, so that round 1 is not found in round 12."""
    game = report.game
    for value in (folded(game.tag(each) or "") for each in game.tags if each.lower() == name):
        at = value.find(part) if value else -1
        while at >= 0:
            end = at + len(part)
            if not part or not (_inside_number(value, at) or _inside_number(value, end)):
                return True
            at = value.find(part, at + 1)
    return False


def _inside_number(text: str, at: int) -> bool:
    return 0 < at < len(text) and text[at - 1 : at + 1].isdigit()


def _hand_tests(criteria: Criteria) -> Iterator[_GameTest]:
    texts = (criteria.get("north"), criteria.get("east"), criteria.get("south"), criteria.get("west"))
    for seat, text in zip(SEATS, texts, strict=True):
        if text is not None:
            yield partial(_any_holds, Limits.parse(text), [seat])
    if (text := criteria.get("any_hand")) is not None:
        yield partial(_any_holds, Limits.parse(text), SEATS)


def _any_holds(limits: Limits, seats: Iterable[Seat], report: Report) -> bool:
    return any(_hand(report.game, seat) in limits for seat in seats)


def _hand(game: Game, seat: Seat | None) -> Hand | None:
    return game.deal.completed()[seat] if game.deal and seat is not None else None


def _table_tests(criteria: Criteria) -> Iterator[_TableTest]:
    if (text := criteria.get("contract")) is not None:
        contracts = parse_contracts(text)
        yield lambda _, table: table.outcome.contract in contracts
    if (text := criteria.get("declarer")) is not None:
        declarers = read_seats(text)
        yield lambda _, table: table.outcome.declarer in declarers
    if (made := criteria.get("made")) is not None:
        yield lambda _, table: table.made == made
    if (text := criteria.get("declarer_hand")) is not None:
        limits = Limits.parse(text)
        yield lambda report, table: _hand(report.game, table.outcome.declarer) in limits
