"""Puts the lines that share a deal on one board."""

from __future__ import annotations

from collections.abc import Hashable

from pbntools.engine.seats import Seat, Vulnerability
from pbntools.events.event import Event
from pbntools.events.stated_awards import take_stated_awards
from pbntools.events.travellers import Board, Line

_Marks = tuple[Seat | None, Vulnerability | None]


def make_boards(event: Event) -> None:
    """Put the games of one session that share a number and a deal on one board.

    A number alone is not enough, as one file may hold several sets of boards that each start at 1. A game with no deal
    joins the board of its number, dealer and vulnerability, as many files give the deal only once.
    """
    by_deal: dict[Hashable, Board] = {}
    by_number: dict[Hashable, dict[_Marks, Board]] = {}
    for lines in event.games:
        board = lines[0].board
        marked = by_number.setdefault((board.session, number_of(board)) if board.label else board, {})
        known = _with_same_marks(marked, board)
        if form := form_of(board):
            undealt = known if known and not form_of(known) else None
            known = by_deal.setdefault((board.session, form), undealt or board)
            known.deal = board.deal
        known = known or board
        marked.pop((known.dealer, known.vulnerable), None)
        known.dealer, known.vulnerable = known.dealer or board.dealer, known.vulnerable or board.vulnerable
        marked[known.dealer, known.vulnerable] = known
        if known is board:
            event.boards.append(board)
        else:
            _mark_repeats(known, lines)
            move_lines(lines, known)
    for board in event.boards:
        take_stated_awards(board)


def _with_same_marks(marked: dict[_Marks, Board], board: Board) -> Board | None:
    """Tables with another dealer or vulnerability are not compared (Law 87A). What is unknown agrees with any."""
    own = board.dealer, board.vulnerable
    if own in marked:
        return marked[own]
    for marks in reversed(marked):
        if all(one is other or None in (one, other) for one, other in zip(own, marks, strict=True)):
            return marked[marks]
    return None


def number_of(board: Board) -> str:
    """The board's label, such that `01` is `1`."""
    return plain_label(board.label or "")


def plain_label(label: str) -> str:
    """A board's label without its case and leading zeros."""
    return label.lstrip("0").casefold()


def form_of(board: Board) -> Hashable:
    """What two tables must have in common for their results to be compared. None if the deal is not known."""
    if board.deal is None or not board.deal.is_complete:
        return None
    return number_of(board), board.dealer, board.vulnerable, *[hand.bits for hand in board.deal.hands if hand]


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
                line.is_repeat = True
            return
