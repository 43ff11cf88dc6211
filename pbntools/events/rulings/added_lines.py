"""Adds a result that was never entered, and seats the contestants that a ruling names."""

from __future__ import annotations

from pbntools.checks.outcome import Outcome
from pbntools.checks.report import Result
from pbntools.engine.seats import Side
from pbntools.events.contestant import Contestant
from pbntools.events.rulings.event_index import EventIndex, the_one, where_in_words
from pbntools.events.rulings.ruling import Ruling
from pbntools.events.teams.matches import Match
from pbntools.events.travellers import Board, Line, Share
from pbntools.records.game import Game

_Seated = tuple[Contestant, ...]
"""Those who sat on one side: a pair, a team, or two players."""
_TABLE_TAGS = (
    "Event",
    "Site",
    "Date",
    "Session",
    "Stage",
    "Section",
    "Round",
    "Scoring",
    "Competition",
    "HomeTeam",
    "VisitTeam",
)


def is_missing(index: EventIndex, ruling: Ruling) -> bool:
    """Whether an adjustment is for a table that has no result, of someone or some room that the event has."""
    who = ruling.who
    if "game" in ruling.fields or "row" in ruling.fields or index.fitting(ruling, who):
        return False
    return bool(index.named(who)) if who else "room" in ruling.fields


def add_line(index: EventIndex, ruling: Ruling, matches: list[Match]) -> Line:
    """A new line, with no result yet, for the table that a ruling names."""
    line = _add_to_match(index, ruling, matches) if matches else _add_to_traveller(index, ruling)
    line.amend("added by a ruling")
    index.note_line(line)
    return line


def _new_line(index: EventIndex, board: Board, like: Line, north: _Seated, east: _Seated, **more: str) -> Line:
    """Its game has no number, and takes the tags of the result that it is most `like`."""
    tags = {name: value for name in _TABLE_TAGS if (value := like.stated(name))} | more
    game = Game(
        tags=tags, board=board.label, number=0, dealer=board.dealer, vulnerable=board.vulnerable, deal=board.deal
    )
    line = Line(game, like.session, board, Result(0, board.label, None, None, Outcome()), None, None)
    line.file = like.file
    seat(line.ns, north)
    seat(line.ew, east)
    board.lines.append(line)
    index.event.games.append([line])
    return line


def _add_to_match(index: EventIndex, ruling: Ruling, matches: list[Match]) -> Line:
    boards, room = set(index.boards(ruling)), (ruling.text("room") or "").capitalize()
    team = index.contestant(ruling, ruling.who) if ruling.who else None
    gaps = [
        (match, at)
        for match in matches
        if team in (None, match.home.team, match.away.team)
        for at, swing in enumerate(match.swings)
        if len(swing.lines) == 1 and swing.lines[0].board in boards and swing.lines[0].room != room
    ]
    if len(gaps) != 1 or room not in ("", "Open", "Closed"):
        where = where_in_words(ruling, ruling.who)
        if len(gaps) > 1:
            ruling.refuse(f"{len(gaps)} matches lack a result {where}; say which, with team or session")
        if ruling.kind == "addition":
            ruling.refuse(f"no match lacks a result {where}; to change one, use a [[correction]]")
        ruling.refuse(f"there is no result {where}")
    match, at = gaps[0]
    swing = match.swings[at]
    (other,) = swing.lines
    room = "Closed" if swing.open else "Open"
    stated = "Closed" if (other.stated("Room") or other.room or "").lower() == "open" else "Open"
    line = _new_line(index, other.board, other, other.ew.contestants, other.ns.contestants, Room=stated)
    line.room = room
    match.swings[at] = swing._replace(**{room.lower(): line})
    return line


