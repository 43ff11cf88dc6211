"""What an activity is: the session asks it what each key means and what to show."""

from __future__ import annotations

from collections.abc import Sequence

from pbntools.engine.calls import Call
from pbntools.engine.cards import Card
from pbntools.replay.key import Key
from pbntools.replay.move_input import read_action, require_legal
from pbntools.replay.stage import RefusedError, Stage
from pbntools.timeline.position import Position
from pbntools.views.screen.scene import Button, Paragraph

HELP, QUIT, LEAVE = Button("?", "?", "help"), Button("q", "q", "quit"), Button("escape", "Esc", "leave")
UNDO, HINT, WHY = Button("u", "u", "undo"), Button("i", "i", "hint"), Button("w", "w", "why?")
STEP = Button("right", "→", "step", ("left", "←"))


class Activity:
    """What the user is doing. A subclass overrides what differs, and `Session.start` begins it."""

    title = ""
    """The activity's name on the screen. Nothing else depends on it."""
    is_browsing = False
    """Whether the user is only looking through the games, so that there is nothing for Esc to leave."""
    awaits_answer = False
    """Whether the user owes an answer, which the solver would give away."""
    steps_back_by_undo = False
    """Whether ← takes back the user's last move, rather than moving the cursor."""
    barred_keys: frozenset[str] = frozenset()
    """The names of shared keys that are refused here, and left off the help page."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage

    @property
    def asks_for_moves(self) -> bool:
        """Whether there is a prompt at which calls and cards are typed."""
        return self.awaits_answer

    @property
    def holds_cursor(self) -> bool:
        """Whether the activity, and not the user, moves through the game."""
        return self.awaits_answer

    @property
    def offers_claim(self) -> bool:
        """Whether the coach should watch for a moment to claim the rest."""
        return False

    @property
    def posed_step(self) -> int | None:
        """The step of a costly card that has been set as a problem, so that the search for the next passes it."""
        return None

    def explained(self) -> Sequence[Position]:
        """The positions whose last moves Why? is about."""
        return [self.stage.position]

    def badge(self) -> str:
        """The label at the left of the rule beneath the table."""
        return self.title

    def status(self) -> str:
        """A few words beside the badge."""
        return ""

    def caption(self) -> list[Paragraph]:
        """The activity's own paragraphs beneath the table."""
        return []

    def keys(self) -> Sequence[Key]:
        """Keys of the activity's own. They head the help page, and win over shared keys and a move's first letter."""
        return ()

    def buttons(self) -> list[Button]:
        """The footer. On a narrow screen the last two always stay."""
        return [HELP, LEAVE]

    def enter(self, text: str) -> None:
        """Take a line typed at the prompt."""
        self.attempt(read_action(text, self.stage))

    def attempt(self, action: Call | Card) -> None:
        """Take a call or a card that was typed or clicked."""
        cursor = self.stage.cursor
        cursor.leave_result()
        require_legal(action, self.stage)
        cursor.make(action)

    def forward(self) -> None:
        """Answer the → key."""
        self.stage.cursor.move(1)

    def undo(self) -> None:
        """Take back the user's last move, or refuse."""
        if not self.stage.cursor.undo():
            raise RefusedError("There is nothing to undo.")

    @property
    def waits_for_computer(self) -> bool:
        """Whether the computer has something to do, so that `tick` is due after a pause."""
        return False

    def tick(self) -> None:
        """Do what the computer has to do next."""

    def leave(self) -> None:
        """Put back whatever the activity changed."""
