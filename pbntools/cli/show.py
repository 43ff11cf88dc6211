"""pbn show"""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from pbntools.cli.options import ascii_option, format_option, output_option, reads_games

if TYPE_CHECKING:
    from collections.abc import Iterator

    from pbntools.analysis.optimum import Optimum
    from pbntools.checks.report import Report
    from pbntools.cli.inputs import CommandInputs
    from pbntools.cli.output import Output
    from pbntools.engine.seats import Seat
    from pbntools.views.game.handout import Sheet


def _seats(ctx: click.Context, parameter: click.Parameter, text: str | None) -> frozenset[Seat] | None:
    from pbntools.engine.seats import Seat

    if text is None:
        return None
    if text.lower() == "none":
        return frozenset()
    names: list[str] = []
    for word in text.replace(",", " ").split():
        if set(word.upper()) <= set("NESW"):
            names.extend(word)  # a seat for each letter
        else:
            names.append(word)
    try:
        return frozenset(map(Seat.parse, names))
    except ValueError as error:
        raise click.BadParameter(f"{error}, as in EW; or none.") from None


@click.command()
@reads_games
@format_option("text", "markdown", "html")
@click.option(
    "--hide",
    metavar="SEATS",
    callback=_seats,
    help="Leave out these hands, as in EW, or none. Without it, each game's Hidden tag decides.",
)
@click.option("--auction/--no-auction", default=True, help="Whether to print the auction and the result.")
@click.option("--play", is_flag=True, help="Print the tricks too.")
@click.option("--commentary/--no-commentary", default=True, help="Whether to print the commentary.")
@click.option("--double-dummy", is_flag=True, help="Add the makeable tricks and the par. Needs the solver.")
@ascii_option
@output_option
def command(
    reading: CommandInputs,
    form: str,
    hide: frozenset[Seat] | None,
    auction: bool,
    play: bool,
    commentary: bool,
    double_dummy: bool,
    ascii_only: bool,
    output: str | None,
) -> None:
    """Print hand diagrams, with the auction and the commentary.

    An -o file that ends in .html or .md sets the format. The HTML is one file, with several boards to a
    printed page.

    \b
    Examples:
      pbn show lesson.pbn --board 2
      pbn show lesson.pbn --hide EW --no-commentary -o handout.html
      pbn show boards.pbn --double-dummy --format markdown
    """
    from pbntools.cli.output import open_output
    from pbntools.timeline.moves import Timeline
    from pbntools.views.game.handout import Sheet

    games = _solved(reading) if double_dummy else ((report, None) for report in reading.reports())
    sheets = (
        Sheet(Timeline(report), report.game.hidden if hide is None else hide, auction, play, commentary, optimum)
        for report, optimum in games
    )
    with open_output(output, ascii_only=ascii_only) as out:
        _write(sheets, form, out)


def _solved(reading: CommandInputs) -> Iterator[tuple[Report, Optimum | None]]:
    from pbntools.analysis.errors import UnsolvableError
    from pbntools.analysis.optimum import optimums
    from pbntools.cli.output import remark
    from pbntools.views.game.labels import board_of

    for report, optimum in optimums(reading.reports()):
        if isinstance(optimum, UnsolvableError):
            remark(f"{board_of(report.game)} has no table: {optimum}.")
            yield report, None
        else:
            yield report, optimum


def _write(sheets: Iterator[Sheet], form: str, out: Output) -> None:
    from pbntools.views.game.diagrams import coloured
    from pbntools.views.game.handout import as_markdown, as_text

    if form == "html":
        from pbntools.views.html.handout import handout

        encoding = "ascii" if out.ascii_only else "utf-8"
        out.write_bytes(piece.encode(encoding, "xmlcharrefreplace") for piece in handout(sheets))
        return
    for count, sheet in enumerate(sheets):
        text = as_markdown(sheet) if form == "markdown" else as_text(sheet)
        if out.colour and form == "text":
            text = coloured(text)
        if count:
            out.write("\n")
        out.write(text)
