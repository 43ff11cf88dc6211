"""The results whose cards are recorded, which the results page can replay."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from pbntools.events.travellers import Board, Line

_TRICK = 4


class PlayOf(NamedTuple):
    """What a result's contract links to."""

    line: Line


def recorded_plays(boards: Iterable[Board]) -> list[PlayOf]:
    """Each result whose record has a trick or more."""
    return [PlayOf(line) for board in boards for line in board.lines if _has_cards(line)]


def _has_cards(line: Line) -> bool:
    # A row of a ScoreTable is one of many tables, and nothing tells at which the game's cards were played.
    if line.recorded.row is not None or line.game.play is None:
        return False
    return sum(card is not None for card in line.game.play.cards) >= _TRICK
