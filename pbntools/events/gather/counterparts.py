"""Finds the two tables of a match where no tag does: the same entrants change sides, or the hands are turned a seat."""

from __future__ import annotations

from collections import defaultdict

from pbntools.engine.seats import Vulnerability
from pbntools.events.event import Event
from pbntools.events.gather.boards import form_of, number_of
from pbntools.events.travellers import Board, Line

_OTHER_WAY = {Vulnerability.NS: Vulnerability.EW, Vulnerability.EW: Vulnerability.NS}
_MOST_FORMS = 4


def is_turned(one: Board, other: Board) -> bool:
    """Whether one board is the other with its hands, dealer and vulnerability all moved one seat, either way."""
    if not (one.deal and other.deal and one.dealer and other.dealer and one.deal.is_complete):
        return False
    if other.dealer.side is one.dealer.side or other.vulnerable != _turned(one.vulnerable):
        return False
    return one.deal.rotated(1 if other.dealer is one.dealer.lho else 3) == other.deal


def _turned(vulnerable: Vulnerability | None) -> Vulnerability | None:
    return vulnerable and _OTHER_WAY.get(vulnerable, vulnerable)


def find_counterparts(event: Event) -> None:
    """Note each table that replays another with the hands turned, and whether the event is made of such matches."""
    _pair_turned_tables(event)
    lines = sum(len(board.lines) for board in event.boards)
    # A last board may have been played once, and a table may be missing here and there.
    if event.turned and 4 * (lines - 2 * len(event.turned)) <= lines + 1:
        event.match_shown_by = "the same entrants play each board again with the hands turned one seat"
    elif _change_sides(event, spare=lines // 4):
        event.match_shown_by = "the same entrants play each board twice, changing sides"


def _pair_turned_tables(event: Event) -> None:
    waiting: dict[tuple[object, ...], list[Line]] = defaultdict(list)
    for board in event.boards:
        if len(board.lines) != 1 or not (board.deal and form_of(board)):
            continue
        line = board.lines[0]
        cards = frozenset(hand.bits for hand in board.deal.hands if hand)
        earlier = waiting[board.session, number_of(board), cards, line.ns.contestants, line.ew.contestants]
        if first := next((other for other in earlier[:_MOST_FORMS] if is_turned(other.board, board)), None):
            earlier.remove(first)
            event.turned[first], line.turned = line, True
        else:
            earlier.append(line)


def _change_sides(event: Event, spare: int) -> bool:
    """Whether all but `spare` results have another on their board with the same two entrants the other way round."""
    if len(event.boards) < 2 and event.numbered:
        # One board of a Mitchell may look just so.
        return False
    found = False
    for board in event.boards:
        tables = {(line.ns.who, line.ew.who) for line in board.lines}
        if any(north and north == east for north, east in tables):
            # In a Mitchell, North-South 1 meets East-West 1.
            return False
        paired = sum(bool(north and east) and (east, north) in tables for north, east in tables)
        found |= paired > 0
        spare -= len(board.lines) - paired
        if spare < 0:
            return False
    return found
