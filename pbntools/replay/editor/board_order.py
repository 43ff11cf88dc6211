"""Adding, removing, moving and numbering a lesson's boards, and giving them a title."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pbntools.editing.board_numbers import renumber
from pbntools.records.game import Game
from pbntools.replay.editor.text_box import TextBox
from pbntools.replay.stage import RefusedError
from pbntools.teaching.lesson import board_edits
from pbntools.teaching.lesson.lesson import Spot
from pbntools.views.game.labels import board_of

if TYPE_CHECKING:
    from pbntools.replay.editor.session import EditorSession


def _neighbour(session: EditorSession, by: int) -> int:
    if session.index + by < 0:
        raise RefusedError("This is the first board.")
    if session.index + by == len(session.lesson.games):
        raise RefusedError("This is the last board. + adds one.")
    return session.index + by


def turn(session: EditorSession, by: int) -> None:
    """Go to the next board, or the previous one if `by` is -1."""
    session.show(Spot(_neighbour(session, by)))


def add(session: EditorSession) -> None:
    """Add an empty board after this one."""
    games = session.lesson.games
    number, dealer = board_edits.next_number(games), board_edits.fixed_dealer(games)
    _insert(session, board_edits.new_board(number, session.game, dealer))


def copy(session: EditorSession) -> None:
    """Add a copy of this board after it."""
    _insert(session, board_edits.copy_of(session.game, board_edits.next_number(session.lesson.games)).game)


def _insert(session: EditorSession, game: Game) -> None:
    games = list(session.lesson.games)
    games.insert(session.index + 1, game)
    session.rearrange(f"adding {board_of(game)}", games, Spot(session.index + 1))
    session.stage.say(f"Added {board_of(game)}.")


def remove(session: EditorSession) -> None:
    """Remove this board."""
    games = list(session.lesson.games)
    if len(games) == 1:
        raise RefusedError("A lesson needs a board. Add another with + first.")
    name = board_of(games.pop(session.index))
    session.rearrange(f"removing {name}", games, Spot(min(session.index, len(games) - 1)))
    session.stage.say(f"Removed {name}. u undoes it.", "bold")


def move(session: EditorSession, by: int) -> None:
    """Move this board one place later, or earlier if `by` is -1."""
    games, place = list(session.lesson.games), _neighbour(session, by)
    games.insert(place, games.pop(session.index))
    name = board_of(games[place])
    session.rearrange(f"moving {name}", games, session.spot._replace(board=place))
    session.stage.say(f"{name} is now in place {place + 1} of {len(games)}. # numbers the boards afresh.")


def number(session: EditorSession) -> None:
    """Number the boards from 1. Each keeps its dealer and vulnerability."""
    session.rearrange("the numbers", renumber(session.lesson.games), session.spot)
    session.stage.say("The boards are numbered from 1.")


def ask_title(session: EditorSession) -> None:
    """Ask for the title of every board that shares this one's."""
    old = session.game.tag("Event")

    def take(text: str) -> None:
        alike = [index for index, game in enumerate(session.lesson.games) if game.tag("Event") == old]
        session.change_boards("the title", alike, lambda game: board_edits.with_tags(game, {"Event": text}))

    session.box = TextBox("Title", take, old or "", "It changes on every board that has the same title as this one.")
