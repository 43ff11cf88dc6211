"""The match that `pbn play` is asked for, and `--auto`, which plays it with no screen."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import click

from pbntools.checks.report import Report
from pbntools.cli.game_output import write_games
from pbntools.cli.inputs import CommandInputs
from pbntools.cli.output import MOST_REMARKS, remark
from pbntools.cli.progress import Progress
from pbntools.engine.seats import Seat, Side
from pbntools.engine.words import counted
from pbntools.match.computer_table import play_match
from pbntools.match.match import ComputerMatch
from pbntools.match.set_boards import BoardSet, board_set
from pbntools.match.terms import Terms, plain_seed
from pbntools.scoring.rubber import Form
from pbntools.views.game.labels import board_of


class MatchOptions(NamedTuple):
    """The command line's options. None is one that was not given."""

    reading: CommandInputs | None
    scoring: str | None
    seat: Seat | None
    seed: str | None
    keep_auction: bool
    output: str | None

    def new_match(self, seat: Seat | None, boards: BoardSet | None) -> ComputerMatch:
        """A match with the user in this seat, on these boards or on fresh deals."""
        form = Form(self.scoring) if self.scoring else None
        if boards:
            return ComputerMatch(Terms(form=form, seat=seat, boards=boards.fingerprint), boards.boards)
        return ComputerMatch(Terms(form=form or Form.CHICAGO, seat=seat, seed=plain_seed(self.seed)))

    def read_boards(self, *, every_table: bool = False) -> BoardSet | None:
        """The input's boards, with a word on those that cannot be played. If there are none, the command ends."""
        if self.reading is None:
            return None
        found = board_set(self.reading.reports(), keep_auction=self.keep_auction, every_table=every_table)
        for game, reason in found.unplayable[:MOST_REMARKS]:
            remark(f"{board_of(game)} is not played: {reason}.")
        if len(found.unplayable) > MOST_REMARKS:
            remark(f"In all, {counted(len(found.unplayable), 'game')} cannot be played.")
        if not found.boards:
            self.reading.finish()
            if self.reading.exit_code < 2:
                remark("pbn: the input has no deal that gives all four hands, so there is nothing to play")
            click.get_current_context().exit(self.reading.exit_code or 2)
        if self.keep_auction and (unbid := sum(board.game.contract is None for board in found.boards)):
            remark(f"No contract is recorded for {counted(unbid, 'board')}, so there the bidding comes first.")
        return found


def write_computer_match(options: MatchOptions, *, use_solver: bool) -> None:
    """Write the games of four computer players, and then tell the totals."""
    if options.seat:
        remark("--seat makes no difference with --auto, which seats four computer players.")
    totals: list[str] = []

    def games() -> Iterator[Report]:
        # Each room of a team match has its own contract.
        match = options.new_match(None, options.read_boards(every_table=options.keep_auction))
        progress = Progress("Playing")
        try:
            for report in play_match(match, use_solver=use_solver):
                progress.update(len(match.played), len(match.boards) or None)
                yield report
        finally:
            progress.hide()
        totals.append(f"{counted(len(match.played), 'deal')} played:")
        totals.append(", ".join(f"{side} {match.total(side)}" for side in Side) + ".")

    write_games(games(), None, options.output)
    remark(" ".join(totals))
