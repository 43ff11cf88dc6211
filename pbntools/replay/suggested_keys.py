"""The keys that are worth a look in this game. They stand above the story, where no screen is too small for them."""

from __future__ import annotations

from pbntools.analysis.errors import UnsolvableError
from pbntools.analysis.solver_input import open_hands
from pbntools.engine.words import counted
from pbntools.replay.lazy_games import Shelf
from pbntools.timeline.moves import Timeline
from pbntools.views.screen.scene import Button


def offers(shelf: Shelf, index: int, record: Timeline) -> list[Button]:
    rows, tables = len(record.game.score_rows), len(shelf.same_board(index))
    solvable = _is_solvable(record)
    labels = {
        "t": (rows or tables > 2) and counted(rows or tables, "result"),
        "o": tables > 1 and "other table",
        "y": solvable and "play it yourself",
        "d": solvable and "solver",
        "z": record.moves and any(record.deal.hands) and "quiz",
        "g": len(shelf.games) > 1 and "games",
    }
    return [Button(key, key, label) for key, label in labels.items() if isinstance(label, str)]


def _is_solvable(record: Timeline) -> bool:
    try:
        open_hands(record.deal)
    except UnsolvableError:
        return False
    return True
