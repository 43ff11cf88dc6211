"""Works out who sat where: from ids where there are any, and else from the players' names."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from itertools import product, repeat
from typing import NamedTuple

from pbntools.engine.seats import Side
from pbntools.events.gather.boards import Event, form_of, number_of
from pbntools.events.travellers import Board, Contestant, Line
from pbntools.records.game import Game
from pbntools.records.people import BETWEEN_PARTNERS
from pbntools.records.values import UNKNOWN

_Mention = tuple[int, str, str, str, str]
"""How a record names someone: by session, section, side, id and name. What it does not give is empty."""
_Number = tuple[str, Side | None]


class _Numbering(NamedTuple):
    """What else it takes to tell apart two contestants with one number."""

    by_section: bool
    by_direction: bool


def identify(event: Event) -> None:
    """Give the event its contestants, and each share those who earned it."""
    event.individual = any(_is_individual(line.game) for line in event.firsts())
    seatings = [(lines, side, _mentions(lines, side, event.individual)) for lines in event.games for side in Side]
    on_board: dict[Board, set[_Mention]] = defaultdict(set)
    for lines, _, columns in seatings:
        on_board[lines[0].board].update(*columns)
    mentions = sorted(mention for mention in set().union(*on_board.values()) if mention[3] or mention[4])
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
    return (table is not None and table.index("PlayerId_North") is not None) or (
        table is None and (game.tag("Competition") or "").lower().startswith("individual")
    )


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
        return [otherwise if cell in UNKNOWN else cell for cell in cells] if cells else repeat(otherwise, len(lines))

    kinds = [(f"PlayerId_{seat}", f"Name_{seat}") for seat in side.seats]
    return [
        list(zip(repeat(session), column("Section", section), repeat(letters), column(ids), column(names)))
        for ids, names in (kinds if individual else [(f"PairId_{letters}", f"Names_{letters}")])
    ]


def _directions_share_numbers(on_board: dict[Board, set[_Mention]], mentions: list[_Mention]) -> bool:
    """Nobody sits both ways on one board. It takes half the boards to show this, as one may hold a slip."""
    north, east = ({id_ for _, _, side, id_, _ in mentions if id_ and side == way.value} for way in Side)
    if north.isdisjoint(east):
        return False
    shared = 0
    for here in on_board.values():
        seated = {(section, id_) for _, section, side, id_, _ in here if id_ and side == "NS"}
        shared += any((section, id_) in seated for _, section, side, id_, _ in here if side == "EW")
    return 2 * shared >= len(on_board)


def _sections_share_numbers(on_board: dict[Board, set[_Mention]], mentions: list[_Mention]) -> bool:
    """Nobody plays one board in two sections. Where each file is one section, a board's number is enough."""
    if len({mention[1] for mention in mentions}) < 2:
        return False
    by_file = len({mention[:2] for mention in mentions}) == len({mention[0] for mention in mentions})
    sections: dict[Hashable, dict[str, str]] = defaultdict(dict)
    return any(
        sections[key].setdefault(id_, section) != section
        for board, here in on_board.items()
        for key in ((by_file or board.session, number_of(board)), form_of(board) or board)
        for _, section, _, id_, _ in here
        if id_
    )


def _contestants(event: Event, mentions: list[_Mention], numbering: _Numbering) -> dict[_Mention, Contestant]:
    printed = dict(_listed_names(event, numbering))
    numbers = {mention: _number(*mention[1:4], numbering) for mention in mentions}
    names = {mention: printed.get((mention[0], numbers[mention])) or _tidy(mention[4]) for mention in mentions}
    renumbered = _renumbered([(mention[0], numbers[mention], names[mention]) for mention in mentions if mention[3]])
    if renumbered:
        event.warnings.append("the numbers differ from file to file, so contestants are matched by name")
    turns = {} if renumbered else _turns(event, [(one[0], numbers[one], names[one]) for one in mentions if one[3]])
    known: dict[Hashable, Contestant] = {}
    found = {}
    for mention in mentions:
        (id_, direction), name = numbers[mention], names[mention]
        if mention[3] and not (renumbered and name):
            section = mention[1] if id_ != mention[3] else None
            id_ += turns.get((mention[0], numbers[mention]), "")
            contestant = known.setdefault((id_, direction), Contestant(id_, None, direction, section, mention[3]))
        else:
            contestant = known.setdefault(_people(name), Contestant(name))
        contestant.name = contestant.name or name or None
        contestant.sides.add(Side(mention[2]))
        found[mention] = contestant
    return found


