"""The peak memory of the commands that stream, and how long the short ones take to start.

python -m benchmarks.footprint
"""

from __future__ import annotations

import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.measure import PBN, measure

_SIZES = (10_000, 100_000)
_STREAMING = (["validate"], ["format"], ["convert", "--to", "jsonl"], ["select", "--unique"], ["stats"])
_RUNS = 40


def _records(folder: str, games: int) -> Path:
    path = Path(folder, f"{games}.pbn")
    subprocess.check_output([sys.executable, "-m", "benchmarks.records", path, "full", str(games)])
    return path


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        pbn = Path(sys.executable).with_name("pbn")
        bare = measure([sys.executable, "-c", "pass"], _RUNS).wall
        print(f"| Command | ms | × `python -c pass` ({1000 * bare:.0f} ms) |\n|---|--:|--:|")
        for words in (["--help"], ["calc", "score", "4HX", "11"], ["validate", _records(folder, 1)]):
            wall = measure([pbn, *words], _RUNS).wall
            print(f"| `pbn {words[0]}` | {1000 * wall:.0f} | {wall / bare:.1f} |", flush=True)

        paths = [_records(folder, games) for games in _SIZES]
        print("\n| Command |" + "".join(f" MB, {games:,} games |" for games in _SIZES) + "\n|---|--:|--:|")
        for command in _STREAMING:
            costs = [measure([*PBN, *command, path]) for path in paths]
            cells = "".join(f" {'failed' if cost.exit_code else round(cost.megabytes)} |" for cost in costs)
            print(f"| `pbn {' '.join(command)}` |{cells}", flush=True)


if __name__ == "__main__":
    main()
