"""pbn convert"""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from pbntools.cli.options import jobs_option, output_option, reads_games, target_option
from pbntools.export.targets import TARGETS, format_named_by

if TYPE_CHECKING:
    from pbntools.cli.inputs import CommandInputs


@click.command()
@reads_games
@target_option("the -o file's")
@jobs_option
@output_option
def command(reading: CommandInputs, target: str | None, jobs: int | None, output: str | None) -> None:
    """Convert between PBN, LIN, JSON, CSV and Handviewer links.

    JSON and JSON Lines hold everything, and convert back without loss. CSV has a row for each
    result. Where the target cannot hold something, one remark says what was left out.

    \b
    Examples:
      pbn convert match.lin --to pbn
      pbn convert deals.pbn -o upload.lin
      pbn convert season/ -o results.csv
      pbn convert match.lin --board 3 --to url
    """
    from pbntools.cli.game_output import write_inputs

    target = target or format_named_by(output)
    if not target:
        raise click.UsageError(f"Say which format to write, with --to {'|'.join(TARGETS)}.")
    reading.jobs = jobs
    write_inputs(reading, target, output)
