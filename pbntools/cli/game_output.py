"""Sends games to a command's output, in any format."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from pbntools.checks.report import Report
from pbntools.cli.command_run import CommandRun
from pbntools.cli.output import Output, open_output, remark, remark_on_name
from pbntools.export.convert import Conversion, ReadyPiece
from pbntools.export.targets import format_named_by
from pbntools.formats.left_out import LeftOut
from pbntools.views.text import harmless

if TYPE_CHECKING:
    from pbntools.cli.inputs import CommandInputs


def write_games(reports: Iterable[Report], target: str | None, path: str | None, *, as_written: bool = False) -> None:
    """Write to -o in the format of --to, or else in the one that the file's name tells, or else as PBN."""
    if not (target or format_named_by(path)):
        remark_on_name(path, "PBN")
    with open_output(path) as out:
        target = target or format_named_by(path) or "pbn"
        _write(Conversion(reports, target, as_written=as_written), target, out)


def write_inputs(reading: CommandInputs, target: str, path: str | None) -> None:
    """Write all of a command's games to -o in a format, on several cores where there are many files."""
    from pbntools.cli.parallel_inputs import spread_reports

    def fits(ready: ReadyPiece | LeftOut) -> bool:
        return conversion.fits(ready)

    with open_output(path) as out:
        conversion = Conversion(spread_reports(reading, partial(_made_ready, target), fits), target)
        _write(conversion, target, out)


def _made_ready(target: str, reading: CommandInputs) -> Iterator[ReadyPiece | LeftOut]:
    return Conversion(reading.reports(), target).made_ready()


def write_pbn(reports: Iterable[Report], out: Output) -> None:
    """Write games in the export format. A game with errors is written as it was."""
    _write(Conversion(reports, "pbn"), "pbn", out)


def _write(conversion: Conversion, target: str, out: Output) -> None:
    CommandRun.current().afterwords.pop(target, None)  # the name was right, even if --format has no such choice
    for block in conversion.blocks():
        out.write_bytes([block], conversion.encoding)
    if left_out := conversion.left_out.phrases():
        remark(harmless(f"Left out of the {conversion.target.title}: {'; '.join(left_out)}."))
