"""A match between two teams, and the league table that several make."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from pbntools.events.ranking import Standing, in_order
from pbntools.events.travellers import Contestant, Line
from pbntools.scoring.exact import Points, nearest, ratio, total
from pbntools.scoring.victory_points import MOST_BOARDS, victory_points


class Swing(NamedTuple):
    """One board of a match. The home team sits North-South in the open room."""

    open: Line | None
    closed: Line | None

    @property
    def lines(self) -> list[Line]:
        """The tables that have a record of the board."""
        return [line for line in self if line]

    @property
    def points(self) -> tuple[Points, Points] | None:
        """What the home and the away team earned; None if the board is left out."""
        if self.open is None or self.open.points_ns is None or self.open.points_ew is None:
            return None
        return self.open.points_ns, self.open.points_ew


@dataclass(slots=True, eq=False)
class Tab:
    """What one team has to show for one match."""

    team: Contestant
    points: Points | None = None
    """The IMPs that it won, with its own figure for a split score; or its points at board-a-match."""
    margin: Points | None = None
    """IMPs won less IMPs lost. After a split score or a penalty the two teams' margins do not balance."""
    vps: Points | None = None
    penalty: Points = 0
    carry_over: Points = 0
    """IMPs from earlier segments. They are shown, but are no part of this match."""

    @property
    def name(self) -> str:
        """The team's name, or else its id."""
        return self.team.name or self.team.id

    @property
    def net(self) -> Points | None:
        """The IMPs that decide its victory points."""
        return None if self.margin is None else self.margin - self.penalty


@dataclass(slots=True, eq=False)
class Match:
    """One meeting of two teams, with what each has to show for it."""

    home: Tab
    away: Tab
    round: str | None = None
    boards: int | None = None
    """How many boards count; None if a file of totals does not tell."""
    swings: list[Swing] = field(default_factory=list, repr=False)
    stated_in: Line | None = field(default=None, repr=False)
    """The row that gives the match, in a file of totals."""

    @property
    def tabs(self) -> tuple[Tab, Tab]:
        """The home team's figures, and the away team's."""
        return self.home, self.away

    @property
    def is_split(self) -> bool:
        """Whether one team's net IMPs are not the reverse of the other's."""
        return (self.home.net or 0) != -(self.away.net or 0)

    def award_victory_points(self, boards: int) -> None:
        """Give each team its WBF victory points, on the scale for this many boards."""
        for tab in self.tabs:
            if tab.net is not None:
                tab.vps = victory_points(nearest(tab.net), min(boards, MOST_BOARDS))


def league(matches: list[Match], board_top: int | None) -> list[Standing]:
    """The teams by victory points, or by IMPs if those are unknown. With `board_top`, at board-a-match."""
    played: dict[Contestant, list[tuple[Tab, int | None]]] = defaultdict(list)
    for match in matches:
        for tab in match.tabs:
            if tab.points is not None or tab.vps is not None:
                played[tab.team].append((tab, match.boards if tab.points is not None else 0))
    merits: dict[Standing, Points | None] = {}
    for team, meetings in played.items():
        tabs, lengths = [tab for tab, _ in meetings], [length for _, length in meetings]
        boards = None if None in lengths else sum(filter(None, lengths))
        if board_top:
            points = total(tab.points or 0 for tab in tabs) - team.penalty
            most = board_top * max(boards or 0, 1)
            percent = ratio(100 * points, most)
            merits[Standing(team.id, team.name, boards, points, percent, team)] = percent
        else:
            margin = total(tab.net or 0 for tab in tabs)
            vps = None
            if all(tab.vps is not None for tab in tabs):
                vps = total(tab.vps or 0 for tab in tabs) - team.penalty
            standing = Standing(team.id, team.name, boards, vps, ratio(margin, boards) if boards else None, team)
            merits[standing] = margin if vps is None else vps
    return in_order(merits)