def _turns(event: Event, numbered: list[tuple[int, _Number, str]]) -> dict[tuple[int, _Number], str]:
    """Where a number passes to other people, what tells its holders apart in each session: `/1`, `/2`.

    One name that stays makes the other a substitute.
    """
    named: dict[_Number, dict[int, str]] = defaultdict(dict)
    for session, number, name in numbered if len(event.files) > 1 else ():
        named[number][session] = named[number].get(session) or name
    turns = {}
    for number, names in named.items():
        holders: list[tuple[str, set[str]]] = []
        turn, own = 0, {}
        for session, name in names.items():
            if name:
                people = _people(name)
                turn = next((at for at, (_, seen) in enumerate(holders) if people & seen), len(holders))
                holders += [(name, set())] * (turn == len(holders))
                holders[turn][1].update(people)
            own[session, number] = f"/{turn + 1}"
        if len(holders) > 1:
            turns.update(own)
            each = ", ".join(f"{name} is {number[0]}/{at}" for at, (name, _) in enumerate(holders, 1))
            event.warnings.append(f"number {number[0]} passes to other people, who are ranked apart: {each}")
    return turns


def _number(section: str, side: str, id_: str, numbering: _Numbering) -> _Number:
    if numbering.by_section and section:
        id_ = section + ("" if section.isalpha() and len(section) < 3 else ":") + id_
    return id_, Side(side) if numbering.by_direction else None


def _listed_names(event: Event, numbering: _Numbering) -> Iterator[tuple[Hashable, str]]:
    """The name that each session's TotalScoreTable gives to each number."""
    for line in event.firsts():
        table = line.game.tables.get("TotalScoreTable")
        for row in table.rows() if table else ():
            name, id_ = _listed_name(row), _listed_id(row)
            side = _listed_side(row) or ("" if numbering.by_direction else "NS")
            if side and name not in UNKNOWN and id_ not in UNKNOWN:
                section = row.get("Section") or line.game.tag("Section") or ""
                yield (line.session, _number(section, side, id_, numbering)), _tidy(name)


def listed(event: Event, rows: list[dict[str, str]], line: Line) -> list[Contestant | None]:
    """Whom each row of the TotalScoreTable in this line's game is about."""
    known: dict[Hashable, Contestant] = {}
    # Where a number passed to other people, it means those who held it in this session.
    for one in sorted(event.contestants, key=lambda one: any(own.line.session == line.session for own in one.shares)):
        known[one.section, one.number or one.id, one.direction and one.direction.value] = one
        if one.name and not one.number:
            known[_people(one.name)] = one
    section, found = line.game.tag("Section"), []
    for row in rows:
        keys: list[Hashable] = [
            *product((row.get("Section", section), None), [_listed_id(row)], (_listed_side(row), None))
        ]
        keys.append(_people(_listed_name(row)))
        found.append(next((known[key] for key in keys if key in known), None))
    return found


def _listed_name(row: dict[str, str]) -> str:
    return row.get("Names") or row.get("Name") or row.get("TeamName") or ""


def _listed_id(row: dict[str, str]) -> str:
    return row.get("PairId") or row.get("PlayerId") or row.get("TeamId") or ""


def _listed_side(row: dict[str, str]) -> str | None:
    """`NS` or `EW`, from a Direction in any language in which north starts with an N."""
    direction = row.get("Direction", "")
    return None if direction in UNKNOWN else "NS" if direction.upper().startswith("N") else "EW"


def _renumbered(numbered: list[tuple[int, Hashable, str]]) -> bool:
    """Whether the sessions give the same people different numbers, or the same numbers to different people."""
    by_number: dict[Hashable, dict[int, frozenset[str]]] = defaultdict(dict)
    by_name: dict[Hashable, dict[int, Hashable]] = defaultdict(dict)
    for session, number, name in numbered:
        if name:
            by_number[number][session], by_name[_people(name)][session] = _people(name), number
    if any(len(set(numbers.values())) > 1 for numbers in by_name.values()):
        return True
    # A substitute changes one of a number's names, which proves nothing.
    changes = [not frozenset.intersection(*names.values()) for names in by_number.values() if len(names) > 1]
    return 2 * sum(changes) > len(changes)


def _tidy(names: str) -> str:
    return " - ".join(dict.fromkeys(filter(None, BETWEEN_PARTNERS.split(names.strip())))) if names else ""


def _people(names: str) -> frozenset[str]:
    """A pair is the same whichever of them sits North."""
    return frozenset(BETWEEN_PARTNERS.split(names.casefold()))
