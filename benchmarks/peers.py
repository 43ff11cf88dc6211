"""Times `pbn validate`, doing its whole job, beside endplay and bridgebots, which only parse.

    python -m benchmarks.peers --peers PYTHON [--games 10000 100000] [FILE ...]

PYTHON is an interpreter that has endplay and bridgebots. A FILE is repeated to about each number of games.
"""

from __future__ import annotations

import argparse
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import PBN, Cost, make, measure_in_turn

# Each peer exits with 3 if it gives fewer than half of the games, and is then not counted as a rival.
_PEERS = {
    "endplay": "from endplay.parsers import pbn; games = pbn.load(open(sys.argv[1], encoding='utf-8'))",
    "bridgebots": "from bridgebots.pbn import parse_pbn; games = parse_pbn(pathlib.Path(sys.argv[1]))",
}
_FRAME = "import logging, pathlib, sys; logging.disable(); {}; sys.exit(3 * (2 * len(games) < int(sys.argv[2])))"


def _files(folder: Path, games: int, real: list[Path], kinds: list[str]) -> Iterator[tuple[str, Path, int]]:
    path = folder / "records.pbn"
    for what in [*kinds, *map(str, real)]:
        yield Path(what).stem[:12], path, int(make("records", path, what, games))


def _row(name: str, games: int, program: str, cost: Cost, remark: str = "") -> None:
    figures = f"{cost.cpu:.2f} | {cost.wall:.2f} | {cost.megabytes:.0f}"
    print(f"| {name} | {games:,} | {program} | {figures} | {remark} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE")
    parser.add_argument("--peers", default=sys.executable, metavar="PYTHON")
    parser.add_argument("--games", type=int, nargs="+", default=[10_000, 100_000])
    parser.add_argument("--kinds", nargs="*", default=["full", "hands", "tables"])
    parser.add_argument("--runs", type=int, default=1, help="take the mean of this many")
    options = parser.parse_args()
    print("| Records | Games | Program | CPU s | Wall s | Peak MB | Speed |\n|---|--:|---|--:|--:|--:|---|")
    with tempfile.TemporaryDirectory() as folder:
        for size in options.games:
            for name, path, games in _files(Path(folder), size, options.files, options.kinds):
                peers = [[options.peers, "-c", _FRAME.format(code), path, games] for code in _PEERS.values()]
                alone, *costs = measure_in_turn([[*PBN, "validate", path, "--jobs", 1], *peers], options.runs)
                rivals = []
                for peer, cost in zip(_PEERS, costs):
                    _row(name, games, peer, cost, {0: "", 3: "drops most games"}.get(cost.exit_code, "fails"))
                    if cost.exit_code == 0:
                        rivals.append(cost.cpu)
                speed = f"{min(rivals) / alone.cpu:.2f} × the faster peer" if rivals else ""
                _row(name, games, "pbn, one process", alone, speed)


if __name__ == "__main__":
    main()
