"""Pairs the two tables of each board, and sorts the boards into matches."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import zip_longest
from typing import NamedTuple

from pbntools.engine.seats import Side
from pbntools.events.contestant import Contestant
from pbntools.events.event import Event
from pbntools.events.figures import exact_figure
from pbntools.events.gather.rolls import Roll
from pbntools.events.teams.legs import add_swings, join_legs
from pbntools.events.teams.matches import Match, Swing, Tab
from pbntools.events.travellers import Line, Share


class _Billing(NamedTuple):
    """What a table's record says of its match."""

    home: str | None = None
    away: str | None = None
    event: str | None = None
    stage: str | None = None
    round: str | None = None

    @property
    def teams(self) -> frozenset[str]:
        return frozenset(name.casefold() for name in (self.home, self.away) if name)


def find_matches(event: Event, legs: str | None = None) -> list[Match]:
    """Sort an event's boards into matches.

    A match is the same two teams in one Event, Stage and Round, as teams may meet more than once. Where no teams are
    named, the Table tag tells the matches of one board apart. `legs` says whether sessions are `joined` or `apart`.
    """
    billings = dict(_billings(event))
    teams: dict[str, Contestant] = {}
    rolls = {session: Roll(event.rolls[session]) for session in range(1, event.sessions + 1)}
    meetings: dict[Hashable, dict[int, Match]] = defaultdict(dict)
    for board in event.boards:
        lines = [line for line in board.lines if not line.turned]
        lines += [event.turned[line] for line in lines if line in event.turned]
        for swing, table in _swings(lines, billings):
            billing = billings[swing.lines[0]]
            sessions = meetings[billing.teams, table, billing.event, billing.stage, billing.round]
            if board.session not in sessions:
                sessions[board.session] = _new_match(swing, billing, table, teams, rolls[board.session])
            add_swings(sessions[board.session], [swing], teams.get((billing.home or "").casefold()))
    matches = [match for sessions in meetings.values() for match in join_legs(event, list(sessions.values()), legs)]
    return sorted(matches, key=lambda match: match.swings[0].lines[0].session)


def _new_match(swing: Swing, billing: _Billing, table: str | None, teams: dict[str, Contestant], roll: Roll) -> Match:
    """A match with no boards yet. A team that is met for the first time is added to `teams`."""

    def tab(id_: str, carry_over_tag: str) -> Tab:
        team = teams.setdefault(id_.casefold(), Contestant(id_, roll.name("", id_, None) or id_))
        return Tab(team, carry_over=exact_figure(swing.lines[0].stated(carry_over_tag)) or 0)

    home, away = _team_names(swing, [billing.home, billing.away], table)
    return Match(tab(home, "HomeCarryOver"), tab(away, "VisitCarryOver"), billing.round)


def sign_of_pairs(event: Event, matches: list[Match]) -> str | None:
    """Why these are no matches between teams, if that shows. It looks at the pairs, so ask before `seat_teams`."""
    paired = sum(2 for match in matches for swing in match.swings if swing.open and swing.closed)
    if 2 * paired <= sum(not line.is_left_out or bool(line.left_out) for line in event.lines):
        return "most results have no other table to be compared with"
    for result in (line.result for line in event.lines):
        if result.row is not None and result.ns and result.ns == result.ew:
            return f"{result.ns} would play against itself"
    for match in matches:
        if one := _in_both_teams(match):
            return f"{one.label} would play for both teams"
    return None


def _in_both_teams(match: Match) -> Contestant | None:
    at_home: dict[Contestant, bool] = {}
    for swing in match.swings:
        for line, home_side in ((swing.open, Side.NS), (swing.closed, Side.EW)):
            # Robots may have the same names on both sides of a table, which proves nothing.
            if line is None or line.ns.contestants == line.ew.contestants:
                continue
            for share in (line.ns, line.ew):
                is_home = (share.side is home_side) != line.turned
                for one in share.contestants:
                    if at_home.setdefault(one, is_home) != is_home:
                        return one
    return None


