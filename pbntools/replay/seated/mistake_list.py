"""The page that lists a player's mistakes, and fills as they are found."""

from __future__ import annotations

from collections.abc import Callable, Collection

from pbntools.advice.computer_auction import SYSTEM
from pbntools.replay.pages import ListPage, place_after_key
from pbntools.review.own_board import OwnCall, OwnCard
from pbntools.review.player_review import PlayerReview
from pbntools.views.analysis import player_review as words
from pbntools.views.game.labels import board_of
from pbntools.views.screen.canvas import Canvas
from pbntools.views.screen.frame import draw_list_page, list_height
from pbntools.views.screen.listings import columns
from pbntools.views.screen.scene import Button

Lapse = OwnCard | OwnCall

_HEADING = ("", "Key", "Board", "Contract", "What", "Cost", "Verdict")
_WIDTHS = (1, 3, 5, 10, 22, 20, 11)
_DIGITS = "123456789"
_BUTTONS = (
    Button("down", "↓", "choose", ("up", "↑")),
    Button("enter", "Enter", "or its number: try it again"),
    Button("escape", "Esc", "back"),
)


def lapses(review: PlayerReview) -> list[Lapse]:
    """The mistakes and the cards that may yet be, the costliest first; then the bad luck; then the calls."""
    unlucky = set(map(mark_of, review.bad_luck))
    return [*sorted(review.cards, key=lambda card: mark_of(card) in unlucky), *review.calls]


def mark_of(lapse: Lapse) -> tuple[int, int]:
    """What tells a card or a call from every other: its board, and its place there, with calls counted below 0."""
    if isinstance(lapse, OwnCard):
        return lapse.board.place, lapse.costly.at
    return lapse.board.place, -1 - len(lapse.difference.after)


class MistakeList(ListPage):
    """A row for each card and call, of which `pose` takes the one that is chosen. No row has the answer."""

    def __init__(self, review: PlayerReview, tried: Collection[tuple[int, int]], pose: Callable[[Lapse], None]) -> None:
        self._review, self._tried, self._pose = review, tried, pose
        self._rows = lapses(review)
        """As they were last drawn, so that a key means the row that the user saw."""
        self._chosen = next((at for at, row in enumerate(self._rows) if mark_of(row) not in tried), 0)
        self._has_moved = self._chosen > 0
        self._top, self._height = 0, len(_DIGITS)

    def press(self, key: str) -> bool:
        if key in ("escape", "M", "q"):
            return False
        if key in ("enter", "x"):
            return self.click(self._chosen - self._top)
        if len(key) == 1 and key in _DIGITS:
            return self.click(_DIGITS.index(key))
        if (chosen := place_after_key(key, self._chosen, self._height, len(self._rows) - 1)) is not None:
            self._chosen, self._has_moved = chosen, True
        return True

    def click(self, row: int) -> bool:
        if self._top + row >= len(self._rows):
            return True
        self._pose(self._rows[self._top + row])
        return False

    def draw(self, canvas: Canvas) -> None:
        review, rows, self._height = self._review, lapses(self._review), list_height(canvas)
        if self._has_moved and self._rows:
            self._chosen = list(map(mark_of, rows)).index(mark_of(self._rows[self._chosen]))
        self._rows = rows
        self._top = max(0, min(self._top, self._chosen), self._chosen - self._height + 1)
        lines = [self._line(row, at) for at, row in enumerate(rows[self._top :][: self._height])]
        note = words.progress(review) or next(words.limits(review), "").partition(". ")[0]
        if not note and review.calls:
            note = f"A call unlike {SYSTEM} may be right in the system that was played."
        elif not note and not rows:
            note = "No card cost a trick, and no call differs from the system's."
        order = "the costliest first" if review.cards else "board by board"
        titles = f"{words.who(review)}: {order}", f"{len(self._tried)} of {len(rows)} tried"
        draw_list_page(canvas, titles, [columns(_HEADING, _WIDTHS), *lines], self._chosen - self._top, note, _BUTTONS)

    def _line(self, lapse: Lapse, at: int) -> str:
        board = lapse.board
        if isinstance(lapse, OwnCall):
            cells = f"{lapse.difference.made.symbol} {words.when_called(lapse)}", "", f"unlike {SYSTEM}"
            widths = (*_WIDTHS[:4], _WIDTHS[4] + _WIDTHS[5], 0, _WIDTHS[6])
        else:
            verdict, widths = "judging…", _WIDTHS
            if judged := self._review.judged(lapse):
                verdict = "mistake" if judged.is_mistake else "bad luck"
            cells = f"{lapse.costly.card.symbol} at trick {lapse.costly.trick}", words.cost_of(lapse), verdict
        tick = "*" if mark_of(lapse) in self._tried else ""
        name = board_of(board.report.game).removeprefix("Board ")
        return columns((tick, _DIGITS[at : at + 1], name, words.contract_of(board), *cells), widths)
