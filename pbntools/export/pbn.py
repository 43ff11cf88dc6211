"""Writes games as PBN in the export format."""

from __future__ import annotations

import io
import os
from collections.abc import Iterator
from typing import IO

from pbntools.checks.report import Report
from pbntools.export.complete import mended
from pbntools.export.convert import Conversion
from pbntools.export.targets import format_named_by
from pbntools.formats.atomic_file import atomic_file
from pbntools.formats.loader import SomeGames, each_game
from pbntools.formats.pbn.writer import PbnWriter


def export(report: Report, writer: PbnWriter) -> None:
    """Add a checked game to a file: mended if it is sound, and as it was if it has errors."""
    if report.has_errors:
        writer.copy(report.game)
    else:
        writer.write(mended(report))


def write_pbn(conversion: Conversion) -> Iterator[bytes]:
    """A PBN file in the export format, or nothing at all if there is no game."""
    with PbnWriter() as writer:
        for report in conversion.reports:
            source = report.game.source
            if conversion.as_written and source and source.format == "pbn":
                writer.copy(report.game)
            else:
                export(report, writer)
        conversion.encoding = writer.encoding
        if writer.games:
            yield from writer.blocks()


def dumps(games: SomeGames) -> str:
    """The text of a PBN file that holds these games, with CR LF line ends. See `dump`."""
    with _written(games) as writer:
        return "".join(writer.texts())


def dump(games: SomeGames, target: str | os.PathLike[str] | IO[bytes]) -> None:
    """Write games in PBN's export format, to a path or to a file opened for bytes.

    A path is replaced only once all is written. A game with errors is written as it was read.
    """
    if isinstance(target, str | os.PathLike) and format_named_by(os.fspath(target)) not in ("pbn", None):
        raise ValueError(f"dump writes only PBN: use convert for {os.fspath(target)}")
    if isinstance(target, io.TextIOBase):
        raise TypeError('dump chooses the encoding, so open the file with "wb", or write the text that dumps gives')
    with _written(games) as writer:
        if isinstance(target, str | os.PathLike):
            with atomic_file(target) as file:
                file.writelines(writer.blocks())
        else:
            target.writelines(writer.blocks())


def _written(games: SomeGames) -> PbnWriter:
    writer = PbnWriter()
    for game in each_game(games):
        export(Report(game), writer)
    return writer
