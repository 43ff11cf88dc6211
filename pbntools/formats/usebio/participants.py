"""Reads who took part, with their member numbers and published results, as a TotalScoreTable."""

from __future__ import annotations

import re
from collections.abc import Iterator

from pbntools.formats.result_cells import Cells
from pbntools.formats.usebio.elements import Element
from pbntools.formats.usebio.parts import EventPart

_WITH_SIDE = re.compile(r"(?i)(.*[0-9]) ?(NS|EW)")
_SIDES = {"NS": "N-S", "EW": "E-W"}


class PairNumbers:
    """Turns a file's pair numbers into ids. In a plain Mitchell, `5NS` is pair 5 of those who sit North-South."""

    def __init__(self, parts: list[EventPart]) -> None:
        boards = [board for part in parts for _, board in part.matches_and_boards()]
        self._bare = parts[0].tags.get("Fields") == "2" and _seats_tell_pairs_apart(boards)

    def id_of(self, number: str) -> str:
        """The id for a PAIR_NUMBER."""
        return without_side(number) if self._bare else number

    def side_of(self, number: str) -> str:
        """The direction that `id_of` takes off; empty if it takes none."""
        found = _WITH_SIDE.fullmatch(number)
        return found[2].upper() if found and self._bare else ""


def without_side(number: str) -> str:
    """`5` for `5NS`."""
    found = _WITH_SIDE.fullmatch(number)
    return found[1] if found else number


def _seats_tell_pairs_apart(boards: list[Element]) -> bool:
    """Whether everyone sat as numbered, and most boards show that one number stands for two pairs."""
    shown = 0
    for board in boards:
        seated: dict[str, set[str]] = {side: set() for side in _SIDES}
        for line in board.each("TRAVELLER_LINE"):
            for side, numbers in seated.items():
                found = _WITH_SIDE.fullmatch(line.value(f"{side}_PAIR_NUMBER"))
                if found is None or found[2].upper() != side:
                    return False
                numbers.add(found[1])
        shown += not seated["NS"].isdisjoint(seated["EW"])
    return 2 * shown >= len(boards)


def participant_rows(part: EventPart, numbers: PairNumbers) -> list[Cells]:
    """A row for each pair, team or player that a part of an event lists."""
    listed = (one for group in part.element.each("PARTICIPANTS") for one in group.children)
    rows = []
    for one in listed:
        if one.name in ("PAIR", "TEAM", "PLAYER"):
            who = _who(one, numbers) | {"Section": part.tags.get("Section", "")}
            rows.append({"Rank": one.value("PLACE").strip("= "), **who, **_figures(one, part), **one.settings})
    return rows


def _who(one: Element, numbers: PairNumbers) -> Cells:
    # One with no name goes last, so that each name stays beside its member number.
    players = sorted(_players(one), key=lambda player: not player.value("PLAYER_NAME"))
    names = ";".join(filter(None, (player.value("PLAYER_NAME") for player in players)))
    if one.name == "PAIR":
        number = one.value("PAIR_NUMBER")
        side = numbers.side_of(number) or re.sub(r"\W", "", one.value("DIRECTION").upper())
        cells = {"PairId": numbers.id_of(number), "Direction": _SIDES.get(side, ""), "Names": names}
    elif one.name == "TEAM":
        cells = {"TeamId": one.value("TEAM_ID", "TEAM_NUMBER"), "TeamName": one.value("TEAM_NAME"), "Roster": names}
    else:
        cells = {"PlayerId": one.value("PLAYER_NUMBER"), "Name": names}
    for place, player in enumerate(players, 1):
        # A visitor has the number 0.
        if (member := player.value("NATIONAL_ID_NUMBER")).strip("0"):
            cells[f"MemberID{place}"] = member
    return cells


def _players(element: Element) -> Iterator[Element]:
    if element.name == "PLAYER":
        yield element
        return
    for child in element.children:
        yield from _players(child)


def _figures(one: Element, part: EventPart) -> Cells:
    total, percentage = one.value("TOTAL_SCORE"), one.value("PERCENTAGE").rstrip("% ")
    cells = {"TotalPercentage": percentage, "Handicap": one.value("HANDICAP").rstrip("% ")}
    # Some programs give the percentage twice.
    if total != percentage:
        cells[f"Total{_unit_of_totals(part)}"] = total
    return cells


def _unit_of_totals(part: EventPart) -> str:
    if part.tags["Competition"] in ("Teams", "Pairs;Swiss"):
        return "VP"
    return "IMP" if part.tags["Scoring"].upper().startswith("IMP") else "MP"
