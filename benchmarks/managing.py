"""Times `pbn select`, `stats` and `deal`, and shows that their memory is flat.

python -m benchmarks.managing [GAMES...]
"""

from __future__ import annotations

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import PBN, measure
from benchmarks.records import KINDS, write_records

_LIMITS = (
    (),
    ("--south", "15-17 balanced"),
    ("--north", "25+"),
    ("--north", "7-6-x-x"),
    ("--north", "25+", "--south", "7-6-x-x"),
    ("--north", "25+", "--south", "16+"),
)


def _show(label: str, *arguments: object) -> None:
    cost = measure([*PBN, *arguments])
    print(f"{label:60} {cost.cpu:7.2f} s CPU {cost.megabytes:5.0f} MB  exit {cost.exit_code}", flush=True)


def main(sizes: list[int]) -> None:
    for limits in _LIMITS:
        _show(f"deal --boards 32 {' '.join(limits)}", "deal", "--boards", 32, "--seed", 1, *limits)
    for games in sizes:
        with TemporaryDirectory() as folder:
            path = Path(folder, "games.pbn")
            write_records(path, next(iter(KINDS)), games)
            for name, *options in (
                ("stats",),
                ("select", "--contract", "slam"),
                ("select", "--unique", "--renumber", "--rotate", "1"),
                ("select", "--split", "Event", "--into", str(Path(folder, "parts"))),
                ("deal", "--boards", str(games)),
            ):
                inputs = [] if name == "deal" else [path]
                _show(f"{games:,} games: {name} {' '.join(options).partition(' --into')[0]}", name, *inputs, *options)


if __name__ == "__main__":
    main(list(map(int, sys.argv[1:])) or [10_000, 100_000])
