"""Puts an event together from checked games: the one way in which files become sessions, boards and contestants."""

from __future__ import annotations

from collections.abc import Iterable

from pbntools.checks.report import Report
from pbntools.events.gather.boards import Event, make_boards
from pbntools.events.gather.contestants import identify
from pbntools.events.gather.counterparts import find_counterparts
from pbntools.events.gather.hands import deal_boards, sort_games
from pbntools.events.gather.lines import read_event
from pbntools.events.gather.rolls import hand_out_rolls
from pbntools.events.gather.sessions import find_sessions


def assemble(reports: Iterable[Report], sessions: str | None = None, *, join: bool = True) -> Event:
    """Make an event of results, hand records and lists of names, in any order and however they are split.

    `sessions` is `one`, `files` or `dates`, to say what a session is. Without `join`, every game counts as a result.
    """
    event = read_event(reports)
    lists = []
    if join:
        lists = sort_games(event)
    else:
        event.games = event.read[:]
    find_sessions(event, sessions)
    make_boards(event)
    deal_boards(event)
    hand_out_rolls(event, lists)
    identify(event)
    find_counterparts(event)
    return event
