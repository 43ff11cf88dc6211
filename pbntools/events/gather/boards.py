"""Turns checked games into lines, and puts the lines that share a deal on one board."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field, replace

from pbntools.checks.outcome import Basis
from pbntools.checks.report import Report, Result
from pbntools.engine.seats import Vulnerability
from pbntools.events.awards import Award, Due, award_named, mirrored, outright
from pbntools.events.figures import exact_figure
from pbntools.events.travellers import Board, Contestant, Line
from pbntools.records.game import Game
from pbntools.records.rules.result import SCORE_MISMATCH


@dataclass(slots=True)
class Event:
    """All that was read. Each file is a session, numbered from 1."""

    files: list[str] = field(default_factory=list)
    games: list[list[Line]] = field(default_factory=list)
    """The lines of each game."""
    boards: list[Board] = field(default_factory=list)
    contestants: list[Contestant] = field(default_factory=list)
    individual: bool = False
    misscored: list[str | None] = field(default_factory=list)
    """The board of each result whose stated score is not the one that its contract gives."""
    warnings: list[str] = field(default_factory=list)

    @property
    def lines(self) -> list[Line]:
        return [line for lines in self.games for line in lines]

    def firsts(self) -> Iterator[Line]:
        """One line of each game."""
        return (lines[0] for lines in self.games)

    def tag(self, name: str) -> str | None:
        """The first value that any game gives this tag."""
        return next(filter(None, (line.game.tag(name) for line in self.firsts())), None)


def lines_by_game(reports: Iterable[Report], files: list[str]) -> Iterator[list[Line]]:
    """Each game's lines, on a board of their own. The name of each file that is met is added to `files`."""
    number = 0
    for report in reports:
        game, source = report.game, report.game.source
        if not files or (source and (source.path != files[-1] or game.number <= number)):
            files.append(source.path if source else "")
        number, session = game.number, len(files)
        if game.auction or game.play:
            # An event keeps every game, so it lets go of their bulk.
            dealer = game.dealer or (game.auction.first if game.auction else None)
            game = replace(game, dealer=dealer, auction=None, play=None, comments=())
        board = Board(game.board, session, game.deal, report.dealer, report.vulnerable)
        board.lines = [Line(game, session, board, result, *_due(game, result)) for result in report.results]
        yield board.lines[:]


def _due(game: Game, result: Result) -> tuple[Due, Due]:
    outcome = result.outcome
    score = outcome.score_ns
    if score is not None and outcome.basis is not Basis.SCORE:
        return outright(score), outright(-score)
    row = None if result.row is None else game.score_rows[result.row]
    stated = row.score if row else game.score
    own = [stated.ns, stated.ew] if stated else [None, None]
    if score is not None:
        return outright(score), outright(int(own[1]) if stated and stated.is_split and own[1] else -score)
    if row is None or row.award is None:
        return None, None
    ns, ew = (
        award_named(word) if word else None if points is None else outright(int(points))
        for word, points in zip(row.award, own, strict=True)
    )
    return ns if row.award[0] else ns or mirrored(ew), ew if row.award[1] else ew or mirrored(ns)


def gather(reports: Iterable[Report]) -> Event:
    """The event, with the games of one session that share a number and a deal on one board."""
    event = Event()
    by_deal: dict[Hashable, Board] = {}
    by_number: dict[Hashable, dict[Vulnerability | None, Board]] = {}
    for lines in lines_by_game(_noting_scores(reports, event), event.files):
        event.games.append(lines)
        game, board = lines[0].game, lines[0].board
        # With no deal to go by, a whole traveller of another stage or day is another board.
        occasion = (game.tag("Stage"), game.tag("Date")) if len(lines) > 1 else None
        number = (board.session, number_of(board), occasion) if board.label else board
        marked = by_number.setdefault(number, {})
        known = _with_same_marks(marked, board)
        if form := form_of(board):
            undealt = known if known and not form_of(known) else None
            known = by_deal.setdefault((board.session, form), undealt or board)
            known.deal = board.deal
        known = known or board
        known.vulnerable = known.vulnerable or board.vulnerable
        marked[known.vulnerable] = known
        if known is board:
            event.boards.append(board)
        else:
            _mark_repeats(known, lines)
            move(lines, known)
    for board in event.boards:
        _take_stated_awards(board)
    return event


def _with_same_marks(marked: dict[Vulnerability | None, Board], board: Board) -> Board | None:
    """Tables with different vulnerability are not compared. One that is unknown agrees with any."""
    if board.vulnerable is None:
        return next(reversed(marked.values()), None)
    return marked.get(board.vulnerable) or marked.pop(None, None)


def _noting_scores(reports: Iterable[Report], event: Event) -> Iterator[Report]:
    for report in reports:
        event.misscored += [report.game.board for fault in report.faults if fault.rule is SCORE_MISMATCH]
        yield report


def number_of(board: Board) -> str:
    """The board's label, such that `01` is `1`."""
    return (board.label or "").lstrip("0").casefold()


def form_of(board: Board) -> Hashable:
    """What two tables must have in common for their results to be compared. None if the deal is not known."""
    if board.deal is None or not board.deal.is_complete:
        return None
    return number_of(board), board.vulnerable, *[hand.bits for hand in board.deal.hands if hand]


def move(lines: list[Line], board: Board) -> None:
    for line in lines:
        line.board = board
    board.lines += lines


def _mark_repeats(board: Board, lines: list[Line]) -> None:
    """Some programs print the board's whole traveller with each table's game. It must count only once."""
    game = lines[0].game
    earlier = (line.game for line in board.lines if line.result.row == 0) if len(lines) > 1 else ()
    for other in earlier:
        if other.tables["ScoreTable"] == game.tables["ScoreTable"] and other.tag("Section") == game.tag("Section"):
            for line in lines:
                line.left_out = f"game {other.number} has the same traveller"
            return


def _take_stated_awards(board: Board) -> None:
    """PBN's own way to give an artificial score is a row with points, but neither contract nor score (PBN 5.9)."""
    blank = [line for line in board.lines if line.ns.due is None and line.result.row is not None]
    for line in blank if len(blank) < len(board.lines) else ():
        row = line.game.score_rows[line.result.row or 0]
        if row.problem or (row.contract and not row.award):
            continue
        for share in (line.ns, line.ew):
            percent, imps = (exact_figure(line.stated(f"{kind}_{share.side.value}")) for kind in ("Percentage", "IMP"))
            if percent is not None and 0 <= percent <= 100:
                share.due = Award(f"{float(percent):g}%", percent, imps)
            elif imps is not None:
                share.due = Award(f"{float(imps):+g} IMPs", imps=imps)
