"""Whether a score that is entered with no contract is one that any contract gives."""

from __future__ import annotations

from functools import cache

from pbntools.checks.outcome import scored
from pbntools.engine.contract import CONTRACTS, Contract, Risk
from pbntools.engine.deal import HAND_SIZE
from pbntools.engine.seats import Seat, Side, Vulnerability
from pbntools.records.findings import Fault
from pbntools.records.rules.entries import IMPOSSIBLE_SCORE
from pbntools.records.source import Place

_Play = tuple[Contract, Seat, int]
_MARKS_IN_WORDS = {
    None: "",
    Vulnerability.NONE: " with nobody vulnerable",
    Vulnerability.NS: " with North-South vulnerable",
    Vulnerability.EW: " with East-West vulnerable",
    Vulnerability.ALL: " with both sides vulnerable",
}


def impossible_score(score_ns: int, vulnerable: Vulnerability | None, old_penalties: bool = False) -> Fault | None:
    """A warning, with what North-South's score may have been, if no contract gives it at this vulnerability."""
    possible = _scores(vulnerable, old_penalties)
    if score_ns == 0 or score_ns in possible:
        return None
    side = Side.NS if score_ns > 0 else Side.EW
    message = f"no contract gives {side} {abs(score_ns)}{_MARKS_IN_WORDS[vulnerable]}"
    guesses = [str(abs(guess)) for guess in _guesses(score_ns, vulnerable, old_penalties)]
    if -score_ns in possible:
        guesses.append(f"{abs(score_ns)} to {side.opponents}")
    if guesses:
        message += f"; it may be {' or '.join(guesses)}"
    return Fault(IMPOSSIBLE_SCORE, message, Place("Score"))


def _guesses(score_ns: int, vulnerable: Vulnerability | None, old_penalties: bool) -> list[int]:
    """The same result at the right vulnerability; else the score with a nought more or less; else its neighbours."""
    possible = _scores(vulnerable, old_penalties)
    play = _scores(None, old_penalties).get(score_ns)
    if play and (rescored := scored(*play, vulnerable, None, old_penalties).score_ns):
        return [rescored]
    if score_ns % 10 == 0 and score_ns // 10 in possible:
        return [score_ns // 10]
    if score_ns * 10 in possible:
        return [score_ns * 10]
    return sorted((score for score in possible if abs(score - score_ns) <= 10), key=abs)


@cache
def _scores(vulnerable: Vulnerability | None, old_penalties: bool) -> dict[int, _Play]:
    """Each score that North-South can get, with the plainest result that gives it."""
    if vulnerable is None:
        return _scores(Vulnerability.NONE, old_penalties) | _scores(Vulnerability.ALL, old_penalties)
    plays = [
        (contract, declarer, tricks)
        for contract in CONTRACTS.values()
        for declarer in (Seat.NORTH, Seat.EAST)
        for tricks in range(HAND_SIZE + 1)
    ]
    plays.sort(key=_rarity, reverse=True)
    return {scored(*play, vulnerable, None, old_penalties).score_ns or 0: play for play in plays}


def _rarity(play: _Play) -> tuple[Risk, int]:
    contract, _, tricks = play
    return contract.risk, abs(tricks - contract.target)
