"""Sends games to a command's output, in any format."""

from __future__ import annotations

from collections.abc import Iterable

from pbntools.checks.report import Report
from pbntools.cli.job import Job
from pbntools.cli.output import Output, open_output, remark, remark_on_name
from pbntools.export.convert import Conversion
from pbntools.export.targets import format_named_by
from pbntools.views.text import harmless


def write_games(reports: Iterable[Report], target: str | None, path: str | None, *, as_written: bool = False) -> None:
    """Write to -o in the format of --to, or else in the one that the file's name tells, or else as PBN."""
    if not (target or format_named_by(path)):
        remark_on_name(path, "PBN")
    with open_output(path) as out:
        _write(reports, target or format_named_by(path) or "pbn", out, as_written=as_written)


def write_pbn(reports: Iterable[Report], out: Output) -> None:
    """Write games in the export format. A game with errors is written as it was."""
    _write(reports, "pbn", out, as_written=False)


def _write(reports: Iterable[Report], target: str, out: Output, *, as_written: bool) -> None:
    Job.current().afterwords.pop(target, None)  # the name was right, even if --format has no such choice
    conversion = Conversion(reports, target, as_written=as_written)
    for block in conversion.blocks():
        out.write_bytes([block], conversion.encoding)
    if left_out := conversion.left_out.phrases():
        remark(harmless(f"Left out of the {conversion.target.title}: {'; '.join(left_out)}."))
