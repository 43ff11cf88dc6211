"""pbn edit"""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pbntools.cli.options import ascii_option, reads_games

if TYPE_CHECKING:
    from pbntools.cli.inputs import CommandInputs
    from pbntools.cli.output import Output


def _or_a_new_file(command: Callable[..., None]) -> Callable[..., None]:
    """One name with nothing under it begins a lesson, where any other command would fail to read it."""

    @wraps(command)
    def with_new_file(inputs: tuple[str, ...], **others: Any) -> None:
        if len(inputs) == 1 and _is_new(inputs[0]):
            _begin_lesson(Path(inputs[0]), ascii_only=others["ascii_only"])
        else:
            command(inputs=inputs, **others)

    return with_new_file


def _is_new(name: str) -> bool:
    if not name.lower().endswith(".pbn") or "://" in name:
        return False
    try:
        return not Path(name).exists() or (Path(name).is_file() and not Path(name).stat().st_size)
    except OSError:
        return False


@click.command()
@_or_a_new_file
@reads_games
@ascii_option
def command(reading: CommandInputs, ascii_only: bool) -> None:
    """Write or change a lesson at the table.

    This is the replayer in its editing mode: ? lists the keys, f saves, and q quits. A name that ends in .pbn and
    has no file yet begins a new lesson. Games that you do not change keep their bytes.

    \b
    Examples:
      pbn edit stayman.pbn
      pbn edit match.lin --board 7
    """
    from pbntools.cli.output import open_output
    from pbntools.cli.table import open_table

    with open_output(None, ascii_only=ascii_only) as out:
        _require_terminal(out)
        open_table(reading, out, editing=True)


def _begin_lesson(path: Path, *, ascii_only: bool) -> None:
    from pbntools.cli.output import open_output
    from pbntools.cli.table import run_table
    from pbntools.replay.lazy_games import LazyGames
    from pbntools.teaching.lesson.board_edits import new_board

    if not path.parent.is_dir():
        raise click.UsageError(f"there is no folder {path.parent}.")
    with open_output(None, ascii_only=ascii_only) as out:
        _require_terminal(out)
        stopped, _ = run_table(LazyGames([new_board(1)]), 0, path, None, out, editing=True)
    click.get_current_context().exit(stopped)


def _require_terminal(out: Output) -> None:
    if not out.is_interactive:
        raise click.UsageError(
            "editing needs a terminal for its keys and its screen. "
            "To edit what a pipe gives, save it first: `pbn convert - -o lesson.pbn`."
        )
