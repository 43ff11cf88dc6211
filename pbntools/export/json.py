"""Writes games as JSON and JSON Lines: all that each states, and beside it what checking derives."""

from __future__ import annotations

from collections.abc import Iterator

from pbntools.checks.report import Report
from pbntools.export.convert import Conversion, in_utf8
from pbntools.export.rows import result_figures
from pbntools.formats.json.encoder import Json, for_the_way_back, stated
from pbntools.formats.json.writer import json_entry, json_line, json_texts
from pbntools.records.findings import Severity

_MOST_ERRORS = 100


def write_json(conversion: Conversion) -> Iterator[bytes]:
    """One JSON document that holds every game."""
    return in_utf8(json_texts(json_pieces(conversion)))


def json_pieces(conversion: Conversion) -> Iterator[str]:
    """Each game's entry in a JSON document."""
    return conversion.each(lambda report: json_entry(_as_json(report), conversion.left_out))


def write_json_lines(conversion: Conversion) -> Iterator[bytes]:
    """A line of JSON for each game."""
    return in_utf8(json_line_pieces(conversion))


def json_line_pieces(conversion: Conversion) -> Iterator[str]:
    """Each game's line of JSON Lines."""
    return conversion.each(lambda report: json_line(_as_json(report), conversion.left_out))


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
