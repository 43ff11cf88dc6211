"""Reads what a MATCH says of the lines within it: the round, and who played whom."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable

from pbntools.formats.result_cells import Cells
from pbntools.formats.usebio.boards import PAIR_ELEMENTS
from pbntools.formats.usebio.elements import Element
from pbntools.formats.usebio.participants import without_side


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


def match_row(match: Element, unit: str) -> Cells:
    """A team match that has no boards, as a row of a ScoreTable of match totals in `IMP` or `VP`."""
    return {
        "Round": match.value("ROUND_NUMBER"),
        "TeamId_Home": match.value("TEAM"),
        "TeamId_Away": match.value("OPPOSING_TEAM"),
        f"{unit}_Home": match.value("TEAM_SCORE"),
        f"{unit}_Away": match.value("OPPOSING_TEAM_SCORE"),
    }
