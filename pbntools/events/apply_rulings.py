"""Applies rulings to an event. A ruling that fits nothing, or fits two things, is refused."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from pbntools.checks.settle import has_old_penalties
from pbntools.engine.seats import Side
from pbntools.engine.words import listed
from pbntools.events.awards import Award, mirrored
from pbntools.events.gather.boards import Event, move_lines, number_of
from pbntools.events.rulings import Ruling
from pbntools.events.teams.matches import Match
from pbntools.events.travellers import Contestant, Line
from pbntools.scoring.exact import Points, ratio

_PENALTY_KEYS = {"MP": ("matchpoints", "percent"), "%": ("percent",), "IMP": ("imps",), "VP": ("vps", "imps")}


class Penalty(NamedTuple):
    """What a ruling took off one contestant, with the director's note."""

    contestant: Contestant
    points: Points
    unit: str
    note: str | None


def adjust_boards(event: Event, rulings: list[Ruling]) -> None:
    """Apply an event's rulings, but for the penalties, which must wait until the boards are scored."""
    for ruling in rulings:
        if ruling.kind == "adjustment":
            _adjust(ruling, _ruled_line(event, ruling, ruling.who))
        elif ruling.kind == "fouled":
            _foul(event, ruling)
        elif ruling.kind == "datum":
            for line in _on_board(event, ruling):
                line.board.datum = int(ruling.number("score"))


def _on_board(event: Event, ruling: Ruling) -> list[Line]:
    label, session = ruling.text("board") or ruling.refuse("say which board"), ruling.text("session")
    boards = [board for board in event.boards if number_of(board) == label.lstrip("0").casefold()]
    lines = [line for board in boards for line in board.lines if session in (None, str(line.session))]
    return lines or ruling.refuse(f"there is no board {label}" + (f" in session {session}" if session else ""))


def _ruled_line(event: Event, ruling: Ruling, who: str | None) -> Line:
    lines, where = _on_board(event, ruling), f"on board {ruling.text('board')}"
    if who:
        lines, where = [line for line in lines if _played_by(line, who)], f"{where} for {who}"
    for key, value_of in (("room", _room), ("game", lambda line: line.result.game), ("row", _row)):
        if wanted := ruling.text(key):
            lines = [line for line in lines if wanted.lower() == str(value_of(line))]
            where += f" in {key} {wanted}"
    if len(lines) > 1:
        if len(lines) == 2:
            where += f" ({listed([_place(line) for line in lines])})"
        ruling.refuse(
            f"there are {len(lines)} results {where}; "
            'say which, with pair (as in "3" or "3NS"), with team and room, or with session, game or row'
        )
    return lines[0] if lines else ruling.refuse(f"there is no result {where}")


def _place(line: Line) -> str:
    if row := _row(line):
        return f"game {line.result.game} row {row}"
    return f"game {line.result.game}"


def _played_by(line: Line, who: str) -> bool:
    return any(one.answers_to(who, share.side) for share in (line.ns, line.ew) for one in share.contestants)


def _row(line: Line) -> int | None:
    return None if line.result.row is None else line.result.row + 1


def _room(line: Line) -> str | None:
    return (line.stated("Room") or line.room or "").lower() or None


def _adjust(ruling: Ruling, line: Line) -> None:
    given = ruling.fields.keys() & {"result", "ns", "ew"}
    if not given or ("result" in given and len(given) > 1):
        ruling.refuse("give result for both sides, or else ns, ew or both")
    if line.ruling is not None:
        ruling.refuse("an earlier adjustment is for the same result")
    if line.result.multiplicity != 1:
        ruling.refuse(f"that row stands for {line.result.multiplicity} tables")
    marks = line.board.vulnerable, has_old_penalties(line.game)
    line.ruling = ruling.text("note") or ""
    if ruling.cancels:
        line.ns.due = line.ew.due = None
        line.left_out = "not played, by a ruling" + (f" ({line.ruling})" if line.ruling else "")
    elif "result" in given:
        line.ns.due = ruling.due("result", Side.NS, *marks)
        if isinstance(line.ns.due, Award) and line.ns.due.percent != 50:
            ruling.refuse(f'say who gets {line.ns.due.label}, as in ns = "A+" and ew = "A-"')
        line.ew.due = mirrored(line.ns.due)
    for key, share in (("ns", line.ns), ("ew", line.ew)):
        if key in given:
            share.due = ruling.due(key, share.side, *marks)


def _foul(event: Event, ruling: Ruling) -> None:
    pairs = ruling.fields.get("pairs")
    if not isinstance(pairs, list) or not pairs:
        ruling.refuse("list in pairs one pair from each table that played the fouled board, as in [3, 7]")
    lines = list(dict.fromkeys(_ruled_line(event, ruling, str(pair)) for pair in pairs))
    board = lines[0].board
    if any(line.board is not board for line in lines) or len(lines) == len(board.lines):
        ruling.refuse("these pairs must be some, but not all, of those who played one form of the board")
    board.lines = [line for line in board.lines if line not in lines]
    board.groups = board.groups or [board]
    group = replace(board, lines=[], deal=None)
    move_lines(lines, group)
    board.groups.append(group)
    event.boards.insert(event.boards.index(board) + 1, group)


def penalise(event: Event, rulings: list[Ruling], unit: str, matches: list[Match]) -> list[Penalty]:
    """Take each penalty off its contestant's total, or off its IMPs in one match."""
    penalties = []
    for ruling in rulings:
        if ruling.kind != "penalty":
            continue
        contestant, keys = _contestant(event, ruling, ruling.who), _PENALTY_KEYS[unit]
        given = ruling.fields.keys() & {"matchpoints", "percent", "imps", "vps"}
        if len(given) != 1 or not given.issubset(keys):
            ruling.refuse(f"give the size of a penalty in this event as {' or '.join(keys)}")
        key = given.pop()
        points = ruling.number(key)
        if points <= 0:
            ruling.refuse(f"{key} is what is taken off, so it must be above 0")
        if key == "percent":
            points = ratio(points * max((share.line.board.top or 0 for share in contestant.shares), default=0), 100)
        if unit == "VP" and key == "imps":
            _take_off_match(event, ruling, contestant, points, matches)
        else:
            contestant.penalty += points
        penalties.append(Penalty(contestant, points, "IMP" if key == "imps" else unit, ruling.text("note")))
    return penalties


def _take_off_match(event: Event, ruling: Ruling, team: Contestant, imps: Points, matches: list[Match]) -> None:
    """A team's penalty lowers its own margin, and does not raise that of its opponents."""
    against = _contestant(event, ruling, ruling.text("against")) if "against" in ruling.fields else team
    tabs = [tab for match in matches for tab in match.tabs if against in (match.home.team, match.away.team)]
    own = [tab for tab in tabs if tab.team is team]
    if len(own) != 1:
        ruling.refuse(f"this fits {len(own)} matches; name the opponents with against, or give the penalty in vps")
    own[0].penalty += imps


def _contestant(event: Event, ruling: Ruling, who: str | None) -> Contestant:
    if who is None:
        ruling.refuse("say who, with pair, player or team")
    found = [contestant for contestant in event.contestants if contestant.answers_to(who)]
    if len(found) > 1:
        ruling.refuse(f"{who} could be {' or '.join(contestant.label for contestant in found)}")
    return found[0] if found else ruling.refuse(f"{who} is not in this event")
