"""Finds the names for each session's numbers: in its own files' TotalScoreTables, or in a list of names."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from itertools import product

from pbntools.engine.words import listed
from pbntools.events.event import Event
from pbntools.events.gather.names import tidy_names
from pbntools.events.gather.stated_sessions import StatedSessions
from pbntools.events.gather.total_rows import id_in, name_in, side_in
from pbntools.events.travellers import Line
from pbntools.records.pair_numbers import number_and_side
from pbntools.records.values import UNKNOWN

_Key = tuple[str, str, str]
"""A section, a number and a side. The first and the last may be empty."""


class Roll:
    """The names that some TotalScoreTables give to numbers."""

    def __init__(self, lines: Iterable[Line]) -> None:
        self.entries: dict[_Key, str] = {}
        for line in lines:
            for row in line.game.tables["TotalScoreTable"].rows():
                name, id_ = name_in(row), id_in(row)
                if name not in UNKNOWN and id_ not in UNKNOWN:
                    section = row.get("Section", "")
                    if section in UNKNOWN:
                        section = line.game.tag("Section") or ""
                    number, side = number_and_side(id_)
                    self.entries[section.casefold(), number, side or side_in(row) or ""] = tidy_names(name)
        self._fitting: dict[_Key, set[_Key]] = defaultdict(set)
        for key in self.entries:
            section, number, side = key
            places = {(section, number), ("", number), ("", section + number)}
            for place, way in product(places, {side, ""}):
                self._fitting[*place, way].add(key)

    @property
    def numbers_each_direction(self) -> bool:
        """Whether it has both a North-South 1 and an East-West 1, or the like."""
        return any(side == "NS" and (section, number, "EW") in self.entries for section, number, side in self.entries)

    def find(self, section: str, id_: str, side: str | None) -> _Key | None:
        """The one entry that fits an id. `side` is given where each direction has its own numbers."""
        number, own_side = number_and_side(id_)
        section = section.casefold()
        ways = [side] if side and not own_side else [own_side, ""]
        for place, way in product((section, ""), ways):
            fitting = [key for key in self._fitting.get((place, number, way), ()) if _agrees(key, section, own_side)]
            if len(fitting) == 1:
                return fitting[0]
        return None

    def name(self, section: str, id_: str, side: str | None) -> str:
        """The name for an id; empty if there is none, or several."""
        key = self.find(section, id_, side) if self.entries else None
        return self.entries[key] if key else ""


def _agrees(key: _Key, section: str, side: str) -> bool:
    return (not section or key[0] in ("", section)) and (not side or key[2] in ("", side))


def hand_out_rolls(event: Event, lists: list[Line]) -> None:
    """Tell each session which tables name its contestants. `lists` are from the files that hold no results."""
    own = [line for line in event.firsts() if "TotalScoreTable" in line.game.tables]
    event.totals, event.lists = own + lists, lists
    in_file: dict[int, list[Line]] = defaultdict(list)
    for line in own:
        event.rolls[line.session].append(line)
        in_file[line.file].append(line)
    undated, stated = [], StatedSessions(event)
    for line in lists:
        if sessions := stated.of(line.game):
            _give(event, [line], sessions)
        else:
            undated.append(line)
    # A file of several sessions may have one table for them all.
    for session, file in sorted({(line.session, line.file) for line in event.firsts()}):
        if not event.rolls[session]:
            event.rolls[session] += in_file[file][-1:]
    if undated:
        _give_undated(event, undated)


def _give_undated(event: Event, lists: list[Line]) -> None:
    """One list serves every session that has none. Several that give the same numbers are one for each session."""
    everyone = list(range(1, event.sessions + 1))
    needy = [session for session in everyone if not event.rolls[session]] or everyone
    wholes = _made_whole(lists)
    files = listed(list(dict.fromkeys(event.files[whole[0].file - 1] for whole in wholes)))
    if len(wholes) > 1 and len(wholes) == len(needy):
        for whole, session in zip(wholes, needy, strict=True):
            _give(event, whole, [session])
        event.doubt(f"the lists of names in {files} go to the sessions in the order given; a Date column settles it")
        return
    _give(event, wholes[0], needy)
    if len(wholes) > 1:
        event.doubt(
            f"the lists in {files} give one number to different people, and only the first is used; "
            "a Date, Section or Direction column tells them apart"
        )


def _made_whole(lists: list[Line]) -> list[list[Line]]:
    """Lists that do not contradict each other are parts of one."""
    wholes: list[tuple[list[Line], dict[_Key, str]]] = []
    for line in lists:
        entries = Roll([line]).entries
        for lines, known in wholes:
            if all(known.get(key, name) == name for key, name in entries.items()):
                lines.append(line)
                known.update(entries)
                break
        else:
            wholes.append(([line], entries))
    return [lines for lines, _ in wholes]


def _give(event: Event, lines: list[Line], sessions: list[int]) -> None:
    for session, line in product(reversed(sessions), lines):
        event.rolls[session].append(line)
        line.session = session
