"""pbn validate"""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from pbntools.cli.options import ascii_option, format_option, jobs_option, output_option, reads_event

if TYPE_CHECKING:
    from pbntools.cli.inputs import CommandInputs


def _codes(ctx: click.Context, parameter: click.Parameter, lists: tuple[str, ...]) -> frozenset[str]:
    codes = [code for text in lists for code in text.replace(",", " ").split()]
    if not codes:
        return frozenset()
    from pbntools.cli.explain import rule_named

    return frozenset(rule_named(code).code for code in codes)


@click.command()
@reads_event
@click.option("--strict", is_flag=True, help="Make every departure from PBN's import format an error.")
@click.option("--export", is_flag=True, help="Add the rules of the export format to --strict.")
@click.option("--select", multiple=True, callback=_codes, metavar="CODES", help="Report only these codes.")
@click.option("--ignore", multiple=True, callback=_codes, metavar="CODES", help="Do not report these codes.")
@click.option("--all", "show_all", is_flag=True, help="Show every finding, however often its kind repeats.")
@click.option("--statistics", is_flag=True, help="Only count the findings of each kind.")
@jobs_option
@format_option("text", "concise", "json", "github")
@ascii_option
@output_option
def command(
    reading: CommandInputs,
    strict: bool,
    export: bool,
    select: frozenset[str],
    ignore: frozenset[str],
    show_all: bool,
    statistics: bool,
    jobs: int | None,
    form: str,
    ascii_only: bool,
    output: str | None,
) -> None:
    """Check each deal, call and card, and each record against itself.

    INPUT is a file, a folder, a .gz, a .zip, or - for standard input. The exit code is 1 if there
    are errors. `pbn explain` lists the codes.

    \b
    Examples:
      pbn validate evening.pbn
      pbn validate results/ --statistics
      pbn validate match.pbn --strict --ignore long-line,character-set
    """
    from pbntools.cli.output import open_output
    from pbntools.cli.validated_files import validated_files
    from pbntools.records.findings import Severity, Standard
    from pbntools.views.validation import renderer

    def wanted(code: str) -> bool:
        return code not in ignore and (not select or code in select)

    with open_output(output, ascii_only=ascii_only) as out:
        view = renderer(form, out.write, show_all=show_all, statistics=statistics)
        reading.jobs = jobs
        for path, parts in validated_files(reading, Standard.of(strict=strict, export=export), view.only_counted):
            view.start_file(path)
            before = reading.games_read
            for part in parts:
                reading.games_read += part.games
                for finding in part.findings:
                    if wanted(finding.code):
                        reading.has_errors |= finding.severity is Severity.ERROR
                        view.add(finding)
                for sort in part.unplaced:
                    view.count(sort)
            view.end_file(part.encoding, reading.games_read - before)
        view.finish()
        reading.has_errors = view.errors > 0
