"""Each result on its own."""

from __future__ import annotations

from collections.abc import Iterable

from pbntools.checks.report import Result
from pbntools.views.text import harmless


def as_data(result: Result) -> dict[str, object]:
    outcome = result.outcome
    return {
        "game": result.game,
        "board": result.board,
        "ns": result.ns,
        "ew": result.ew,
        "contract": str(outcome.contract) if outcome.contract else None,
        "declarer": outcome.declarer.letter if outcome.declarer else None,
        "tricks": outcome.tricks,
        "score_ns": outcome.score_ns,
        "count": result.multiplicity,
        **({"reason": outcome.reason} if outcome.score_ns is None else {}),
    }


def as_lines(results: Iterable[Result]) -> Iterable[str]:
    yield "Game  Board  Contract  By  Tricks  NS score\n"
    for result in results:
        outcome = result.outcome
        by = outcome.declarer.letter if outcome.declarer else ""
        tricks = "" if outcome.tricks is None else outcome.tricks
        score = outcome.reason if outcome.score_ns is None else f"{outcome.score_ns:+8}"
        yield (
            harmless(f"{result.game:4}  {result.board or '':>5}  {outcome.symbol:8}  {by:2}  {tricks:>6}  {score}")
            + "\n"
        )
