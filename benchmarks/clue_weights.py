"""Fits the weights of the card player's clues to recorded games: python -m benchmarks.clue_weights FILE...

At a few moments of each game, the true layout is set among layouts dealt at random. The weights are those that make
the true one likeliest (a conditional logit, drawn towards 1). It prints `players/samples/clue_weights.py`.
"""

from __future__ import annotations

import random
import sys
from collections.abc import Iterator
from itertools import islice

import numpy as np

import pbntools as pbn
from benchmarks.card_play import contracts
from pbntools.advice.card_suggestion import view_on_turn
from pbntools.analysis.solver_input import SolverPosition, play_before
from pbntools.players.outlook import Outlook
from pbntools.players.samples.hand_fit import HandFit
from pbntools.players.samples.layouts import layouts

MOST_GAMES, MOMENTS, RIVALS, LAST_CARD = 500, 4, 30, 36
PULL = 2.0
HEADER = '''"""How much likelier, or less likely, each clue makes a layout. `benchmarks/clue_weights.py` fits and prints them."""
'''


def moments(report: pbn.Report, rng: random.Random) -> Iterator[list[list[tuple[str, float]]]]:
    """For each moment, the clues of the true layout and then of its rivals."""
    cards = min(len(report.play.cards), LAST_CARD)
    for at in rng.sample(range(cards), min(cards, MOMENTS)):
        play = play_before(report.play, at)
        outlook = Outlook(view_on_turn(report, play))
        rivals = islice(layouts(outlook, "", lambda _: 1.0), RIVALS)
        fit = HandFit(outlook)
        yield [list(fit.clues(hands)) for hands in (SolverPosition.of(play).hands, *rivals)]


def fitted(counts: np.ndarray) -> np.ndarray:
    """Newton's method on the logs of the weights, with short steps at first."""
    logs = np.zeros(counts.shape[2])
    for step in range(14):
        scores = counts @ logs
        chances = np.exp(scores - scores.max(1, keepdims=True))
        chances /= chances.sum(1, keepdims=True)
        expected = np.einsum("mr,mrc->mc", chances, counts)
        spread = ((counts - expected[:, None]) * np.sqrt(chances)[..., None]).reshape(-1, len(logs))
        slope = (counts[:, 0] - expected).sum(0) - PULL * logs
        logs += np.linalg.solve(spread.T @ spread + PULL * np.eye(len(logs)), slope) * min(1, (step + 1) / 5)
    print(f"{len(counts)} moments; mean log chance of the truth {np.log(chances[:, 0]).mean():.3f}", file=sys.stderr)
    return np.exp(logs)


def main(paths: list[str]) -> None:
    rng, columns, cells, size = random.Random(0), {}, [], 0
    for path in paths:
        played = [report for report in contracts(path, None) if report.play and len(report.play.cards) > 4]
        for report in played[-MOST_GAMES:]:
            for moment in moments(report, rng):
                for row, clues in enumerate(moment):
                    cells += ((size, row, columns.setdefault(name, len(columns)), n) for name, n in clues if n)
                size += 1
    counts = np.zeros((size, RIVALS + 1, len(columns)), np.float32)
    for moment, row, column, times in cells:
        counts[moment, row, column] += times
    weights = fitted(counts)
    print(HEADER, "CLUE_WEIGHTS = {", sep="\n")
    for name in sorted(columns):
        print(f'    "{name}": {float(f"{weights[columns[name]]:.2g}")},')
    print("}")


if __name__ == "__main__":
    main(sys.argv[1:])
