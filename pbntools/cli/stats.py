"""pbn stats"""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

import click

from pbntools.cli.options import ascii_option, format_option, jobs_option, output_option, reads_games

if TYPE_CHECKING:
    from pbntools.cli.inputs import CommandInputs
    from pbntools.statistics.game_counts import GameCounts
    from pbntools.statistics.part_counts import PartCounts


@click.command()
@reads_games
@click.option("--player", metavar="NAME", help="Only one person's results: whole words of a name, or a pair's number.")
@jobs_option
@format_option("text", "json")
@ascii_option
@output_option
def command(
    reading: CommandInputs, player: str | None, jobs: int | None, form: str, ascii_only: bool, output: str | None
) -> None:
    """Sum up the games of any number of files: contracts, opening leads, points and shapes.

    Each row of a traveller counts as a result. A deal's hands count once, however often it was played,
    and stand beside the frequencies that fair dealing would give.

    \b
    Examples:
      pbn stats season/
      pbn stats season/ --player "Robin Wren"
      pbn stats match.pbn --format json
    """
    from pbntools.cli.output import open_output, remark
    from pbntools.editing.ledger import open_ledger
    from pbntools.statistics.game_counts import GameCounts
    from pbntools.statistics.summary import summary
    from pbntools.views.stats import stats_text
    from pbntools.views.text import harmless

    with open_output(output, ascii_only=ascii_only) as out, open_ledger() as deals:
        try:
            counts = GameCounts(deals, player)
        except ValueError as error:
            raise click.UsageError(harmless(str(error))) from None
        reading.jobs = jobs
        _count(reading, counts)
        if reading.found_nothing:
            return
        if player is not None and not counts.games:
            remark(harmless(f"pbn: nobody in the input is called {player!r}"))
            click.get_current_context().exit(2)
        if len(counts.personal.names) > 1:
            remark("More than one name matches, and all are counted. A fuller name picks fewer.")
        if form == "json":
            out.write_json(summary(counts))
        else:
            out.write(stats_text(summary(counts), ascii_only=out.ascii_only))


def _count(reading: CommandInputs, counts: GameCounts) -> None:
    from pbntools.checks.report import Report
    from pbntools.cli.parallel_inputs import spread_reports

    reading.passed_over = counts.learn_names
    for item in spread_reports(reading, partial(_count_share, counts.name)):
        if isinstance(item, Report):
            counts.add(item)
        else:
            counts.merge(item)


def _count_share(player: str | None, reading: CommandInputs) -> Iterator[PartCounts]:
    from pbntools.statistics.part_counts import PartCounts

    counts = PartCounts(player)
    reading.passed_over = counts.learn_names
    for report in reading.reports():
        counts.add(report)
    yield counts
