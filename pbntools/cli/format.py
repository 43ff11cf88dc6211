"""pbn format"""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from pbntools.cli.options import output_option, reads_games
from pbntools.export.targets import extension_of

if TYPE_CHECKING:
    from pbntools.cli.inputs import CommandInputs
    from pbntools.cli.output import Output


@click.command()
@reads_games
@click.option("--write", is_flag=True, help="Replace each file with its formatted text.")
@click.option("--check", is_flag=True, help="Change nothing, and exit with 1 if a file would change.")
@click.option("--diff", is_flag=True, help="Like --check, and show what would change.")
@output_option
def command(reading: CommandInputs, write: bool, check: bool, diff: bool, output: str | None) -> None:
    """Write games in PBN's export format.

    Every comment, note, private tag and table is kept. What has a clear meaning is mended, and a
    Declarer, Contract or Result that can be derived is filled in. A game with errors stays as it was.

    \b
    Examples:
      pbn format old.pbn -o new.pbn
      pbn format results/ --write
      pbn format old.pbn --diff
    """
    from pbntools.cli.game_output import write_pbn
    from pbntools.cli.output import open_output, remark_on_name

    if write and (check or diff or output):
        raise click.UsageError("--write cannot be used with --check, --diff or -o.")
    if (write or check or diff) and (reading.pick.numbers or reading.pick.boards):
        raise click.UsageError("--write, --check and --diff take whole files: leave out --game and --board.")
    with open_output(output) as out:
        if write or check or diff:
            _each_file(reading, out, write=write, diff=diff)
        else:
            if extension_of(output) != "pbn":
                remark_on_name(output, "PBN")
            write_pbn(reading.reports(), out)


def _each_file(reading: CommandInputs, out: Output, *, write: bool, diff: bool) -> None:
    from pbntools.cli.output import remark
    from pbntools.engine.words import counted
    from pbntools.export.reformat import CannotRewriteError, FormattedFile
    from pbntools.views.text import harmless

    changed = unchanged = 0
    reading.inputs = [found.rereadable() for found in reading.inputs]
    for found, document in reading.documents():
        name = harmless(found.name)
        try:
            with FormattedFile(found, document, map(reading.check, reading.games_of(document))) as new:
                if not new.differs():
                    unchanged += 1
                    continue
                if write:
                    new.replace_file()
                elif diff:
                    out.write("".join(harmless(line) + "\n" for line in new.diff()))
        except CannotRewriteError as error:
            reading.has_errors = True
            remark(f"{name} is left as it is: {error}")
            continue
        except OSError as error:
            if not error.filename:  # the trouble is with the output, and not with this file
                raise
            reading.fail(error)
            continue
        changed += 1
        remark(f"{'Formatted' if write else 'Would format'} {name}")
    remark(f"{counted(changed, 'file')} {'changed' if write else 'would change'}, {unchanged:,} already formatted.")
    reading.has_errors |= changed > 0 and not write
