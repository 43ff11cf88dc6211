"""A match's score in words: one deal's, the running total, the whole sheet, and the winner."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping

from rich.cells import set_cell_size
from rich.text import Text

from pbntools.engine.seats import Side
from pbntools.engine.words import counted
from pbntools.match.assistance import Assistance
from pbntools.match.comparison import ComparedResult
from pbntools.match.match import ComputerMatch, PlayedDeal
from pbntools.scoring.exact import Points, ratio, rounded, total
from pbntools.scoring.rubber import Form
from pbntools.views.game.commentary import Run
from pbntools.views.game.narration import made_up_of
from pbntools.views.scores.score_sheets import score_sheet
from pbntools.views.scores.terminal import grid_text
from pbntools.views.screen.palette import BAD, GOOD, QUIET
from pbntools.views.screen.prose import said
from pbntools.views.screen.scene import SMALLEST, Paragraph
from pbntools.views.text import harmless

Comparisons = Mapping[int, ComparedResult]
"""By the index of the deal, as far as they are known."""

_TALLY_DEALS = 4


def deal_number(match: ComputerMatch, *, is_over: bool) -> str:
    """Which deal of the match is on the table, as in `deal 2 of 4`. One that was passed out is not counted."""
    ahead = 0 if is_over else 1
    if match.boards:
        return f"deal {len(match.played) + ahead} of {len(match.boards)}"
    sheet = match.sheets[-1]
    if sheet.form is Form.RUBBER:
        return f"games {sheet.winners.count(match.side)}-{sheet.winners.count(match.side.opponents)}"
    if is_over and not match.played[-1].entries:
        ahead = 1
    return f"deal {sheet.deals + ahead} of 4"


def running_score(match: ComputerMatch, comparisons: Comparisons) -> str:
    """The totals with any part-score that carries over; or on a file's boards, the percentage or the IMPs."""
    if not match.sheets:
        return _standing(comparisons.values())
    we, they, sheet = match.side, match.side.opponents, match.sheets[-1]
    text = f"We {match.total(we)}, They {match.total(they)}"
    if sheet.form is not Form.CHICAGO and not sheet.finished and any(map(sheet.part_score, Side)):
        text += f" · below {sheet.part_score(we)}-{sheet.part_score(they)}"
    return text


def _standing(comparisons: Collection[ComparedResult]) -> str:
    parts = []
    if on_traveller := [each for each in comparisons if each.top]:
        parts.append(_percentage(total(each.matchpoints for each in on_traveller), sum(e.top for e in on_traveller)))
    if at_imps := [each.imps for each in comparisons if each.swings]:
        parts.append(_imps(total(at_imps)))
    return " and ".join(parts)


def _percentage(matchpoints: Points, top: int) -> str:
    return f"{rounded(ratio(100 * matchpoints, top), 1)}%"


def _signed(score: int) -> str:
    return f"{score:+}" if score else "0"


def _imps(imps: Points) -> str:
    figure = str(imps) if imps.denominator == 1 else str(rounded(imps, 1))
    sign = "+" if imps > 0 else ""
    return f"{sign}{figure} IMP" if abs(imps) == 1 else f"{sign}{figure} IMPs"


def deal_score(deal: PlayedDeal, we: Side) -> Iterator[Paragraph]:
    """What each side scored on a deal, part by part."""
    for side, name, colour in ((we, "We", GOOD), (we.opponents, "They", BAD)):
        parts = [(entry.points, entry.label) for entry in deal.entries if entry.side is side]
        if not parts:
            continue
        outcome = deal.report.outcome
        # A score sheet names its first entry by the contract, which the result has just told.
        if outcome.score and parts[0][1].startswith(outcome.symbol):
            parts[0] = parts[0][0], outcome.score.parts[0].label
        yield Run(f"{name} score {deal.points(side)}", ("bold", colour)), Run(f" {made_up_of(parts)}.")


