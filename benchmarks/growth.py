"""Runs each command and format at its usual size and at ten times that, and flags growth that is worse than linear.

    python -m benchmarks.growth [--scale 1] [WORD ...]

With a WORD, only the cases whose name or command has it are run. The exit code is 1 if any is flagged, or fails.
The commands run in this process, so that start-up is no part of their time.
"""

from __future__ import annotations

import argparse
import gc
import sys
import time
from contextlib import chdir
from tempfile import TemporaryDirectory

from click.testing import CliRunner

from benchmarks.growth_cases import CASES, Case
from pbntools.cli.main import pbn

MOST_GROWTH = 20
"""Linear is 10 and quadratic is 100. Sorting, and caches that no longer hold everything, add a little."""
_TOO_QUICK_TO_TELL = 0.2


def seconds(case: Case, size: int) -> float:
    """The CPU time of the case's command. Raises RuntimeError if the command refuses to work."""
    with TemporaryDirectory() as folder, chdir(folder):
        arguments = case.command.format(case.make(size)).split()
        gc.collect()
        start = time.process_time()
        result = CliRunner().invoke(pbn, arguments, catch_exceptions=False)
        spent = time.process_time() - start
    if result.exit_code > 1:
        raise RuntimeError(result.stderr.strip().rpartition("\n")[2])
    return spent


def is_linear(case: Case, scale: float) -> bool:
    """Measure a case, and print its row."""
    size = max(2, round(scale * case.size))
    row = f"| {case.name} | `{case.command.replace(' {}', '')}` | {size:,} |"
    try:
        seconds(case, max(2, size // 10))  # to load the code
        small, large = seconds(case, size), seconds(case, 10 * size)
    except RuntimeError as error:
        print(f"{row} | | FAILED: {error} |", flush=True)
        return False
    linear = large < max(MOST_GROWTH * small, _TOO_QUICK_TO_TELL)
    flag = "" if linear else ", WORSE THAN LINEAR"
    print(f"{row} {small:.2f} | {large:.2f} | {large / small:.1f} ×{flag} |", flush=True)
    return linear


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("words", nargs="*", default=[""], metavar="WORD")
    parser.add_argument("--scale", type=float, default=1, help="multiply every size by this")
    options = parser.parse_args()
    cases = [case for case in CASES if any(word in f"{case.name} {case.command}" for word in options.words)]
    print("| Input | Command | Size | CPU s | At ten times | Growth |\n|---|---|--:|--:|--:|--:|")
    linear = [is_linear(case, options.scale) for case in cases]
    print(f"\n{sum(linear)} of {len(linear)} cases grow by less than {MOST_GROWTH} times.")
    sys.exit(not all(linear))


if __name__ == "__main__":
    main()
