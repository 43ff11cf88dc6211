"""Opens a command's inputs on the replayer's table, for `pbn replay` and `pbn edit`."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Iterator
from contextlib import redirect_stderr
from pathlib import Path

import click

from pbntools.cli.inputs import CommandInputs
from pbntools.cli.output import Output, remark
from pbntools.formats.detect import read_games
from pbntools.formats.document import Document
from pbntools.records.game import Game
from pbntools.replay.app import Replayer
from pbntools.replay.editor.saving import rescue
from pbntools.replay.editor.session import EditorSession
from pbntools.replay.keys import COMMANDS
from pbntools.replay.lazy_games import LazyGames
from pbntools.views.text import harmless


def open_table(reading: CommandInputs, out: Output, *, editing: bool = False) -> None:
    """Show the inputs until the user quits, from the first game that is picked."""
    # Nothing may be printed while the table is open, so what is wrong with a file is told afterwards.
    documents: list[Document] = []
    unopened, complaints = reading.documents(), io.StringIO()

    def open_next() -> tuple[object, Document] | None:
        with redirect_stderr(complaints):
            return next(unopened, None)

    def games() -> Iterator[Game]:
        while opened := open_next():
            documents.append(opened[1])
            yield from read_games(opened[1], reading.format)

    lazy_games, stopped = LazyGames(games()), 0
    if (start := lazy_games.find(reading.pick.wants)) is not None:
        path = Path(reading.inputs[0].name) if len(reading.inputs) == 1 else None
        if path and not os.path.isfile(path):  # noqa: PTH113
            path = None  # a member of an archive, a pipe or a link
        stopped, reading.has_errors = run_table(
            lazy_games, start, path, documents[0].told_encoding, out, editing=editing
        )
        reading.games_read = 1
    sys.stderr.write(complaints.getvalue())
    for document in documents:
        reading.tell_errors(document)
    if stopped:
        click.get_current_context().exit(stopped)


def run_table(
    games: LazyGames, start: int, path: Path | None, encoding: str | None, out: Output, *, editing: bool
) -> tuple[int, bool]:
    """Show games from the file at `path`. Returns the exit code of any signal, and whether a game had errors."""
    session = EditorSession(games, start, COMMANDS, path, encoding)
    if editing:
        session.begin_editing()
    app = Replayer(session, ascii_only=out.ascii_only, colour=out.colour)
    try:
        app.run()
    finally:
        if told := rescue(session):
            remark(harmless(told))
    return app.return_code or 0, session.met_errors
