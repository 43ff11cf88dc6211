"""Gives points to each line of a pairs or individual event."""

from __future__ import annotations

from collections import defaultdict

from pbntools.events.awards import Award, Due
from pbntools.events.event import Event
from pbntools.events.own_average import leans_of, settle_averages
from pbntools.events.pairs.comparisons import Comparison
from pbntools.events.travellers import Board, Line, Share
from pbntools.scoring.exact import Points, to_places, total
from pbntools.scoring.matchpoints import SMALL_GROUP


def score_boards(event: Event, comparison: Comparison) -> list[str]:
    """Give each line of a pairs event its points, and return the conventions that decided them."""
    for line in event.lines:
        if not line.result.multiplicity:
            line.leave_out("its Multiplicity is 0")
    counted = {
        board: [line for line in board.lines if not (line.is_left_out or line.is_sit_out)] for board in event.boards
    }
    sizes = {board: sum([line.result.multiplicity for line in lines]) for board, lines in counted.items()}
    expected = {board: sum(sizes[group] for group in board.groups or [board]) for board in event.boards}
    most: dict[int, int] = defaultdict(int)
    for board, size in expected.items():
        most[board.session] = max(most[board.session], size)
    awarded: list[Share] = []
    small_groups = comparison.for_small_groups()
    for board, lines in counted.items():
        size = most[board.session] if comparison.factoring else sizes[board]
        compared = comparison
        if small_groups and _is_small_group(board, lines, expected[board]):
            size, compared = max(size, expected[board]), small_groups
        board.top = compared.top(size) if size else None
        awarded += _score_side(board, [line.ns for line in lines], compared, size, 1)
        awarded += _score_side(board, [line.ew for line in lines], compared, size, -1)
        _explain_gaps(lines)
    words = comparison.in_words()
    if small_groups:
        words += small_groups.in_words()
    elif comparison.unit == "MP" and any(board.groups and size <= SMALL_GROUP for board, size in sizes.items()):
        words.append("a fouled board's small group is matchpointed like any other, without --small-groups")
    if awarded:
        words.append(settle_averages(leans_of(awarded), comparison.unit, comparison.conventions))
    if (places := comparison.conventions.round_boards) is not None:
        words.append(f"each board rounded to {10**-places:.{places}f} before it is added")
    return words


def _is_small_group(board: Board, lines: list[Line], expected: int) -> bool:
    """A few results are a small group if the board was fouled, or if at least half its tables got an award."""
    real = sum(line.result.multiplicity for line in lines if not isinstance(line.ns.due, Award))
    return real <= SMALL_GROUP and (bool(board.groups) or 2 * real <= expected)


def _score_side(board: Board, shares: list[Share], comparison: Comparison, expected: int, sign: int) -> list[Share]:
    """Each side has its own frequencies, since a split score counts differently for each. Returns the awards."""
    tables: dict[Due, int] = defaultdict(int)
    for share in shares:
        tables[share.due] += share.line.result.multiplicity
    frequencies: dict[int, Points] = defaultdict(int)
    for due, count in tables.items():
        if due and not isinstance(due, Award):
            for score, weight in due:
                frequencies[score] += weight * count
    by_score = comparison.points(board, frequencies, expected, sign) if frequencies else None
    worth: dict[Due, Points | None] = {}
    for due in tables:
        if isinstance(due, Award):
            worth[due] = _as_added(comparison.awarded(due, expected), comparison)
        elif due and by_score:
            parts = (by_score[score] * weight for score, weight in due)
            worth[due] = _as_added(by_score[due[0][0]] if len(due) == 1 else total(parts), comparison)
    for share in shares:
        share.points = worth.get(share.due)
    return [share for share in shares if type(share.due) is Award]


def _as_added(points: Points | None, comparison: Comparison) -> Points | None:
    places = comparison.conventions.round_boards
    return points if points is None or places is None else to_places(points, places)


def _explain_gaps(lines: list[Line]) -> None:
    for line in lines:
        if line.ns.points is None and line.ew.points is None:
            due = line.ns.due or line.ew.due
            alone = not isinstance(due, Award) or len(lines) == 1
            line.leave_out("no other result to compare it with" if alone else f"{line.reason} has no value here")
