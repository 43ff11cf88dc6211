"""What the activities of a match share."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from pbntools.replay import commands
from pbntools.replay.activities.base import Activity
from pbntools.replay.key import Command, Key
from pbntools.views.screen.scene import Button, Scene

if TYPE_CHECKING:
    from pbntools.replay.match.session import MatchSession

T = TypeVar("T")

SCORE, STOP = Button("tab", "Tab", "score"), Button("escape", "Esc", "quit")


def on_key(act: Callable[[T], None], argument: T) -> Command:
    """The command that does this with that argument."""
    return lambda session: act(argument)


class MatchActivity(Activity):
    """One part of a match. It has none of the replayer's shared keys, most of which would give the deal away."""

    def __init__(self, session: MatchSession) -> None:
        super().__init__(session.stage)
        self.session, self.seat = session, session.seat

    def common_keys(self) -> Sequence[Key]:
        """The keys that work throughout a match."""
        session = self.session
        earlier, later = (partial(commands.select_call, by=by) for by in (-1, 1))
        faster, slower = (partial(commands.change_speed, by=by) for by in (1, -1))
        return (
            Key("[ ]", "select a call that was made, or click it, to see what it meant", {"[": earlier, "]": later}),
            Key("Tab", "the score sheet", {"tab": lambda _: session.show_sheet()}),
            Key("+ -", "make the computer faster, slower", {"+": faster, "=": faster, "-": slower}),
            Key("PgUp PgDn", "scroll the text beneath the table", {}),
            Key("?", "this page", {"?": lambda _: session.show_help()}),
        )

    def pace(self) -> float:
        """How long to wait before `tick`, in steps of the session's speed."""
        return 0

    def catch_up(self) -> None:
        """Do what follows from the latest change, such as saving it."""

    def dressed(self, scene: Scene) -> Scene:
        """The replayer's scene, with whatever this activity shows differently."""
        return scene
