"""Finds the boards of `pbn replay --player`, and reviews them where there is no table to do it at."""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from operator import call

import click

from pbntools.analysis.solver import cores, solver_available
from pbntools.cli.inputs import CommandInputs
from pbntools.cli.output import remark
from pbntools.cli.progress import Progress
from pbntools.engine.seats import Seat
from pbntools.review.player_review import NoBoardsError, PlayerReview, boards_of
from pbntools.views.text import harmless


def review_of(reading: CommandInputs, player: str, seat: Seat | None) -> PlayerReview | None:
    """The player's boards, with the work on them still to do. None if there was no game to read."""
    try:
        boards = boards_of(player, reading.reports(), seat)
    except NoBoardsError as error:
        if reading.games_read:
            remark(harmless(f"pbn: {error}"))
            click.get_current_context().exit(2)
        return None
    Progress.hide_any()
    return PlayerReview(boards, with_solver=solver_available())


def completed(review: PlayerReview) -> PlayerReview:
    """The review with all its work done, on all cores."""
    progress, pool = Progress("Judging"), ThreadPoolExecutor(cores())
    try:
        while tasks := list(review.tasks()):
            for done, keep in enumerate(pool.map(call, tasks), 1):
                keep()
                progress.update(done, len(tasks))
    finally:
        progress.hide()
        pool.shutdown(cancel_futures=True)
    return review
