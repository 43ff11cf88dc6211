"""Turns checked games into lines, and puts the lines that share a deal on one board."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from decimal import Decimal

from pbntools.checks.outcome import Basis
from pbntools.checks.report import Report, Result
from pbntools.engine.seats import Vulnerability
from pbntools.events.awards import Due, award_named, mirrored, outright
from pbntools.events.stated_awards import take_stated_awards
from pbntools.events.travellers import Board, Contestant, Line
from pbntools.records.game import Game
from pbntools.records.rules.result import SCORE_MISMATCH


@dataclass(slots=True)
class Event:
    """All that was read of one event: its games, boards and contestants. Each file is a session, numbered from 1."""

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
        """Every table's result, in the order of the files."""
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
        # The same file may be given twice, and then only the games' numbers show that it starts again.
        if not files or (source and (source.path != files[-1] or game.number <= number)):
            files.append(source.path if source else "")
        number, session = game.number, len(files)
        if game.auction or game.play:
            # An event keeps every game, so it lets go of their bulk.
            dealer = game.dealer
            if dealer is None and game.auction:
                dealer = game.auction.first
            game = replace(game, dealer=dealer, auction=None, play=None, comments=())
        board = Board(game.board, session, game.deal, report.dealer, report.vulnerable)
        board.lines = [Line(game, session, board, result, *_due(game, result)) for result in report.results]
        yield board.lines[:]


def _due(game: Game, result: Result) -> tuple[Due, Due]:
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


def gather(reports: Iterable[Report]) -> Event:
    """Make an event of checked games. Those of one session that share a number and a deal go on one board.

    A number alone is not enough, as one file may hold several sets of boards that each start at 1. A game with no deal
    joins the board of its number and vulnerability, as many files give the deal only once.
    """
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
            move_lines(lines, known)
    for board in event.boards:
        take_stated_awards(board)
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


def move_lines(lines: list[Line], board: Board) -> None:
    """Put lines on a board. The caller takes them off the one that they were on."""
    for line in lines:
        line.board = board
    board.lines += lines


def _mark_repeats(board: Board, lines: list[Line]) -> None:
    """Some programs print the board's whole traveller with each table's game. It must count only once."""
    game = lines[0].game
    if len(lines) < 2:
        return
    for other in (line.game for line in board.lines if line.result.row == 0):
        if other.tables["ScoreTable"] == game.tables["ScoreTable"] and other.tag("Section") == game.tag("Section"):
            for line in lines:
                line.left_out = f"game {other.number} has the same traveller"
            return
