"""Pages that cover the table: a text to scroll, and the list of games."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from pbntools.engine.words import counted
from pbntools.replay.lazy_games import LazyGames
from pbntools.views.screen.canvas import Canvas
from pbntools.views.screen.frame import draw_list_page, draw_text_page, list_height
from pbntools.views.screen.listings import game_heading, game_row
from pbntools.views.screen.scene import Button, Paragraph

_BACK = Button("escape", "Esc", "back")
_FAR = 1 << 30


def _up_or_down(label: str) -> Button:
    return Button("down", "↓", label, ("up", "↑"))


def place_after_key(key: str, at: int, page: int, last: int) -> int | None:
    """Where a key takes a place in a list, or None if it is not such a key."""
    steps = {"up": -1, "down": 1, "pageup": -page, "pagedown": page, "home": -_FAR, "end": _FAR}
    return max(0, min(at + steps[key], last)) if key in steps else None


def text_after_key(text: str, key: str) -> str:
    """A line of text after one more key."""
    if key == "backspace":
        return text[:-1]
    letter = " " if key == "space" else key
    if len(letter) == 1 and letter.isprintable():
        return text + letter
    return text


class TextPage:
    """A titled text that covers the table, and scrolls."""

    ways_out: Sequence[Button] = (_BACK,)

    def __init__(self, title: str, paragraphs: Sequence[Paragraph]) -> None:
        self._title, self._paragraphs = title, paragraphs
        self._scroll = self._height = self._overflow = 0

    def press(self, key: str) -> bool:
        """Take a key, and return whether the page stays open. Any key that does not scroll closes it."""
        scroll = place_after_key("pagedown" if key == "space" else key, self._scroll, self._height - 1, self._overflow)
        self._scroll = scroll or 0
        return scroll is not None

    def draw(self, canvas: Canvas) -> None:
        """Draw the part of the text that is scrolled into view."""
        buttons = [_up_or_down("scroll"), Button("pagedown", "PgDn", "page", ("pageup", "PgUp/")), *self.ways_out]
        self._height, self._overflow = draw_text_page(canvas, self._title, self._paragraphs, self._scroll, buttons)


class ListPage(ABC):
    """A list that covers the table, with rows to choose from."""

    @abstractmethod
    def press(self, key: str) -> bool:
        """Take a key, and return whether the page stays open."""

    @abstractmethod
    def click(self, row: int) -> bool:
        """Take a click on a row of the screen, and return whether the page stays open."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Draw the rows that are in view."""


class GameList(ListPage):
    """The list of games, to search and choose from."""

    def __init__(self, games: LazyGames, current: int, open_game: Callable[[int], None]) -> None:
        self._games, self._open = games, open_game
        self._query = ""
        self._chosen = current
        self._top, self._height = max(0, current - 5), 1
        games.list_more(max(0, current + 60 - len(games.entries)))

    def _matches(self) -> Sequence[int]:
        if self._query:
            return list(self._games.matching(self._query))
        return range(len(self._games.entries))

    def press(self, key: str) -> bool:
        """Take a key that moves, searches or opens, and return whether the page stays open."""
        if key in ("enter", "escape"):
            return key == "enter" and self.click(self._chosen - self._top)
        chosen = place_after_key(key, self._chosen, self._height, len(self._matches()) - 1)
        if chosen is not None:
            self._chosen = chosen
        elif (query := text_after_key(self._query, key)) != self._query:
            self._query, self._chosen, self._top = query, 0, 0
        return True

    def click(self, row: int) -> bool:
        """Open the game on a row of the screen, and return whether the page stays open."""
        matches = self._matches()
        if matches:
            self._open(matches[self._top + row])
        return not matches

    def draw(self, canvas: Canvas) -> None:
        """Draw the games that match the search, with the chosen one in view."""
        games, matches, self._height = self._games, self._matches(), list_height(canvas)
        # Scroll no more than keeps the page full and the chosen row in view.
        top = min(self._top, self._chosen, len(matches) - self._height)
        self._top = max(0, top, self._chosen - self._height + 1)
        rows = [
            game_row(index + 1, *games.entries[index][:2], canvas.width, discreet=games.is_discreet)
            for index in matches[self._top :][: self._height]
        ]
        searched = "board, player or event" if games.is_discreet else "board, contract, player or event"
        count = counted(len(games.entries), "game")
        if self._query:
            count = f"{len(matches):,} of {count}"
        if not games.all_listed:
            count += " so far"
        draw_list_page(
            canvas,
            ("Games", count),
            [game_heading(canvas.width, discreet=games.is_discreet), *rows],
            self._chosen - self._top,
            (f"Search by {searched}", self._query),
            [_up_or_down("choose"), Button("enter", "Enter", "open"), _BACK],
        )
