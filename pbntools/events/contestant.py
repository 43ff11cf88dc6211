"""Whoever is ranked, and what each may be called."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from pbntools.engine.seats import Side
from pbntools.scoring.exact import Points

if TYPE_CHECKING:
    from pbntools.events.travellers import Share


@dataclass(slots=True, eq=False)
class Contestant:
    """A pair, a team, or a player in an individual event."""

    id: str
    """It ends in `/1` or `/2` where a number passed to other people in another session."""
    name: str | None = None
    direction: Side | None = None
    """Set where North-South 1 and East-West 1 are different pairs."""
    section: str | None = None
    """Set where sections share numbers. The id then starts with it."""
    number: str | None = None
    """The id as the record gives it; None for one who is known only by name."""
    shares: list[Share] = field(default_factory=list, repr=False)
    sides: set[Side] = field(default_factory=set, repr=False)
    """The directions in which a pair or a player sat."""
    penalty: Points = 0
    """What rulings take off the total. A bonus or a handicap may bring it below zero."""

    @property
    def label(self) -> str:
        """What tells this contestant from all the others."""
        return self.id + self.direction.value if self.direction else self.id

    def answers_to(self, text: str, side: Side | None = None) -> bool:
        """Whether the text is this one's name or id, which may have the `side` on which it sat before or after it."""
        return squeezed(text) in self.aliases(side)

    def aliases(self, side: Side | None = None) -> set[str]:
        """Each text that this one answers to, as `squeezed` spells it."""
        ids = [self.id]
        if self.number and self.id.rpartition("/")[0].endswith(self.number):
            ids.append(self.id.rpartition("/")[0])
        ways = [way.value for way in ([side] if side else self.sides) if self.direction in (None, way)]
        names = [*ids, self.label, self.name or self.id]
        names += [name for id_ in ids for way in ways for name in (id_ + way, way + id_)]
        return set(map(squeezed, names))


def squeezed(text: str) -> str:
    """A name or an id without its case, spaces and leading zeros."""
    return "".join(text.casefold().split()).lstrip("0")
