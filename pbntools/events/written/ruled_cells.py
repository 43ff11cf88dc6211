"""What a written file needs beyond its results to rank the same: our own cells for rulings, and its fields."""

from __future__ import annotations

from collections import defaultdict

from pbntools.events.awards import Award
from pbntools.events.contestant import Contestant
from pbntools.events.rulings.allowances import Allowance
from pbntools.events.rulings.listed_rulings import FOULED_GROUP, ruled_cells
from pbntools.events.scores import Scores
from pbntools.events.stated_awards import weighted_cell
from pbntools.events.travellers import Board, Line
from pbntools.scoring.exact import rounded

_EXACT = 6


def cells_of_line(line: Line) -> dict[str, str]:
    """A result's weights, and its group if a ruling found the board fouled."""
    cells = {}
    for share in (line.ns, line.ew):
        if share.due and not isinstance(share.due, Award) and len(share.due) > 1:
            cells[f"Weighted_{share.side.value}"] = weighted_cell(share.due)
    if _is_ruled_group(line.board):
        cells[FOULED_GROUP] = str(line.board.groups.index(line.board) + 1)
    return cells


def _is_ruled_group(board: Board) -> bool:
    """Nothing else tells such a group from the one that it was taken out of."""
    if not board.groups or board.deal:
        return False
    earlier = board.groups[: board.groups.index(board)]
    return any((other.dealer, other.vulnerable) == (board.dealer, board.vulnerable) for other in earlier)


def has_cell(allowance: Allowance) -> bool:
    """Whether an allowance is written. One that changes a single match, or an instant percentage, is not."""
    return allowance.match is None and allowance.unit != "%"


def cells_of_contestants(scores: Scores) -> dict[Contestant, dict[str, str]]:
    """The penalties and their like, for each contestant who has any."""
    own = defaultdict(list)
    for allowance in filter(has_cell, scores.allowances):
        own[allowance.contestant].append(allowance)
    return {
        who: {name: f"{rounded(size, _EXACT).normalize():f}" for name, size in ruled_cells(allowances).items()}
        for who, allowances in own.items()
    }


def fields_to_state(scores: Scores) -> int | None:
    """How many fields were ranked, if the directions in which the pairs sat would give the other number."""
    if not scores.ranking or scores.method.is_teams or scores.is_swiss_pairs or scores.event.individual:
        return None
    is_apart = any(standing.field for standing in scores.ranking)
    never_switch = all(len({share.side for share in one.contestant.shares}) == 1 for one in scores.ranking)
    if is_apart == never_switch:
        return None
    return 2 if is_apart else 1


def needs_directions(scores: Scores) -> bool:
    """Whether ids must be as `1NS`: each direction has its own numbers, and a ruling put a pair the other way."""
    shares = (share for line in scores.results if line.amended for share in (line.ns, line.ew))
    return any(one.direction not in (None, share.side) for share in shares for one in share.contestants)


def with_direction(number: str, contestant: Contestant) -> str:
    """A number that tells its pair wherever they sit."""
    return number + contestant.direction.value if contestant.direction else number
