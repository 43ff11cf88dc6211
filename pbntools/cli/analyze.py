"""pbn analyze"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import TYPE_CHECKING, TypeVar

import click

from pbntools.cli.options import ascii_option, format_option, output_option, player_named, reads_games

if TYPE_CHECKING:
    from pbntools.advice.card_review import JudgedCard
    from pbntools.analysis.games import Analysis
    from pbntools.analysis.player_ledger import FollowedRow, PlayerLedger
    from pbntools.checks.report import Report
    from pbntools.cli.inputs import CommandInputs
    from pbntools.cli.output import Output

T = TypeVar("T")

_READ_AHEAD = 2000
"""Reading is quick beside solving, so the games of any shorter input are counted first, for the progress bar."""


@click.command()
@reads_games
@click.option(
    "--player",
    metavar="NAME",
    callback=player_named,
    help="Only one person's games and traveller rows: a name, or a pair's number.",
)
@click.option("--summary", is_flag=True, help="Only the summary for each player.")
@click.option("--fair", is_flag=True, help="Say of each costly card whether it was a mistake or bad luck.")
@click.option("--audit", is_flag=True, help="Compare the file's own tables and par with the solver's.")
@format_option("text", "json", "pbn")
@ascii_option
@output_option
def command(
    reading: CommandInputs,
    player: str | None,
    summary: bool,
    fair: bool,
    audit: bool,
    form: str,
    ascii_only: bool,
    output: str | None,
) -> None:
    """Show where the tricks went, with all four hands in view.

    Gives each game's makeable tricks and par, each card that cost a trick, whether a claim was
    sound, and how the result differs from par; then sums up for each player. --fair also judges
    each costly card by what its player could see. --format pbn writes OptimumResultTable and
    OptimumScore into the games. Needs the extra `solver`.

    \b
    Examples:
      pbn analyze match.pbn --board 7
      pbn analyze match.pbn --player Wren --fair
      pbn analyze deals.pbn --format pbn -o solved.pbn
      pbn analyze deals.pbn --audit
    """
    from pbntools.analysis.player_ledger import PlayerLedger
    from pbntools.analysis.solver import require_solver
    from pbntools.cli.output import open_output

    if audit and form == "pbn":
        raise click.UsageError("--audit writes text or json, and not pbn.")
    if (player is not None or summary or fair) and (audit or form == "pbn"):
        raise click.UsageError("--player, --summary and --fair cannot be used with --audit or --format pbn.")
    require_solver()
    with open_output(output, ascii_only=ascii_only) as out:
        if audit:
            _audit(reading, out, as_json=form == "json")
        elif form == "pbn":
            _write_pbn(reading, out)
        else:
            write = _write_json if form == "json" else _write_text
            write(reading, out, PlayerLedger(player or ""), summary=summary, fair=fair)


def _analyses(
    reading: CommandInputs, players: PlayerLedger, *, fair: bool
) -> Iterator[tuple[Analysis, list[FollowedRow], list[JudgedCard]]]:
    """Each game's analysis, with the wanted rows of its traveller and, if `fair`, its costly cards judged."""
    from pbntools.advice.card_review import judge_cards
    from pbntools.analysis.games import analyze
    from pbntools.cli.output import remark
    from pbntools.views.text import harmless

    found = False
    for analysis in _with_progress(analyze, players.pick(reading.reports())):
        found = True
        judged = judge_cards(analysis.report, analysis.costly_cards) if fair else []
        for card in judged:
            players.add_judgement(analysis.report, card.chooser, is_mistake=card.is_mistake)
        yield analysis, players.add(analysis), judged
    if reading.games_read and not found:
        remark(harmless(f"pbn: nobody in the input is called {players.wanted!r}"))
        click.get_current_context().exit(2)


