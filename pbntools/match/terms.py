"""What is agreed before a match, and the tags that let its file say so."""

from __future__ import annotations

import hashlib
import os
import re
from dataclasses import dataclass
from datetime import date
from urllib.parse import quote

from pbntools.advice.computer_auction import COMPUTER
from pbntools.engine.seats import SEATS, Seat
from pbntools.records.game import Game
from pbntools.scoring.rubber import Form

USER = "You"
FORM_NAMES = {Form.CHICAGO: "Chicago", Form.CLASSIC: "Classic Chicago", Form.RUBBER: "Rubber bridge"}
_SCORING_TAGS = {Form.CHICAGO: "Chicago", Form.CLASSIC: "Chicago;Classic", Form.RUBBER: "Rubber"}
_GENERATOR = re.compile(r"pbntools play; (?:seed ?(?P<seed>\S*)|boards (?P<boards>\w+))")
_LONGEST_SEED = 64


@dataclass(frozen=True, slots=True, kw_only=True)
class Terms:
    """How a match is scored, where the user sits, and where its deals come from."""

    form: Form | None
    """None where each of a file's boards is scored by itself, with its own dealer and vulnerability."""
    seat: Seat | None
    """None where the computer has all four seats."""
    seed: str | None = None
    """What fresh deals are shuffled by, as `plain_seed` spells it."""
    boards: str | None = None
    """The fingerprint of a file's boards, where those are played."""

    def tags(self) -> dict[str, str]:
        """The tags that each of the match's games carries."""
        tags = {str(seat): COMPUTER for seat in SEATS}
        if self.seat:
            tags[str(self.seat)] = USER
        if self.form:
            tags["Scoring"] = _SCORING_TAGS[self.form]
        if self.boards:
            return tags | {"Generator": f"pbntools play; boards {self.boards}"}
        tags["Generator"] = f"pbntools play; seed {self.seed}"
        if self.form:
            tags["Event"] = f"{FORM_NAMES[self.form]} with the computer"
        # Four computer players write the same file on any day.
        if self.seat:
            tags["Date"] = f"{date.today():%Y.%m.%d}"
        return tags

    @classmethod
    def of(cls, game: Game) -> Terms | None:
        """The terms of the match that a saved game belongs to; None if it belongs to none."""
        source = _GENERATOR.fullmatch(game.tag("Generator") or "")
        form = next((form for form, tag in _SCORING_TAGS.items() if tag == game.tag("Scoring")), None)
        if source is None or not (form or source["boards"]):
            return None
        seat = next((seat for seat in SEATS if game.player(seat) == USER), None)
        return cls(form=form, seat=seat, seed=source["seed"], boards=source["boards"])


def plain_seed(text: str | None) -> str:
    """A seed as a short word that any tag can hold. With no text, a random one."""
    if text is None:
        return os.urandom(12).hex()
    word = quote(text, safe="", errors="backslashreplace")
    if len(word) > _LONGEST_SEED:
        return hashlib.sha256(word.encode()).hexdigest()
    return word
