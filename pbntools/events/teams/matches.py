"""A match between two teams, or between two pairs in a Swiss."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from pbntools.events.contestant import Contestant
from pbntools.events.travellers import Line
from pbntools.events.vp_scales import VpScale
from pbntools.scoring.exact import Points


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
        if self.open is None:
            return None
        home, away = self.open.home_share.points, self.open.away_share.points
        return None if home is None or away is None else (home, away)


@dataclass(slots=True, eq=False)
class Tab:
    """What one team has to show for one match."""

    team: Contestant
    points: Points | None = None
    """The IMPs that it won, with its own figure for a split score; or its points at board-a-match.

    In Swiss pairs it is the percentage, or the IMPs won less those lost.
    """
    margin: Points | None = None
    """IMPs won less IMPs lost. After a split score or a penalty the two teams' margins do not balance."""
    vps: Points | None = None
    penalty: Points = 0
    carry_over: Points = 0
    """IMPs from earlier segments. They are shown, but are no part of this match."""
    head_start: Points = 0
    """IMPs that a ruling gives it as a carry-over or a handicap. They count in this match."""
    conceded: Points = 0
    """The other side's head start."""

    @property
    def name(self) -> str:
        """The team's name, or else its id."""
        return self.team.name or self.team.id

    @property
    def net(self) -> Points | None:
        """The IMPs that decide its victory points."""
        return None if self.margin is None else self.margin - self.penalty + self.head_start - self.conceded

    @property
    def in_all(self) -> Points | None:
        """Its points with all that is carried over, less any penalty."""
        return None if self.points is None else self.points + self.carry_over + self.head_start - self.penalty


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
    lines: list[Line] = field(default_factory=list, repr=False)
    """In Swiss pairs, the results at its one table."""

    @property
    def tabs(self) -> tuple[Tab, Tab]:
        """The home team's figures, and the away team's."""
        return self.home, self.away

    @property
    def is_split(self) -> bool:
        """Whether one team's net IMPs are not the reverse of the other's."""
        return (self.home.net or 0) != -(self.away.net or 0)

    def award_victory_points(self, scale: VpScale, boards: int) -> None:
        """Give each side its victory points, on a scale for this many boards."""
        for tab in self.tabs:
            if tab.net is not None:
                tab.vps = scale.points(tab.net, boards)
