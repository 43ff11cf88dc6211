"""Sends games to a command's output as PBN."""

from __future__ import annotations

from collections.abc import Iterable

from pbntools.checks.report import Report
from pbntools.cli.output import Output, remark
from pbntools.editing.exporting import export
from pbntools.formats.pbn.writer import PbnWriter


def write_pbn(reports: Iterable[Report], out: Output) -> None:
    """Write games in the export format. A game with errors is written as it was."""
    with PbnWriter() as writer:
        for report in reports:
            source = report.game.source
            if source is not None and source.lossy:
                remark(f"Game {report.game.number} could not be read, and is left out.")
            else:
                export(report, writer)
        if writer.games:
            out.write_bytes(writer.blocks(), writer.encoding)
