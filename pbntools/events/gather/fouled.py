"""Finds the boards that were fouled."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable

from pbntools.events.contestant import Contestant
from pbntools.events.event import Event
from pbntools.events.gather.boards import number_of
from pbntools.events.travellers import Board


def find_fouled(event: Event) -> None:
    """Mark the fouled boards: those that different people played in different forms, in one section of one session.

    If anyone played two of the forms, they are two boards that happen to share a number.
    """
    forms: dict[Hashable, list[Board]] = {}
    for board in event.boards:
        if board.label:
            game = board.lines[0].game
            occasion = (board.session, number_of(board), game.tag("Section"), game.tag("Stage"))
            forms.setdefault(occasion, []).append(board)
    for groups in forms.values():
        if len(groups) < 2:
            continue
        plays = Counter(contestant for group in groups for contestant in contestants_on(group))
        if max(plays.values(), default=1) == 1:
            for group in groups:
                group.groups = groups
            event.warnings.append(
                f"board {groups[0].label} was played in {len(groups)} different forms, so each group is scored apart"
            )


def contestants_on(board: Board) -> set[Contestant]:
    """Everyone who played a board, in either direction."""
    return {player for line in board.lines for player in line.ns.contestants + line.ew.contestants}
