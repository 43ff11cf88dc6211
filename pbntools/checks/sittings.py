"""Each table at which a game was played: its result and its opening lead."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from pbntools.checks.outcome import Outcome
from pbntools.engine.cards import card_either_way
from pbntools.engine.contract import Contract
from pbntools.formats.memo import Memo
from pbntools.records.game import Game
from pbntools.records.values import UNKNOWN

if TYPE_CHECKING:
    from pbntools.checks.report import Report


class Sitting(NamedTuple):
    """One table at which a game was played, or `multiplicity` tables with the same result."""

    outcome: Outcome
    multiplicity: int = 1
    row: int | None = None
    """Its index in the ScoreTable; None for the game's own table."""

    @property
    def made(self) -> bool | None:
        """Whether the contract was made; None if there is none, or its tricks are unknown or in doubt."""
        outcome = self.outcome
        if not isinstance(outcome.contract, Contract) or outcome.tricks is None or outcome.basis is None:
            return None
        return outcome.tricks >= outcome.contract.target


def sittings(report: Report) -> list[Sitting]:
    """The tables at which a game was played: one for each row of its ScoreTable, or else the game's own."""
    if not report.game.score_rows:
        return [Sitting(report.outcome)]
    return [Sitting(result.outcome, result.multiplicity, result.row) for result in report.results]


def stated_leads(game: Game) -> list[str]:
    """The opening lead as written, for each row of the ScoreTable or else for the game; empty where there is none."""
    if not game.score_rows:
        return [game.tag("Lead") or ""]
    texts = game.tables["ScoreTable"].column("Lead")
    if not texts:
        return [""] * len(game.score_rows)
    return ["" if text in UNKNOWN else text for text in texts]


LEAD = Memo(card_either_way)
"""The card in a lead's text, or None. Scoring programs write it either way round."""
