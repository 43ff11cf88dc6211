"""pbn score"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import click

from pbntools.cli.options import ascii_option, format_option, output_option, reads_event
from pbntools.events.methods import LEG_RULES, SESSION_RULES, Method, RankBy

if TYPE_CHECKING:
    from pbntools.cli.inputs import CommandInputs


@click.command()
@reads_event
@click.option(
    "--method",
    type=click.Choice([method.value for method in Method], case_sensitive=False),
    metavar="M",
    help=f"One of {', '.join(Method)}. Without it, the file decides.",
)
@click.option("--trust", type=click.Choice(["tags", "cards"]), help="What to believe where a game contradicts itself.")
@click.option("--rulings", type=click.Path(dir_okay=False), metavar="FILE", help="Apply the rulings in a TOML file.")
@click.option("--travellers", is_flag=True, help="Show each board's results.")
@click.option("--pair", "pairs", multiple=True, metavar="ID", help="Show this pair's, player's or team's scorecard.")
@click.option("--audit", is_flag=True, help="List the file's own figures that its results do not give.")
@click.option("--double-dummy", is_flag=True, help="Add makeable tricks and par to the HTML page.")
@click.option(
    "--scoring", metavar="TEXT", help='Use this for the Scoring tag: "MP;MP2", "IMP;Butler;Median", "Cross1".'
)
@click.option("--sessions", type=click.Choice(SESSION_RULES), help="Make one session, or one of each file or date.")
@click.option("--legs", type=click.Choice(LEG_RULES), help="Make one match of two teams' sessions, or one of each.")
@click.option("--fields", type=click.IntRange(1, 2), metavar="1|2", help="Rank everyone together, or NS and EW apart.")
@click.option("--min-boards", type=click.IntRange(0), metavar="N", help="Rank nobody with fewer.  [default: half]")
@click.option("--factoring/--no-factoring", default=None, help="Scale up short boards.  [default: at matchpoints]")
@click.option("--round-boards", type=click.IntRange(0, 6), metavar="N", help="Round to N decimals before adding.")
@click.option("--drop", type=click.IntRange(0), metavar="N", help="Leave N scores at each end out of a Butler datum.")
@click.option("--datum-step", type=click.IntRange(1, 100), metavar="N", help="Round the datum to N.  [default: 10]")
@click.option("--average-imps", type=click.FloatRange(0, 24), metavar="X", help="IMPs for average plus.  [default: 3]")
@click.option("--fixed-averages", is_flag=True, help="Never give a pair its own average for A+ or A-.")
@click.option("--credit-sit-outs/--no-credit-sit-outs", default=True, help="At IMPs, a bye earns one's own average.")
@click.option("--match-boards", type=click.IntRange(1), metavar="N", help="Give victory points for N-board matches.")
@click.option("--small-groups", is_flag=True, help="Give 50% to 70% in a fouled board's group of up to three.")
@click.option(
    "--rank-by",
    type=click.Choice([choice.value for choice in RankBy], case_sensitive=False),
    help="Rank Swiss pairs by vps, or teams by imps.  [default: teams by vps, pairs by average]",
)
@click.option("--vp-scale", type=click.Path(dir_okay=False), metavar="FILE", help="Use the VP scale in a TOML file.")
@format_option("table", "json", "csv", "html", "pbn", "usebio")
@ascii_option
@output_option
def command(
    reading: CommandInputs,
    method: str | None,
    trust: str | None,
    rulings: str | None,
    travellers: bool,
    pairs: tuple[str, ...],
    audit: bool,
    double_dummy: bool,
    form: str,
    ascii_only: bool,
    output: str | None,
    **conventions: Any,
) -> None:
    """Score results, and rank a tournament, a match or a rubber.

    The inputs are one event: results, hand records and lists of names, in any order. A result that is in doubt
    is listed and left out. An -o file that ends in .html, .csv, .json, .pbn or .xml (USEBIO) sets the format.
    The exit code is 1 if the input has errors, or if --audit finds a difference.

    \b
    Examples:
      pbn score evening.pbn
      pbn score hands.pbn results.csv names.csv -o results.html
      pbn score thursday/
      pbn score evening.pbn --pair 7 --rulings rulings.toml
      pbn score monday.pbn tuesday.pbn -o results.html
      pbn score swiss.csv --rank-by vps
      pbn score published.pbn --audit
      pbn score hands.pbn results.csv names.csv -o federation.xml
      pbn score archive/ --method contract --format csv
    """
    from pbntools.checks.outcome import Trust
    from pbntools.cli.output import open_output, remark
    from pbntools.cli.score_output import ScoreOutput, conventions_of
    from pbntools.events.errors import ScoringError
    from pbntools.views.text import harmless

    if double_dummy and form != "html":
        raise click.UsageError("--double-dummy is for --format html. In the terminal, use `pbn analyze`.")
    if audit and form in ("pbn", "usebio"):
        raise click.UsageError(f"--audit cannot be written as {form}.")
    reading.takes_names = method != Method.CONTRACT and len(reading.inputs) > 1
    reports = reading.reports(Trust(trust) if trust else None)
    if reading.sheets:
        from pbntools.events.gather.folder_sheets import without_copies

        reports = without_copies(reports, reading.sheets, lambda text: remark(harmless(text)))
    try:
        with open_output(output, ascii_only=ascii_only) as out:
            writer = ScoreOutput(reading, out, form, travellers=travellers, double_dummy=double_dummy)
            if method == Method.CONTRACT and writer.can_stream and not (rulings or pairs or audit):
                writer.stream_contracts(reports)
            else:
                writer.write_event(reports, method, conventions_of(conventions), rulings, pairs, audit=audit)
    except ScoringError as error:
        remark(harmless(f"pbn: {error}"))
        click.get_current_context().exit(2)
