"""The duplicate score of one contract (Law 77), part by part."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from functools import cache
from typing import NamedTuple

from pbntools.engine.calls import Strain
from pbntools.engine.contract import Contract, Risk
from pbntools.engine.deal import HAND_SIZE
from pbntools.engine.misuse import NUMBER, require
from pbntools.engine.seats import Side
from pbntools.engine.words import counted

GAME = 100
"""The trick points that make a game."""


class PartKind(Enum):
    """What one line of a score is given for."""

    TRICKS = "tricks"
    OVERTRICKS = "overtricks"
    PART_SCORE = "part-score"
    GAME = "game"
    SLAM = "slam"
    DOUBLED = "doubled"
    UNDERTRICKS = "undertricks"


class ScorePart(NamedTuple):
    """One line of a score: what it is for, and its points for the declaring side."""

    kind: PartKind
    label: str
    points: int


@dataclass(frozen=True, slots=True)
class Score:
    """The declaring side's score, which is negative when the contract fails."""

    total: int
    parts: tuple[ScorePart, ...]


@cache
def duplicate_score(contract: Contract, tricks: int, vulnerable: bool, *, old_penalties: bool = False) -> Score:
    """Score a contract in which declarer took `tricks`.

    With `old_penalties`, PBN's `OldMP`, the fourth and later doubled undertricks cost 200 when not vulnerable.
    """
    require("contract", contract, Contract, "a Contract, such as parse_contract gives")
    require("tricks", tricks, NUMBER, "a number")
    if vulnerable not in (True, False):
        raise TypeError(f"vulnerable is True or False, as in `declarer in report.vulnerable`, not {vulnerable!r}")
    if tricks not in range(HAND_SIZE + 1):
        raise ValueError(f"declarer takes 0 to 13 tricks, not {tricks}")
    margin = int(tricks) - contract.target  # 10.0 shares its place in the cache with 10
    if margin >= 0:
        parts = tuple(_made(contract, margin, vulnerable))
    else:
        parts = (_defeated(contract.risk, -margin, vulnerable, old_penalties),)
    return Score(sum(part.points for part in parts), parts)


def trick_points(contract: Contract) -> int:
    """The points for the tricks bid and made."""
    first_trick_extra = 10 if contract.strain is Strain.NOTRUMP else 0
    return (contract.level * _trick_value(contract.strain) + first_trick_extra) * contract.risk


def game_bonus(vulnerable: bool) -> int:
    """The bonus for bidding and making a game."""
    return 500 if vulnerable else 300


def _trick_value(strain: Strain) -> int:
    return 20 if strain in (Strain.CLUBS, Strain.DIAMONDS) else 30


def _overtrick_value(contract: Contract, vulnerable: bool) -> int:
    if contract.risk is Risk.UNDOUBLED:
        return _trick_value(contract.strain)
    doubled = 200 if vulnerable else 100
    return 2 * doubled if contract.risk is Risk.REDOUBLED else doubled


def _doubled_undertrick(number: int, vulnerable: bool, old_penalties: bool) -> int:
    """What the first, second or later undertrick costs when doubled."""
    if vulnerable:
        return 200 if number == 1 else 300
    if number == 1:
        return 100
    return 200 if number <= 3 or old_penalties else 300


def _made(contract: Contract, overtricks: int, vulnerable: bool) -> Iterator[ScorePart]:
    risk, points = contract.risk, trick_points(contract)
    yield ScorePart(PartKind.TRICKS, f"{counted(contract.level, 'trick')} bid and made{_at(risk)}", points)
    if overtricks:
        each = _overtrick_value(contract, vulnerable)
        yield ScorePart(PartKind.OVERTRICKS, counted(overtricks, "overtrick") + _at(risk), overtricks * each)
    if points >= GAME:
        yield ScorePart(PartKind.GAME, f"game, {_state(vulnerable)}", game_bonus(vulnerable))
    else:
        yield ScorePart(PartKind.PART_SCORE, "part-score", 50)
    if contract.level == 6:
        yield ScorePart(PartKind.SLAM, f"small slam, {_state(vulnerable)}", 750 if vulnerable else 500)
    elif contract.level == 7:
        yield ScorePart(PartKind.SLAM, f"grand slam, {_state(vulnerable)}", 1500 if vulnerable else 1000)
    if risk is not Risk.UNDOUBLED:
        yield ScorePart(PartKind.DOUBLED, f"making it {risk.name.lower()}", 25 * risk)


def _defeated(risk: Risk, undertricks: int, vulnerable: bool, old_penalties: bool) -> ScorePart:
    if risk is Risk.UNDOUBLED:
        penalty = undertricks * (100 if vulnerable else 50)
    else:
        penalty = sum(_doubled_undertrick(number, vulnerable, old_penalties) for number in range(1, undertricks + 1))
        if risk is Risk.REDOUBLED:
            penalty *= 2
    label = f"{counted(undertricks, 'undertrick')}{_at(risk)}, {_state(vulnerable)}"
    return ScorePart(PartKind.UNDERTRICKS, label, -penalty)


def _at(risk: Risk) -> str:
    return "" if risk is Risk.UNDOUBLED else f", {risk.name.lower()}"


def _state(vulnerable: bool) -> str:
    return "vulnerable" if vulnerable else "not vulnerable"


def points_for_side(side: Side, points_ns: int) -> int:
    """North-South's points, as this side counts them."""
    return points_ns if side is Side.NS else -points_ns
