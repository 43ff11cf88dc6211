"""Tells a game, or a deal, that has come before."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from pbntools.checks.given_games import SomeGames, each_report
from pbntools.checks.report import Report
from pbntools.editing.ledger import open_ledger
from pbntools.export.complete import mended
from pbntools.formats.pbn.write.tags import export_tags
from pbntools.records.game import Game
from pbntools.records.source import GAME_END, GAME_START
from pbntools.records.tables import unquote
from pbntools.records.values import UNKNOWN


def unique(games: SomeGames, *, deals: bool = False) -> Iterator[Game]:
    """The games, without those that say just what an earlier one said, however they spell it.

    With `deals`, only the first game of each deal is kept, whatever happened at the table.

    >>> games = list(pbn.deal_boards(3))
    >>> len(list(pbn.unique(games + games)))
    3
    """
    return (report.game for report in first_sightings(each_report(games), deals=deals))


def first_sightings(reports: Iterable[Report], *, deals: bool) -> Iterator[Report]:
    """The reports whose game has not come before or, with `deals`, whose 52 cards have not."""
    with open_ledger() as seen:
        for report in reports:
            if seen.is_new((deal_key(report.game) if deals else None) or _game_key(report)):
                yield report


def deal_key(game: Game) -> str | None:
    """The same text for the same 52 cards in the same seats; None unless they are all known."""
    deal = game.deal and game.deal.completed()
    if deal is None or not deal.is_complete or "Deal" in game.unreadable:
        return None
    return " ".join([str(hand.bits) for _, hand in deal.known()])


def _game_key(report: Report) -> str:
    source = report.game.source
    game = report.game if report.has_errors else mended(report)
    tags = sorted((name, text) for name, text in export_tags(game).items() if text.strip() not in UNKNOWN)
    if report.has_errors and source is not None:
        # What could not be read may be all that sets two games apart.
        return repr((tags, [line for line in source.text.split("\n") if line.strip() and line[0] != "%"]))
    tables = sorted((name, [list(map(unquote, row)) for row in table.elements]) for name, table in game.tables.items())
    # The % lines around a game are its file's header.
    comments = [each for each in game.comments if each.style != "%" or each.place not in (GAME_START, GAME_END)]
    return repr((tags, game.auction, game.play, tables, comments))
