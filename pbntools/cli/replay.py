"""pbn replay"""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from pbntools.cli.options import ascii_option, format_option, output_option, reads_games

if TYPE_CHECKING:
    from pbntools.cli.inputs import CommandInputs
    from pbntools.cli.output import Output


@click.command()
@reads_games
@click.option("--plain", is_flag=True, help="Print a transcript, trick by trick, instead of opening the table.")
@click.option("--double-dummy", is_flag=True, help="Add the solver's figures to the web page.")
@format_option("text", "json", "html")
@ascii_option
@output_option
def command(
    reading: CommandInputs, plain: bool, double_dummy: bool, form: str, ascii_only: bool, output: str | None
) -> None:
    """Step through a deal, call by call and card by card.

    On a terminal this opens the table: the arrow keys move, ? lists every key, and q quits. --game and
    --board choose where to start. With --plain, or in a pipe, it prints a transcript instead. An -o file
    that ends in .html gets a web page to step through, which needs no other file.

    \b
    Examples:
      pbn replay lesson.pbn
      pbn replay match.lin --board 7
      pbn replay lesson.pbn --game 2 --plain
      pbn replay lesson.pbn -o lesson.html
    """
    from pbntools.cli.output import open_output

    if double_dummy and form != "html":
        raise click.UsageError("--double-dummy is for --format html. At the table, press d.")
    with open_output(output, ascii_only=ascii_only) as out:
        if form == "html":
            from pbntools.cli.replay_page import write_page

            write_page(reading, out, double_dummy=double_dummy)
        elif form == "json":
            _write_json(reading, out)
        elif plain or not out.is_interactive:
            _write_transcripts(reading, out)
        else:
            from pbntools.cli.table import open_table

            open_table(reading, out)


def _write_transcripts(reading: CommandInputs, out: Output) -> None:
    from pbntools.timeline.moves import Timeline
    from pbntools.views.game.diagrams import coloured
    from pbntools.views.game.transcript import as_text

    for count, report in enumerate(reading.reports()):
        text = as_text(Timeline(report))
        if count:
            out.write("\n\n")
        out.write(coloured(text) if out.colour else text)


def _write_json(reading: CommandInputs, out: Output) -> None:
    import json

    from pbntools.timeline.moves import Timeline
    from pbntools.views.game.transcript import as_json

    # A game to a line, so that a file of any size streams.
    out.write('{"games": [')
    for count, report in enumerate(reading.reports()):
        if count:
            out.write(",")
        out.write("\n  " + json.dumps(as_json(Timeline(report))))
    out.write("\n]}\n")
