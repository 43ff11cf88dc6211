"""Runs a command as a whole process, and measures it. This needs a Unix, for `wait4`."""

from __future__ import annotations

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

PBN = (sys.executable, "-m", "pbntools")


class Cost(NamedTuple):
    cpu: float
    """Seconds, with those of any child processes."""
    wall: float
    megabytes: float
    """The peak of the largest process."""
    exit_code: int


def measure(command: Sequence[object], runs: int = 1) -> Cost:
    """The quickest of several runs, which is the one least disturbed by the rest of the machine."""
    return min((_once([str(word) for word in command]) for _ in range(runs)), key=lambda cost: cost.wall)


def measure_in_turn(commands: Sequence[Sequence[object]], runs: int) -> list[Cost]:
    """The mean cost of each command. They take turns, so that a slow spell of the machine falls on them all.

    The quickest runs would not do for a ratio, as they show which command met the machine's quickest spell.
    """
    rounds = [[measure(command) for command in commands] for _ in range(runs)]
    return [_mean(costs) for costs in zip(*rounds)]


def _mean(costs: Sequence[Cost]) -> Cost:
    cpus, walls, megabytes, exit_codes = zip(*costs)
    return Cost(fmean(cpus), fmean(walls), max(megabytes), max(exit_codes, key=abs))


def make(module: str, *arguments: object) -> bytes:
    """Run a module that makes records. It needs its own process, as a child's peak memory starts at its parent's."""
    return subprocess.check_output([sys.executable, "-m", f"benchmarks.{module}", *map(str, arguments)])


def _once(command: list[str]) -> Cost:
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    wall = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    megabytes = usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10)
    return Cost(usage.ru_utime + usage.ru_stime, wall, megabytes, process.returncode)
