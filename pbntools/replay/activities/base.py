"""What the user is doing: stepping through a game, or taking part in it."""

from __future__ import annotations

from pbntools.engine.calls import Call
from pbntools.engine.cards import Card
from pbntools.replay.move_input import read_action, read_shortcut, require_legal
from pbntools.replay.stage import RefusedError, Stage
from pbntools.timeline.position import Position
from pbntools.views.screen.scene import Button, Paragraph

HELP, QUIT, LEAVE = Button("?", "?", "help"), Button("q", "q", "quit"), Button("escape", "Esc", "leave")
UNDO, HINT, WHY = Button("u", "u", "undo"), Button("i", "i", "hint"), Button("w", "w", "why?")
STEP = Button("right", "→", "step", ("left", "←"))


class Activity:
    """Stepping through a game. The other activities change some of this."""

    badge = ""
    is_a_test = False
    """Whether the user owes an answer, which the solver would give away."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage

    @property
    def asks_for_moves(self) -> bool:
        return self.is_a_test

    @property
    def holds_cursor(self) -> bool:
        """Whether the activity, and not the user, moves through the game."""
        return self.is_a_test

    @property
    def offers_claim(self) -> bool:
        return False

    def explained(self) -> Position:
        """The position whose last card Why? is about."""
        return self.stage.position

    def status(self) -> str:
        return ""

    def story(self) -> list[Paragraph]:
        return []

    def buttons(self) -> list[Button]:
        own_line = [UNDO, Button("f", "f", "save"), Button("escape", "Esc", "record")]
        return [
            STEP,
            Button("down", "↓", "trick", ("up", "↑")),
            *([] if self.stage.cursor.on_record else own_line),
            Button("n", "n", "game", ("p", "p/")),
            Button("space", "space", "auto"),
            Button("h", "h", "hands"),
            Button("enter", "Enter", "try"),
            Button("v", "v", "one seat's view"),
            Button("b", "b", "turn the table"),
            HELP,
            QUIT,
        ]

    def enter(self, text: str) -> None:
        """Take a line typed at the prompt."""
        self.attempt(read_action(text, self.stage))

    def attempt(self, action: Call | Card) -> None:
        """Take a call or a card that was typed or clicked."""
        cursor = self.stage.cursor
        cursor.go(min(cursor.position.step, len(cursor.timeline.moves)))
        require_legal(action, self.stage)
        cursor.make(action)

    def forward(self) -> None:
        self.stage.cursor.move(1)

    def undo(self) -> None:
        if not self.stage.cursor.undo():
            raise RefusedError("There is nothing to undo.")

    @property
    def waits_for_computer(self) -> bool:
        return False

    def tick(self) -> None:
        """Called after a pause, while the activity waits for the computer."""

    def leave(self) -> None:
        """Put back whatever the activity changed."""


class Trial(Activity):
    """Trying another line, with the user making every call and playing every card."""

    badge = "Try a line"

    @property
    def asks_for_moves(self) -> bool:
        return True

    @property
    def offers_claim(self) -> bool:
        return not self.stage.sight.hides_any(self.stage.position)

    def status(self) -> str:
        position = self.stage.position
        if position.play:
            return 'click a card, or type one: SK, H7, "claim 9"'
        return 'click a call, or type one: 1H, P, X, "4S by N"' if position.is_bidding else ""

    def buttons(self) -> list[Button]:
        return [UNDO, Button("f", "f", "save"), Button("tab", "Tab", "record/line"), HINT, WHY, HELP, LEAVE]

    def enter(self, text: str) -> None:
        if game := read_shortcut(text, self.stage.position):
            self.stage.cursor.follow(game)
        else:
            for word in text.split():
                super().enter(word)
