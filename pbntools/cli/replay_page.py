"""Writes the web page of `pbn replay`."""

from __future__ import annotations

from collections.abc import Sequence

from pbntools.analysis.errors import UnsolvableError
from pbntools.analysis.optimum import optimums
from pbntools.analysis.solver import require_solver
from pbntools.analysis.step_figures import StepFigures, step_figures
from pbntools.cli.inputs import CommandInputs
from pbntools.cli.output import Output, remark
from pbntools.cli.progress import Progress
from pbntools.timeline.moves import Timeline
from pbntools.views.game.labels import board_of
from pbntools.views.replay_page.page import replay_page
from pbntools.views.replay_page.page_game import is_blank

_MANY_GAMES = 300


def write_page(reading: CommandInputs, out: Output, *, double_dummy: bool) -> None:
    """Write every picked game that has anything to show as one page."""
    if double_dummy:
        require_solver()
    timelines = [timeline for timeline in map(Timeline, reading.reports()) if not is_blank(timeline)]
    if reading.found_nothing:
        return
    if len(timelines) > _MANY_GAMES:
        remark(f"A page of {len(timelines):,} games may be slow on a phone. --board and --game pick fewer.")
    pieces = replay_page(timelines, _solved(timelines) if double_dummy else {})
    encoding = "ascii" if out.ascii_only else "utf-8"
    out.write_bytes(piece.encode(encoding, "xmlcharrefreplace") for piece in pieces)


def _solved(timelines: Sequence[Timeline]) -> dict[Timeline, StepFigures]:
    dealt = [timeline for timeline in timelines if any(timeline.deal.hands)]
    progress, figures = Progress("Solving"), {}
    unsolved: dict[str, list[str]] = {}
    for done, (timeline, (_, optimum)) in enumerate(zip(dealt, optimums(each.report for each in dealt)), 1):
        try:
            figures[timeline] = step_figures(timeline, optimum)
        except UnsolvableError as error:
            unsolved.setdefault(str(error), []).append(board_of(timeline.game))
        progress.update(done, len(dealt))
    progress.hide()
    for reason, (first, *others) in unsolved.items():
        more = f" and {len(others):,} more" if others else ""
        remark(f"No figures for {first}{more}: {reason}.")
    return figures
