"""Fits the weights of the card player's clues: python -m benchmarks.clue_weights FILE...

It learns from the files' games, and from deals that it bids and plays itself. At a few moments of each, the true
layout is set among those that differ from it in a few cards. The weights are those that make the true one likeliest
(a conditional logit, drawn towards 1). It prints `players/samples/clue_weights.py`.
"""

from __future__ import annotations

import random
import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from math import comb

import numpy as np

import pbntools as pbn
from benchmarks.card_play import contracts, play_out
from pbntools.advice.card_suggestion import view_on_turn
from pbntools.analysis.solver_input import SolverPosition, play_before
from pbntools.bidding.reading import Reading
from pbntools.engine.cards import cards_in
from pbntools.players.outlook import Outlook
from pbntools.players.samples.hand_fit import HandFit

MOMENTS, MOVED, LAST_CARD = 5, 6, 36
PULL = 0.3
OWN_DEALS = 700
HEADER = '"""How much likelier each clue makes a layout. `benchmarks/clue_weights.py` fits and prints these."""\n'


def rivals(outlook: Outlook, true: tuple[int, ...], rng: random.Random) -> Iterator[list[int]]:
    """The true layout, and then every other way to share a few cards between two hidden hands."""
    one, other = rng.sample(outlook.hidden, 2)
    barred = outlook.voids[one] | outlook.voids[other]
    free = [card.bit for card in cards_in(true[one] | true[other]) if card.suit not in barred]
    moved = rng.sample(free, min(MOVED, len(free)))
    held = true[one] & sum(moved)
    for share in sorted(map(sum, combinations(moved, held.bit_count())), key=lambda share: share != held):
        hands = list(true)
        hands[one] ^= held ^ share
        hands[other] ^= held ^ share
        yield hands


def moments(report: pbn.Report, whole: pbn.Play, rng: random.Random) -> Iterator[list[list[tuple[str, float]]]]:
    """For each moment, the clues of the true layout and then of its rivals."""
    cards = min(len(whole.cards), LAST_CARD)
    for at in (0, *rng.sample(range(1, cards), MOMENTS)):
        play = play_before(whole, at)
        outlook = Outlook(view_on_turn(report, play))
        fit = HandFit(outlook)
        yield [list(fit.clues(hands)) for hands in rivals(outlook, SolverPosition.of(play).hands, rng)]


def fitted(counts: np.ndarray, is_used: np.ndarray) -> np.ndarray:
    """Newton's method on the logs of the weights, with short steps at first."""
    logs = np.zeros(counts.shape[2], np.float32)
    for step in range(14):
        scores = np.where(is_used, counts @ logs, -np.inf)
        chances = np.exp(scores - scores.max(1, keepdims=True))
        chances /= chances.sum(1, keepdims=True)
        expected = np.einsum("mr,mrc->mc", chances, counts)
        spread = ((counts - expected[:, None]) * np.sqrt(chances)[..., None]).reshape(-1, len(logs))
        slope = (counts[:, 0] - expected).sum(0) - PULL * logs
        logs += np.linalg.solve(spread.T @ spread + PULL * np.eye(len(logs)), slope) * min(1, (step + 1) / 5)
    print(f"{len(counts)} moments; mean log chance of the truth {np.log(chances[:, 0]).mean():.3f}", file=sys.stderr)
    return np.exp(logs)


def own_games(count: int) -> Iterator[tuple[pbn.Report, pbn.Play]]:
    """Seeded deals, bid by the system and played by the rules of thumb."""
    for board in pbn.deal_boards(count, seed="clues"):
        auction = pbn.Auction(board.dealer)
        while not auction.ended:
            auction.call(Reading.of(auction, board.vulnerable).call(board.deal[auction.turn]))
        if auction.declarer:
            calls = pbn.RecordedAuction(first=board.dealer, calls=tuple(call for _, call in auction.calls))
            report = pbn.check(replace(board, auction=calls, contract=auction.contract, declarer=auction.declarer))
            yield report, play_out(report, use_solver=False, seed=0)


def main(paths: list[str]) -> None:
    reports = [report for path in paths for report in contracts(path, None) if report.auction and report.play]
    recorded = [(report, report.play) for report in reports if len(report.play.cards) > MOMENTS * 2]
    print(f"{len(recorded)} recorded games", file=sys.stderr)
    rng, columns, cells, sizes = random.Random(0), {}, [], []
    for report, play in (*recorded, *own_games(OWN_DEALS)):
        for moment in moments(report, play, rng):
            for row, clues in enumerate(moment):
                cells += ((len(sizes), row, columns.setdefault(name, len(columns)), n) for name, n in clues if n)
            sizes.append(len(moment))
    counts = np.zeros((len(sizes), comb(MOVED, MOVED // 2), len(columns)), np.float32)
    for moment, row, column, times in cells:
        counts[moment, row, column] += times
    weights = fitted(counts, np.arange(counts.shape[1]) < np.array(sizes)[:, None])
    print(HEADER, "CLUE_WEIGHTS = {", sep="\n")
    for name in sorted(columns):
        print(f'    "{name}": {float(f"{weights[columns[name]]:.2g}")},')
    print("}")


if __name__ == "__main__":
    main(sys.argv[1:])
