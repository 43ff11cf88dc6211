"""pbn score"""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from pbntools.cli.options import ascii_option, format_option, output_option, reads_games

if TYPE_CHECKING:
    from pbntools.cli.reading import Reading


@click.command()
@reads_games
@click.option("--method", type=click.Choice(["contract"]), default="contract", help="How to score.")
@click.option("--trust", type=click.Choice(["tags", "cards"]), help="What to believe where a game contradicts itself.")
@format_option("table", "json")
@ascii_option
@output_option
def command(reading: Reading, method: str, trust: str | None, form: str, ascii_only: bool, output: str | None) -> None:
    """Score each result.

    \b
    Examples:
      pbn score evening.pbn --method contract
    """
    from pbntools.checks.outcome import Trust
    from pbntools.cli.output import open_output
    from pbntools.views.scores.contracts import as_data, as_lines

    results = (result for report in reading.reports(Trust(trust) if trust else None) for result in report.results)
    with open_output(output, ascii_only=ascii_only) as out:
        if form == "json":
            out.write_json({"method": method, "results": list(map(as_data, results))})
        else:
            for line in as_lines(results):
                out.write(line)
