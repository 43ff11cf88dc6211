"""Tricks that four of our players give away: python -m benchmarks.card_play FILE [--room Open] [--no-solver]

They play each record's contract after its auction. Each card that lowers its side's double-dummy result counts what
it lowers it by. The cost is CPU time, as a number of full double-dummy tables of the same deals.
"""

from __future__ import annotations

import argparse
import statistics
import time
from collections import Counter
from itertools import islice, pairwise

import pbntools as pbn
from pbntools.advice.card_suggestion import view_on_turn
from pbntools.analysis import solver
from pbntools.analysis.solver_input import SolverPosition, play_before, whole_hands
from pbntools.players.card_player import choose_card

PARTS = ("opening lead", "declarer", "later defence")
TABLE_EVERY = 4
"""A table is timed for one board in this many."""


def contracts(path: str, room: str | None) -> list[pbn.Report]:
    reports = (pbn.check(game) for game in pbn.load(path) if room is None or game.tags.get("Room") == room)
    return [
        report
        for report in reports
        if isinstance(report.outcome.contract, pbn.Contract)
        and not report.has_errors
        and report.game.deal
        and report.game.deal.is_complete
    ]


def play_out(report: pbn.Report, use_solver: bool, seed: int) -> pbn.Play:
    play = pbn.Play(report.game.deal, report.outcome.contract.strain, report.outcome.declarer.lho)
    while not play.ended:
        play.play(choose_card(view_on_turn(report, play), seed, use_solver=use_solver).card)
    return play


def given_away(play: pbn.Play) -> Counter[str]:
    tricks = solver.solve_play(SolverPosition.of(play_before(play, 0)), play.cards)
    lost: Counter[str] = Counter()
    for at, (before, after) in enumerate(pairwise(tricks)):
        if at == 0:
            lost["opening lead"] += after - before
        elif after < before:
            lost["declarer"] += before - after
        else:
            lost["later defence"] += after - before
    return lost


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file")
    parser.add_argument("--room", help="only the games with this Room tag")
    parser.add_argument("--boards", type=int, help="only the first so many")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--no-solver", action="store_true", help="the rules of thumb alone")
    parser.add_argument("--each", action="store_true", help="print each board as it is played")
    options = parser.parse_args()
    boards, seconds, tables = [], 0.0, []
    for at, report in enumerate(islice(contracts(options.file, options.room), options.boards)):
        start = time.process_time()
        play = play_out(report, not options.no_solver, options.seed)
        seconds += time.process_time() - start
        boards.append(given_away(play))
        if at % TABLE_EVERY == 0 and not options.no_solver:
            start = time.process_time()
            solver.solve_tables([whole_hands(play.deal)])
            tables.append(time.process_time() - start)
        if options.each:
            lost = [boards[-1][part] for part in PARTS]
            print(report.game.board, *lost, f"{seconds:.1f}", "".join(map(str, play.cards)), flush=True)
    totals = [board.total() for board in boards]
    print(f"{len(boards)} boards")
    for part in PARTS:
        print(f"{part:14} {statistics.mean(board[part] for board in boards):.2f}")
    print(f"{'all':14} {statistics.mean(totals):.2f} ± {statistics.pstdev(totals) / len(totals) ** 0.5:.2f}")
    print(f"a board takes {seconds / len(boards):.2f} s of CPU")
    if tables:
        table = statistics.mean(tables)
        print(f"a table takes {table:.2f} s, so a board costs {seconds / len(boards) / table:.1f} tables")


if __name__ == "__main__":
    main()
