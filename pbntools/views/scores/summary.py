"""What is said about a scored event, and in which order, in the terminal and on the page alike."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator

from pbntools.engine.seats import Side
from pbntools.engine.words import counted
from pbntools.events.audit.compare import Audit, Difference
from pbntools.events.contestant import Contestant
from pbntools.events.methods import Method
from pbntools.events.ranking import Standing, natural
from pbntools.events.rubber import change_of_players
from pbntools.events.rulings.allowances import Allowance
from pbntools.events.scores import Scores
from pbntools.events.teams.matches import Match
from pbntools.events.travellers import Board, Line
from pbntools.views.game.commentary import one_line
from pbntools.views.scores.allowances import allowance_grids
from pbntools.views.scores.boards import results_grid, traveller
from pbntools.views.scores.grid import Grid, GridColumn, GridRow, names, number
from pbntools.views.scores.matches import match_card, matches_grid
from pbntools.views.scores.score_sheets import deals_grid, score_sheet
from pbntools.views.scores.scorecards import scorecard
from pbntools.views.scores.standings import rankings

Part = Grid | str
_FILES_SHOWN = 8


def title(scores: Scores) -> str | None:
    """The event's name, if its records state one."""
    return one_line(scores.event.heading("Event") or "") or None


def place_and_date(scores: Scores) -> str:
    """The site, the dates and the number of sessions, as far as they are known, in one line."""
    event = scores.event
    days = sorted({day for days in event.days for day in days})
    when = f"{days[0]} to {days[-1]}" if len(days) > 1 else event.heading("Date")
    facts = [one_line(event.heading("Site") or ""), when]
    if event.sessions > 1 and scores.unit:
        facts.append(f"{event.sessions} sessions")
    # PBN writes an unknown year as `????`.
    return " · ".join(fact for fact in facts if fact and "????" not in fact)


def how_scored(scores: Scores) -> list[str]:
    """Sentences that give what each file was taken to be, the method, why it was chosen, and its conventions."""
    method = f"Method: {scores.method}, because {scores.reason}."
    conventions = [f"Conventions: {'; '.join(scores.conventions)}."] if scores.conventions else []
    return [*_files_read(scores), method, *conventions]


def _files_read(scores: Scores) -> list[str]:
    """What each file was taken to be. One file that is one session needs no word."""
    if len(scores.files) < 2 and scores.event.sessions < 2:
        return []
    lines = [f"{reading.file}: {reading.taken_as}." for reading in scores.files]
    if len(lines) > _FILES_SHOWN:
        more = len(lines) - _FILES_SHOWN + 1
        lines[-more:] = [f"And {more:,} more files, which --format json lists."]
    return lines


def who_won(scores: Scores) -> Iterator[Part]:
    """Who won: the ranking, the matches or the score sheets, and then any penalties and the like."""
    if scores.method.is_teams and len(scores.matches) == 1 and not scores.allowances:
        yield matches_grid(scores)
    elif scores.ranking:
        yield from rankings(scores)
        if scores.matches:
            yield matches_grid(scores)
    elif scores.sheets and not scores.totals:
        yield from ("No deal could be scored.", deals_grid(scores))
    elif scores.sheets:
        yield from (score_sheet(sheet, place) for place, sheet in enumerate(scores.sheets, 1))
        yield _winners(scores)
        yield deals_grid(scores)
    elif scores.method is not Method.CONTRACT:
        named = any(line.ns.who or line.ew.who for line in scores.results)
        yield f"There is no ranking, as {'no result could be compared' if named else 'the results name no pairs'}."
    yield from allowance_grids(scores)


def _winners(scores: Scores) -> str:
    totals = scores.totals
    lead = totals[Side.NS] - totals[Side.EW]
    verb = "win" if scores.sheets[-1].finished else "lead"
    if change_of_players(scores.results):
        verdict = "these are the seats' totals, and name no winner, as the players changed"
    elif lead > 0:
        verdict = f"{Side.NS} {verb} by {lead}"
    elif lead < 0:
        verdict = f"{Side.EW} {verb} by {-lead}"
    else:
        verdict = "the sides are level"
    return f"North-South {totals[Side.NS]}, East-West {totals[Side.EW]}: {verdict}."


