"""Times `pbn score` on large pairs events, against `pbn validate` on the same files.

python -m benchmarks.scoring [--tables 1000] [--boards 30] [--runs 3]
"""

from __future__ import annotations

import argparse
import random
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import PBN, measure
from pbntools.engine.boards import board_dealer, board_vulnerability
from pbntools.engine.calls import STRAINS
from pbntools.engine.cards import PACK
from pbntools.engine.contract import Contract, Risk
from pbntools.engine.deal import Deal
from pbntools.engine.hand import Hand

METHODS = ("matchpoints", "butler", "cross-imps")


def pairs_event(tables: int, boards: int, seed: int = 1) -> str:
    """A Mitchell with widely spread results. One row in 500 is an average, so that Neuberg's formula has work."""
    rng = random.Random(seed)
    lines = []
    for board in range(1, boards + 1):
        cards = rng.sample(PACK, len(PACK))
        north, east, south, west = (Hand.of(cards[seat::4]) for seat in range(4))
        lines += [
            f'\n[Event "Benchmark"]\n[Board "{board}"]\n[Dealer "{board_dealer(board).letter}"]',
            f'[Vulnerable "{board_vulnerability(board)}"]\n[Deal "{Deal((north, east, south, west))}"]',
            '[ScoreTable "PairId_NS;PairId_EW;Contract;Declarer;Result"]',
        ]
        for table in range(tables):
            contract = Contract(rng.randint(1, 6), rng.choice(STRAINS), rng.choices(list(Risk), (90, 9, 1))[0])
            played = f"{contract} {rng.choice('NESW')} {min(13, contract.target + rng.randint(-3, 2))}"
            opponents = tables + (table + board // 2) % tables + 1
            lines.append(f"{table + 1} {opponents} {'A - -' if rng.random() < 0.002 else played}")
    return "\n".join(lines) + "\n"


def seconds(runs: int, *commands: tuple[object, ...]) -> list[float]:
    """The least CPU time of each command. They take turns, so that a busy moment slows them all alike."""
    rounds = [[measure((*PBN, *command)) for command in commands] for _ in range(runs)]
    if any(cost.exit_code for costs in rounds for cost in costs):
        raise SystemExit(f"one of these failed: {commands}")
    return [min(cost.cpu for cost in costs) for costs in zip(*rounds)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in (("tables", 1000), ("boards", 30), ("runs", 3)):
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        large, small = Path(folder, "large.pbn"), Path(folder, "small.pbn")
        large.write_text(pairs_event(options.tables, options.boards), encoding="ascii")
        small.write_text(pairs_event(options.tables // 10, options.boards), encoding="ascii")
        print(f"{options.tables:,} tables x {options.boards} boards, in CPU seconds")
        print(f"{'Method':12} {'Format':7} {'Score':>6} {'Validate':>9} {'x validate':>11} {'x a tenth':>10}")
        for method in METHODS:
            for form in ("table", "json"):
                score = ("score", "--method", method, "--format", form)
                whole, tenth, check = seconds(options.runs, (*score, large), (*score, small), ("validate", large))
                print(f"{method:12} {form:7} {whole:6.2f} {check:9.2f} {whole / check:11.1f} {whole / tenth:10.1f}")


if __name__ == "__main__":
    main()
