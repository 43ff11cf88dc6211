"""pbn deal"""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any

import click

from pbntools.cli.options import LIMITS_HELP, output_option, seat_limits, seat_named, target_option, vulnerability_named

if TYPE_CHECKING:
    from collections.abc import Iterator

    from pbntools.checks.report import Report
    from pbntools.records.game import Game


def _numbers(ctx: click.Context, parameter: click.Parameter, text: str) -> range:
    found = re.fullmatch(r"(?:([0-9]{1,9})-)?([0-9]{1,9})", text.replace(" ", ""))
    numbers = range(int(found[1] or 1), int(found[2]) + 1) if found else None
    if not numbers or numbers.start < 1:
        raise click.BadParameter(f"{text!r} is neither a number of boards, such as 24, nor a range, such as 17-32.")
    return numbers


@click.command(epilog=LIMITS_HELP)
@click.option(
    "-n",
    "--boards",
    default="16",
    show_default=True,
    callback=_numbers,
    metavar="N",
    help="How many boards, or which: 24 or 17-32.",
)
@click.option("--seed", metavar="TEXT", help="Deal repeatably. Anyone who knows the seed knows the hands.")
@seat_limits
@click.option("--ns", metavar="LIMITS", help='North-South between them, as in "25+ 8+major". Also: fit, no-fit.')
@click.option("--ew", metavar="LIMITS", help="East-West between them.")
@click.option("--dealer", metavar="SEAT", callback=seat_named, help="The dealer of every board.")
@click.option("--vulnerable", metavar="WHO", callback=vulnerability_named, help="On every board: None, NS, EW or All.")
@click.option("--auction", metavar="CALLS", help="Deals on which the computer starts so, from the dealer's call on.")
@click.option("--makes", metavar="CONTRACT", help='Deals on which it makes double dummy, as in "4H by S".')
@click.option("--event", metavar="NAME", help="The Event tag of the boards.")
@target_option()
@output_option
def command(boards: range, target: str | None, output: str | None, **options: Any) -> None:
    """Deal a set of boards, each with the dealer and vulnerability of its number unless you fix them.

    Every deal that meets the limits is equally likely. Without --seed, the cards are shuffled with the
    operating system's randomness.

    \b
    Examples:
      pbn deal --boards 24 -o tuesday.pbn
      pbn deal --boards 8 --south "15-17 balanced" --north "8+ 4H/4S" --seed stayman
      pbn deal --boards 6 --dealer S --auction "1NT Pass 2C" -o stayman.pbn
      pbn deal --boards 4 --ns "25-27 8+H" --south "5+H HAK" --makes "4H by S"
    """
    from pbntools.cli.game_output import write_games
    from pbntools.teaching.boards import deal_boards
    from pbntools.views.text import harmless

    try:
        write_games(_with_progress(deal_boards(boards, **options), len(boards)), target, output)
    except ValueError as error:
        raise click.UsageError(harmless(str(error))) from None


def _with_progress(games: Iterator[Game], total: int) -> Iterator[Report]:
    from pbntools.checks.report import Report
    from pbntools.cli.progress import Progress

    progress = Progress("Dealing")
    try:
        for game in games:
            progress.update(game.number, total)
            yield Report(game)
    finally:
        progress.hide()
