"""What a header says of all the boards after it: the event, the teams, the players and the results."""

from __future__ import annotations

from pbntools.formats.lin.syntax import FROM_SOUTH, SCORING
from pbntools.records.game import board_number
from pbntools.records.values import UNKNOWN

HEADER_TAGS = ("Event", "Stage", "Scoring", "", "", "HomeTeam", "HomeCarryOver", "VisitTeam", "VisitCarryOver")
"""The tag for each part of `vg`. The two without one are the first board and the last."""

OPEN, CLOSED = 0, 1
"""The rooms, in the order that the lists give them."""

_NOBODY = [""] * 4
_PLAYER_TAGS = [str(seat) for seat in FROM_SOUTH]


class MatchHeader:
    """A match's `vg` header, with the lists of results, boards and players that follow it."""

    def __init__(self, header: str = "", *, has_rooms: bool = False) -> None:
        parts = _split_header(header)
        self._tags = {name: text for name, text in zip(HEADER_TAGS, parts, strict=False) if name and text}
        if scoring := self._tags.get("Scoring"):
            self._tags["Scoring"] = SCORING.get(scoring.upper(), scoring)
        for name in ("HomeCarryOver", "VisitCarryOver"):
            if not self._tags.get(name, "").strip("0."):
                self._tags.pop(name, None)
        self.has_rooms = has_rooms or "HomeTeam" in self._tags or "VisitTeam" in self._tags
        """Deals for upload are all marked as the open room, though there is no other."""
        self.first, self._last = board_number(parts[3]), board_number(parts[4])
        self._names = [_NOBODY, _NOBODY]
        self._tags_by_room: dict[int, dict[str, str]] = {}
        self._results: list[str] = []
        self._labels: list[str] = []
        self._unused: set[int] = set()
        self._tables = 2

    def list_results(self, text: str) -> None:
        """Take the value of `rs`: the open and then the closed room's result, for each board."""
        self._results = results = split_list(text)
        self._unused = {index for index, result in enumerate(results) if result.strip("-")}
        boards = self._last - self.first + 1 if self.first and self._last else 0
        # Where one table is shown, some programs leave no gaps for the other.
        count = len(results) if results[-1] else len(results) - 1  # the list may end with a comma
        one_table = not self.has_rooms and count == boards and any(results[1::2])
        self._tables = 1 if one_table else 2

    def list_boards(self, text: str) -> None:
        """Take the value of `bn`: the label of each board."""
        self._labels = split_list(text)

    def seat_players(self, text: str, room: int) -> None:
        """Take the value of `pn`: eight names for both rooms, or four for this one."""
        names = split_list(text)
        self._tags_by_room.clear()
        if len(names) >= 8 or any(names[4:]):
            names += _NOBODY
            self._names, self.has_rooms = [names[:4], names[4:8]], True
            return
        names = (names + _NOBODY)[:4]
        # Some programs repeat the open room's names before every board of both rooms.
        if not (room == CLOSED and names == self._names[OPEN] and any(self._names[CLOSED])):
            self._names[room] = names

    def tags_for(self, room: int) -> dict[str, str]:
        """The header's tags, and one for each seat in a room whose player is named."""
        if room not in self._tags_by_room:
            players = {tag: name for tag, name in zip(_PLAYER_TAGS, self._names[room], strict=True) if name}
            self._tags_by_room[room] = self._tags | players
        return self._tags_by_room[room]

    def slot(self, *numbers: int | None) -> int | None:
        """A board's place in the lists, by the first of its numbers that is within the match."""
        for number in filter(None, numbers):
            self.first = self.first or number
            if self.first <= number <= max(self._last or number, self.first + len(self._results) // 2 - 1):
                return number - self.first
        return None

    def label(self, slot: int | None) -> str | None:
        """The label that `bn` gives to the board in a slot, if any."""
        if slot is None or slot >= len(self._labels) or self._labels[slot] in UNKNOWN:
            return None
        return self._labels[slot]

    def result(self, slot: int | None, room: int) -> str:
        """The listed result of one table; empty if there is none."""
        if slot is None or room >= self._tables:
            return ""
        index = slot * self._tables + room
        self._unused.discard(index)
        if index < len(self._results) and self._results[index].strip("-"):
            return self._results[index]
        return ""

    def missing_boards(self) -> list[int]:
        """The board of each listed result that nobody has asked for."""
        return [(self.first or 1) + index // self._tables for index in sorted(self._unused)]


def split_list(text: str) -> list[str]:
    """The items of a list with commas, such as names or results. A line may end anywhere in it."""
    return [part.strip() for part in text.replace("\n", "").split(",")]


def _split_header(text: str) -> list[str]:
    """A title may hold commas, so the parts are counted from the scoring and the two board numbers."""
    parts = text.replace("\n", "").split(",")
    for at in range(2, len(parts) - 2):
        scoring, first, last = (part.strip() for part in parts[at : at + 3])
        if not scoring.isdigit() and first.isdigit() and last.isdigit():
            parts = [",".join(parts[: at - 1]), *parts[at - 1 :]]
            break
    return [part.strip() for part in parts] + ["" for _ in HEADER_TAGS]
