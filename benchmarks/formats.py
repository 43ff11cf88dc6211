"""Times `pbn convert` to each format, and `pbn validate` on what it wrote: python -m benchmarks.formats [GAMES...]"""

from __future__ import annotations

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import PBN, measure
from benchmarks.records import write_records
from pbntools.export.targets import TARGETS


def main(sizes: list[int]) -> None:
    print(f"{'games':>8} {'format':<6} {'write s':>8} {'MB':>5} {'read s':>8} {'MB':>5}   (CPU time, peak memory)")
    with TemporaryDirectory() as folder:
        for games in sizes:
            source = Path(folder, "source.pbn")
            write_records(source, "full", games)
            for format in TARGETS:
                target = Path(folder, f"target.{format}")
                costs = measure([*PBN, "convert", source, "-o", target]), measure([*PBN, "validate", target])
                if any(cost.exit_code for cost in costs):
                    sys.exit(f"Converting to {format} and reading it back gave errors.")
                figures = " ".join(f"{cost.cpu:8.2f} {cost.megabytes:5.0f}" for cost in costs)
                print(f"{games:8,} {format:<6} {figures}", flush=True)


if __name__ == "__main__":
    main([int(size) for size in sys.argv[1:]] or [1_000, 10_000])
