"""Rows of the list of games, and a board's traveller."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from rich.cells import cell_len, set_cell_size

from pbntools.analysis.player_names import RowNames
from pbntools.checks.report import Report, Result, pair_of
from pbntools.engine.cards import SUITS
from pbntools.engine.seats import Side
from pbntools.engine.words import counted
from pbntools.records.game import Game
from pbntools.records.values import UNKNOWN
from pbntools.timeline.moves import Timeline
from pbntools.views.game.commentary import one_line, spells_out
from pbntools.views.game.labels import event_of, is_in_doubt, marks_of, result_of, score_of, tag_text
from pbntools.views.screen.palette import QUIET
from pbntools.views.screen.prose import said
from pbntools.views.screen.scene import Paragraph
from pbntools.views.text import harmless

_AWARDS = ("MP_NS", "MP_EW", "IMP_NS", "IMP_EW", "Percentage_NS", "Percentage_EW")


def game_heading(width: int, *, discreet: bool) -> str:
    """The heading of the list of games, for a screen of this width."""
    told = ("Dealer", "Vul", "Players or event") if discreet else ("Result", "Score", "Players, event or hand")
    return columns(("Game", "Board", "Room", *told), _game_widths(width, discreet))


def _players_or_event(game: Game) -> str:
    return " v ".join(filter(None, (pair_of(game, side) for side in Side))) or event_of(game)


def _game_label(timeline: Timeline) -> str:
    """What tells a game from the others: its players or its event; in a lesson, its first words or its hands."""
    if named := _players_or_event(timeline.game):
        return named
    hidden = timeline.hidden
    if timeline.opening and not spells_out(timeline.opening[0], (timeline.deal[seat] for seat in hidden)):
        return one_line(timeline.opening[0][:200])
    hands = [(seat, hand) for seat, hand in timeline.deal.known() if hand and seat not in hidden]
    if len(hands) > 2:
        return ", ".join(marks_of(timeline))
    return "  ".join(
        " ".join([seat.letter, *(suit.symbol + hand.holding(suit) for suit in SUITS if hand.holding(suit))])
        for seat, hand in hands
    )


def game_cells(report: Report) -> tuple[str, str, str]:
    """A game's result, its score and its label, for the list of games. An exercise has no result here."""
    timeline, rows = Timeline(report), report.game.score_rows
    result = score = ""
    if not timeline.is_exercise:
        result, score = result_of(report.outcome), score_of(report.outcome.score_ns)
    if not result and rows:
        result = counted(len(rows), "result")
    if is_in_doubt(timeline):
        score = "error"
    return result, score, _game_label(timeline)


def discreet_cells(report: Report) -> tuple[str, str, str]:
    """In place of `game_cells`, what gives nothing away: the dealer, the vulnerability and the players."""
    dealer, vulnerable = ("" if mark is None else str(mark) for mark in (report.dealer, report.vulnerable))
    return dealer, vulnerable, _players_or_event(report.game)


def game_row(number: int, game: Game, cells: Sequence[str], width: int, *, discreet: bool) -> str:
    """One game's row in the list of games, for a screen of this width."""
    return columns((str(number), game.board or "", tag_text(game, "Room"), *cells), _game_widths(width, discreet))


def _game_widths(width: int, discreet: bool) -> tuple[int, ...]:
    if discreet:
        return 6, 5, 6, 6, 4, width - 34
    return 6, 5, 6, 17, 8, width - 49


def traveller(reports: Sequence[Report], own: Report, players: Mapping[int, RowNames]) -> list[Paragraph]:
    """Each table's result, the best for North-South first, with any awards and names that the file gives."""
    awards = _awards(own.game)
    results = [(result, report is own and result.row is None) for report in reports for result in report.results]
    results.sort(key=lambda row: _best_for_ns_first(row[0]))
    longest = max(cell_len(name or "") for result, _ in results for name in (result.ns, result.ew))
    name_width = min(max(len("NS"), longest), 12 if awards else 23)
    widths = (1, name_width, name_width, 17, 9, *(9 for _ in awards))
    heading = (
        "",
        "NS",
        "EW",
        "Result",
        "Score",
        *(name.replace("Percentage", "%").replace("_", " ") for name in awards),
    )
    rows = [said(columns(heading, widths), "bold", QUIET)]
    for result, is_own in results:
        given = [column[result.row] for column in awards.values() if result.row is not None]
        cells = (*_result_cells(result), *given)
        if is_own:
            rows.append(said(columns(("►", *cells), widths), "bold"))
        else:
            rows.append(said(columns(("", *cells), widths)))
        if result.row in players and result.row is not None:
            pairs = [" - ".join(pair) or "?" for pair in players[result.row]]
            if pairs != [result.ns, result.ew] or max(map(cell_len, pairs)) > name_width:
                rows.append(said(harmless(f"    {' v '.join(pairs)}"), QUIET))
    return rows


def _awards(game: Game) -> dict[str, Sequence[str]]:
    """The score table's first two columns of awards that are not blank."""
    table = game.tables.get("ScoreTable")
    if not (table and game.score_rows):
        return {}
    awards: dict[str, Sequence[str]] = {}
    for name in _AWARDS:
        column = table.column(name)
        if column and not UNKNOWN.issuperset(column) and len(awards) < 2:
            awards[name] = column
    return awards


def _best_for_ns_first(result: Result) -> tuple[bool, int]:
    score = result.outcome.score_ns
    return score is None, -(score or 0)


def _result_cells(result: Result) -> tuple[str, ...]:
    outcome = result.outcome
    told = result_of(outcome) or outcome.reason or ""
    times = f" ×{result.multiplicity}" if result.multiplicity > 1 else ""
    return result.ns or "", result.ew or "", told + times, score_of(outcome.score_ns)


def columns(cells: Sequence[str], widths: Sequence[int]) -> str:
    """One row of a list, with each cell padded or cut to its width."""
    texts = (harmless(cell[:200]) for cell in cells)
    return " ".join(
        set_cell_size(text, width) if cell_len(text) <= width else set_cell_size(text, width - 1) + "…"
        for text, width in zip(texts, widths, strict=False)
    ).rstrip()
