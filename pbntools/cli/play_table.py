"""`pbn play` on a terminal: finds a match to resume, opens the table, and says where the match is saved."""

from __future__ import annotations

from pathlib import Path

import click

from pbntools.cli.command_run import CommandRun
from pbntools.cli.output import Output, complain, open_output, remark
from pbntools.cli.play_matches import MatchOptions
from pbntools.engine.seats import Seat
from pbntools.export.targets import format_named_by
from pbntools.formats.atomic_file import PendingFile
from pbntools.match.match import ComputerMatch
from pbntools.match.match_file import MatchFile, newest_matches, saved_match
from pbntools.match.set_boards import BoardSet
from pbntools.match.terms import plain_seed
from pbntools.replay.app import Replayer
from pbntools.replay.match.session import MatchSession
from pbntools.views.screen.match_score import running_score, verdict
from pbntools.views.text import harmless


def open_table(options: MatchOptions, *, new: bool, ascii_only: bool) -> None:
    """Play until the user quits."""
    with open_output(None, ascii_only=ascii_only) as out:
        if not out.is_interactive:
            raise click.UsageError("The table needs a terminal. With --auto, the computer plays by itself.")
        session = _session(options, new=new)
        app = Replayer(session, ascii_only=out.ascii_only, colour=out.colour)
        app.run()
        _say_goodbye(session, out, new=new)
    if session.save_error:
        complain(session.save_error)
        click.get_current_context().exit(2)
    if app.return_code:
        click.get_current_context().exit(app.return_code)


def _session(options: MatchOptions, *, new: bool) -> MatchSession:
    output = _writable(options.output)
    boards = options.read_boards()
    fresh = options.new_match(options.seat or Seat.SOUTH, boards), MatchFile(output)
    found = None if new else _unfinished(options, boards)
    if output and not new and output.is_file() and output.stat().st_size and not (found and found[1] == output):
        raise click.UsageError(
            harmless(
                f"{output} exists, and is no unfinished match like this one. Name another, or give --new to replace it."
            )
        )
    if found is None:
        return MatchSession(*fresh)
    session = MatchSession(found[0], MatchFile(output or found[1]))
    session.offer_new_match(*fresh)
    return session


def _writable(name: str | None) -> Path | None:
    """A refusal comes now, and not after the first move."""
    if name is None:
        return None
    if name == "-" or format_named_by(name) not in ("pbn", None):
        raise click.UsageError("A match is saved as PBN, in a file: name one, as in -o match.pbn.")
    CommandRun.current().note_options(click.get_current_context())
    trial = PendingFile(name)
    try:
        trial.open()
    finally:
        trial.close()
    return Path(name)


def _unfinished(options: MatchOptions, boards: BoardSet | None) -> tuple[ComputerMatch, Path] | None:
    """The match in the input or the -o file; or else the last one played that was like the one asked for."""
    names = click.get_current_context().params["inputs"]
    if len(names) == 1 and not (options.keep_auction or options.output):
        match = saved_match(Path(names[0]), None)
        if match and not match.finished and _fits(match, options):
            return match, Path(names[0])
    for path in [Path(options.output)] if options.output else newest_matches():
        match = saved_match(path, boards)
        if match and _fits(match, options):
            return None if match.finished else (match, path)
    return None


def _fits(match: ComputerMatch, options: MatchOptions) -> bool:
    """Whether no option that was given says otherwise."""
    terms = match.terms
    if options.seed is not None and terms.seed not in (None, plain_seed(options.seed)):
        return False
    return options.scoring in (None, terms.form) and options.seat in (None, terms.seat)


def _say_goodbye(session: MatchSession, out: Output, *, new: bool) -> None:
    match, path = session.match, session.file.path
    if match.finished:
        out.write(verdict(match, session.comparisons) + "\n")
    elif match.played and (match.sheets or len(session.comparisons) == len(match.played)):
        out.write(f"So far: {running_score(match, session.comparisons)}.\n")
    if path is None or session.save_error:
        return
    if session.file.given_up:
        remark(harmless(f"Another program changed {session.file.given_up}, so that file was left as it was."))
    remark(harmless(f"Saved in {path}"))
    if match.finished:
        remark("`pbn replay`, `pbn analyze` and `pbn score` can open it.")
    elif session.file.given_up:
        remark("To resume, run the same command again, with that name for -o and without --new.")
    elif session.is_first_match and new:
        remark("To resume, run the same command again, without --new.")
    elif session.is_first_match:
        remark("To resume, run the same command again.")
    else:
        remark("To resume, run `pbn play`.")
