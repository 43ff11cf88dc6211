"""Says what each file was taken to be."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pbntools.engine.words import counted, listed
from pbntools.events.event import Event
from pbntools.events.gather.dates import day_of
from pbntools.events.travellers import Line

_SESSIONS_NAMED = 4


class FileReading(NamedTuple):
    """What one file was taken to be, in words."""

    file: str
    taken_as: str


def readings(event: Event) -> list[FileReading]:
    """A reading for each of the event's files, in their order."""
    results, hands = _by_file(line for lines in event.read for line in lines), _by_file(event.hands)
    lists = _by_file(event.lists)
    named: dict[int, set[int]] = defaultdict(set)
    for session, lines in event.rolls.items():
        for line in lines:
            named[line.file].add(session)
    others = {*event.hands, *event.lists}
    found = []
    for file, path in enumerate(event.files, 1):
        parts = list(_results(event, [line for line in results[file] if line not in others]))
        if hands[file]:
            parts.append(_hands(event, hands[file]))
        if lists[file]:
            parts.append(_names(event, lists[file], named[file]))
        found.append(FileReading(path, "; ".join(parts)))
    return found


def _by_file(lines: Iterable[Line]) -> dict[int, list[Line]]:
    files = defaultdict(list)
    for line in lines:
        files[line.file].append(line)
    return files


def _results(event: Event, lines: list[Line]) -> Iterator[str]:
    if lines and all(line.result.row is None and line.is_left_out and not line.left_out for line in lines):
        yield f"{counted(len(lines), 'game')} with no score"
        return
    sessions: dict[int, list[Line]] = defaultdict(list)
    for line in lines:
        sessions[line.session].append(line)
    if len(sessions) > _SESSIONS_NAMED:
        yield f"{counted(len(lines), 'result')}, in {len(sessions)} sessions"
        return
    for session, own in sessions.items():
        boards = {line.board.label if event.turned else line.board for line in own if not line.turned}
        words = f"{counted(len(own), 'result')} on {counted(len(boards) or len(own), 'board')}"
        if any(line.turned for line in own):
            words += ", with the hands turned at the second table"
        if session in event.numbered_apart and not own[0].room:
            words += ", with each direction numbered apart"
        yield words + _of_sessions(event, {session})


def _hands(event: Event, hands: list[Line]) -> str:
    used = [hand for hand in hands if hand not in hand.board.lines]
    if not used:
        return f"the hands of {counted(len(hands), 'board')}, which are not used"
    words = f"the hands of {counted(len(used), 'board')}"
    day, days = day_of(used[0].game), event.days[used[0].board.session - 1]
    if day and days and day not in days:
        words += f", dated {day}"
    words += _of_sessions(event, {hand.board.session for hand in used})
    if len(used) < len(hands):
        words += f", and {len(hands) - len(used):,} more that no result needs"
    return words


def _names(event: Event, lists: list[Line], sessions: set[int]) -> str:
    rows = sum(len(line.game.tables["TotalScoreTable"].elements) for line in lists)
    words = f"a list of names with {counted(rows, 'row')}"
    return words + _of_sessions(event, sessions) if sessions else f"{words}, which is not used"


def _of_sessions(event: Event, sessions: set[int]) -> str:
    if event.sessions < 2:
        return ""
    if len(sessions) > _SESSIONS_NAMED:
        return f", for {len(sessions)} sessions"
    if len(sessions) > 1:
        return f", for sessions {listed([str(session) for session in sorted(sessions)])}"
    (session,) = sessions
    days = event.days[session - 1]
    return f", for session {session}" + (f" ({days[0]})" if days else "")
