"""Works out who sat where: from ids where there are any, and else from the players' names."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from itertools import repeat
from typing import NamedTuple

from pbntools.engine.seats import Side
from pbntools.events.gather.boards import Event, form_of, number_of
from pbntools.events.gather.names import Entry, Number, holder_suffixes, is_renumbered, people_in, tidy_names
from pbntools.events.gather.total_rows import id_in, name_in, side_in
from pbntools.events.travellers import Board, Contestant, Line
from pbntools.records.game import Game
from pbntools.records.values import UNKNOWN

_Mention = tuple[int, str, str, str, str]
"""How a record names someone: by session, section, side, id and name. What it does not give is empty.

It is a plain tuple because a large event makes one for each side of each result.
"""


class _Numbering(NamedTuple):
    """What else it takes to tell apart two contestants with one number."""

    by_section: bool
    by_direction: bool


def identify(event: Event) -> None:
    """Give the event its contestants, and each share those who earned it.

    A number is trusted before a name, as programs assign numbers while people type names, and a substitute changes a
    pair's name. Names decide where there are no numbers, or where the numbers differ from file to file.
    """
    event.individual = any(_is_individual(line.game) for line in event.firsts())
    seatings = [(lines, side, _mentions(lines, side, event.individual)) for lines in event.games for side in Side]
    on_board: dict[Board, set[_Mention]] = defaultdict(set)
    for lines, _, columns in seatings:
        on_board[lines[0].board].update(*columns)
    everyone: set[_Mention] = set().union(*on_board.values())
    mentions = sorted(
        (session, section, side, id_, name) for session, section, side, id_, name in everyone if id_ or name
    )
    numbering = _Numbering(_sections_share_numbers(on_board, mentions), _directions_share_numbers(on_board, mentions))
    found = _contestants(event, mentions, numbering)
    event.contestants = list(dict.fromkeys(found.values()))
    for lines, side, columns in seatings:
        shares = [line.ns for line in lines] if side is Side.NS else [line.ew for line in lines]
        for column in columns:
            for share, contestant in zip(shares, map(found.get, column), strict=True):
                if contestant:
                    share.contestants += (contestant,)
                    contestant.shares.append(share)


def _is_individual(game: Game) -> bool:
    table = game.tables.get("ScoreTable")
    if table is not None:
        return table.index("PlayerId_North") is not None
    return (game.tag("Competition") or "").lower().startswith("individual")


def _mentions(lines: list[Line], side: Side, individual: bool) -> list[list[_Mention]]:
    """Who sat on one side in each line: one list for a pair, and two for individuals."""
    game, session, letters = lines[0].game, lines[0].session, side.value
    section = game.tag("Section") or ""
    if lines[0].result.row is None:
        players = [game.player(seat) or "" for seat in side.seats]
        if individual:
            return [[(session, section, letters, "", player)] for player in players]
        return [[(session, section, letters, game.tag(f"Pair{letters}") or "", " - ".join(filter(None, players)))]]

    def column(name: str, otherwise: str = "") -> Iterable[str]:
        cells = game.tables["ScoreTable"].column(name)
        if not cells:
            return repeat(otherwise, len(lines))
        return [otherwise if cell in UNKNOWN else cell for cell in cells]

    if individual:
        headings = [(f"PlayerId_{seat}", f"Name_{seat}") for seat in side.seats]
    else:
        headings = [(f"PairId_{letters}", f"Names_{letters}")]
    return [
        list(zip(repeat(session), column("Section", section), repeat(letters), column(ids), column(names)))
        for ids, names in headings
    ]


def _directions_share_numbers(on_board: dict[Board, set[_Mention]], mentions: list[_Mention]) -> bool:
    """Whether North-South 1 and East-West 1 are two pairs, as in a Mitchell.

    Nobody sits both ways on one board. It takes half the boards to show this, as one may hold a slip.
    """
    north, east = ({id_ for _, _, side, id_, _ in mentions if id_ and side == way.value} for way in Side)
    if north.isdisjoint(east):
        return False
    shared = 0
    for here in on_board.values():
        seated = {(section, id_) for _, section, side, id_, _ in here if id_ and side == "NS"}
        shared += any((section, id_) in seated for _, section, side, id_, _ in here if side == "EW")
    return 2 * shared >= len(on_board)


def _sections_share_numbers(on_board: dict[Board, set[_Mention]], mentions: list[_Mention]) -> bool:
    """Whether pair 1 of section A and pair 1 of section B are two pairs.

    Nobody plays one board in two sections. Where each file is one section, a board's number is enough.
    """
    places = {(session, section) for session, section, *_ in mentions}
    if len({section for _, section in places}) < 2:
        return False
    one_section_a_file = len(places) == len({session for session, _ in places})
    section_of: dict[Hashable, dict[str, str]] = defaultdict(dict)
    for board, here in on_board.items():
        session = None if one_section_a_file else board.session
        for same_board in ((session, number_of(board)), form_of(board) or board):
            for _, section, _, id_, _ in here:
                if id_ and section_of[same_board].setdefault(id_, section) != section:
                    return True
    return False


def _contestants(event: Event, mentions: list[_Mention], numbering: _Numbering) -> dict[_Mention, Contestant]:
    """Whom each mention means."""
    printed = dict(_listed_names(event, numbering))
    entries: dict[_Mention, Entry] = {}
    numbered = []
    for mention in mentions:
        session, section, side, id_, name = mention
        number = _number(section, side, id_, numbering)
        entries[mention] = Entry(session, number, printed.get((session, number)) or tidy_names(name))
        if id_:
            numbered.append(entries[mention])
    by_name = is_renumbered(numbered)
    suffixes = {}
    if by_name:
        event.warnings.append("the numbers differ from file to file, so contestants are matched by name")
    elif len(event.files) > 1:
        suffixes = holder_suffixes(numbered, event.warnings)
    known: dict[Hashable, Contestant] = {}
    found = {}
    for mention, (session, number, name) in entries.items():
        _, section, side, stated_id, _ = mention
        if stated_id and not (by_name and name):
            id_, direction = number
            own_section = section if id_ != stated_id else None
            id_ += suffixes.get((session, number), "")
            contestant = known.setdefault((id_, direction), Contestant(id_, None, direction, own_section, stated_id))
        else:
            contestant = known.setdefault(people_in(name), Contestant(name))
        contestant.name = contestant.name or name or None
        contestant.sides.add(Side(side))
        found[mention] = contestant
    return found


def _number(section: str, side: str, id_: str, numbering: _Numbering) -> Number:
    if numbering.by_section and section:
        # A1 is plain, but section 2's pair 1 must not read as 21.
        separator = "" if section.isalpha() and len(section) < 3 else ":"
        id_ = section + separator + id_
    return id_, Side(side) if numbering.by_direction else None


def _listed_names(event: Event, numbering: _Numbering) -> Iterator[tuple[Hashable, str]]:
    """The name that each session's TotalScoreTable gives to each number."""
    for line in event.firsts():
        table = line.game.tables.get("TotalScoreTable")
        if not table:
            continue
        for row in table.rows():
            name, id_, side = name_in(row), id_in(row), side_in(row)
            if name in UNKNOWN or id_ in UNKNOWN or (numbering.by_direction and side is None):
                continue
            section = row.get("Section") or line.game.tag("Section") or ""
            yield (line.session, _number(section, side or "NS", id_, numbering)), tidy_names(name)
