"""Works out who sat where: within a session by its own numbers, and from one session to the next by names."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from pbntools.engine.seats import Side
from pbntools.events.contestant import Contestant
from pbntools.events.event import Event
from pbntools.events.gather.boards import form_of, number_of
from pbntools.events.gather.links import link
from pbntools.events.gather.mentions import Mention, is_individual, mentions_in
from pbntools.events.gather.names import Enrolment, Number, is_name, tidy_names
from pbntools.events.gather.rolls import Roll
from pbntools.events.short_lists import listed_in_part
from pbntools.events.travellers import Board
from pbntools.records.pair_numbers import number_and_side

_NUMBERS_SHOWN = 6
_OnBoard = dict[Board, set[Mention]]


class _Numbering(NamedTuple):
    """What else it takes to tell apart two contestants with one number."""

    by_section: bool
    by_direction: bool


def identify(event: Event) -> None:
    """Give the event its contestants, and each share those who earned it.

    A number is trusted before a name, as programs assign numbers while people type names, and a substitute changes a
    pair's name. Names decide where there are no numbers, or where the numbers differ from session to session.
    """
    event.individual = any(is_individual(line.game) for line in event.firsts())
    seatings = [(lines, side, mentions_in(lines, side, event.individual)) for lines in event.games for side in Side]
    sessions: dict[int, _OnBoard] = defaultdict(lambda: defaultdict(set))
    for lines, _, columns in seatings:
        sessions[lines[0].session][lines[0].board].update(*columns)
    by_section = _sections_share_numbers(sessions)
    # By date, so that the order of the files decides nothing.
    entries = {
        session: dict(_entries(event, session, sessions[session], by_section=by_section))
        for session in sorted(sessions, key=lambda session: (event.days[session - 1], session))
    }
    contestants = link(event, list(dict.fromkeys(entry for own in entries.values() for entry in own.values())))
    event.contestants = list(dict.fromkeys(contestants.values()))
    meant: dict[int, dict[Mention, Contestant]] = defaultdict(dict)
    for session, own in entries.items():
        for mention, entry in own.items():
            meant[session][mention] = contestants[entry]
            contestants[entry].sides.add(Side(mention[2]))
    for lines, side, columns in seatings:
        shares = [line.ns for line in lines] if side is Side.NS else [line.ew for line in lines]
        known = meant[lines[0].session]
        for column in columns:
            for share, contestant in zip(shares, map(known.get, column), strict=True):
                if contestant:
                    share.contestants += (contestant,)
                    contestant.shares.append(share)


def _entries(
    event: Event, session: int, on_board: _OnBoard, *, by_section: bool
) -> Iterator[tuple[Mention, Enrolment]]:
    """The number and the name that each mention in a session comes to."""
    mentions = sorted(mention for mention in set[Mention]().union(*on_board.values()) if mention[3] or mention[4])
    tables = event.rolls[session]
    roll = Roll(tables)
    # Two sections of one session may each bring their own names for the same numbers.
    own = {file: Roll(line for line in tables if line.file == file) for file in {mention[0] for mention in mentions}}
    numbering = _Numbering(by_section, _directions_share_numbers(on_board, mentions, roll))
    if numbering.by_direction:
        event.numbered_apart.add(session)
    used, unnamed = set(), []
    for mention in mentions:
        file, section, side, id_, name = mention
        if not id_ or is_name(id_):
            name = tidy_names(name)
            yield mention, Enrolment((session, file), None, id_ or name, id_, None, name)
            continue
        asked = section, id_, side if numbering.by_direction else None
        name = own[file].name(*asked) or roll.name(*asked) or tidy_names(name)
        number = _number(section, side, id_, numbering)
        used.add(roll.find(*asked))
        if not name:
            unnamed.append(number[0] + (asked[2] or ""))
        yield mention, Enrolment((session, file), number, name, id_, section if number[0] != id_ else None, name)
    if lists := [line for line in tables if line in event.lists]:
        idle = [number + side for (_, number, side) in Roll(lists).entries.keys() - used]
        _warn_of_list(event, session, event.files[lists[0].file - 1], unnamed, sorted(idle))


def _warn_of_list(event: Event, session: int, path: str, unnamed: list[str], idle: list[str]) -> None:
    where = f" in session {session}" if event.sessions > 1 else ""
    if unnamed:
        advice = ""
        if session in event.numbered_apart and not any(number.endswith(("NS", "EW")) for number in idle) and idle:
            advice = "; each direction has its own numbers, so the list needs a Direction column"
        event.warnings.append(f"{path} gives no names for {_some(unnamed)}{where}{advice}")
    elif idle and event.sessions == 1:
        event.warnings.append(f"{path} has names for {_some(idle)}, but there is no result for them")


def _some(numbers: list[str]) -> str:
    return listed_in_part(list(dict.fromkeys(numbers)), _NUMBERS_SHOWN)


def _directions_share_numbers(on_board: _OnBoard, mentions: list[Mention], roll: Roll) -> bool:
    """Whether North-South 1 and East-West 1 are two pairs, as in a Mitchell.

    Nobody sits both ways on one board. It takes half the boards to show this, as one may hold a slip.
    """
    north, east = ({id_ for _, _, side, id_, _ in mentions if id_ and side == way.value} for way in Side)
    if all(map(is_name, north & east)):
        return False
    # Ids such as 5NS tell the pairs apart by themselves, wherever they sit.
    if roll.numbers_each_direction and not any(number_and_side(id_)[1] for id_ in north | east):
        return True
    shared = numbered = 0
    for here in on_board.values():
        seated = {(section, id_) for _, section, side, id_, _ in here if id_ and side == "NS"}
        shared += any((section, id_) in seated for _, section, side, id_, _ in here if side == "EW")
        numbered += bool(seated)
    return 2 * shared >= numbered


def _sections_share_numbers(sessions: dict[int, _OnBoard]) -> bool:
    """Whether pair 1 of section A and pair 1 of section B are two pairs.

    Nobody plays one board in two sections. Where each session is one section, a board's number is enough.
    """
    places = {
        (session, mention[1])
        for session, on_board in sessions.items()
        for mention in set[Mention]().union(*on_board.values())
        if mention[3] or mention[4]
    }
    if len({section for _, section in places}) < 2:
        return False
    one_section_each = len(places) == len({session for session, _ in places})
    section_of: dict[Hashable, dict[str, str]] = defaultdict(dict)
    for board, here in (item for on_board in sessions.values() for item in on_board.items()):
        session = None if one_section_each else board.session
        for same_board in ((session, number_of(board)), form_of(board) or board):
            for _, section, _, id_, _ in here:
                if id_ and section_of[same_board].setdefault(id_, section) != section:
                    return True
    return False


def _number(section: str, side: str, id_: str, numbering: _Numbering) -> Number:
    if numbering.by_section and section:
        # A1 is plain, but section 2's pair 1 must not read as 21.
        separator = "" if section.isalpha() and len(section) < 3 else ":"
        id_ = section + separator + id_
    return id_, Side(side) if numbering.by_direction else None
