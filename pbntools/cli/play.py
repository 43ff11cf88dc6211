"""pbn play"""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from pbntools.cli.options import ascii_option, may_read_games, output_option, seat_named

if TYPE_CHECKING:
    from pbntools.cli.inputs import CommandInputs
    from pbntools.engine.seats import Seat


@click.command()
@may_read_games
@click.option(
    "--scoring",
    type=click.Choice(("chicago", "chicago-classic", "rubber"), case_sensitive=False),
    help="The score sheet.  [default: chicago; with an input, each board by itself]",
)
@click.option("--seat", metavar="SEAT", callback=seat_named, help="Where you sit.  [default: S]")
@click.option("--seed", metavar="TEXT", help="Deal repeatably: the same seed and moves give the same match.")
@click.option("--keep-auction", is_flag=True, help="Play the contracts of the input, without bidding.")
@click.option("--new", is_flag=True, help="Start afresh, though a match is unfinished or the -o file exists.")
@click.option("--auto", is_flag=True, help="Seat four computer players, and write their games as PBN.")
@click.option("--no-solver", is_flag=True, help="With --auto: play by the rules of thumb alone, which is far quicker.")
@ascii_option
@output_option
def command(
    reading: CommandInputs | None,
    scoring: str | None,
    seat: Seat | None,
    seed: str | None,
    keep_auction: bool,
    new: bool,
    auto: bool,
    no_solver: bool,
    ascii_only: bool,
    output: str | None,
) -> None:
    """Play bridge with a computer partner, against two more, and see after each deal what you could do better.

    With no input it is a match on fresh deals. With one, you play its boards unseen, and each result is compared
    with the file's. Every move is saved, in your data folder or the -o file; to resume, run the same command again.

    \b
    Examples:
      pbn play
      pbn play --scoring rubber --seat W -o friday.pbn
      pbn play evening.pbn
      pbn play --auto --seed 7 -o match.pbn
    """
    if keep_auction and reading is None:
        raise click.UsageError("--keep-auction needs an input, whose contracts are played.")
    if no_solver and not auto:
        raise click.UsageError("--no-solver needs --auto.")

    from pbntools.cli.play_matches import MatchOptions, write_computer_match

    options = MatchOptions(reading, scoring, seat, seed, keep_auction, output)
    if auto:
        write_computer_match(options, use_solver=not no_solver)
    else:
        from pbntools.cli.play_table import open_table

        open_table(options, new=new, ascii_only=ascii_only)
