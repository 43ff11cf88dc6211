"""pbn convert"""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from pbntools.cli.options import output_option, reads_games
from pbntools.formats.names import TARGETS, format_named_by

if TYPE_CHECKING:
    from collections.abc import Iterable

    from pbntools.checks.report import Report
    from pbntools.cli.output import Output
    from pbntools.cli.reading import Reading


@click.command()
@reads_games
@click.option(
    "--to",
    "form",
    type=click.Choice(TARGETS, case_sensitive=False),
    help="The format to write. Without it, the extension of the -o file tells.",
)
@output_option
def command(reading: Reading, form: str | None, output: str | None) -> None:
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
    from pbntools.cli.output import open_output

    form = form or format_named_by(output)
    if form is None:
        raise click.UsageError(f"Say which format to write, with --to {'|'.join(TARGETS)}.")
    with open_output(output) as out:
        write_games(reading.reports(), form, out)


def write_games(reports: Iterable[Report], form: str, out: Output) -> None:
    """Write games in a format, and say once what it could not hold."""
    from pbntools.cli.output import remark
    from pbntools.editing.converting import Conversion
    from pbntools.views.text import harmless

    conversion = Conversion(reports, form)
    for block in conversion.blocks():
        out.write_bytes([block], conversion.encoding)
    if conversion.left_out:
        remark(
            harmless(f"Left out of the {'links' if form == 'url' else form.upper()}: {'; '.join(conversion.left_out)}.")
        )
