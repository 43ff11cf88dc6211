"""Puts an event together from checked games: the one way in which files become sessions, boards and contestants."""

from __future__ import annotations

from collections.abc import Iterable

from pbntools.checks.report import Report
from pbntools.events.event import Event
from pbntools.events.gather.boards import make_boards
from pbntools.events.gather.contestants import identify
from pbntools.events.gather.counterparts import find_counterparts
from pbntools.events.gather.hands import deal_boards, sort_games
from pbntools.events.gather.lines import read_event
from pbntools.events.gather.rolls import hand_out_rolls
from pbntools.events.gather.sessions import find_sessions
from pbntools.records.game import Game


def assemble(reports: Iterable[Report], sessions: str | None = None, *, join: bool = True) -> Event:
    """Make an event of results, hand records and lists of names, in any order and however they are split.

    `sessions` is `one`, `files` or `dates`, to say what a session is. Without `join`, a hand record counts as a result.
    """
    event = read_event(reports)
    lists = []
    if join:
        lists = sort_games(event)
    else:
        event.games = [lines for lines in event.read if not _is_list_of_names(lines[0].game)]
    find_sessions(event, sessions)
    make_boards(event)
    deal_boards(event)
    hand_out_rolls(event, lists)
    identify(event)
    find_counterparts(event)
    return event


def _is_list_of_names(game: Game) -> bool:
    return game.source is not None and game.source.format == "roster"
