"""Numbers boards afresh. A game keeps its dealer and vulnerability, because its auction and score rest on them."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from pbntools.checks.given_games import SomeGames, each_report
from pbntools.checks.report import Report
from pbntools.editing.duplicates import deal_key
from pbntools.editing.ledger import Ledger, open_ledger
from pbntools.editing.source_text import CannotChangeError, as_pbn, rewritten, with_marks
from pbntools.engine.misuse import WHOLE_NUMBER, require
from pbntools.records.game import Game

_SESSION_TAGS = ("Event", "Site", "Date", "Stage", "Deal")


def renumber(games: SomeGames, first: int = 1) -> Iterator[Game]:
    """The games, with their boards numbered from `first`. Every table that played a board gets the same number.

    A game with neither a board nor a deal, or too damaged to be changed, stays as it is.

    >>> [game.board for game in pbn.renumber(pbn.deal_boards([5, 9]), first=17)]
    ['17', '18']
    """
    require("first", first, WHOLE_NUMBER, "a whole number")
    if first < 1:
        raise ValueError(f"boards are numbered from 1, not {first}")
    return _each_renumbered(each_report(games), first)


def _each_renumbered(reports: Iterator[Report], first: int) -> Iterator[Game]:
    with open_ledger() as boards:
        for report in reports:
            game = report.game
            with suppress(CannotChangeError):
                game = renumbered(report, boards, first)
            yield game


def renumbered(report: Report, boards: Ledger, first: int) -> Game:
    """A game with its new board number. `boards` holds those numbered so far. Raises CannotChangeError."""
    game = report.game
    if game.board is None and game.deal is None:
        return game
    # Without its 52 cards, a board is known only by its label within one session of one file.
    identity = deal_key(game) or (game.source and game.source.path, *map(game.tag, _SESSION_TAGS), game.deal)
    label = str(first + boards.number(repr((game.board_number or game.board, identity))))
    if label == game.board:
        return game
    game = as_pbn(report)
    return rewritten(game, with_marks(game, report) | {"Board": label})
