"""What the keys do, where that takes more than a line."""

from __future__ import annotations

import re
from dataclasses import replace
from pathlib import Path

from pbntools.analysis.player_names import row_names
from pbntools.checks.report import Report
from pbntools.engine.seats import Seat
from pbntools.export.pbn import dump
from pbntools.replay import caption
from pbntools.replay.activities.browse import Browse
from pbntools.replay.pages import GameList, TextPage
from pbntools.replay.session import PACES, Question, Session
from pbntools.replay.stage import RefusedError
from pbntools.views.game.labels import board_of
from pbntools.views.screen.listings import traveller
from pbntools.views.screen.palette import GOOD
from pbntools.views.screen.prose import said
from pbntools.views.screen.scene import Button

_ROUND_THE_TABLE = (Seat.SOUTH, Seat.WEST, Seat.NORTH, Seat.EAST, None)


def to_lead(session: Session) -> None:
    """Go to just after the opening lead, or to the end of the auction if no card was played."""
    cursor = session.stage.cursor
    calls = cursor.timeline.calls
    cursor.go(calls + 1 if cursor.timeline.cards else calls)


def toggle_autoplay(session: Session) -> None:
    """Start or stop autoplay. It does not start at the end of a game."""
    session.autoplay = not session.autoplay and not session.stage.position.is_last


def replay(session: Session) -> None:
    """Autoplay the game from its start."""
    session.stage.cursor.go(0)
    session.autoplay = not session.stage.position.is_last


def change_speed(session: Session, by: int) -> None:
    """Make autoplay and the computer faster by some steps, or slower if `by` is negative."""
    session.speed = max(0, min(session.speed + by, len(PACES) - 1))
    session.stage.say(f"Speed {session.speed + 1} of {len(PACES)}: a step every {PACES[session.speed]:g} s.")


def change_game(session: Session, by: int) -> None:
    """Open the next game, or the previous one if `by` is -1."""
    if not session.games.has(session.index + by):
        raise RefusedError(f"This is the {'last' if by > 0 else 'first'} game.")
    session.open(session.index + by)


def list_games(session: Session) -> None:
    """Open the list of games."""
    session.page = GameList(session.games, session.index, session.open)


def other_table(session: Session) -> None:
    """Open the next game that plays the same board."""
    session.games.read_around(session.index)
    tables = session.games.same_board(session.index)
    if len(tables) < 2:
        raise RefusedError("No other table in the file plays this board.")
    session.open(tables[(tables.index(session.index) + 1) % len(tables)])


def show_traveller(session: Session) -> None:
    """Open a page with every table's result on this board."""
    own, games = session.stage.cursor.record.report, session.games
    games.read_around(session.index)
    if own.game.score_rows:
        reports = [own]
        players = row_names(own, map(Report, games.games_naming_pairs(session.index)))
    else:
        tables = games.same_board(session.index)
        if len(tables) < 2:
            raise RefusedError("This board has no traveller.")
        reports = [own if index == session.index else Report(games[index]) for index in tables]
        players = {}
    session.page = TextPage(f"{board_of(own.game)}: traveller", traveller(reports, own, players))


def show_commentary(session: Session) -> None:
    """Open a page with the commentary on this step."""
    position = session.stage.position
    comments = position.comments
    if not comments:
        raise RefusedError("There is no commentary at this point.")
    paragraphs = [part for comment in comments for part in (said(""), caption.paragraph(comment))]
    session.page = TextPage(f"{board_of(position.timeline.game)}: commentary", paragraphs)


def select_call(session: Session, by: int) -> None:
    """Select the next call made, or the previous one if `by` is -1, to show its meaning."""
    position, selected = session.stage.position, session.selected_call
    calls = min(position.step, position.timeline.calls)
    if not calls:
        raise RefusedError("No call has been made.")
    if selected is None:
        session.selected_call = 0 if by > 0 else calls - 1
    else:
        session.selected_call = (selected + by) % calls


def toggle_hands(session: Session) -> None:
    """Turn every hand face up; or, if they all are, hide some."""
    stage = session.stage
    sight = replace(stage.sight, all_hands=stage.sight.hides_any(stage.position))
    if not sight.all_hands and not sight.hides_any(stage.position):
        sight = replace(sight, viewer=sight.bottom_seat(stage.position))
    elif sight.all_hands and not session.activity.holds_cursor:
        sight = replace(sight, viewer=session.own_viewer)
    stage.sight = sight


def next_viewer(session: Session) -> None:
    """Show only what the next seat saw; after the fourth, what the record shows."""
    stage = session.stage
    stage.sight = replace(stage.sight, all_hands=False, viewer=_after(stage.sight.viewer))


def turn_table(session: Session) -> None:
    """Put the next seat at the bottom; after the fourth, declarer."""
    stage = session.stage
    stage.sight = replace(stage.sight, bottom=_after(stage.sight.bottom))
    stage.say(f"{stage.sight.bottom or 'Declarer'} sits at the bottom.")


def _after(seat: Seat | None) -> Seat | None:
    return _ROUND_THE_TABLE[(_ROUND_THE_TABLE.index(seat) + 1) % len(_ROUND_THE_TABLE)]


def escape(session: Session) -> None:
    """Drop the selected call; or else leave the activity; or else return to the record."""
    if session.selected_call is not None:
        session.selected_call = None
    elif not session.activity.is_browsing:
        session.start(Browse)
    else:
        session.autoplay = False
        session.stage.cursor.return_to_record()


def swap_lines(session: Session) -> None:
    """Go from the record to the user's line, or back."""
    if not session.stage.cursor.swap_lines():
        raise RefusedError("You have not tried a line in this game. Enter starts one.")


def save(session: Session) -> None:
    """Ask for a name, and save the current line as PBN. It never writes over a file."""
    game = session.stage.cursor.timeline.game
    stem = re.sub(r"[^a-z0-9]+", "-", board_of(game).lower()).strip("-") + "-line"
    names = [f"{stem}.pbn", *(f"{stem}-{number}.pbn" for number in range(2, 1000))]
    offered = next((name for name in names if not Path(name).exists()), names[0])

    def write(name: str) -> None:
        try:
            path = Path(name or offered).expanduser()
            if not path.suffix:
                path = path.with_suffix(".pbn")
            if path.exists():
                raise RefusedError(f"Not saved: {path} exists already. Choose another name.")
            dump(game, path)
        except OSError as error:
            raise RefusedError(f"Not saved: {error.strerror}.") from None
        except (ValueError, RuntimeError) as error:
            raise RefusedError(f"Not saved: {error}.") from None
        session.stage.cursor.note_saved()
        session.stage.say(f"Saved as {path}.", "bold", GOOD)

    session.question = Question(f"Save as (Enter for {offered})", write)


def finish(session: Session) -> None:
    """Quit, after asking about any line that is not saved."""
    index = session.unsaved_game()
    if index is None:
        session.finished = True
        return

    def answer(key: str) -> None:
        session.finished = key == "q"
        if key == "f":
            session.open(index)
            if session.stage.cursor.on_record:
                session.stage.cursor.swap_lines()
            save(session)

    text = f"Your line in {board_of(session.games[index])} is not saved. q quits, f saves it"
    session.question = Question(text, answer, (Button("q", "q", "quit"), Button("f", "f", "save")))
