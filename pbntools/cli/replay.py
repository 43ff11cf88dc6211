"""pbn replay"""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from pbntools.cli.options import ascii_option, format_option, output_option, reads_games

if TYPE_CHECKING:
    from pbntools.cli.output import Output
    from pbntools.cli.reading import Reading


@click.command()
@reads_games
@click.option("--plain", is_flag=True, help="Print a transcript, trick by trick, instead of opening the table.")
@format_option("text", "json")
@ascii_option
@output_option
def command(reading: Reading, plain: bool, form: str, ascii_only: bool, output: str | None) -> None:
    """Step through a deal, call by call and card by card.

    \b
    Examples:
      pbn replay lesson.pbn --game 2 --plain
    """
    from pbntools.cli.output import open_output

    with open_output(output, ascii_only=ascii_only) as out:
        if form == "json":
            _write_json(reading, out)
        else:
            _write_transcripts(reading, out)


def _write_transcripts(reading: Reading, out: Output) -> None:
    from pbntools.checks.timeline import Timeline
    from pbntools.views.table.diagrams import coloured
    from pbntools.views.table.transcript import as_text

    for count, report in enumerate(reading.reports()):
        text = as_text(Timeline(report))
        out.write("\n\n" * bool(count) + (coloured(text) if out.colour else text))


def _write_json(reading: Reading, out: Output) -> None:
    import json

    from pbntools.checks.timeline import Timeline
    from pbntools.views.table.transcript import as_json

    # A game to a line, so that a file of any size streams.
    out.write('{"games": [')
    for count, report in enumerate(reading.reports()):
        out.write("," * bool(count) + "\n  " + json.dumps(as_json(Timeline(report))))
    out.write("\n]}\n")
