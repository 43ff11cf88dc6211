"""Measures every figure of docs/performance.md, in sections that can be run apart.

    python -m benchmarks.figures --peers PYTHON [--pbn FILE] [--lin FILE]... [--scale 1] [SECTION ...]

PYTHON is an interpreter that has endplay and bridgebots. Real files are measured beside the generated ones.
"""

from __future__ import annotations

import argparse
import compileall
import subprocess
import sys
import time
from pathlib import Path

import pbntools


def _sections(options: argparse.Namespace) -> dict[str, list[object]]:
    """The arguments of each benchmark, by the name of its module."""

    def scaled(size: int, least: int = 2) -> int:
        return max(least, round(float(options.scale) * size))

    return {
        "peers": ["--peers", options.peers, "--games", scaled(100_000), "--", *options.pbn],
        "lin": ["--peers", options.peers, "--runs", 6, "--files", scaled(300), *options.lin],
        "cores": ["--runs", 4, "--scale", options.scale],
        "footprint": ["--games", scaled(100_000, 10), "--runs", scaled(40)],
        "growth": ["--scale", options.scale],
        "scoring": ["--runs", 2, "--tables", scaled(1_000, 20)],
        "replay": [],
        "analysis": [scaled(100), 1],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sections", nargs="*", metavar="SECTION")
    parser.add_argument("--peers", default=sys.executable, metavar="PYTHON")
    parser.add_argument("--pbn", action="append", default=[], metavar="FILE", help="a real file, to be repeated")
    parser.add_argument("--lin", action="append", default=[], metavar="FILE", help="a real broadcast, to be copied")
    parser.add_argument("--scale", type=float, default=1, help="multiply every size by this: 0.01 only tries it out")
    options = parser.parse_args()
    sections = _sections(options)
    if not sections.keys() >= set(options.sections):
        parser.error(f"the sections are {', '.join(sections)}")
    compileall.compile_dir(Path(pbntools.__file__).parent, quiet=1)  # as after an install
    failed = []
    for name in options.sections or sections:
        print(f"\n## {name}\n", flush=True)
        start = time.perf_counter()
        if subprocess.call([sys.executable, "-m", f"benchmarks.{name}", *map(str, sections[name])]):
            failed.append(name)
        print(f"\nThat took {time.perf_counter() - start:.0f} s.", flush=True)
    if failed:
        sys.exit(f"These failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
