"""Pairs the two tables of each board, and sorts the boards into matches."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from itertools import zip_longest
from typing import NamedTuple

from pbntools.engine.seats import Side
from pbntools.events.figures import exact_figure
from pbntools.events.gather.boards import Event
from pbntools.events.teams.matches import Match, Swing, Tab
from pbntools.events.travellers import Board, Contestant, Line, Share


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


def find_matches(event: Event) -> list[Match]:
    billings = dict(_billings(event))
    teams: dict[str, Contestant] = {}
    matches: dict[Hashable, Match] = {}
    for board in event.boards:
        for swing, table in _swings(board, billings):
            billing = billings[swing.lines[0]]
            key = (billing.teams, table, billing.event, billing.stage, billing.round)
            names = [billing.home, billing.away]
            if key not in matches:
                home, away = _team_names(swing, names, table)
                tabs = (
                    Tab(
                        teams.setdefault(name.casefold(), Contestant(name, name)),
                        carry_over=exact_figure(swing.lines[0].stated(f"{end}CarryOver")) or 0,
                    )
                    for name, end in ((home, "Home"), (away, "Visit"))
                )
                matches[key] = Match(next(tabs), next(tabs), billing.round)
            match = matches[key]
            # The teams may change their rooms, or their order in the tags, from one board to the next.
            turned = billing.home and billing.home.casefold() == match.away.team.id.casefold()
            match.swings.append(Swing(swing.closed, swing.open) if turned else swing)
    return list(matches.values())


def sign_of_pairs(event: Event, matches: list[Match]) -> str | None:
    """Why these are no matches between teams, if that shows. It looks at the pairs, so ask before `seat_teams`."""
    paired = sum(2 for match in matches for swing in match.swings if swing.open and swing.closed)
    if 2 * paired <= sum(not line.is_left_out or bool(line.left_out) for line in event.lines):
        return "most results have no other table to be compared with"
    for result in (line.result for line in event.lines):
        if result.row is not None and result.ns and result.ns == result.ew:
            return f"{result.ns} would play against itself"
    for match in matches:
        teams: dict[Contestant, bool] = {}
        for swing in match.swings:
            for line, home in ((swing.open, Side.NS), (swing.closed, Side.EW)):
                for share in (line.ns, line.ew) if line and line.ns.contestants != line.ew.contestants else ():
                    for one in share.contestants:
                        if teams.setdefault(one, share.side is home) != (share.side is home):
                            return f"{one.label} would play for both teams"
    return None


def _billings(event: Event) -> Iterator[tuple[Line, _Billing]]:
    """Many files name the teams, the event and the stage only where they change."""
    last, session = _Billing(), 0
    for line in event.lines:
        if line.session != session:
            last, session = _Billing(), line.session
        home, away, title, stage = map(line.stated, ("HomeTeam", "VisitTeam", "Event", "Stage"))
        # `Final:2` is the second segment of one match.
        stage = stage and stage.partition(":")[0]
        last = _Billing(home or last.home, away or last.away, title or last.event, stage or last.stage)
        billing = last._replace(round=line.stated("Round"))
        if not billing.teams and line.result.row is not None and len(line.board.lines) > 2:
            # On a traveller of many teams, the ids are the teams, and the two tables of a match may differ in round.
            billing = last._replace(home=line.result.ns, away=line.result.ew)
        yield line, billing


def _swings(board: Board, billings: dict[Line, _Billing]) -> Iterator[tuple[Swing, str | None]]:
    """Each pair of tables, with its number if nothing else tells its match from the others."""
    meetings: dict[tuple[Hashable, str | None], list[Line]] = {}
    for line in board.lines:
        billing = billings[line]
        table = line.stated("Table") if not billing.teams and len(board.lines) > 2 else None
        meetings.setdefault(((billing.teams, billing.round), table), []).append(line)
    for (_, table), lines in meetings.items():
        rooms = [(line.stated("Room") or "").lower() for line in lines]
        homes = [(billings[line].home or "").casefold() for line in lines]
        if len(set(homes)) > 1:
            # Each table calls the team that sits North-South there the home team.
            is_open = [home == homes[rooms.index("open") if "open" in rooms else 0] for home in homes]
        elif "open" in rooms or "closed" in rooms:
            is_open = [room == "open" or (room != "closed" and "open" not in rooms) for room in rooms]
        elif len(lines) <= 2:
            is_open = [True, False][: len(lines)]
        else:
            for line in lines:
                line.leave_out("neither Room nor HomeTeam tells which table it is compared with")
            continue
        # Of a table that is entered twice, the entry that counts is the one to compare.
        placed = sorted(zip(lines, is_open, strict=True), key=lambda pair: bool(pair[0].left_out))
        opens, closeds = ([line for line, at in placed if at is room] for room in (True, False))
        yield from ((Swing(*both), table) for both in zip_longest(opens, closeds))


def _team_names(swing: Swing, tagged: list[str | None], table: str | None) -> list[str]:
    """A team with no tag is named for its players, if the same ones sat in both rooms, as robots do."""
    seated = [(swing.open.ns, swing.closed.ew), (swing.open.ew, swing.closed.ns)] if swing.open and swing.closed else []
    players = [_both(*shares) for shares in seated] or [None, None]
    plain = [f"{name} {table}" if table else name for name in ("Home", "Visitors")]
    names = [tag or player or name for tag, player, name in zip(tagged, players, plain, strict=True)]
    return names if names[0].casefold() != names[1].casefold() else plain


def _both(one: Share, other: Share) -> str | None:
    return one.who if one.who == other.who else None


def seat_teams(event: Event, matches: list[Match]) -> None:
    """Put the teams in the place of their pairs."""
    event.contestants = list(dict.fromkeys(tab.team for match in matches for tab in match.tabs))
    for match in matches:
        for swing in match.swings:
            for line, room, tabs in ((swing.open, "Open", match.tabs), (swing.closed, "Closed", match.tabs[::-1])):
                if line is None:
                    continue
                line.room = room
                for share, tab in zip((line.ns, line.ew), tabs, strict=True):
                    share.contestants = (tab.team,)
                    tab.team.shares.append(share)
