"""Which games a scored event is written as: its results with their hands, and a sheet's rows gathered by board."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from operator import attrgetter
from typing import NamedTuple

from pbntools.checks.report import Report
from pbntools.events.scores import Scores
from pbntools.events.travellers import Board, Line
from pbntools.records.game import Game

OF_ONE_TABLE = ("Section", "Round", "Table", "Room", "Lead")
"""The tags of a sheet's row that become columns of its board's traveller."""
_OF_THE_EVENT = ("Event", "Site", "Date", "Session", "Stage", "Scoring", "Competition")
_OF_THE_MARKS = ("Dealer", "Vulnerable", "Deal")
_OWN_RESULT = attrgetter("board", "contract", "declarer", "result", "score")
_ROW_RESULT = attrgetter("contract", "declarer", "tricks", "score", "award")


class WrittenGame(NamedTuple):
    """A game to be written, with the lines whose points go into it. One with none is written as it is."""

    game: Game
    lines: list[Line]
    is_gathered: bool = False
    """Whether it stands for several rows of a sheet, and so has no result of its own."""


def games_to_write(reports: Iterable[Report], scores: Scores) -> Iterator[WrittenGame]:
    """The games in the order read. Hands and names are only in the games that they were joined to."""
    event = scores.event
    read = _with_their_lines(list(reports), event.read)
    apart = {*event.hands, *event.lists}
    games = {lines[0]: report.game for report, lines in read}
    hands = {hand.board: games[hand] for hand in event.hands if hand not in hand.board.lines}
    rows = _sheet_rows(read, scores, apart)
    strays = _strays(scores, rows)
    gathered = {line for lines in rows.values() for line in lines}
    for report, lines in read:
        game, first = report.game, lines[0]
        if report.has_errors:
            yield WrittenGame(game, [])
        elif first in apart:
            continue
        elif first in gathered and len(lines) == 1:
            own = rows[first.board]
            if first is own[0]:
                yield WrittenGame(_with_hands(_board_of(own), hands.get(first.board), first.board), own, True)
        elif staying := [line for line in lines if not _has_strayed(line)]:
            # A ruling may have put the first rows in a fouled group, which has no deal.
            board = next((line.board for line in staying if line.board.deal), staying[0].board)
            if len(lines) > 1 and not scores.method.is_teams:
                staying += strays.pop(board, [])
            if board.groups and not board.deal and board.vulnerable is not report.vulnerable:
                game = _with_vulnerability(game, board)
            yield WrittenGame(_with_hands(game, hands.get(board), board), staying)
    for line in (line for lines in strays.values() for line in lines):
        yield WrittenGame(_table_of(line), [line], is_gathered=True)


def _with_their_lines(reports: list[Report], read: list[list[Line]]) -> list[tuple[Report, list[Line]]]:
    """Games and lines are matched by position, so other games would be given points that are not theirs."""
    if [_results_in(report.game) for report in reports] != [_results_in(lines[0].game) for lines in read]:
        raise ValueError(
            "the games must be those that were scored, in the same order; what load gives can be read only once"
        )
    return list(zip(reports, read, strict=True))


def _results_in(game: Game) -> list[object]:
    return [_OWN_RESULT(game), *map(_ROW_RESULT, game.score_rows)]


def _sheet_rows(read: list[tuple[Report, list[Line]]], scores: Scores, apart: set[Line]) -> dict[Board, list[Line]]:
    rows: dict[Board, list[Line]] = defaultdict(list)
    if scores.unit and not scores.method.is_teams:
        for report, lines in read:
            if report.game.source and report.game.source.format == "csv" and not report.has_errors:
                rows[lines[0].board] += [line for line in lines if line not in apart]
    return rows


def _strays(scores: Scores, rows: dict[Board, list[Line]]) -> dict[Board, list[Line]]:
    """The lines that rulings added or moved. Those on a board of a sheet are put among its `rows` instead."""
    strays: dict[Board, list[Line]] = defaultdict(list)
    for line in filter(_has_strayed, scores.results):
        if line.board not in rows:
            strays[line.board].append(line)
        elif line not in rows[line.board]:
            rows[line.board].append(line)
    return strays


def _has_strayed(line: Line) -> bool:
    return line.result.board != line.recorded.board or not line.recorded.game


def _table_of(line: Line) -> Game:
    """A game for one line that no file has on its board."""
    game = _board_of([line])
    of_match = {name: value for name in ("HomeTeam", "VisitTeam", "Room") if (value := line.stated(name))}
    return replace(game, tags={**game.tags, **of_match})


def _board_of(lines: list[Line]) -> Game:
    """What some rows of a sheet have in common, with all their comments."""
    board = lines[0].board
    tags = {name: value for line in reversed(lines) for name in _OF_THE_EVENT if (value := line.game.tag(name))}
    comments = tuple(comment for line in lines for comment in line.game.comments)
    return Game(
        tags=tags | {"Board": board.label or "?"},
        dealer=board.dealer,
        vulnerable=board.vulnerable,
        deal=board.deal,
        comments=comments,
    )


def _with_vulnerability(game: Game, board: Board) -> Game:
    """A fouled group lacks the hand record's deal, but was scored at its vulnerability."""
    tags = {name: value for name, value in game.tags.items() if name != "Vulnerable"}
    return replace(game, tags=tags, vulnerable=board.vulnerable)


def _with_hands(game: Game, hands: Game | None, board: Board) -> Game:
    """A game with the deal of a hand record, and with whatever else only that has, such as its makeable tricks."""
    if hands is None:
        return game
    own = {name: value for name, value in game.tags.items() if game.tag(name) and name not in _OF_THE_MARKS}
    left = (*_OF_THE_MARKS, "Declarer", "Contract", "Result", "Scoring", "Auction", "Play", "TotalScoreTable")
    taken = {name: value for name, value in hands.tags.items() if name not in left}
    tables = {name: table for name, table in hands.tables.items() if name in taken}
    return replace(
        game,
        tags=taken | own,
        tables=tables | dict(game.tables),
        comments=hands.comments + game.comments,
        deal=board.deal,
        dealer=board.dealer,
        vulnerable=board.vulnerable,
    )
