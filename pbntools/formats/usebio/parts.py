"""The parts of an event, which nest: the EVENT itself, each SESSION and each SECTION."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from pbntools.formats.usebio.elements import Element

_DAY_FIRST = re.compile(r"([0-9]{1,2})[-/.]([0-9]{1,2})[-/.]([0-9]{4}|[0-9]{2})(?: .*)?")
_SCORINGS = {"BUTLER": "IMP;Butler-2", "CROSS": "IMP;Cross2", "MATCH_POINTS": "MP", "MP": "MP", "IMP": "IMP"}
_COMPETITIONS = {"TEAM": "Teams", "KO": "Teams", "INDIVIDUAL": "Individuals", "SWISS": "Pairs;Swiss"}
_POINTS = {"NS_BUTLER_POINTS": "BUTLER", "NS_CROSS_IMP_POINTS": "CROSS", "NS_IMPS": "IMP"}


class EventPart(NamedTuple):
    """An event, a session or a section, with what it takes from those that hold it."""

    element: Element
    tags: dict[str, str]
    hands: dict[str, Element]
    """The BOARD of a HANDSET for each board's number."""

    def matches_and_boards(self) -> Iterator[tuple[Element | None, Element]]:
        """Each BOARD of results, with its MATCH if it is in one."""
        for child in self.element.children:
            if child.name == "BOARD":
                yield None, child
            elif child.name == "MATCH":
                yield from ((child, board) for board in child.each("BOARD"))


def parts_of_event(root: Element, event: Element, hands: dict[str, Element]) -> list[EventPart]:
    """An event and all the parts within it, in the file's order. `hands` are those that stand outside it."""
    club = next(root.each("CLUB"), Element("CLUB"))
    kind = event.value("EVENT_TYPE").upper()
    competition = next((name for word, name in _COMPETITIONS.items() if word in kind), "Pairs")
    tags = {
        "Event": event.value("EVENT_DESCRIPTION") or event.value("TITLE"),
        "Site": club.value("CLUB_NAME"),
        "ClubID": club.value("CLUB_ID_NUMBER"),
        "Competition": competition,
        "Scoring": event.settings.get("Scoring") or _scoring(event, kind, competition),
    }
    if competition == "Pairs" and event.value("WINNER_TYPE") in ("1", "2"):
        tags["Fields"] = event.value("WINNER_TYPE")
    return list(_parts(event, tags, hands))


def _parts(element: Element, tags: dict[str, str], hands: dict[str, Element]) -> Iterator[EventPart]:
    if date := element.value("DATE"):
        tags = tags | {"Date": _date(date)}
    if own := hands_in(element):
        hands = hands | own
    yield EventPart(element, tags, hands)
    for name, tag, prefix in (("SESSION", "Stage", "Session "), ("SECTION", "Section", "")):
        children = list(element.each(name))
        for number, child in enumerate(children, 1):
            label = {tag: prefix + (child.value(f"{name}_ID") or str(number))} if len(children) > 1 else {}
            yield from _parts(child, tags | label, hands)


def hands_in(element: Element) -> dict[str, Element]:
    """The BOARD for each number, in the HANDSET that an element holds. A number that has two gets neither."""
    boards = [(board_label(board), board) for hands in element.each("HANDSET") for board in hands.each("BOARD")]
    given = Counter(label for label, _ in boards)
    return {label if given[label] == 1 else f"{label} at {board.start}": board for label, board in boards}


def board_label(board: Element) -> str:
    """A BOARD's number, such that `01` is `1`."""
    return board.value("BOARD_NUMBER").lstrip("0")


def _date(text: str) -> str:
    """USEBIO puts the day first, so its dates are never ambiguous."""
    found = _DAY_FIRST.fullmatch(text)
    if found is None:
        return text
    day, month, year = found.groups()
    century = "20" if len(year) == 2 else ""
    return f"{century}{year}.{month:0>2}.{day:0>2}"


def _scoring(event: Element, kind: str, competition: str) -> str:
    """The event's type may name the method. Else another element does, or the name of each result's points."""
    line = _first_line(event)
    signs = [kind, event.value("BOARD_SCORING_METHOD"), *(word for name, word in _POINTS.items() if line.find(name))]
    signs.append(event.value("SCORING_METHOD"))
    for sign in signs:
        for word, scoring in _SCORINGS.items():
            if re.search(rf"(?<![A-Z]){word}", sign.upper()):
                return scoring
    if "AGGREGATE" in "".join(signs).upper():
        return "Aggregate"
    return "IMP" if competition == "Teams" else "MP"


def _first_line(element: Element) -> Element:
    for child in element.children:
        line = child if child.name == "TRAVELLER_LINE" else _first_line(child)
        if line.name:
            return line
    return Element("")
