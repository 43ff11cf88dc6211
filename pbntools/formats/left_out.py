"""Keeps track of what a format could not hold, so that it can be said once."""

from __future__ import annotations

from collections.abc import Collection

from pbntools.records.game import Game
from pbntools.records.values import UNKNOWN

_MOST_NAMES = 12


class LeftOut:
    """What a writer had to drop, by kind, in the order first met."""

    def __init__(self) -> None:
        self._kinds: dict[str, dict[str, None]] = {}

    def add(self, kind: str, name: str = "") -> None:
        """Note a kind of thing, such as "comments", or one of a kind that has names, such as a tag."""
        names = self._kinds.setdefault(kind, {})
        if name and len(names) <= _MOST_NAMES:
            names[name] = None

    def add_tags(self, game: Game, kept: Collection[str]) -> None:
        """Note each of a game's tables, and each tag with a value, whose name is not in `kept`."""
        for name, text in game.tags.items():
            if name not in kept and (name in game.tables or text.strip() not in UNKNOWN):
                self.add("tables" if name in game.tables else "tags", name)

    def merge(self, later: LeftOut) -> None:
        """Note all that was dropped from the games that come next."""
        for kind, names in later._kinds.items():
            for name in names or [""]:
                self.add(kind, name)

    def phrases(self) -> list[str]:
        """A phrase for each kind, such as "comments" or "tags (Site, Date)"."""
        return [_phrase(kind, list(names)) for kind, names in self._kinds.items()]


def _phrase(kind: str, names: list[str]) -> str:
    if not names:
        return kind
    listed = ", ".join(names[:_MOST_NAMES])
    if len(names) > _MOST_NAMES:
        listed += " and others"
    return f"{kind} ({listed})"
