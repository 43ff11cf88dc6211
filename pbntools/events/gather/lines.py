"""Turns checked games into lines, each game on a board of its own."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from decimal import Decimal
from itertools import tee

from pbntools.checks.outcome import Basis
from pbntools.checks.report import Report, Result
from pbntools.events.awards import Due, award_named, mirrored, outright
from pbntools.events.event import Event
from pbntools.events.mistakes.slips import Slip
from pbntools.events.travellers import Board, Line
from pbntools.records.game import Game
from pbntools.records.rules import entries
from pbntools.records.rules.result import SCORE_MISMATCH
from pbntools.records.source import Place, Source

_OF_ENTRY = {entries.IMPOSSIBLE_SCORE, entries.LEAD_NOT_HELD, entries.UNLIKELY_DECLARER, entries.WRONG_HANDS}
MOST_PLAYS = 256
"""How many games an event keeps whole, for its web page to replay."""


def lines_by_game(reports: Iterable[Report], files: list[str]) -> Iterator[list[Line]]:
    """Each game's lines, on a board of their own. The name of each file that is met is added to `files`."""
    number = plays = 0
    for report in reports:
        game, source = report.game, report.game.source
        # The same file may be given twice, and then only the games' numbers show that it starts again.
        if not files or (source and (source.path != files[-1] or game.number <= number)):
            files.append(source.path if source else "")
        number, file = game.number, len(files)
        if game.auction or game.play:
            # An event keeps every game, so it lets go of their bulk.
            dealer = game.dealer
            if dealer is None and game.auction:
                dealer = game.auction.first
            game = replace(game, dealer=dealer, auction=None, play=None, comments=())
            if source and not game.score_rows:
                source = Source(source.path, source.format, "", {}, source.first_line)
        board = Board(game.board, 1, game.deal, report.dealer, report.vulnerable)
        board.lines = [Line(game, 1, board, result, *dues(game, result)) for result in report.results]
        for line in board.lines:
            line.file, line.source = file, source
        if plays < MOST_PLAYS and _has_one_tables_play(report):
            board.lines[0].played = report
            plays += 1
        yield board.lines[:]


def _has_one_tables_play(report: Report) -> bool:
    """A lead alone is no play; and with a ScoreTable of many rows, nothing tells whose the cards are."""
    return report.play is not None and len(report.play.cards) > 1 and len(report.results) == 1


def dues(game: Game, result: Result) -> tuple[Due, Due]:
    """What North-South and East-West are due at one table, before any ruling."""
    outcome = result.outcome
    score = outcome.score_ns
    if score is not None and outcome.basis is not Basis.SCORE:
        return outright(score), outright(-score)
    row = None if result.row is None else game.score_rows[result.row]
    stated = row.score if row else game.score
    if score is not None:
        if stated and stated.is_split and stated.ew:
            return outright(score), outright(int(stated.ew))
        return outright(score), outright(-score)
    if row is None or row.award is None:
        return None, None
    ns_word, ew_word = row.award
    ns_points, ew_points = (stated.ns, stated.ew) if stated else (None, None)
    ns, ew = _stated_due(ns_word, ns_points), _stated_due(ew_word, ew_points)
    return _own_or_mirrored(ns_word, ns, ew), _own_or_mirrored(ew_word, ew, ns)


def _stated_due(award: str | None, score: Decimal | None) -> Due:
    if award:
        return award_named(award)
    if score is None:
        return None
    return outright(int(score))


def _own_or_mirrored(award: str | None, own: Due, other: Due) -> Due:
    """A side with nothing stated gets the mirror of the other's award."""
    if award or own:
        return own
    return mirrored(other)


def read_event(reports: Iterable[Report]) -> Event:
    """An event that has its files and the games that were `read`, and nothing else yet."""
    event = Event()
    reports, again = tee(reports)
    for lines, report in zip(lines_by_game(reports, event.files), again, strict=True):
        event.read.append(lines)
        note_faults(event, lines, report)
    return event


def note_faults(event: Event, lines: list[Line], report: Report) -> None:
    """Keep those faults of the game with these lines that are wrong scores or likely mistakes of entry."""
    for fault in report.faults:
        if fault.rule is SCORE_MISMATCH or fault.rule in _OF_ENTRY:
            item = fault.at.item if isinstance(fault.at, Place) and fault.at.tag == "ScoreTable" else None
            line = lines[item[0] if isinstance(item, tuple) else 0]
            if fault.rule is SCORE_MISMATCH:
                event.misscored.append(line)
            else:
                line.source = report.game.source
                event.slips.append(Slip(line, fault))
