"""pbn replay"""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from pbntools.cli.options import ascii_option, format_option, output_option, player_named, reads_games, seat_named

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from pbntools.checks.report import Report
    from pbntools.cli.inputs import CommandInputs
    from pbntools.cli.output import Output
    from pbntools.engine.seats import Seat
    from pbntools.review.player_review import PlayerReview

    SeenGame = tuple[Report, Seat | None]
    """A game, and the seat that it is seen from. None shows every hand."""


@click.command()
@reads_games
@click.option("--seat", metavar="SEAT", callback=seat_named, help="Show only what N, E, S or W saw: no spoilers.")
@click.option(
    "--player",
    metavar="NAME",
    callback=player_named,
    help="One person's boards as they saw them, and their mistakes to try again.",
)
@click.option("--plain", is_flag=True, help="Print a transcript, trick by trick, instead of opening the table.")
@click.option("--double-dummy", is_flag=True, help="Add the solver's figures to the web page.")
@format_option("text", "json", "html")
@ascii_option
@output_option
def command(
    reading: CommandInputs,
    seat: Seat | None,
    player: str | None,
    plain: bool,
    double_dummy: bool,
    form: str,
    ascii_only: bool,
    output: str | None,
) -> None:
    """Step through a deal, call by call and card by card.

    On a terminal this opens the table: the arrow keys move, ? lists every key, and q quits. --game and
    --board choose where to start. With --plain, or in a pipe, it prints a transcript instead. An -o file
    that ends in .html gets a web page to step through, which needs no other file.

    --player keeps one person's boards, by words of the name or a pair's number. At the table, x goes
    through their mistakes, the costliest first, and M lists them. Judging cards needs the extra `solver`.

    \b
    Examples:
      pbn replay lesson.pbn
      pbn replay match.lin --board 7
      pbn replay match.lin --seat S
      pbn replay lesson.pbn --player Swift
      pbn replay lesson.pbn --game 2 --plain
      pbn replay lesson.pbn -o lesson.html
    """
    from pbntools.cli.output import open_output

    if double_dummy and form != "html":
        raise click.UsageError("--double-dummy is for --format html. At the table, press d.")
    if form == "html" and (seat is not None or player is not None):
        raise click.UsageError("--seat and --player cannot be used with a web page, which holds every hand.")
    with open_output(output, ascii_only=ascii_only) as out:
        if form == "html":
            from pbntools.cli.replay_page import write_page

            write_page(reading, out, double_dummy=double_dummy)
            return
        games: Iterable[SeenGame] = ((report, seat) for report in reading.reports())
        review = None
        if player is not None:
            from pbntools.cli.replay_player import review_of

            if (review := review_of(reading, player, seat)) is None:
                return
            games = [(board.report, board.seat) for board in review.boards]
        if form == "json":
            _write_json(games, review, out)
        elif plain or not out.is_interactive:
            _write_transcripts(games, review, out)
        else:
            _open_table(reading, out, seat, review)


def _open_table(reading: CommandInputs, out: Output, seat: Seat | None, review: PlayerReview | None) -> None:
    from pbntools.cli.table import open_review, open_table

    if review:
        open_review(review, out)
    else:
        open_table(reading, out, seat=seat)


def _write_transcripts(games: Iterable[SeenGame], review: PlayerReview | None, out: Output) -> None:
    from pbntools.views.game.diagrams import coloured

    for count, text in enumerate(_texts(games, review)):
        if count:
            out.write("\n\n")
        out.write(coloured(text) if out.colour else text)


def _texts(games: Iterable[SeenGame], review: PlayerReview | None) -> Iterator[str]:
    from pbntools.timeline.moves import Timeline
    from pbntools.views.game.seat_transcript import seat_text
    from pbntools.views.game.transcript import as_text

    for report, seat in games:
        yield as_text(Timeline(report)) if seat is None else seat_text(report, seat)
    if review:
        from pbntools.cli.replay_player import completed
        from pbntools.views.analysis.player_review import review_text

        yield review_text(completed(review))


def _write_json(games: Iterable[SeenGame], review: PlayerReview | None, out: Output) -> None:
    import json

    from pbntools.timeline.moves import Timeline
    from pbntools.views.game.seat_transcript import seat_json
    from pbntools.views.game.transcript import as_json

    # A game to a line, so that a file of any size streams.
    out.write('{"games": [')
    for count, (report, seat) in enumerate(games):
        if count:
            out.write(",")
        out.write("\n  " + json.dumps(as_json(Timeline(report)) if seat is None else seat_json(report, seat)))
    out.write("\n]")
    if review:
        from pbntools.cli.replay_player import completed
        from pbntools.views.analysis.player_review import review_data

        out.write(f',\n"player": {json.dumps(review_data(completed(review)), indent=2)}')
    out.write("}\n")
