"""Saving the lesson, and the ways out where its own file cannot take it."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from tempfile import gettempdir
from typing import TYPE_CHECKING

from pbntools.engine.words import counted
from pbntools.replay.editor.text_box import TextBox
from pbntools.replay.session import Question
from pbntools.replay.stage import RefusedError
from pbntools.teaching.lesson.change import EditError
from pbntools.teaching.lesson.lesson_file import NotSavedError
from pbntools.views.screen.palette import BAD, GOOD
from pbntools.views.screen.scene import Button

if TYPE_CHECKING:
    from pbntools.replay.editor.session import EditorSession


def save(session: EditorSession, *, then_quit: bool = False) -> None:
    """Save the lesson to its file; or say why that cannot be, and ask for another name."""
    try:
        session.file.save(session.lesson.games)
    except NotSavedError as error:
        ask_name(session, then_quit=then_quit)
        session.stage.say(f"{error} Enter saves it under this name.", "bold", BAD)
    else:
        _saved(session, then_quit=then_quit)


def ask_name(session: EditorSession, *, then_quit: bool = False) -> None:
    """Ask for the name of a new file, and save the lesson there."""

    def take(name: str) -> None:
        if not name.strip():
            raise RefusedError("Type a name, or press Esc.")
        try:
            session.file.save_as(name.strip(), session.lesson.games)
        except NotSavedError as error:
            raise RefusedError(f"{error} Choose another name.") from None
        _saved(session, then_quit=then_quit)

    session.box = TextBox("Save as", take, session.file.free_name(), "It never replaces a file.")


def _saved(session: EditorSession, *, then_quit: bool) -> None:
    session.lesson.note_saved()
    session.stage.say(f"Saved {counted(len(session.lesson.games), 'board')} in {session.file.path}.", "bold", GOOD)
    if then_quit:
        session.quit()


def ask_before_quitting(session: EditorSession) -> None:
    """Ask whether to save the edits or lose them. The key that loses them is not the one that led here."""

    def answer(key: str) -> None:
        if key == "f":
            save(session, then_quit=True)
        else:
            session.finished = True

    buttons = Button("f", "f", "save and quit"), Button("x", "x", "quit, and lose the edits")
    session.question = Question("The lesson is not saved. f saves it, x quits without it", answer, buttons)


def rescue(session: EditorSession) -> str | None:
    """Keep unsaved edits in a new file if the table closed without asking, as on Ctrl-C. Returns what to tell."""
    if session.box and session.box.has_new_words and session.box.text.strip():
        with suppress(EditError):
            session.box.take(session.box.text)
    if session.finished or session.lesson.is_saved:
        return None
    name, errors = session.file.free_name("unsaved"), []
    for path in (name, str(Path(gettempdir(), Path(name).name))):
        try:
            session.file.save_as(path, session.lesson.games)
        except NotSavedError as error:
            errors.append(error)
        else:
            return f"The edits that were not saved are in {path}."
    return f"The edits that were not saved are lost: {errors[0]}"