def _billings(event: Event) -> Iterator[tuple[Line, _Billing]]:
    """Many files name the teams, the event and the stage only where they change."""
    last, file = _Billing(), 0
    for line in event.lines:
        if line.file != file:
            last, file = _Billing(), line.file
        home, away, title, stage = map(line.stated, ("HomeTeam", "VisitTeam", "Event", "Stage"))
        # `Final:2` is the second segment of one match.
        stage = stage and stage.partition(":")[0]
        last = _Billing(home or last.home, away or last.away, title or last.event, stage or last.stage)
        billing = last._replace(round=line.stated("Round"))
        if not billing.teams and _entrants_are_teams(event, line):
            # The two tables of such a match may differ in round, and a robot may give each game a title of its own.
            billing = _Billing(line.result.ns, line.result.ew, stage=last.stage)
            if line.result.row is None and not line.game.tag("PairNS"):
                billing = billing._replace(home=line.ns.who, away=line.ew.who)
        yield line, billing


def _entrants_are_teams(event: Event, line: Line) -> bool:
    """They are on a traveller of many teams, and where the same ones play at both tables of a board."""
    if line.result.row is not None:
        return len(line.board.lines) > 2 or bool(event.match_shown_by)
    if line.stated("Room") or line.ns.who == line.ew.who:
        return False
    return bool(event.match_shown_by) or (len(line.board.lines) > 2 and line.game.tag("PairNS") is not None)


def _swings(tables: list[Line], billings: dict[Line, _Billing]) -> Iterator[tuple[Swing, str | None]]:
    """Each pair of tables, with its number if nothing else tells its match from the others."""
    meetings: dict[tuple[Hashable, str | None], list[Line]] = {}
    for line in tables:
        billing = billings[line]
        table = line.stated("Table") if not billing.teams and len(tables) > 2 else None
        meetings.setdefault(((billing.teams, billing.round), table), []).append(line)
    for (_, table), lines in meetings.items():
        is_open = _in_open_room(lines, billings)
        if is_open is None:
            for line in lines:
                line.leave_out("neither Room nor HomeTeam tells which table it is compared with")
            continue
        # Of a table that is entered twice, the entry that counts is the one to compare.
        placed = sorted(zip(lines, is_open, strict=True), key=lambda pair: bool(pair[0].left_out))
        opens, closeds = ([line for line, at in placed if at is room] for room in (True, False))
        yield from ((Swing(*both), table) for both in zip_longest(opens, closeds))


def _in_open_room(lines: list[Line], billings: dict[Line, _Billing]) -> list[bool] | None:
    """Whether the home team sat North-South at each table of one match's board; None if nothing tells."""
    rooms = [(line.stated("Room") or "").lower() for line in lines]
    homes = [(billings[line].home or "").casefold() for line in lines]
    if len(set(homes)) > 1:
        # Each table calls the team that sits North-South there the home team.
        open_home = homes[rooms.index("open")] if "open" in rooms else homes[0]
        return [home == open_home for home in homes]
    # Where only one room is named, a table with no Room is the other.
    if "open" in rooms:
        return [room == "open" for room in rooms]
    if "closed" in rooms:
        return [room != "closed" for room in rooms]
    if len(lines) <= 2:
        return [line is lines[0] for line in lines]
    return None


def _team_names(swing: Swing, tagged: list[str | None], table: str | None) -> list[str]:
    """A team with no tag is named for its players, if the same ones sat in both rooms, as robots do."""
    players: list[str | None] = [None, None]
    if swing.open and swing.closed:
        home = swing.closed.ns if swing.closed.turned else swing.closed.ew
        players = [_who_sat_at_both(swing.open.ns, home), _who_sat_at_both(swing.open.ew, home.opponents)]
    plain = [f"{name} {table}" if table else name for name in ("Home", "Visitors")]
    names = [tag or player or name for tag, player, name in zip(tagged, players, plain, strict=True)]
    return names if names[0].casefold() != names[1].casefold() else plain


def _who_sat_at_both(one: Share, other: Share) -> str | None:
    return one.who if one.who == other.who else None


def seat_teams(event: Event, matches: list[Match]) -> None:
    """Make the teams the event's contestants, in the place of their pairs, and give each line its room."""
    event.contestants = list(dict.fromkeys(tab.team for match in matches for tab in match.tabs))
    for match in matches:
        for swing in match.swings:
            for line, room in ((swing.open, "Open"), (swing.closed, "Closed")):
                if line is None:
                    continue
                line.room = room
                for share, tab in zip((line.home_share, line.away_share), match.tabs, strict=True):
                    share.contestants = (tab.team,)
                    tab.team.shares.append(share)
