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
from pbntools.engine.seats import Seat
from pbntools.formats.detect import read_games
from pbntools.formats.document import Document
from pbntools.records.game import Game
from pbntools.replay.app import Replayer
from pbntools.replay.editor.saving import rescue
from pbntools.replay.editor.session import EditorSession
from pbntools.replay.keys import COMMANDS
from pbntools.replay.lazy_games import LazyGames
from pbntools.replay.seated.player_session import PlayerSession
from pbntools.replay.seated.seat_session import SeatSession
from pbntools.replay.session import Session
from pbntools.review.player_review import PlayerReview
from pbntools.views.text import harmless


def open_table(reading: CommandInputs, out: Output, *, editing: bool = False, seat: Seat | None = None) -> None:
    """Show the inputs until the user quits, from the first game that is picked. With `seat`, as it saw them."""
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
    start = lazy_games.find(reading.pick.wants)
    if start is not None and seat is not None:
        session = SeatSession(lazy_games, start, COMMANDS, seat)
        stopped = _run(session, out)
        reading.games_read, reading.has_errors = 1, session.met_errors
    elif start is not None:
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


def open_review(review: PlayerReview, out: Output) -> None:
    """Show one player's boards and mistakes until the user quits."""
    if stopped := _run(PlayerSession(review), out):
        click.get_current_context().exit(stopped)


def _run(session: Session, out: Output) -> int:
    """Returns the exit code of any signal."""
    app = Replayer(session, ascii_only=out.ascii_only, colour=out.colour)
    app.run()
    return app.return_code or 0


def run_table(
    games: LazyGames, start: int, path: Path | None, encoding: str | None, out: Output, *, editing: bool
) -> tuple[int, bool]:
    """Show games from the file at `path`. Returns the exit code of any signal, and whether a game had errors."""
    session = EditorSession(games, start, COMMANDS, path, encoding)
    if editing:
        session.begin_editing()
    try:
        return _run(session, out), session.met_errors
    finally:
        if told := rescue(session):
            remark(harmless(told))
