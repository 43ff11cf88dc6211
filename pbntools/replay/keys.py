"""Every key: what it does, and what the help page says of it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from pbntools.replay import commands
from pbntools.replay.activities.practice import PlayOut
from pbntools.replay.move_input import forced_cards
from pbntools.replay.pages import TextPage
from pbntools.replay.session import Session
from pbntools.replay.stage import RefusedError
from pbntools.views.game.commentary import Run
from pbntools.views.screen.palette import ACCENT, QUIET
from pbntools.views.screen.prose import said
from pbntools.views.screen.scene import Paragraph

Command = Callable[[Session], None]


class Key(NamedTuple):
    symbol: str
    text: str
    commands: dict[str, Command]


def _roaming(command: Command) -> Command:
    """A move through the game, which a quiz or a practice does not allow."""

    def guarded(session: Session) -> None:
        if session.activity.holds_cursor:
            raise RefusedError("Not now: Esc leaves this first.")
        command(session)

    return guarded


def _stepping(command: Command) -> Command:
    """A move by hand, which takes over from autoplay."""

    def by_hand(session: Session) -> None:
        session.autoplay = False
        command(session)

    return _roaming(by_hand)


def _telling(command: Command) -> Command:
    """Help that would give away an answer which the user owes."""

    def guarded(session: Session) -> None:
        if session.activity.is_a_test:
            raise RefusedError("That would give the answer away: → shows it, and Esc leaves.")
        command(session)

    return guarded


def _forward(session: Session) -> None:
    session.autoplay = False
    session.activity.forward()


def _back(session: Session) -> None:
    if isinstance(session.activity, PlayOut):
        session.activity.undo()
    else:
        _stepping(lambda s: s.stage.cursor.move(-1))(session)


def _enter(session: Session) -> None:
    if not session.activity.asks_for_moves:
        _roaming(commands.try_line)(session)
    elif len(forced := forced_cards(session.stage)) == 1:
        session.activity.attempt(forced[0])


def _help(session: Session) -> None:
    session.page = TextPage("Keys", _help_text())


# fmt: off
KEYS = {
    "Moving": [
        Key("→ ←", "a call or a card", {"right": _forward, "left": _back}),
        Key("↓ ↑", "a trick, or a round of calls", {
            "down": _stepping(lambda s: s.stage.cursor.next_trick()),
            "up": _stepping(lambda s: s.stage.cursor.previous_trick()),
        }),
        Key("Home End", "the start, the result", {
            "home": _stepping(lambda s: s.stage.cursor.go(0)),
            "end": _stepping(lambda s: s.stage.cursor.go(s.stage.cursor.timeline.last_step)),
        }),
        Key("l", "the opening lead", {"l": _stepping(commands.to_lead)}),
        Key("space", "autoplay, on or off", {"space": _roaming(commands.toggle_autoplay)}),
        Key("+ -", "faster, slower", {
            **dict.fromkeys("+=", partial(commands.change_speed, by=1)), "-": partial(commands.change_speed, by=-1),
        }),
        Key("r", "replay this deal", {"r": _roaming(commands.replay)}),
        Key("n p", "the next, previous game", {
            "n": partial(commands.turn_page, by=1), "p": partial(commands.turn_page, by=-1),
        }),
        Key("g /", "list and search the games", dict.fromkeys("g/", commands.list_games)),
        Key("o", "the other table", {"o": commands.other_table}),
    ],
    "Looking": [
        Key("h", "show all hands, or hide them", {"h": commands.toggle_hands}),
        Key("v", "see what one seat saw", {"v": _roaming(commands.next_viewer)}),
        Key("b", "turn the table", {"b": commands.turn_table}),
        Key("[ ]", "select a call: its meaning", {
            "[": partial(commands.select_call, by=-1), "]": partial(commands.select_call, by=1),
        }),
        Key("c", "the commentary, full screen", {"c": commands.show_commentary}),
        Key("PgUp PgDn", "scroll the commentary", {}),
        Key("t", "the traveller", {"t": commands.show_traveller}),
    ],
    "Taking part": [
        Key("Enter", "try a line: type or click", {"enter": _enter}),
        Key("u", "undo", {"u": lambda s: s.activity.undo()}),
        Key("Esc", "leave; back to the record", {"escape": commands.escape}),
        Key("Tab", "between record and line", {"tab": _stepping(commands.swap_lines)}),
        Key("f", "save the line as a PBN file", {"f": commands.save}),
        Key("z", "quiz: guess a seat's moves", {"z": commands.quiz}),
    ],
    "With the solver": [
        Key("d", "par; tricks for each card", {"d": _telling(lambda s: s.coach.toggle_view())}),
        Key("x", "retry the next costly card", {"x": _stepping(commands.next_costly)}),
        Key("i", "Hint: a card, and why", {"i": _telling(lambda s: s.coach.hint())}),
        Key("w", "Why? The card just played", {"w": _telling(lambda s: s.coach.why(s.activity.explained()))}),
        Key("y", "Play it out, with the computer", {"y": commands.play_out}),
        Key("m", "Claim the Rest", {"m": _telling(lambda s: s.coach.claim())}),
    ],
    "Always": [Key("?", "this page", {"?": _help}), Key("q", "quit", {"q": commands.finish})],
}
# fmt: on

COMMANDS = {name: command for group in KEYS.values() for key in group for name, command in key.commands.items()}


def _help_text() -> list[Paragraph]:
    """Two columns, so that every key fits on the smallest screen."""
    columns: tuple[list[Paragraph], list[Paragraph]] = [], []
    for at, (title, keys) in enumerate(KEYS.items()):
        column, pitch = (columns[0], 10) if at < 2 else (columns[1], 6)
        column += said(" " * 40), said(title.ljust(40), "bold")
        column += ((Run(key.symbol.ljust(pitch), ("bold", ACCENT)), Run(key.text.ljust(30))) for key in keys)
    rows = [left + right for left, right in zip_longest(*columns, fillvalue=())]
    note = "At a prompt, a letter that could begin a move needs Enter to act as a key."
    return [*rows[1:], said(""), said(note, QUIET)]
