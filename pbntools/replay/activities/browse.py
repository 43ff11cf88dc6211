"""Stepping through the games."""

from __future__ import annotations

from pbntools.replay.activities.base import HELP, QUIT, STEP, UNDO, Activity
from pbntools.views.screen.scene import Button


class Browse(Activity):
    """Stepping through the record or a line of one's own. A session starts here, and Esc comes back here."""

    is_browsing = True

    def badge(self) -> str:
        return "" if self.stage.cursor.on_record else "Your line"

    def buttons(self) -> list[Button]:
        buttons = [STEP, Button("down", "↓", "trick", ("up", "↑"))]
        if not self.stage.cursor.on_record:
            buttons += UNDO, Button("f", "f", "save"), Button("escape", "Esc", "record")
        return [
            *buttons,
            Button("n", "n", "game", ("p", "p/")),
            Button("space", "space", "auto"),
            Button("h", "h", "hands"),
            Button("enter", "Enter", "try"),
            Button("v", "v", "one seat's view"),
            Button("b", "b", "turn the table"),
            HELP,
            QUIT,
        ]