def _write_text(reading: CommandInputs, out: Output, players: PlayerLedger, *, summary: bool, fair: bool) -> None:
    from pbntools.cli.output import remark
    from pbntools.views.analysis.games import CAVEAT, FAIR_CAVEAT, ROWS_HINT, game_text
    from pbntools.views.analysis.players import players_text, worst_boards_text

    previous, games, has_rows = None, 0, False
    several_files = len(reading.inputs) > 1
    for analysis, rows, judged in _analyses(reading, players, fair=fair):
        if previous is None:
            out.write((FAIR_CAVEAT if fair else CAVEAT) + "\n")
        if not summary:
            side = players.side_in(analysis.report)
            shown = rows if players.wanted else ()
            out.write("\n" + game_text(analysis, shown, previous, side, judged, several_files=several_files))
        previous = analysis
        games += 1 + len(rows)
        if rows:
            has_rows = True
    if games > 1 and (worst := players.worst_boards()):
        out.write("\n" + worst_boards_text(worst, several_files=several_files))
    if (summaries := players.summaries()) and (games > 1 or summary or players.wanted):
        out.write("\n" + players_text(summaries, fair=fair))
        if has_rows and not players.wanted:
            out.write(ROWS_HINT + "\n")
    elif summary:
        remark("No game has a result or a play to sum up.")


def _write_json(reading: CommandInputs, out: Output, players: PlayerLedger, *, summary: bool, fair: bool) -> None:
    from pbntools.views.analysis.data import game_data, player_data, poor_board_data
    from pbntools.views.analysis.games import CAVEAT, FAIR_CAVEAT
    from pbntools.views.json_games import Data, json_texts

    def sums() -> Data:
        return {
            "players": [player_data(player, fair=fair) for player in players.summaries()],
            "worst_boards": list(map(poor_board_data, players.worst_boards())),
            "note": FAIR_CAVEAT if fair else CAVEAT,
        }

    # With --summary every game is still analysed, for the sums.
    games = (game_data(*analyzed) for analyzed in _analyses(reading, players, fair=fair) if not summary)
    for text in json_texts(games, sums):
        out.write(text)


def _audit(reading: CommandInputs, out: Output, *, as_json: bool) -> None:
    from dataclasses import asdict

    from pbntools.analysis.audit import AuditTotals, audits, states_anything
    from pbntools.views.analysis.audit import audit_texts
    from pbntools.views.analysis.data import audit_data
    from pbntools.views.json_games import json_texts

    totals = AuditTotals()
    stating = (report for report in reading.reports() if states_anything(report.game))
    found = map(totals.count, _with_progress(audits, stating))
    if as_json:
        texts = json_texts(map(audit_data, found), lambda: {"totals": asdict(totals)})
    else:
        texts = audit_texts(found, totals)
    for text in texts:
        out.write(text)
    reading.has_errors |= totals.disagreeing_games > 0


def _write_pbn(reading: CommandInputs, out: Output) -> None:
    from pbntools.analysis.errors import UnsolvableError
    from pbntools.analysis.optimum import optimums
    from pbntools.analysis.with_optimum import export_with
    from pbntools.cli.output import MOST_REMARKS, remark
    from pbntools.engine.words import counted
    from pbntools.export.pbn import export
    from pbntools.formats.pbn.writer import PbnWriter
    from pbntools.views.analysis.games import game_name

    without = 0
    with PbnWriter() as writer:
        for report, optimum in _with_progress(optimums, reading.reports()):
            if report.game.source and report.game.source.lossy:
                remark(f"{game_name(report)} could not be read, and is left out.")
                continue
            if isinstance(optimum, UnsolvableError):
                export(report, writer)
                reason = str(optimum)
            elif export_with(report, optimum, writer):
                continue
            else:
                reason = "part of it cannot be read, so it is left as it was"
            without += 1
            if without <= MOST_REMARKS:
                remark(f"{game_name(report)} gets no table: {reason}.")
        if without > MOST_REMARKS:
            remark(f"{counted(without, 'game')} in all got no table.")
        if writer.games:
            out.write_bytes(writer.blocks(), writer.encoding)


def _with_progress(solve: Callable[[Iterable[Report]], Iterator[T]], reports: Iterator[Report]) -> Iterator[T]:
    from pbntools.cli.progress import Progress

    ahead = list(islice(reports, _READ_AHEAD))
    total = len(ahead) if len(ahead) < _READ_AHEAD else None
    Progress.hide_any()
    progress = Progress("Solving")
    try:
        for done, solved in enumerate(solve(chain(ahead, reports)), 1):
            yield solved
            progress.update(done, total)
    finally:
        progress.hide()
