"""Writes checked games in any of the formats."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from typing import IO

from pbntools.checks.report import Report
from pbntools.export.lin import as_record
from pbntools.export.pbn import export
from pbntools.export.rows import COLUMNS, TAG_COLUMNS, result_figures, rows_of
from pbntools.formats.atomic_file import atomic_file
from pbntools.formats.csv.writer import Cell, csv_blocks
from pbntools.formats.json.encoder import Json, for_the_way_back, stated
from pbntools.formats.json.writer import json_lines, json_texts
from pbntools.formats.left_out import LeftOut
from pbntools.formats.lin.record import BOARD_TAGS
from pbntools.formats.lin.writer import lin_lines
from pbntools.formats.loader import SomeGames, each_game
from pbntools.formats.names import TARGETS, format_named_by
from pbntools.formats.pbn.writer import PbnWriter
from pbntools.formats.url.writer import link_lines
from pbntools.records.findings import Severity

_IN_ROWS = BOARD_TAGS | {*TAG_COLUMNS.values(), "PairNS", "PairEW", "Lead", "Score", "ScoreTable"}
_IN_ROWS_OF_TABLE = re.compile(
    r"(?i)(?:PairId|PlayerId|Score)_\w+|Contract|Declarer|Result|Lead|Multiplicity|Section|Round|Table"
)
_MOST_ERRORS = 100


class Conversion:
    """Take the file from `blocks`, which reads the games as it goes.

    With `as_written`, a game from PBN to PBN keeps its layout.
    """

    def __init__(self, reports: Iterable[Report], format: str, *, as_written: bool = False) -> None:
        if format not in TARGETS:
            raise ValueError(f"{format!r} is not a format that can be written: use {', '.join(TARGETS)}")
        self.encoding = "utf-8"
        """That of the bytes; settled by the time of the first block."""
        self._format, self._as_written = format, as_written
        self._left_out = LeftOut()
        self._reports = filter(self._was_read, reports)

    @property
    def left_out(self) -> list[str]:
        """Each kind of thing that the format could not hold; whole once the blocks have run out."""
        return self._left_out.phrases()

    def blocks(self) -> Iterator[bytes]:
        if self._format == "pbn":
            return self._pbn()
        if self._format == "csv":
            return csv_blocks(self._rows())
        if self._format in ("json", "jsonl"):
            texts = (json_texts if self._format == "json" else json_lines)(map(_as_json, self._reports))
        else:
            records = (as_record(report, self._left_out) for report in self._reports)
            texts = (
                line + "\n" for line in (lin_lines if self._format == "lin" else link_lines)(records, self._left_out)
            )
        return (text.encode(errors="replace") for text in texts)

    def _was_read(self, report: Report) -> bool:
        source = report.game.source
        if source and source.lossy:
            self._left_out.add("games that could not be read", str(report.game.number))
        return not (source and source.lossy)

    def _pbn(self) -> Iterator[bytes]:
        with PbnWriter() as writer:
            for report in self._reports:
                source = report.game.source
                if self._as_written and source and source.format == "pbn":
                    writer.copy(report.game)
                else:
                    export(report, writer)
            self.encoding = writer.encoding
            yield from writer.blocks() if writer.games else ()

    def _rows(self) -> Iterator[Iterable[Cell]]:
        yield COLUMNS
        for report in self._reports:
            game = report.game
            self._left_out.add_tags(game, _IN_ROWS)
            for column in game.tables["ScoreTable"].columns if game.score_rows else ():
                if not _IN_ROWS_OF_TABLE.fullmatch(column.name):
                    self._left_out.add("columns of the ScoreTable", column.name)
            if report.play and len(report.play.cards) > 1:
                self._left_out.add("the cards after the opening lead")
            if any(part and part.annotations for part in (game.auction, game.play)):
                self._left_out.add("alerts and notes")
            if any(comment.style != "%" for comment in game.comments):
                self._left_out.add("comments")
            yield from (row.values() for row in rows_of(report))


def convert(games: SomeGames, target: str | os.PathLike[str] | IO[bytes], *, format: str | None = None) -> list[str]:
    """Write games as "pbn", "lin", "json", "jsonl", "csv" or "url", to a path or to a file opened for bytes.

    With no `format`, the path's extension names it. Returns the kinds of thing that the format could not hold.
    """
    format = format or format_named_by(os.fspath(target) if isinstance(target, str | os.PathLike) else None)
    if format is None:
        raise ValueError(f"the target's name does not tell the format: give one of {', '.join(TARGETS)}")
    conversion = Conversion(map(Report, each_game(games)), format)
    with atomic_file(target) if isinstance(target, str | os.PathLike) else nullcontext(target) as file:
        file.writelines(conversion.blocks())
    return conversion.left_out


def _as_json(report: Report) -> Json:
    game, source, has_errors = report.game, report.game.source, report.has_errors
    errors = [finding for finding in report.findings if finding.severity is Severity.ERROR] if has_errors else []
    return {
        **stated(game),
        "source": source and {"path": source.path, "line": source.line_of(), "game": game.number},
        "tricks": [
            {"leader": leader.letter, "cards": [card.text for card in cards], "winner": winner and winner.letter}
            for leader, cards, winner in (report.play.tricks if report.play else ())
        ],
        "results": list(map(result_figures, report.results)),
        "errors": [{"code": error.code, "message": error.message} for error in errors[:_MOST_ERRORS]],
        **for_the_way_back(game, has_errors=has_errors),
    }
