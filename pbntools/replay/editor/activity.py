"""The editing mode, and its keys."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pbntools.engine.calls import Call
from pbntools.engine.cards import Card
from pbntools.engine.seats import SEATS
from pbntools.replay.activities.base import HELP, STEP, Activity
from pbntools.replay.editor import board_order, boards, moves, remarks, saving
from pbntools.replay.help_page import groups_page
from pbntools.replay.key import Command, Key
from pbntools.replay.pages import GameList
from pbntools.teaching.lesson.lesson import Spot
from pbntools.views.screen.palette import QUIET
from pbntools.views.screen.prose import said
from pbntools.views.screen.scene import Button, Paragraph

if TYPE_CHECKING:
    from pbntools.replay.editor.session import EditorSession

    EditorCommand = Callable[[EditorSession], None]

_DONE = Button("escape", "Esc", "done")


class Edit(Activity):
    """Changing the lesson, with every hand face up. Each letter is a command."""

    title = "Edit"
    barred_keys = frozenset({*"wyz", "space", "tab"})

    def __init__(self, session: EditorSession) -> None:
        super().__init__(session.stage)
        self.session = session
        self.picked: Card | None = None
        """The card that was clicked, to be swapped with the next."""
        session.coach.solver_view = False
        self.stage.sight = replace(self.stage.sight, all_hands=True, viewer=None)

    def leave(self) -> None:
        self.stage.sight = replace(self.stage.sight, all_hands=False)

    def status(self) -> str:
        session = self.session
        states = [session.file.path.name[:30] if session.file.path else ""]
        if not session.lesson.is_saved:
            states.append("not saved")
        if student := self.stage.position.timeline.student:
            states.append(f"student: {student.letter}")
        if hidden := [seat.letter for seat in SEATS if seat in session.game.hidden]:
            states.append(f"hidden: {' '.join(hidden)}")
        return " · ".join(filter(None, states))

    def caption(self) -> list[Paragraph]:
        timeline = self.stage.position.timeline
        if not any(timeline.deal.hands):
            return [said("d types or deals the hands; or paste a deal. t gives the lesson a title.", QUIET)]
        if not (timeline.moves or timeline.contract):
            return [said("Enter types the calls, or b has the computer bid. i writes an introduction.", QUIET)]
        return []

    def buttons(self) -> list[Button]:
        labels = {"c": "comment", "a": "alert", "d": "deal", "f": "save", "u": "undo", "+": "add board"}
        letters = [Button(key, key, label) for key, label in labels.items()]
        return [Button("enter", "Enter", "moves"), *letters, STEP, HELP, _DONE]

    def keys(self) -> Sequence[Key]:
        return [key for keys in self._groups().values() for key in keys]

    def _groups(self) -> dict[str, list[Key]]:
        def bound(command: EditorCommand) -> Command:
            return lambda _: command(self.session)

        return {
            title: [Key(symbol, text, {name: bound(do) for name, do in row.items()}) for symbol, text, row in rows]
            for title, rows in EDIT_KEYS.items()
        }

    def show_keys(self) -> None:
        """Open the page that lists the editor's keys."""
        self.session.page = groups_page(list(self._groups().items()), "The arrows, Home, End, l, [ and ] move as ever.")

    def attempt(self, action: Call | Card) -> None:
        """Two clicks on cards swap them."""
        picked, self.picked = self.picked, None
        if not isinstance(action, Card) or action is picked:
            return
        if picked:
            boards.swap(self.session, picked, action)
        else:
            self.picked = action
            self.stage.say(f"Click the card to swap with {action.symbol}. To play cards, press Enter first.")

    def undo(self) -> None:
        self.session.undo()


def _list_boards(session: EditorSession) -> None:
    session.page = GameList(session.games, session.index, lambda index: session.show(Spot(index)))


def _help(session: EditorSession) -> None:
    assert isinstance(session.activity, Edit)
    session.activity.show_keys()


# fmt: off
EDIT_KEYS: dict[str, list[tuple[str, str, dict[str, EditorCommand]]]] = {
    "The board": [
        ("d", "type, paste or deal hands", {"d": boards.ask_deal}),
        ("s", "swap two cards; or click them", {"s": boards.ask_swap}),
        ("D", "the dealer", {"D": boards.ask_dealer}),
        ("v", "the vulnerability", {"v": boards.ask_vulnerability}),
        ("h", "the hidden hands", {"h": boards.ask_hidden}),
        ("S", "the student's seat", {"S": boards.ask_student}),
        ("N", "the players' names", {"N": boards.ask_names}),
    ],
    "The lesson": [
        ("n p", "the next, previous board", {
            "n": partial(board_order.turn, by=1), "p": partial(board_order.turn, by=-1),
        }),
        ("g", "list the boards", dict.fromkeys("g/", _list_boards)),
        ("+ =", "add a new board, a copy", {"+": board_order.add, "=": board_order.copy}),
        ("-", "remove this board", {"-": board_order.remove}),
        ("< >", "move it earlier, later", {
            "<": partial(board_order.move, by=-1), ">": partial(board_order.move, by=1),
        }),
        ("#", "number the boards from 1", {"#": board_order.number}),
        ("t", "the lesson's title", {"t": board_order.ask_title}),
        ("u U", "undo, redo", {
            **dict.fromkeys(("u", "ctrl+z"), lambda s: s.activity.undo()),
            **dict.fromkeys(("U", "ctrl+y"), lambda s: s.redo()),
        }),
        ("f F", "save; save under a new name", {
            **dict.fromkeys(("f", "ctrl+s"), saving.save), "F": saving.ask_name,
        }),
    ],
    "Calls and cards": [
        ("Enter", "type or click them, from here", {"enter": moves.begin}),
        ("r", "replace the one just made", {"r": moves.correct}),
        ("x", "delete it, and all after it", dict.fromkeys(("x", "delete"), moves.cut)),
        ("b", "the computer bids from here", {"b": moves.bid_on}),
    ],
    "Words": [
        ("c", "a comment on this step", {"c": remarks.ask_comment}),
        ("i", "the introduction", {"i": remarks.ask_introduction}),
        ("o", "the answer, shown at the end", {"o": remarks.ask_answer}),
        ("a", "an alert, or a card's note", {"a": remarks.ask_note}),
        ("m", "a mark: ! ? !! ?? !? ?!", dict.fromkeys("m!", remarks.ask_mark)),
    ],
    "Always": [
        ("Esc", "see it as the class will", {}),
        ("?", "this page", {"?": _help}),
        ("q", "quit", {}),
    ],
}
# fmt: on
