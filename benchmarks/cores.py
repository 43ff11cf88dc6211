"""Times commands on one core and on all: python -m benchmarks.cores [--scale 1] [--runs 1]

On a busy machine the clock misleads, so the CPU time that the workers add is given too.
"""

from __future__ import annotations

import argparse
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import PBN, make, measure_in_turn

_COMMANDS = (["validate"], ["stats"], ["convert", "--to", "pbn"])
_COPIES = 10


def _rows(name: str, path: Path, commands: tuple[list[str], ...], runs: int) -> None:
    for command in commands:
        alone, together = measure_in_turn([[*PBN, *command, path, "--jobs", 1], [*PBN, *command, path]], runs)
        if max(alone.exit_code, together.exit_code) > 1:
            sys.exit(f"pbn {command[0]} failed.")
        walls = f"{alone.wall:.1f} | {together.wall:.1f} | {alone.wall / together.wall:.2f} ×"
        costs = f"{together.cpu / alone.cpu:.2f} × | {max(alone.megabytes, together.megabytes):.0f}"
        print(f"| {name} | `{' '.join(command)}` | {walls} | {costs} |", flush=True)


def _copy_as_other_events(source: Path, target: Path) -> None:
    with target.open("wb") as file:
        for copy in range(_COPIES):
            with source.open("rb") as lines:
                file.writelines(line.replace(b'[Event "', b'[Event "%d ' % copy) for line in lines)


def _zip_each_game(source: Path, target: Path) -> None:
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as packed:
        for number, game in enumerate(source.read_bytes().strip().split(b"\r\n\r\n")):
            packed.writestr(f"{number:06}.pbn", game + b"\r\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="multiply every size by this")
    parser.add_argument("--runs", type=int, default=1, help="for the many small files, take the mean of this many")
    options = parser.parse_args()
    files, games = max(1, round(300 * options.scale)), max(1, round(10_000 * options.scale))
    print("| Input | Command | One core, s | All, s | Speed | CPU time | Peak MB |\n|---|---|--:|--:|--:|--:|--:|")
    with TemporaryDirectory() as folder:
        broadcasts, part, whole, packed = (Path(folder, name) for name in ("lin", "part.pbn", "whole.pbn", "all.zip"))
        make("broadcasts", broadcasts, files)
        _rows(f"A folder of {files:,} broadcasts", broadcasts, _COMMANDS, options.runs)
        for kind in ("hands", "tables", "full"):
            make("records", part, kind, games)
            _copy_as_other_events(part, whole)
            _rows(f"One file of {_COPIES * games:,} games, {kind}", whole, _COMMANDS[:1], runs=1)
        _zip_each_game(part, packed)
        _rows(f"A zip of {games:,} one-board files", packed, _COMMANDS, options.runs)


if __name__ == "__main__":
    main()
