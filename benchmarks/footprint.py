"""The peak memory of the commands that stream, and how long the short ones take to start.

python -m benchmarks.footprint [--games 100000] [--runs 40]
"""

from __future__ import annotations

import argparse
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.measure import PBN, make, measure, measure_in_turn

_STREAMING = (["validate"], ["format"], ["convert", "--to", "jsonl"], ["select", "--unique"], ["stats"])


def _records(folder: str, games: int) -> Path:
    path = Path(folder, f"{games}.pbn")
    make("records", path, "full", games)
    return path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--runs", type=int, default=40)
    options = parser.parse_args()
    sizes = options.games // 10, options.games
    with tempfile.TemporaryDirectory() as folder:
        short = (["--help"], ["calc", "score", "4HX", "11"], ["validate", _records(folder, 1)])
        commands = [[sys.executable, "-c", "pass"], *([*PBN, *words] for words in short)]
        bare, *walls = (cost.wall for cost in measure_in_turn(commands, options.runs))
        print(f"| Command | ms | × `python -c pass` ({1000 * bare:.0f} ms) |\n|---|--:|--:|")
        for words, wall in zip(short, walls, strict=True):
            print(f"| `pbn {words[0]}` | {1000 * wall:.0f} | {wall / bare:.1f} |", flush=True)

        paths = [_records(folder, games) for games in sizes]
        print("\n| Command |" + "".join(f" MB, {games:,} games |" for games in sizes) + "\n|---|--:|--:|")
        with ThreadPoolExecutor(2) as pool:  # memory, unlike time, is the same on a busy machine
            rows = pool.map(lambda command: [measure([*PBN, *command, path]) for path in paths], _STREAMING)
            for command, costs in zip(_STREAMING, rows, strict=True):
                cells = "".join(f" {'failed' if cost.exit_code else round(cost.megabytes)} |" for cost in costs)
                print(f"| `pbn {' '.join(command)}` |{cells}", flush=True)


if __name__ == "__main__":
    main()
