"""Who met whom on which boards of one session, as far as its results show."""

from __future__ import annotations

from collections import Counter, defaultdict
from functools import cached_property

from pbntools.events.contestant import Contestant
from pbntools.events.travellers import Board, Line

Meeting = frozenset[Contestant]
"""Two pairs who played each other, whichever way they sat."""

_LONGEST_ROUND = 32


def meeting_of(line: Line) -> Meeting:
    """The pairs at a table."""
    return frozenset(line.ns.contestants + line.ew.contestants)


class Movement:
    """The tables of a session of pairs. The forms of a fouled board count as one board."""

    def __init__(self, boards: list[Board]) -> None:
        self.lines: dict[Board, list[Line]] = defaultdict(list)
        self.plays: dict[Board, Counter[Contestant]] = {}
        """How many results each pair has on each board."""
        self.boards_of: dict[Meeting, list[Board]] = defaultdict(list)
        self.meetings: dict[Board, set[Meeting]] = {}
        self.results = Counter[Contestant]()
        for board in boards:
            for line in board.lines:
                if line.ns.contestants != line.ew.contestants and not _is_struck_out(line):
                    self.lines[line.board.first_form].append(line)
        for board, lines in self.lines.items():
            self.plays[board] = Counter([pair for line in lines for pair in line.ns.contestants + line.ew.contestants])
            self.results.update(self.plays[board])
            self.meetings[board] = {meeting for meeting in map(meeting_of, lines) if len(meeting) == 2}
            for meeting in self.meetings[board]:
                self.boards_of[meeting].append(board)

    @cached_property
    def usual_size(self) -> int:
        """How many results most boards have."""
        sizes = Counter(map(len, self.lines.values()))
        return max(sizes, key=lambda size: (sizes[size], size), default=0)

    def travels_with(self, board: Board) -> list[Board]:
        """The other boards of its set: those on which most of its tables are the same meetings."""
        own = self.meetings[board]
        rounds = (boards for meeting in own if len(boards := self.boards_of[meeting]) <= _LONGEST_ROUND)
        shared = Counter(other for boards in rounds for other in boards)
        return [other for other, count in shared.items() if other is not board and 2 * count > len(own)]

    def absent(self, board: Board) -> dict[Meeting, Line]:
        """The meetings that the rest of a board's set has and it lacks, each with a line that shows it."""
        found: dict[Meeting, Line] = {}
        for other in self.travels_with(board):
            if lacking := self.meetings[other] - self.meetings[board]:
                for line in self.lines[other]:
                    if meeting_of(line) in lacking:
                        found.setdefault(meeting_of(line), line)
        return found


def _is_struck_out(line: Line) -> bool:
    """A traveller that repeats another, or the second entry of a result, which a ruling has cancelled."""
    if line.ruling is None:
        return bool(line.left_out) and line.is_repeat
    pairs = meeting_of(line)
    return line.is_left_out and any(
        other is not line and not other.is_left_out and pairs & meeting_of(other) for other in line.board.lines
    )
