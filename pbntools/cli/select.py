"""pbn select"""

from __future__ import annotations

from itertools import chain
from typing import TYPE_CHECKING, Unpack

import click

from pbntools.cli.options import LIMITS_HELP, output_option, reads_games, seat_limits, target_option

if TYPE_CHECKING:
    from collections.abc import Iterator

    from pbntools.checks.report import Report
    from pbntools.cli.inputs import CommandInputs
    from pbntools.editing.select_steps import SelectSteps
    from pbntools.editing.selection import Criteria

_NAMES_SHOWN = 8


@click.command(epilog=LIMITS_HELP)
@reads_games
@click.option("--board-range", metavar="RANGES", help="Boards by number: 1-8,13,17-.")
@click.option("--event", metavar="TEXT", help="Part of the event's name.")
@click.option("--tag", multiple=True, metavar="NAME=TEXT", help="Part of any tag: Room=Open. May be repeated.")
@click.option("--player", metavar="NAME", help="Whole words of a player's name, or a pair's number.")
@click.option("--contract", metavar="KINDS", help='As in 3NT, 4SX, NT, 6, slam, pass or "major game,3NT".')
@click.option("--declarer", metavar="SEATS", help="As in S, EW or N,W.")
@click.option("--made/--down", default=None, help="The contract was made, or went down.")
@click.option("--auction", metavar="CALLS", help='How the bidding began: "1NT Pass 2C" or "1H/1S any X".')
@click.option("--dealer", metavar="SEATS", help="Who dealt.")
@click.option("--vulnerable", metavar="SIDES", help="None, NS, EW or All.")
@seat_limits
@click.option("--any-hand", metavar="LIMITS", help="The points and shape of at least one hand.")
@click.option("--declarer-hand", metavar="LIMITS", help="Declarer's points and shape.")
@click.option("--invert", is_flag=True, help="Take the games that the options from --board-range to here reject.")
@click.option("--with-errors/--without-errors", "errors", default=None, help="Only games with errors, or with none.")
@click.option("--unique", is_flag=True, help="Leave out a game that repeats an earlier one.")
@click.option("--unique-deals", is_flag=True, help="Keep only the first game of each deal.")
@click.option("--renumber", is_flag=True, help="Number the boards afresh.")
@click.option("--first", type=click.IntRange(1, 10**8), metavar="N", help="Renumber from N, and not from 1.")
@click.option("--rotate", metavar="TURN", help="Move the hands 1, 2 or 3 seats clockwise; or declarer=S, dealer=N.")
@click.option("--split", metavar="TAG|N", help="Write a file for each Board, Event or other tag, or for every N games.")
@click.option("--into", type=click.Path(file_okay=False), metavar="FOLDER", help="The folder for --split.")
@target_option()
@output_option
def command(
    reading: CommandInputs,
    unique: bool,
    unique_deals: bool,
    renumber: bool,
    first: int | None,
    rotate: str | None,
    split: str | None,
    into: str | None,
    target: str | None,
    output: str | None,
    **criteria: Unpack[Criteria],
) -> None:
    """Pick the games that meet every option, and merge them into one file or split them among many.

    A game with a traveller is picked if one row meets all that is asked of the result. A game is
    written as it was, but for what --renumber or --rotate must change.

    \b
    Examples:
      pbn select match.pbn --contract 3NT --down
      pbn select hands/ --south "15-17 balanced" --unique-deals --renumber -o notrump.pbn
      pbn select lesson.pbn --rotate declarer=S
      pbn select monday.pbn tuesday.pbn --unique -o week.pbn
      pbn select season.pbn --split Event --into events
    """
    from pbntools.cli.game_output import write_games
    from pbntools.cli.output import remark
    from pbntools.editing import split_files as splitting
    from pbntools.editing.rotation import Rotation
    from pbntools.editing.select_steps import SelectSteps
    from pbntools.editing.selection import Selection
    from pbntools.engine.words import counted
    from pbntools.views.text import harmless

    if (split is None) != (into is None):
        raise click.UsageError("--split and --into go together, as in --split Board --into boards.")
    if split is not None and (output or target not in (None, "pbn")):
        raise click.UsageError("--split writes PBN files into a folder: leave out -o and --to.")
    if renumber and first is None:
        first = 1
    try:
        rotation = None if rotate is None else Rotation.parse(rotate)
        division = None if split is None else splitting.parse_division(split)
        steps = SelectSteps(Selection(criteria), unique, unique_deals, first, rotation)
    except ValueError as error:
        raise click.UsageError(harmless(str(error))) from None

    reading.passed_over = steps.selection.learn_names
    reports = steps.apply(reading.reports())
    first_kept = next(reports, None)
    reports = chain([first_kept] if first_kept else [], reports)
    if division is None or into is None:
        # A script needs an empty document, and not the last run's. But input that cannot be read replaces nothing.
        if reading.games_read:
            write_games(reports, target, output, as_written=True)
    elif first_kept:
        files = splitting.split(_all_or_none(reports, reading), into, division)
        remark(f"Wrote {counted(files, 'file')} in {harmless(into)}.")
    reading.has_errors |= steps.troubled > 0
    if reading.games_read:
        for line in _account(steps, reading.games_read):
            remark(harmless(line))


def _all_or_none(reports: Iterator[Report], reading: CommandInputs) -> Iterator[Report]:
    """A partial set of files would block the next try."""
    from pbntools.cli.command_run import FAILED
    from pbntools.cli.output import remark

    yield from reports
    if reading.exit_code == FAILED:
        remark("No file was written.")
        click.get_current_context().exit(FAILED)


def _account(steps: SelectSteps, games_read: int) -> Iterator[str]:
    from pbntools.engine.words import counted

    repeats = steps.matched - steps.kept
    left_out = f", leaving out {counted(repeats, 'duplicate')}" if repeats else ""
    if steps.kept:
        yield f"Selected {steps.kept:,} of {counted(games_read, 'game')}{left_out}."
    else:
        yield f"Selected none of {counted(games_read, 'game')}."
    yield from steps.troubles
    if more := steps.troubled - len(steps.troubles):
        yield f"... and {more:,} more like these."
    if steps.without_role and steps.rotation:
        yield f"Not rotated: {counted(steps.without_role, 'game')} with no known {steps.rotation.role}."
    if names := sorted(steps.unturned, key=lambda name: (not name.islower(), name)):
        listed = ", ".join(name[:40] for name in names[:_NAMES_SHOWN])
        if len(names) > _NAMES_SHOWN:
            listed += ", and more"
        yield f"These cannot be rotated, so any seat in them is still the old one: {listed}."
    if steps.off_cycle:
        yield f"In {counted(steps.off_cycle, 'game')}, the dealer or vulnerability is not the usual one for the number."
    if steps.newly_marked:
        yield f"In {counted(steps.newly_marked, 'game')} with no vulnerability, the new number now implies one."
