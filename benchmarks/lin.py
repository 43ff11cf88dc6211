"""Times `pbn validate` on a folder of broadcast matches, beside bridgebots, which only parses.

    python -m benchmarks.lin --peers PYTHON [--files 300] [REAL_FILE ...]

PYTHON is an interpreter that has bridgebots. A second folder is filled with copies of the real files, if any.
"""

from __future__ import annotations

import argparse
import compileall
import subprocess
import sys
import tempfile
from pathlib import Path

import pbntools
from benchmarks.measure import PBN, Cost, make, measure_in_turn

# A file that bridgebots fails on is passed over, and its games are not counted. It keeps no game, as we keep none.
_BRIDGEBOTS = """
import logging, pathlib, sys
from bridgebots.lin import parse_multi_lin
logging.disable()
games = 0
for path in sorted(pathlib.Path(sys.argv[1]).iterdir()):
    try:
        games += sum(len(deal.board_records) for deal in parse_multi_lin(path))
    except Exception:
        pass
print(games)
"""


def _row(name: str, games: int, program: str, cost: Cost, remark: str = "") -> None:
    figures = f"{cost.cpu:.2f} | {cost.wall:.2f} | {cost.megabytes:.0f}"
    print(f"| {name} | {games:,} | {program} | {figures} | {remark} |", flush=True)


def _compare(name: str, folder: str, peers: str, runs: int) -> None:
    games = sum(path.read_bytes().count(b"md|") for path in Path(folder).iterdir())
    peer = [peers, "-c", _BRIDGEBOTS, folder]
    ours = [*PBN, "validate", folder]
    theirs, alone, together = measure_in_turn([peer, [*ours, "--jobs", 1], ours], runs)
    their_games = int(subprocess.check_output(peer))
    _row(name, their_games, "bridgebots", theirs)
    if alone.exit_code not in (0, 1):
        sys.exit("pbn validate failed.")
    speed = ""
    if their_games:
        speed = f"{(games / alone.cpu) / (their_games / theirs.cpu):.2f} × bridgebots, for each game read"
    _row(name, games, "pbn, one process", alone, speed)
    _row(name, games, "pbn, all cores", together, f"{alone.wall / together.wall:.2f} × one process")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("real", nargs="*", metavar="REAL_FILE")
    parser.add_argument("--peers", default=sys.executable, metavar="PYTHON")
    parser.add_argument("--files", type=int, default=300)
    parser.add_argument("--runs", type=int, default=1, help="take the mean of this many")
    options = parser.parse_args()
    kinds: dict[str, list[str]] = {"generated": []}
    if options.real:
        kinds["real"] = options.real
    compileall.compile_dir(Path(pbntools.__file__).parent, quiet=1)  # as after an install
    print("| Records | Games read | Program | CPU s | Wall s | Peak MB | Speed |\n|---|--:|---|--:|--:|--:|---|")
    for name, real in kinds.items():
        with tempfile.TemporaryDirectory() as folder:
            make("broadcasts", folder, options.files, *real)
            _compare(name, folder, options.peers, options.runs)


if __name__ == "__main__":
    main()
