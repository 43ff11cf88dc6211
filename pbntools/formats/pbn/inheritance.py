"""What a game takes from the games before it: `#` and `##` values (PBN 4.8), and a second table's board."""

from __future__ import annotations

from collections.abc import Mapping, Set
from dataclasses import dataclass, field

from pbntools.engine.words import listed
from pbntools.records.findings import Fault, Kind
from pbntools.records.rules import tags as rules
from pbntools.records.source import Place
from pbntools.records.tags import BOARD_TAGS
from pbntools.records.values import UNKNOWN

EVENT_TAGS = ("Event", "Date")
"""What a second table may repeat or leave out, but not change."""
_FORBIDDEN = frozenset({"Dealer", "Vulnerable", "Deal", "Declarer", "Contract"})
_NEVER = frozenset({"Auction", "Play"})
_MOST_NAMES = 10_000


@dataclass(slots=True)
class Inheritance:
    """The state that runs through a file, whether it is being read or written."""

    latest: dict[str, str] = field(default_factory=dict)
    """The last value of every tag so far."""
    standing: set[str] = field(default_factory=set)
    """The tags that `##` has put into every later game."""
    previous: Mapping[str, str] = field(default_factory=dict)
    """The tags of the game just before."""

    def resolve(self, tags: dict[str, str], faults: list[Fault], *, marked: bool) -> tuple[set[str], set[str]]:
        """Fill in a game's tags. Returns those that it inherited, and those that it hands on.

        `marked` says whether any value may start with `#`.
        """
        inherited: set[str] = set()
        handed_on: set[str] = set()
        if marked:
            inherited, handed_on = self._resolve_marks(tags, faults)
        if self.standing:
            for name in sorted(self.standing.difference(tags)):
                inherited.add(name)
                tags[name] = self.latest.get(name, "")
        if "Deal" not in tags and self.is_second_table(tags):
            inherited.update(self._share_board(tags, faults))
        self.record(tags, handed_on)
        return inherited, handed_on

    def record(self, tags: Mapping[str, str], handed_on: Set[str]) -> None:
        """Move on past a game that has these tags, and that hands some of them on with `##`."""
        if len(self.latest) > _MOST_NAMES:
            # Only a damaged file has so many kinds of tag, and memory must not follow its size.
            self.latest = {name: value for name, value in self.latest.items() if name in self.standing}
        self.latest.update(tags)
        self.standing |= handed_on
        self.previous = tags

    def is_second_table(self, tags: Mapping[str, str]) -> bool:
        """Whether a game with these tags and no Deal shares the board of the game before.

        Records of a match often give the board once. The second table then has a contract or an auction, and nothing
        that describes a board of its own.
        """
        board = self.previous.get("Board")
        return (
            ("Contract" in tags or "Auction" in tags)
            and "Dealer" not in tags
            and "Vulnerable" not in tags
            and tags.get("Board", board) == board
            and self.previous.get("Deal", "") not in UNKNOWN
            and self.is_same_event(tags)
        )

    def is_same_event(self, tags: Mapping[str, str]) -> bool:
        """Whether a game with these tags names no other Event or Date than the game before."""
        for name in EVENT_TAGS:
            own, before = (" ".join(each.get(name, "").casefold().split()) for each in (tags, self.previous))
            if own.strip("?.") not in UNKNOWN and own != before:
                return False
        return True

    def _resolve_marks(self, tags: dict[str, str], faults: list[Fault]) -> tuple[set[str], set[str]]:
        inherited, handed_on = set(), set()
        for name, value in list(tags.items()):
            if name in _NEVER:
                continue
            if value == "#":
                inherited.add(name)
                tags[name] = self.latest.get(name, "")
            elif value.startswith("##"):
                handed_on.add(name)
                tags[name] = value.removeprefix("##")
            else:
                continue
            if name in _FORBIDDEN:
                faults.append(Fault(rules.FORBIDDEN_INHERITANCE, f"{name} is inherited with #", Place(name)))
        return inherited, handed_on

    def _share_board(self, tags: dict[str, str], faults: list[Fault]) -> list[str]:
        shared = [name for name in BOARD_TAGS if name in self.previous and name not in tags]
        tags.update((name, self.previous[name]) for name in shared)
        message = f"this game has no {listed(shared, 'or')}, so it shares the board of the game before"
        # Without an auction or a play, the import format asks for none of these tags.
        kind = None if "Auction" in tags or "Play" in tags else Kind.TOLERATED
        faults.append(Fault(rules.SECOND_TABLE, message, kind=kind))
        return shared
