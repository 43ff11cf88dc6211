"""Trying another line."""

from __future__ import annotations

from pbntools.replay.activities.base import HELP, HINT, LEAVE, UNDO, WHY, Activity
from pbntools.replay.move_input import read_shortcut
from pbntools.views.screen.scene import Button


class OtherLine(Activity):
    """Trying another line, with the user making every call and playing every card."""

    title = "Try a line"

    @property
    def asks_for_moves(self) -> bool:
        return True

    @property
    def offers_claim(self) -> bool:
        return True

    def status(self) -> str:
        position = self.stage.position
        if position.play:
            return 'click a card, or type one: SK, H7, "claim 9"'
        if position.is_bidding:
            return 'click a call, or type one: 1H, P, X, "4S by N"'
        return ""

    def buttons(self) -> list[Button]:
        return [UNDO, Button("f", "f", "save"), Button("tab", "Tab", "record/line"), HINT, WHY, HELP, LEAVE]

    def enter(self, text: str) -> None:
        if game := read_shortcut(text, self.stage.position):
            self.stage.cursor.follow(game)
        else:
            for word in text.split():
                super().enter(word)