def compared(comparison: ComparedResult) -> Paragraph:
    """Where a result would have stood."""
    if not comparison.swings:
        others, percentage = comparison.top // 2, _percentage(comparison.matchpoints, comparison.top)
        beaten = others - comparison.better - comparison.same
        return (
            Run(f"{comparison.matchpoints} of {comparison.top} matchpoints, {percentage}", ("bold",)),
            Run(f": you beat {beaten} of {counted(others, 'result')}, and tie with {comparison.same}."),
        )
    runs: list[Run] = []
    for swing in comparison.swings:
        there = ", ".join(filter(None, (swing.result, _signed(swing.score))))
        runs += Run(_imps(swing.imps), ("bold",)), Run(f" against {swing.against} ({there}). ")
    return tuple(runs)


def tally(match: ComputerMatch, comparisons: Comparisons, deals: int = _TALLY_DEALS) -> list[Paragraph]:
    """The last few deals, a line to each, and the totals. A star marks a deal with hints or undo."""
    we, they = match.side, match.side.opponents
    unit = "MPs" if any(each.top for each in comparisons.values()) else "IMPs"
    rows = [said(_tally_row("", "", *(("We", "They") if match.sheets else ("Score", unit))), QUIET)]
    for index, deal in list(enumerate(match.played))[-deals:]:
        game, outcome = deal.report.game, deal.report.outcome
        result = f"{outcome.symbol} {outcome.declarer.letter}" if outcome.declarer else outcome.symbol
        if str(Assistance.of(game)):
            result += "*"
        figures = str(deal.points(we) or ""), str(deal.points(they) or "")
        if not match.sheets:
            figures = _signed(deal.points(we) - deal.points(they)), _brief(comparisons.get(index))
        rows.append(said(_tally_row(harmless(game.board or str(index + 1)), result, *figures)))
    if match.sheets:
        return [*rows, said(_tally_row("", "Total", str(match.total(we)), str(match.total(they))), "bold")]
    return [*rows, said(f"   In all {_standing(comparisons.values())}", "bold")]


def _tally_row(board: str, result: str, left: str, right: str) -> str:
    return f"{set_cell_size(board.rjust(2), 3)}{result:<11}{left:>6}{right:>6}"


def _brief(comparison: ComparedResult | None) -> str:
    if comparison is None:
        return "…"
    if comparison.swings:
        return _imps(comparison.imps).split()[0]
    return f"{rounded(ratio(100 * comparison.matchpoints, comparison.top), 0)}%"


def whole_sheet(match: ComputerMatch, comparisons: Comparisons) -> list[Paragraph]:
    """Each score sheet as on paper, every deal's result, and the help that was had."""
    if not match.played:
        return [said("No deal has been scored yet.")]
    rows: list[Paragraph] = []
    for place, sheet in enumerate(match.sheets, 1):
        grid = score_sheet(sheet, place, match.side)
        if len(match.sheets) == 1:
            grid.title = ""
        rows += map(said, Text.from_ansi("".join(grid_text(grid, SMALLEST[0] - 2))).plain.splitlines())
        rows.append(said(""))
    heading, *deals, totals = tally(match, comparisons, len(match.played))
    rows.append(heading)
    for row, deal in zip(deals, match.played, strict=True):
        words = str(Assistance.of(deal.report.game))
        rows.append(row + said(f"   * with {words}", QUIET) if words else row)
    return [*rows, totals]


def verdict(match: ComputerMatch, comparisons: Comparisons) -> str:
    """Who has won a finished match; or what a file's boards came to."""
    if not match.sheets:
        if len(comparisons) < len(match.played):
            return f"You have played {counted(len(match.played), 'board')}."
        return f"On {counted(len(match.played), 'board')}, you score {_standing(comparisons.values())}."
    we, they = match.total(match.side), match.total(match.side.opponents)
    if we == they:
        return f"The match is tied, at {we} each."
    if we > they:
        return f"You and your partner win the match by {we - they}: {we} to {they}."
    return f"{match.side.opponents} win the match by {they - we}: {they} to {we}."