def scorecards(scores: Scores, standings: Iterable[Standing]) -> Iterator[Grid]:
    """A scorecard for each pair, or for each match of each team."""
    allowances: dict[object, list[Allowance]] = defaultdict(list)
    for allowance in scores.allowances:
        allowances[allowance.contestant].append(allowance)
        allowances[allowance.match].append(allowance)
    if not scores.method.is_teams:
        matches: dict[Contestant, list[Match]] = defaultdict(list)
        for match in scores.matches:
            for tab in match.tabs:
                matches[tab.team].append(match)
        yield from (scorecard(scores, one, allowances[one.contestant], matches[one.contestant]) for one in standings)
        return
    teams = {standing.contestant for standing in standings}
    for match in scores.matches:
        if match.swings and (match.home.team in teams or match.away.team in teams):
            yield match_card(scores, match, allowances[match])


def boards_in_order(scores: Scores) -> list[Board]:
    """The boards that have a traveller to show: by session and number if ranked, and else as they came."""
    if scores.has_only_totals:
        return []
    if scores.sheets or not scores.unit:
        return scores.event.boards
    # A heading, or a page of text, is a game too.
    real = (board for board in scores.event.boards if board.label or not all(line.is_left_out for line in board.lines))
    return sorted(real, key=lambda board: (board.session, natural(board.name)))


def travellers(scores: Scores) -> Iterator[Grid]:
    """A grid of every result for each board."""
    return (traveller(scores, board) for board in boards_in_order(scores))


def adjusted_and_left_out(scores: Scores) -> Iterator[Grid]:
    """The results that were adjusted, corrected or left out."""
    if scores.sheets or scores.method is Method.CONTRACT:
        return
    several, left_out = len({line.file for line in scores.event.firsts()}) > 1, scores.left_out
    if scores.has_only_totals:
        if left_out:
            yield Grid("Left out", [GridColumn("Note")], [GridRow([line.reason]) for line in left_out])
        return
    if adjusted := [line for line in scores.results if line.is_adjusted]:
        yield results_grid(scores, adjusted, "Adjusted", several=several)
    if mended := [line for line in scores.results if line.amended and not (line.is_adjusted or line.is_left_out)]:
        yield results_grid(scores, mended, "Corrected", several=several)
    if left_out:
        grid = results_grid(scores, left_out, "Left out", several=several)
        grid.subtitle = f"{counted(len(left_out), 'result')}, counted for nobody"
        yield grid


def contracts(scores: Scores, lines: Iterable[Line], *, several: bool) -> Iterator[Part]:
    """Each result on its own, and then their count and sum. The lines may be a stream."""
    known = unknown = points = 0

    def counting() -> Iterator[Line]:
        nonlocal known, unknown, points
        for line in lines:
            score, tables = line.score_ns, line.result.multiplicity
            if score is None:
                unknown += tables
            else:
                known += tables
                points += score * tables
            yield line

    yield results_grid(scores, counting(), several=several)
    sentence = f"{counted(known, 'result')} scored"
    if known:
        sentence += f", for {points:+,} to North-South"
    if unknown:
        sentence += f"; {unknown:,} with no score"
    yield sentence + "."


def audit_parts(scores: Scores, audit: Audit) -> Iterator[Part]:
    """The published figures that differ from the computed ones, and a verdict on them all."""
    if audit.differences:
        columns = [
            GridColumn("File"),
            number("Game"),
            GridColumn("Board", True),
            names("Who"),
            GridColumn("Figure"),
        ]
        rows = [_difference_row(scores, difference) for difference in audit.differences]
        yield Grid("Differences", [*columns, number("Published"), number("Computed")], rows)
    sentence = f"Audit: {_audit_verdict(audit)}."
    if audit.unchecked:
        sentence += f" {counted(audit.unchecked, 'figure')} cannot be recomputed by this method from these results."
    yield sentence
    if audit.notes:
        yield f"Recognised: {'; '.join(audit.notes)}."


def _difference_row(scores: Scores, difference: Difference) -> GridRow:
    file, game, board, who, figure, published, computed = difference
    name = scores.event.files[file - 1] if len(scores.event.files) > 1 else None
    return GridRow([name, game, board, who, figure, f"{published:f}", f"{computed:f}"])


def _audit_verdict(audit: Audit) -> str:
    if not audit.checked:
        return "there is no figure to check"
    checked, wrong = f"{counted(audit.checked, 'published figure')} checked", len(audit.differences)
    if wrong == 0:
        return f"{checked}; all agree"
    if wrong == 1:
        return f"{checked}; 1 differs"
    return f"{checked}; {wrong:,} differ"
