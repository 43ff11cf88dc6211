"""What came of a game, or of one row of its traveller. What is unknown or in doubt is None, with a reason."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from pbntools.engine.contract import PASSED_OUT, Contract, FinalContract
from pbntools.engine.seats import Seat, Side, Vulnerability
from pbntools.records.game import Game
from pbntools.records.scoring_tag import names_old_penalties
from pbntools.scoring.duplicate import Score, duplicate_score


class Trust(StrEnum):
    """Which side of a record to believe where it contradicts itself."""

    TAGS = "tags"
    CARDS = "cards"


class Basis(StrEnum):
    """What a result rests on."""

    CARDS = "cards"
    """All 52 cards were played."""
    CLAIM = "claim"
    """The play stops early, and the stated result is still possible."""
    STATED = "stated"
    """The Result tag or column alone."""
    AGREED = "agreed"
    """The table agreed on a result that the cards do not give."""
    SCORE = "score"
    """A score that is stated or assigned, and not worked out."""


class Outcome(NamedTuple):
    """What came of a game at one table. What is unknown or in doubt is None, with a `reason`."""

    contract: FinalContract | None = None
    declarer: Seat | None = None
    tricks: int | None = None
    """The tricks that declarer took."""
    score_ns: int | None = None
    basis: Basis | None = None
    reason: str | None = None
    """Why there is no score."""
    score: Score | None = None
    """The declaring side's score, part by part, where it was worked out."""

    @property
    def symbol(self) -> str:
        """The contract and its result, as in `4♠X-1`."""
        if isinstance(self.contract, Contract) and self.tricks is not None:
            return self.contract.symbol + self.contract.margin(self.tricks)
        return self.contract.symbol if self.contract else ""


PASSED = Outcome(PASSED_OUT, score_ns=0)


def has_old_penalties(game: Game) -> bool:
    """Whether a game's Scoring tag asks for the old penalties for doubled undertricks."""
    return "Scoring" in game.tags and names_old_penalties(game.tags["Scoring"])


def scored(
    contract: FinalContract | None,
    declarer: Seat | None,
    tricks: int | None,
    vulnerable: Vulnerability | None,
    basis: Basis | None,
    old_penalties: bool,
) -> Outcome:
    """The outcome of a contract, scored if enough is known."""
    if contract is PASSED_OUT:
        return PASSED
    if contract is None or declarer is None or tricks is None:
        return Outcome(contract, declarer, tricks, reason=f"no {_first_lacking(contract, declarer)} is recorded")
    score = duplicate_score(contract, tricks, bool(vulnerable and declarer in vulnerable), old_penalties=old_penalties)
    if vulnerable is None and score.total != duplicate_score(contract, tricks, True).total:
        reason = "the score depends on the vulnerability, which is unknown"
        return Outcome(contract, declarer, tricks, basis=basis, reason=reason)
    score_ns = score.total if declarer.side is Side.NS else -score.total
    return Outcome(contract, declarer, tricks, score_ns, basis, None, score)


def _first_lacking(contract: Contract | None, declarer: Seat | None) -> str:
    if contract is None:
        return "contract"
    return "declarer" if declarer is None else "result"
