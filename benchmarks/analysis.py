"""`pbn analyze` beside the bare solver, on the same deals: python -m benchmarks.analysis [DEALS | FILE] [RUNS]

The bare solver is asked the same questions, with its inputs made beforehand: each deal's table, the tricks after
each card, and the best cards wherever a card cost. Ours is a whole process, start-up, reading and printing included.
"""

from __future__ import annotations

import random
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pbntools as pbn
from benchmarks.measure import PBN, measure
from pbntools.analysis import solver
from pbntools.analysis.best_card import best_card
from pbntools.analysis.games import Analysis, analyze
from pbntools.analysis.solver_input import SolverPosition, play_before, whole_hands

TARGET = 1.15
RUNS = 3
"""The two take turns, and the quickest of each counts: other work on the machine moves one run by a fifth."""
SLIPS = 0.2
"""How often a generated player picks a card at random. It gives about as many costly cards as real play has."""


def match(deals: int) -> list[pbn.Game]:
    """Each deal at two tables, played to the end in the longest fit of North-South."""
    rng, games = random.Random(deals), []
    pack = [pbn.Card(suit, rank) for suit in pbn.Suit for rank in pbn.Rank]
    for board in range(1, deals + 1):
        rng.shuffle(pack)
        deal = pbn.Deal(tuple(pbn.Hand.of(pack[seat::4]) for seat in pbn.Seat))
        fit = max(pbn.Suit, key=lambda suit: sum(card.suit is suit for card in pack[::2]))
        for declarer in pbn.Side.NS.seats:
            contract = pbn.Contract(2, pbn.Strain(fit.letter))
            play = pbn.Play(deal, contract.strain, declarer.lho)
            while not play.ended:
                play.play(rng.choice(play.legal_cards()) if rng.random() < SLIPS else best_card(play))
            cards = pbn.RecordedPlay.of(play.tricks)
            games.append(pbn.Game(board=str(board), deal=deal, declarer=declarer, contract=contract, play=cards))
    return games


def questions(analyses: list[Analysis]) -> list[Callable[[], object]]:
    deals = list({whole_hands(each.report.game.deal) for each in analyses if each.optimum and each.report.game.deal})
    asked: list[Callable[[], object]] = [
        partial(solver.solve_tables, deals[at : at + solver.MOST_TABLES])
        for at in range(0, len(deals), solver.MOST_TABLES)
    ]
    for analysis in analyses:
        if analysis.play and (play := analysis.report.play):
            asked.append(partial(solver.solve_play, SolverPosition.of(play_before(play, 0)), play.cards))
            positions = (SolverPosition.of(play_before(play, card.at)) for card in analysis.costly_cards)
            asked += (partial(solver.solve_best_cards, position) for position in positions)
    return asked


def bare_time(asked: list[Callable[[], object]]) -> float:
    start = time.process_time()
    for question in asked:
        question()
    return time.process_time() - start


def compare(path: Path, times: int) -> None:
    analyses = list(analyze(pbn.load(path)))
    asked = questions(analyses)
    runs = [(bare_time(asked), measure([*PBN, "analyze", path])) for _ in range(times)]
    bare, ours = min(seconds for seconds, _ in runs), min((cost for _, cost in runs), key=lambda cost: cost.cpu)
    costly = sum(len(analysis.costly_cards) for analysis in analyses)
    print(f"{len(analyses)} games, {costly} costly cards, {solver.cores()} cores")
    print(f"the solver alone  {bare:6.2f} s of CPU")
    print(f"pbn analyze       {ours.cpu:6.2f} s of CPU, {ours.wall:.2f} s on the clock, {ours.megabytes:.0f} MB")
    print(f"ratio             {ours.cpu / bare:6.2f} (target: {TARGET} or less)")


def main(argument: str = "40", runs: str = str(RUNS)) -> None:
    if not argument.isdigit():
        compare(Path(argument), int(runs))
        return
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "match.pbn"
        pbn.dump(match(int(argument)), path)
        compare(path, int(runs))


if __name__ == "__main__":
    main(*sys.argv[1:3])
