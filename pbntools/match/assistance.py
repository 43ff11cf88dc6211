"""The help that the user had on one deal, which its game's tags keep."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from pbntools.engine.words import counted
from pbntools.records.game import Game

_HELP_TAG, _TAKEN_OVER_TAG = "Assistance", "TakenOverAfter"


@dataclass(slots=True)
class Assistance:
    """How many hints and undos the user took, and whether partner's contract was taken over."""

    hints: int = 0
    undos: int = 0
    taken_over_after: int | None = None
    """How many cards had been played when the user, as dummy, took declarer's place."""

    def __str__(self) -> str:
        counts = {"hint": self.hints, "undo": self.undos}
        return ", ".join(counted(count, word) for word, count in counts.items() if count)

    @classmethod
    def of(cls, game: Game) -> Assistance:
        """What a saved game says of the help that was had."""
        counts = {
            word: int(count) for count, word in re.findall(r"([0-9]{1,9}) (hint|undo)", game.tag(_HELP_TAG) or "")
        }
        cards = re.fullmatch("[0-9]{1,2}", game.tag(_TAKEN_OVER_TAG) or "")
        return cls(counts.get("hint", 0), counts.get("undo", 0), int(cards[0]) if cards else None)

    def noted_on(self, game: Game) -> Game:
        """The game with tags that say this."""
        tags = {name: text for name, text in game.tags.items() if name not in (_HELP_TAG, _TAKEN_OVER_TAG)}
        if words := str(self):
            tags[_HELP_TAG] = words
        if self.taken_over_after is not None:
            tags[_TAKEN_OVER_TAG] = str(self.taken_over_after)
        return replace(game, tags=tags)
