"""Writes games as PBN in the export format."""

from __future__ import annotations

from collections.abc import Iterator

from pbntools.checks.given_games import SomeGames, each_report
from pbntools.checks.report import Report
from pbntools.export.complete import mended
from pbntools.export.convert import Conversion
from pbntools.export.destination import Destination, path_of, sparing_source, write_blocks
from pbntools.export.targets import format_named_by
from pbntools.formats.pbn.writer import PbnWriter, RunWriter, WrittenRun


def export(report: Report, writer: PbnWriter) -> None:
    """Add a checked game to a file: mended if it is sound, and as it was if it has errors."""
    if report.has_errors:
        writer.copy(report.game)
    else:
        writer.write(mended(report))


def write_pbn(conversion: Conversion) -> Iterator[bytes]:
    """A PBN file in the export format, or nothing at all if there is no game."""
    with PbnWriter() as writer:
        conversion.takes_piece = writer.takes
        _add_games(conversion, writer)
        conversion.encoding = writer.encoding
        if writer.games:
            yield from writer.blocks()


def pbn_pieces(conversion: Conversion) -> list[WrittenRun]:
    """The games as one run, since each may inherit from those before it."""
    with RunWriter() as writer:
        _add_games(conversion, writer)
        return writer.runs()


def _add_games(conversion: Conversion, writer: PbnWriter) -> None:
    for item in conversion.each(lambda report: report):
        if isinstance(item, WrittenRun):
            writer.add_run(item)
        elif conversion.as_written and item.game.source and item.game.source.format == "pbn":
            writer.copy(item.game)
        else:
            export(item, writer)


def dumps(games: SomeGames) -> str:
    """The text of a PBN file in the export format that holds these games, with CR LF line ends.

    A game with errors is written as it was read.

    >>> '[Board "7"]' in pbn.dumps(pbn.Game(board="7"))
    True
    """
    with _written(each_report(games)) as writer:
        return "".join(writer.texts())


def dump(games: SomeGames, target: Destination) -> None:
    """Write games in PBN's export format, to a path or to a file opened for bytes.

    A path is replaced only once all is written. A game with errors is written as it was read.

    >>> pbn.dump(pbn.deal_boards(24), "tuesday.pbn")
    """
    reports, path = each_report(games), path_of(target)
    if format_named_by(path) not in ("pbn", None):
        raise ValueError(f"dump writes only PBN: use convert for {path}")
    with _written(sparing_source(reports, path)) as writer:
        write_blocks(writer.blocks(), target)


def _written(reports: Iterator[Report]) -> PbnWriter:
    writer = PbnWriter()
    for report in reports:
        export(report, writer)
    return writer
