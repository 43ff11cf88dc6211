"""Writes results as CSV, and notes what a row cannot hold."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import chain

from pbntools.checks.report import Report
from pbntools.export.convert import Conversion
from pbntools.export.rows import COLUMNS, TAG_COLUMNS, rows_of
from pbntools.formats.csv.writer import csv_lines, in_blocks
from pbntools.formats.left_out import LeftOut
from pbntools.formats.lin.record import TAGS_IN_FIELDS

_TAGS_IN_ROWS = TAGS_IN_FIELDS | {*TAG_COLUMNS.values(), "PairNS", "PairEW", "Lead", "Score", "ScoreTable"}
_TABLE_COLUMNS_IN_ROWS = re.compile(
    r"(?i)(?:PairId|PlayerId|Score)_\w+|Contract|Declarer|Result|Lead|Multiplicity|Section|Round|Table"
)


def write_csv(conversion: Conversion) -> Iterator[bytes]:
    """A line of headings, and then a row for each result."""
    return in_blocks(chain(csv_lines([COLUMNS]), csv_pieces(conversion)))


def csv_pieces(conversion: Conversion) -> Iterator[str]:
    """The rows of each game."""
    return conversion.each(lambda report: _lines(report, conversion.left_out))


def _lines(report: Report, left_out: LeftOut) -> str:
    _note_losses(report, left_out)
    return "".join(csv_lines(row.values() for row in rows_of(report)))


def _note_losses(report: Report, left_out: LeftOut) -> None:
    game = report.game
    left_out.add_tags(game, _TAGS_IN_ROWS)
    if game.score_rows:
        for column in game.tables["ScoreTable"].columns:
            if not _TABLE_COLUMNS_IN_ROWS.fullmatch(column.name):
                left_out.add("columns of the ScoreTable", column.name)
    if report.play and len(report.play.cards) > 1:
        left_out.add("the cards after the opening lead")
    if any(part and part.annotations for part in (game.auction, game.play)):
        left_out.add("alerts and notes")
    if any(comment.style != "%" for comment in game.comments):
        left_out.add("comments")
