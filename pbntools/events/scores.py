"""A scored event."""

from __future__ import annotations

from dataclasses import dataclass, field

from pbntools.engine.misuse import require
from pbntools.engine.seats import Side
from pbntools.events.event import Event
from pbntools.events.gather.readings import FileReading
from pbntools.events.methods import Method, RankBy
from pbntools.events.ranking import Standing
from pbntools.events.rulings.allowances import Allowance
from pbntools.events.teams.matches import Match
from pbntools.events.travellers import Line
from pbntools.records.findings import Finding
from pbntools.scoring.rubber import ScoreSheet


@dataclass(slots=True, eq=False)
class Scores:
    """A scored event, as `score_event` gives it. Points are exact: ints, or Fractions."""

    method: Method
    reason: str
    """Why this method was used."""
    event: Event = field(repr=False)
    conventions: list[str] = field(default_factory=list)
    """Each convention that had a say, in words."""
    ranking: list[Standing] = field(default_factory=list, repr=False)
    matches: list[Match] = field(default_factory=list, repr=False)
    sheets: list[ScoreSheet] = field(default_factory=list, repr=False)
    allowances: list[Allowance] = field(default_factory=list, repr=False)
    """Each penalty, bonus, handicap and carry-over."""
    ranked_by: RankBy = RankBy.AVERAGE
    unit: str | None = None
    """What a board's points are: `MP`, `IMP` or `%`. None where results are not compared."""
    scoring: str | None = None
    """A Scoring tag that names the method, where the games' own tag does not."""
    places: int = 1
    """How many decimals suit those points."""
    files: list[FileReading] = field(default_factory=list, repr=False)
    """What each file was taken to be."""
    mistakes: list[Finding] = field(default_factory=list, repr=False)
    """Each likely mistake of entry, with its place. `warnings` sums them up."""

    @property
    def results(self) -> list[Line]:
        """Each table's result, in the order of the files."""
        return self.event.lines

    @property
    def penalties(self) -> list[Allowance]:
        """What rulings took off the contestants."""
        return [allowance for allowance in self.allowances if allowance.kind == "penalty"]

    @property
    def is_swiss_pairs(self) -> bool:
        """Whether pairs meet in matches, and are ranked by victory points."""
        return self.ranked_by is RankBy.VPS and not self.method.is_teams

    @property
    def warnings(self) -> list[str]:
        """What a director should look at before publishing, in words."""
        return self.event.warnings

    @property
    def contestant_kind(self) -> str:
        """`Team`, `Player` or `Pair`."""
        if self.method.is_teams:
            return "Team"
        return "Player" if self.event.individual else "Pair"

    @property
    def has_only_totals(self) -> bool:
        """Whether the files give matches, but no boards."""
        return any(match.stated_in for match in self.matches)

    @property
    def left_out(self) -> list[Line]:
        """The results that count for nobody. Each has a `reason`."""
        only_totals = self.has_only_totals
        return [line for line in self.results if (line.left_out if only_totals else line.is_left_out)]

    @property
    def totals(self) -> dict[Side, int]:
        """Each side's points at Chicago or rubber. It is empty if no deal could be scored."""
        if not self.sheets or len(self.left_out) == len(self.results):
            return {}
        return {side: sum(sheet.total(side) for sheet in self.sheets) for side in Side}

    def find(self, who: str) -> list[Standing]:
        """The standings with this id or name, or else those whose names contain it."""
        require("who", who, str, 'a number or a name, as in "7"')
        exact = [standing for standing in self.ranking if standing.contestant.answers_to(who)]
        part = who.strip().casefold()
        return exact or [one for one in self.ranking if not part.isdigit() and part in (one.name or "").casefold()]
