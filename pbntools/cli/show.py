"""pbn show"""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from pbntools.cli.options import ascii_option, format_option, output_option, reads_games

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from pbntools.analysis.optimum import Optimum
    from pbntools.checks.report import Report
    from pbntools.cli.inputs import CommandInputs
    from pbntools.cli.output import Output
    from pbntools.engine.seats import Seat
    from pbntools.views.game.sheet import Sheet


def _seats(ctx: click.Context, parameter: click.Parameter, text: str | None) -> frozenset[Seat] | None:
    from pbntools.engine.typed_in import read_seats

    if text is None:
        return None
    if text.strip().lower() in ("none", ""):
        return frozenset()
    try:
        return read_seats(text)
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
@click.option("--problems", is_flag=True, help="Print each game as a problem, and the answers at the back.")
@click.option("--answers", is_flag=True, help="Print a lesson's answers under its questions: the teacher's copy.")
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
    problems: bool,
    answers: bool,
    auction: bool,
    play: bool,
    commentary: bool,
    double_dummy: bool,
    ascii_only: bool,
    output: str | None,
) -> None:
    """Print hand diagrams, with the auction and the commentary.

    An -o file that ends in .html or .md sets the format. The HTML is one file, with several boards to a
    printed page. Where a lesson sets a question, its answer is left out.

    \b
    Examples:
      pbn show lesson.pbn --board 2
      pbn show lesson.pbn --hide EW --no-commentary -o handout.html
      pbn show lesson.pbn --problems -o problems.html
      pbn show boards.pbn --double-dummy --format markdown
    """
    from pbntools.cli.output import open_output
    from pbntools.timeline.moves import Timeline
    from pbntools.views.game.problems import problems_and_answers
    from pbntools.views.game.sheet import Sheet

    if problems and answers:
        raise click.UsageError("--problems puts the answers at the back, and --answers under each question. Give one.")

    def sheet_of(report: Report, optimum: Optimum | None) -> Sheet:
        timeline, hidden = Timeline(report), hide
        if hidden is None:
            hidden = timeline.hidden_at(timeline.last_step) if answers else timeline.hidden
        return Sheet(
            timeline,
            hidden,
            with_auction=auction,
            with_play=play,
            with_commentary=commentary,
            with_result=answers or not hidden,
            optimum=optimum,
        )

    games = _solved(reading) if double_dummy else ((report, None) for report in reading.reports())
    sheets: Iterator[Sheet] = (sheet_of(report, optimum) for report, optimum in games)
    back: list[Sheet] = []
    if problems:
        sheets, back = problems_and_answers(sheets, keep_hands=hide is not None)
    elif not answers:
        sheets = _questions_alone(sheets)
    with open_output(output, ascii_only=ascii_only) as out:
        _write(_printable(sheets), back, form, out)


def _questions_alone(sheets: Iterable[Sheet]) -> Iterator[Sheet]:
    from pbntools.cli.output import remark
    from pbntools.engine.words import counted
    from pbntools.views.game.problems import without_answer

    left_out = 0
    for sheet in sheets:
        question = without_answer(sheet)
        if question is not sheet:
            left_out += 1
        yield question
    if left_out:
        remark(f"Left out {counted(left_out, 'answer')}. See --problems (at the back) and --answers (in place).")


def _printable(sheets: Iterable[Sheet]) -> Iterator[Sheet]:
    from pbntools.cli.output import remark
    from pbntools.engine.words import counted

    blank = 0
    for sheet in sheets:
        if sheet.is_blank:
            blank += 1
        else:
            yield sheet
    if blank:
        remark(f"Passed over {counted(blank, 'game')} with nothing to print.")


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


def _write(sheets: Iterator[Sheet], back: list[Sheet], form: str, out: Output) -> None:
    """`back` is complete only once `sheets` has run out."""
    from pbntools.views.game import handout
    from pbntools.views.game.diagrams import coloured

    if form == "html":
        from pbntools.views.html.handout import handout as page

        encoding = "ascii" if out.ascii_only else "utf-8"
        out.write_bytes(piece.encode(encoding, "xmlcharrefreplace") for piece in page(sheets, back))
        return
    written, heading = handout.as_text, handout.ANSWERS_AS_TEXT
    if form == "markdown":
        written, heading = handout.as_markdown, handout.ANSWERS_AS_MARKDOWN

    def pieces() -> Iterator[str]:
        yield from map(written, sheets)
        if back:
            yield heading
        yield from map(written, back)

    for count, text in enumerate(pieces()):
        if count:
            out.write("\n")
        out.write(coloured(text) if out.colour and form == "text" else text)
