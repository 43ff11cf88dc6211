"""Takes calls and cards back, and chooses the line that is the board's own: the last one to be completed."""

from __future__ import annotations

from pbntools.engine.cards import PACK
from pbntools.formats.lin.line_of_play import LineOfPlay, Point, Remark

_MOST_CALLS = 320


class TakeBacks:
    """What the `ub` and `up` fields of one board have undone."""

    def __init__(self) -> None:
        self.shown: LineOfPlay | None = None
        """The last line that was completed, or else wound back to its start, before it was undone."""
        self.has_other_lines = False
        """Whether a line other than the chosen one was completed, or was begun after it."""
        self._remarks_on_shown = self._points_on_shown = 0
        self._points: list[tuple[int, Point]] = []
        """For each take-back: how many remarks had been made, and the point to which the line went back."""

    def undo(self, line: LineOfPlay, calls: int, cards: int, remarks: int) -> None:
        """Take back so many calls or cards of a line, on which so many remarks have been made."""
        to_the_start = 4 <= len(line.cards) <= cards or 4 <= len(line.calls) <= calls
        is_of_a_deal = len(line.cards) <= len(PACK) and len(line.calls) <= _MOST_CALLS
        if is_of_a_deal and (line.is_complete or to_the_start) and self._gives_way_to(line):
            self.shown, self._remarks_on_shown, self._points_on_shown = line.copy(), remarks, len(self._points)
        line.take_back(calls, cards)
        self._points.append((remarks, line.point))

    def settle(self, last: LineOfPlay, remarks: list[Remark]) -> LineOfPlay:
        """The board's own line, given the one that it ends with. The remarks are moved to suit it."""
        line, count = last, len(remarks)
        if self.shown and not self._gives_way_to(last):
            line, count = self.shown, self._remarks_on_shown
            remarks[count:] = [(text, line.point) for text, _ in remarks[count:]]
            del self._points[self._points_on_shown :]
        # What was said of moves that were taken back stands where the line left them.
        limit = line.point
        for at in reversed(range(count)):
            while self._points and self._points[-1][0] > at:
                limit = _earlier(limit, self._points.pop()[1])
            text, point = remarks[at]
            remarks[at] = text, _earlier(point, limit)
        return line

    def _gives_way_to(self, line: LineOfPlay) -> bool:
        shown = self.shown
        if shown is None:
            return True
        if shown.is_complete and not line.leads_to(shown):
            self.has_other_lines = True
        return line.is_complete or not (shown.is_complete or line.leads_to(shown))


def _earlier(one: Point, other: Point) -> Point:
    (calls, cards, claimed), (other_calls, other_cards, other_claimed) = one, other
    return min(calls, other_calls), min(cards, other_cards), claimed and other_claimed
