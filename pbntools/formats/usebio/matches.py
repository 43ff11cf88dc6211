"""Reads what a MATCH says of the lines within it: the round, and who played whom."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from decimal import Decimal

from pbntools.formats.result_cells import Cells
from pbntools.formats.usebio.boards import PAIR_ELEMENTS
from pbntools.formats.usebio.elements import Element
from pbntools.formats.usebio.participants import without_side
from pbntools.formats.usebio.parts import EventPart, board_label

_SCORES = {
    "TEAM": "TEAM_SCORE",
    "OPPOSING_TEAM": "OPPOSING_TEAM_SCORE",
    "NS_PAIR_NUMBER": "NS_SCORE",
    "EW_PAIR_NUMBER": "EW_SCORE",
}
_POINTS = re.compile(r"[0-9]{1,3}(?:\.[0-9]{1,4})?")


def team_names(rows: Iterable[Cells]) -> dict[str, str]:
    """The name for each TeamId, where it has one that no other team shares."""
    names = {row["TeamId"]: row["TeamName"] for row in rows if row.get("TeamName")}
    bearers = Counter(name.casefold() for name in names.values())
    return {id_: name for id_, name in names.items() if bearers[name.casefold()] == 1}


def match_tags(match: Element, names: dict[str, str]) -> dict[str, str]:
    """The round, and the teams if it is a match of teams."""
    home, away = match.value("TEAM"), match.value("OPPOSING_TEAM")
    return {"Round": match.value("ROUND_NUMBER"), "HomeTeam": names.get(home, home), "VisitTeam": names.get(away, away)}


def seat_lines(match: Element, lines: dict[Element, Cells], id_of: Callable[[str], str]) -> None:
    """Fill in who sat where at each table of one board. A line's DIRECTION is that of the match's first team."""
    teams = [match.value("TEAM"), match.value("OPPOSING_TEAM")]
    for place, (line, cells) in enumerate(lines.items()):
        cells["Round"] = cells["Round"] or match.value("ROUND_NUMBER")
        seated = [id_of(match.value(*names)) for names in PAIR_ELEMENTS.values()]
        if all(teams):
            is_open = _first_team_sat_north(line, cells, teams, place)
            cells["Room"] = "Open" if is_open else "Closed"
            seated = teams if is_open else teams[::-1]
        for column, id_ in zip(PAIR_ELEMENTS, seated, strict=True):
            cells[column] = cells[column] or id_


def _first_team_sat_north(line: Element, cells: Cells, teams: list[str], place: int) -> bool:
    if direction := line.value("DIRECTION"):
        return direction.upper().startswith("N")
    if (team := without_side(cells["PairId_NS"])) in teams:
        return team == teams[0]
    return place == 0


def bare_matches(parts: list[EventPart]) -> list[Element]:
    """The matches that have no boards: byes and walkovers, or all in a file that has only their scores."""
    return [match for part in parts for match in part.element.each("MATCH") if not any(match.each("BOARD"))]


def credit_byes(byes: list[Element], rows: list[Cells]) -> list[Element]:
    """Enter the victory points of matches with no boards in the participants' rows. Returns those that cannot be."""
    listed = {row.get("TeamId") or row.get("PairId"): row for row in rows}
    earned: dict[str, Decimal] = defaultdict(Decimal)
    credited, left = set(), []
    for match in byes:
        for who, score in _SCORES.items():
            id_, points = match.value(who), match.value(score)
            if not points.strip("0.") or not id_.strip("0") or (id_, match.value("ROUND_NUMBER") or match) in credited:
                continue
            if id_ not in listed or not _POINTS.fullmatch(points):
                left.append(match)
                continue
            credited.add((id_, match.value("ROUND_NUMBER") or match))
            earned[id_] += Decimal(points)
            listed[id_]["RuledBonusVP"] = str(earned[id_])
    return left


def reuses_boards(part: EventPart) -> bool:
    """Whether Swiss pairs meet the same board numbers in each round, which must then be other deals."""
    rounds: dict[tuple[str, str], set[str]] = defaultdict(set)
    for match, board in part.matches_and_boards():
        for names in PAIR_ELEMENTS.values():
            if match and (pair := match.value(*names)):
                rounds[pair, board_label(board)].add(match.value("ROUND_NUMBER"))
    return 2 * sum(len(met) > 1 for met in rounds.values()) > len(rounds)


def match_row(match: Element, unit: str) -> Cells:
    """A team match that has no boards, as a row of a ScoreTable of match totals in `IMP` or `VP`."""
    return {
        "Round": match.value("ROUND_NUMBER"),
        "TeamId_Home": match.value("TEAM"),
        "TeamId_Away": match.value("OPPOSING_TEAM"),
        f"{unit}_Home": match.value("TEAM_SCORE"),
        f"{unit}_Away": match.value("OPPOSING_TEAM_SCORE"),
    }
