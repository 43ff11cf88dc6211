"""The choices on which clubs and scoring programs differ."""

from __future__ import annotations

import os
from dataclasses import dataclass
from fractions import Fraction

from pbntools.engine.misuse import NUMBER, require
from pbntools.events.errors import ScoringError
from pbntools.events.methods import LEG_RULES, SESSION_RULES, RankBy
from pbntools.scoring.exact import ratio
from pbntools.scoring.victory_points import MOST_BOARDS

_LIMITS = {
    "fields": (1, 2),
    "round_boards": (0, 6),
    "datum_step": (1, 100),
    "match_boards": (1, MOST_BOARDS),
    "drop": (0, 1000),
    "average_imps": (0, 24),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Conventions:
    """Local ways of scoring. Where one is None, the file or the usual practice decides."""

    scoring: str | None = None
    """Stands in for the Scoring tag, with its modifiers: `IMP;Butler;Median`, `MP;MP2`."""
    fields: int | None = None
    """1 ranks everyone together, and 2 ranks North-South and East-West apart."""
    min_boards: int | None = None
    """The fewest boards that earn a rank. By default, half as many as anyone played."""
    factoring: bool | None = None
    """Whether a board with fewer results is scaled up. By default only matchpoints are."""
    round_boards: int | None = None
    """Round each board's points to this many decimals before adding them."""
    drop: int | None = None
    """How many scores a Butler datum leaves out at each end."""
    datum_step: int = 10
    """What a Butler datum is rounded to."""
    average_imps: int | Fraction = 3
    """What average plus is worth against one other table."""
    fixed_averages: bool = False
    """Whether average plus and minus stay as they are even for those whose own average is beyond them."""
    credit_sit_outs: bool = True
    """Whether, at IMPs, a sit-out earns the pair's own average."""
    match_boards: int | None = None
    """The length of a match, which chooses the victory-point scale."""
    small_groups: bool = False
    """Whether up to three results in a group of a fouled board get fixed percentages, from 50 to 70."""
    rank_by: RankBy | str | None = None
    """`vps`, `imps` or `average`. By default teams are ranked by victory points, and pairs by their average."""
    vp_scale: str | os.PathLike[str] | None = None
    """The path of a TOML file with a victory-point scale of one's own."""
    sessions: str | None = None
    """What a session is: `one` for all the results, each of the `files`, or each of the `dates`."""
    legs: str | None = None
    """Whether the sessions in which the same two teams meet are `joined` in one match, or are matches `apart`."""

    def __post_init__(self) -> None:
        for name, choices in (("sessions", SESSION_RULES), ("legs", LEG_RULES)):
            if getattr(self, name) not in (None, *choices):
                raise ScoringError(f"{name} is one of {', '.join(choices)}, not {getattr(self, name)}")
        require("scoring", self.scoring, str | None, "the text of a Scoring tag")
        require("min_boards", self.min_boards, NUMBER | None, "a number")
        require("vp_scale", self.vp_scale, str | os.PathLike | None, "the path of a TOML file")
        if self.rank_by is not None and self.rank_by not in list(RankBy):
            raise ScoringError(f"rank_by is one of {', '.join(RankBy)}, not {self.rank_by}")
        for name, (least, most) in _LIMITS.items():
            value = getattr(self, name)
            require(name, value, NUMBER | None, "a number")
            if value is not None and not least <= value <= most:
                raise ScoringError(f"{name} runs from {least} to {most}, not {value}")
        # Points are exact, so 1.2 is taken as it is written, and not as the float nearest to it.
        object.__setattr__(self, "average_imps", ratio(Fraction(str(self.average_imps)), 1))
