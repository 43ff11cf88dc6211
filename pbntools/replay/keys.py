"""The keys that every activity shares: what each does, and what the help page says of it."""

from __future__ import annotations

from functools import partial

from pbntools.replay import commands, launchers
from pbntools.replay.help_page import help_page
from pbntools.replay.key import Command, Key
from pbntools.replay.move_input import forced_cards
from pbntools.replay.session import Session
from pbntools.replay.stage import RefusedError


def _if_cursor_free(command: Command) -> Command:
    """A move through the game, which a quiz or a practice does not allow."""

    def guarded(session: Session) -> None:
        if session.activity.holds_cursor:
            raise RefusedError("Not now: Esc leaves this first.")
        command(session)

    return guarded


def _by_hand(command: Command) -> Command:
    """A move by hand, which takes over from autoplay."""

    def without_autoplay(session: Session) -> None:
        session.autoplay = False
        command(session)

    return _if_cursor_free(without_autoplay)


def _if_no_answer_owed(command: Command) -> Command:
    """Help that would give away an answer which the user owes."""

    def guarded(session: Session) -> None:
        if session.activity.awaits_answer:
            raise RefusedError("That would give the answer away: → shows it, and Esc leaves.")
        command(session)

    return guarded


def _forward(session: Session) -> None:
    session.autoplay = False
    session.activity.forward()


def _back(session: Session) -> None:
    if session.activity.steps_back_by_undo:
        session.activity.undo()
    else:
        _by_hand(lambda s: s.stage.cursor.move(-1))(session)


def _enter(session: Session) -> None:
    if not session.activity.asks_for_moves:
        _if_cursor_free(launchers.try_line)(session)
    elif len(forced := forced_cards(session.stage)) == 1:
        session.activity.attempt(forced[0])


def _why(session: Session) -> None:
    session.coach.why(session.activity.explained())


def _help(session: Session) -> None:
    session.page = help_page(KEYS, session.activity)


# fmt: off
KEYS = {
    "Moving": [
        Key("→ ←", "a call or a card", {"right": _forward, "left": _back}),
        Key("↓ ↑", "a trick, or a round of calls", {
            "down": _by_hand(lambda s: s.stage.cursor.next_trick()),
            "up": _by_hand(lambda s: s.stage.cursor.previous_trick()),
        }),
        Key("Home End", "the start, the result", {
            "home": _by_hand(lambda s: s.stage.cursor.go(0)),
            "end": _by_hand(lambda s: s.stage.cursor.go(s.stage.cursor.timeline.last_step)),
        }),
        Key("l", "the opening lead", {"l": _by_hand(commands.to_lead)}),
        Key("space", "autoplay, on or off", {"space": _if_cursor_free(commands.toggle_autoplay)}),
        Key("+ -", "faster, slower", {
            **dict.fromkeys("+=", partial(commands.change_speed, by=1)), "-": partial(commands.change_speed, by=-1),
        }),
        Key("r", "replay this deal", {"r": _if_cursor_free(commands.replay)}),
        Key("n p", "the next, previous game", {
            "n": partial(commands.change_game, by=1), "p": partial(commands.change_game, by=-1),
        }),
        Key("g /", "list and search the games", dict.fromkeys("g/", commands.list_games)),
        Key("o", "the other table", {"o": commands.other_table}),
    ],
    "Looking": [
        Key("h", "show all hands, or hide them", {"h": commands.toggle_hands}),
        Key("v", "see what one seat saw", {"v": _if_cursor_free(commands.next_viewer)}),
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
        Key("Tab", "between record and line", {"tab": _by_hand(commands.swap_lines)}),
        Key("f", "save the line as a PBN file", {"f": commands.save}),
        Key("z", "quiz: guess a seat's moves", {"z": launchers.quiz}),
        Key("e", "edit the lesson", {}),  # EditorSession has its command
    ],
    "The coach": [
        Key("i", "Hint: a call or card, and why", {"i": _if_no_answer_owed(lambda s: s.coach.hint())}),
        Key("w", "Why? The moves just made", {"w": _if_no_answer_owed(_why)}),
        Key("y", "Play it out, with the computer", {"y": launchers.play_out}),
        Key("m", "Claim the Rest", {"m": _if_no_answer_owed(lambda s: s.coach.claim())}),
        Key("d", "solver: par, each card's tricks", {"d": _if_no_answer_owed(lambda s: s.coach.toggle_view())}),
        Key("x", "solver: the next costly card", {"x": _by_hand(launchers.next_costly)}),
    ],
    "Always": [Key("?", "this page", {"?": _help}), Key("q", "quit", {"q": commands.finish})],
}
# fmt: on

COMMANDS = {name: command for group in KEYS.values() for key in group for name, command in key.commands.items()}
