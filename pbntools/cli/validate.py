"""pbn validate"""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from pbntools.cli.options import ascii_option, format_option, output_option, reads_games

if TYPE_CHECKING:
    from pbntools.cli.reading import Reading


def _codes(ctx: click.Context, parameter: click.Parameter, lists: tuple[str, ...]) -> frozenset[str]:
    codes = [code for text in lists for code in text.replace(",", " ").split()]
    if not codes:
        return frozenset()
    from pbntools.cli.explain import rule_named

    return frozenset(rule_named(code).code for code in codes)


@click.command()
@reads_games
@click.option("--strict", is_flag=True, help="Make every departure from PBN's import format an error.")
@click.option("--export", is_flag=True, help="Add the rules of the export format to --strict.")
@click.option("--select", multiple=True, callback=_codes, metavar="CODES", help="Report only these codes.")
@click.option("--ignore", multiple=True, callback=_codes, metavar="CODES", help="Do not report these codes.")
@click.option("--all", "show_all", is_flag=True, help="Show every finding, however often its kind repeats.")
@click.option("--statistics", is_flag=True, help="Only count the findings of each kind.")
@format_option("text", "concise", "json", "github")
@ascii_option
@output_option
def command(
    reading: Reading,
    strict: bool,
    export: bool,
    select: frozenset[str],
    ignore: frozenset[str],
    show_all: bool,
    statistics: bool,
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
    from pbntools.checks.validation import Validation
    from pbntools.cli.output import open_output
    from pbntools.records.findings import Standard
    from pbntools.views.validation import renderer

    standard = Standard.of(strict=strict, export=export)
    with open_output(output, ascii_only=ascii_only) as out:
        view = renderer(form, out.write, show_all=show_all, statistics=statistics)
        for _, document in reading.documents():
            validation = Validation(document, standard, reading.format, reading.pick)
            view.start_file(document.path)
            for findings in validation.batches():
                reading.advance(document)
                for finding in findings:
                    if finding.code not in ignore and (not select or finding.code in select):
                        view.add(finding)
            view.end_file(document.encoding, validation.games)
            reading.games_read += validation.games
        view.finish()
        reading.has_errors = view.errors > 0
