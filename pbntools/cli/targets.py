"""Where `select` and `deal` send their games: to PBN as they were written, or to another format."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

import click

from pbntools.cli.options import F
from pbntools.formats.names import TARGETS, format_named_by

if TYPE_CHECKING:
    from pbntools.checks.report import Report


def target_option(command: F) -> F:
    """--to, as `target`."""
    return click.option(
        "--to",
        "target",
        type=click.Choice(TARGETS, case_sensitive=False),
        help="The format to write.  [default: the -o file's, or else pbn]",
    )(command)


def write_as(reports: Iterable[Report], target: str | None, path: str | None) -> None:
    from pbntools.cli.output import open_output
    from pbntools.editing.exporting import export
    from pbntools.formats.pbn.writer import PbnWriter

    target = target or format_named_by(path) or "pbn"
    with open_output(path) as out:
        if target != "pbn":
            from pbntools.cli.convert import write_games

            write_games(reports, target, out)
            return
        with PbnWriter() as writer:
            for report in reports:
                source = report.game.source
                if source is not None and source.format == "pbn":
                    writer.copy(report.game)
                else:
                    export(report, writer)
            out.write_bytes(writer.blocks(), writer.encoding)
