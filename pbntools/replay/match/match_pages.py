"""The pages of a match: its keys, and its winner."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pbntools.replay.key import Key
from pbntools.replay.pages import TextPage
from pbntools.views.game.commentary import Run
from pbntools.views.screen import match_score
from pbntools.views.screen.canvas import Canvas
from pbntools.views.screen.palette import ACCENT, GOOD
from pbntools.views.screen.prose import said
from pbntools.views.screen.scene import Button, Paragraph

if TYPE_CHECKING:
    from pbntools.replay.match.session import MatchSession


def keys_page(keys: Sequence[Key]) -> TextPage:
    """The keys that work now, one to a line."""
    rows = [(Run(key.symbol.ljust(11), ("bold", ACCENT)), Run(key.text)) for key in keys]
    mouse = said("With the mouse: click a call, a card, or any key that the screen offers.")
    return TextPage("Keys", [said(""), *rows, said(""), mouse])


class WinnerPage(TextPage):
    """Who won, over the whole score sheet."""

    def __init__(self, session: MatchSession) -> None:
        super().__init__("The match is over", ())
        self._session = session
        self.ways_out = [Button("escape", "Esc", "last deal"), Button("q", "q", "quit")]
        if not session.match.boards:
            self.ways_out.insert(0, Button("n", "n", "new match"))

    def press(self, key: str) -> bool:
        """Only a way out closes it, so that one Enter too many does not."""
        if key == "q":
            self._session.finished = True
        elif key == "n" and not self._session.match.boards:
            self._session.play_another()
            return False
        elif key not in ("escape", "enter"):
            super().press(key)
        return key != "escape"

    def draw(self, canvas: Canvas) -> None:
        """It is worked out for each frame, since the last comparison may be still to come."""
        match, comparisons = self._session.match, self._session.comparisons
        has_won = bool(match.sheets) and match.total(match.side) > match.total(match.side.opponents)
        verdict = said(match_score.verdict(match, comparisons), "bold", GOOD if has_won else ACCENT)
        rows: list[Paragraph] = [said(""), verdict, said(""), *match_score.whole_sheet(match, comparisons)]
        self._paragraphs = rows
        super().draw(canvas)
