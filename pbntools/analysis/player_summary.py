"""One player's points against par over many boards, and the tricks that they gave away in each role."""

from __future__ import annotations

from dataclasses import dataclass, field

from pbntools.analysis.par_gap import Part, Split
from pbntools.engine.seats import Side
from pbntools.scoring.duplicate import points_for_side

ROLES = (Part.OPENING_LEAD, Part.DECLARER_PLAY, Part.DEFENCE)


@dataclass(slots=True)
class RoleRecord:
    """How one player did in one role."""

    boards: int = 0
    """The boards whose record shows the player in that role."""
    costly_cards: int = 0
    tricks: int = 0

    def add(self, cost: int) -> None:
        """Count a card that cost this many tricks, which may be none."""
        if cost > 0:
            self.costly_cards += 1
        self.tricks += cost


@dataclass(slots=True)
class PlayerSummary:
    """How one player did over many boards.

    Points are those of the player's side. Tricks are the player's own, with dummy's charged to declarer.
    """

    name: str
    boards: int = 0
    """The boards whose result could be compared with par."""
    against_par: int = 0
    bidding: int = 0
    roles: dict[Part, RoleRecord] = field(default_factory=lambda: {role: RoleRecord() for role in ROLES})
    mistakes: int = 0
    bad_luck: int = 0
    """With `mistakes`, the costly cards that have been judged by what the player could see."""

    @property
    def play(self) -> int:
        """The points against par that arose after the auction."""
        return self.against_par - self.bidding

    def count(self, split: Split | None, side: Side) -> None:
        """Add one board's points. A score that comes with no contract cannot be split, and is left out."""
        if split and (bidding := split.parts[Part.BIDDING]) is not None:
            self.boards += 1
            self.against_par += points_for_side(side, split.difference_ns)
            self.bidding += points_for_side(side, bidding)
