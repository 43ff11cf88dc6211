"""The keys that are worth a look in this game. They stand above the caption, where no screen is too small for them."""

from __future__ import annotations

from pbntools.analysis.errors import UnsolvableError
from pbntools.analysis.solver_input import open_hands
from pbntools.engine.words import counted
from pbntools.replay.lazy_games import LazyGames
from pbntools.timeline.moves import Timeline
from pbntools.views.screen.scene import Button


def offers(games: LazyGames, index: int, record: Timeline) -> list[Button]:
    """The keys that would show something for the game at `index`, the best first."""
    rows, tables = len(record.game.score_rows), len(games.same_board(index))
    labels = {}
    if rows or tables > 2:
        labels["t"] = counted(rows or tables, "result")
    if tables > 1:
        labels["o"] = "other table"
    if _is_solvable(record):
        labels["y"] = "play it yourself"
        labels["d"] = "solver"
    if record.moves and any(record.deal.hands):
        labels["z"] = "quiz"
    if len(games.read) > 1:
        labels["g"] = "games"
    return [Button(key, key, label) for key, label in labels.items()]


def _is_solvable(record: Timeline) -> bool:
    try:
        open_hands(record.deal)
    except UnsolvableError:
        return False
    return True