def _add_to_traveller(index: EventIndex, ruling: Ruling) -> Line:
    boards = index.boards(ruling)
    if len({board.session for board in boards}) > 1:
        ruling.refuse(f"several sessions have a board {ruling.text('board')}; say which, with session")
    # Of a fouled board, the largest group is the form that was meant.
    board = max(boards, key=lambda board: len(board.lines))
    north, east = (seated_in(index, ruling, side, board.session) for side in Side)
    if north and east:
        like = _nearest_meeting(board, north[0], east[0]) or board.lines[0]
    elif ruling.who and not north and not east:
        like = _table_of(index, ruling, ruling.who, board)
        north, east = like.ns.contestants, like.ew.contestants
    elif ruling.kind == "adjustment":
        ruling.refuse(f"there is no result {where_in_words(ruling, ruling.who)}")
    else:
        ruling.refuse("say who sat at the table, with ns_pair and ew_pair")
    if not set(north).isdisjoint(east):
        ruling.refuse(f"{north[0].label} cannot play against itself")
    for contestant in north + east:
        if _has_played(contestant, boards):
            ruling.refuse(f"{contestant.label} has a result on board {board.label}; to change it, use a [[correction]]")
    return _new_line(index, board, like, north, east)


def _has_played(contestant: Contestant, boards: list[Board]) -> bool:
    return any(share.line.board in boards and share.line.left_out is None for share in contestant.shares)


def _distance(board: Board, line: Line) -> float:
    one, other = board.label or "", line.board.label or ""
    if line.board.session != board.session or not (one + other).isdecimal() or not (one and other):
        return float("inf")
    return abs(float(one) - float(other))


def _nearest_meeting(board: Board, one: Contestant, other: Contestant) -> Line | None:
    meetings = [share.line for share in one.shares if other in share.opponents.contestants]
    in_session = [line for line in meetings if line.session == board.session]
    return min(in_session, key=lambda line: _distance(board, line), default=None)


def _table_of(index: EventIndex, ruling: Ruling, who: str, board: Board) -> Line:
    """The table at which someone played a board next to this one, against others who lack this one too."""
    boards = board.groups or [board]
    tables: dict[tuple[_Seated, _Seated], Line] = {}
    for contestant in index.named(who):
        for share in contestant.shares:
            line = share.line
            everyone = line.ns.contestants + line.ew.contestants
            is_beside = _distance(board, line) == 1 and contestant.answers_to(who, share.side)
            if is_beside and share.opponents.contestants and not any(_has_played(one, boards) for one in everyone):
                tables[line.ns.contestants, line.ew.contestants] = line
    fitting = [line for line in tables.values() if _is_same_round(board, line.board)]
    if len(fitting) != 1:
        ruling.refuse(
            f"there is no result {where_in_words(ruling, who)}, and the boards beside it do not show whom they met; "
            "to add one, give an [[addition]] with ns_pair and ew_pair"
        )
    return fitting[0]


def _is_same_round(board: Board, other: Board) -> bool:
    """Whether most of those who met on one board met on the other too, so that the two travelled together."""
    here, there = (
        {frozenset(line.ns.contestants + line.ew.contestants) for line in one.lines} for one in (board, other)
    )
    return 2 * len(here & there) > len(here)


def seated_in(index: EventIndex, ruling: Ruling, side: Side, session: int) -> _Seated:
    """Those whom a ruling's ns_pair or ew_pair names. Where a number is shared, the side and the session tell."""
    key = f"{side.value.lower()}_pair"
    names, size = ruling.texts(key), 2 if index.event.individual else 1
    if key in ruling.fields and len(names) != size:
        ruling.refuse(f"{key} is the two players, as in [1, 2]" if size == 2 else f"{key} is one pair")
    seated = []
    for name in names:
        found = index.named(name)
        found = [one for one in found if any(share.line.session == session for share in one.shares)] or found
        seated.append(the_one(ruling, name, [one for one in found if one.direction in (None, side)] or found))
    return tuple(seated)


def seat(share: Share, contestants: _Seated) -> None:
    """Give a share to other contestants."""
    before, share.contestants = share.contestants, contestants
    for contestant in before:
        contestant.shares.remove(share)
    for contestant in contestants:
        contestant.shares.append(share)
    for contestant in before + contestants:
        # One table that sat the wrong way does not make a single field of a Mitchell.
        sides = {own.side for own in contestant.shares}
        contestant.sides = sides & contestant.sides or sides
    line = share.line
    line.result = line.result._replace(ns=line.ns.who, ew=line.ew.who)
