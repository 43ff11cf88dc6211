"""How soon the replayer draws its first frame, and whether it keeps up with a key held down.

Run `python -m benchmarks.replay`. It starts the real program on a pseudo-terminal, so it needs a Unix.
"""

from __future__ import annotations

import os
import resource
import subprocess
import tempfile
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from select import select
from statistics import median

from benchmarks.measure import PBN
from benchmarks.records import write_records

LESSON = Path(__file__).parent.parent / "examples" / "lesson.pbn"
RUNS = 5
REPEAT = 1 / 30
"""Seconds between the keys of a key held down."""
RIGHT = b"\x1b[C"


@contextmanager
def replayer(*arguments: object, size: tuple[int, int] = (80, 24)) -> Iterator[int]:
    """The terminal of a replayer that has drawn its first frame."""
    terminal, its_end = os.openpty()
    termios.tcsetwinsize(its_end, size[::-1])
    environment = {**os.environ, "TERM": "xterm-256color", "COLUMNS": str(size[0]), "LINES": str(size[1])}
    command = [*PBN, "replay", *map(str, arguments)]
    with subprocess.Popen(command, stdin=its_end, stdout=its_end, stderr=its_end, env=environment) as process:
        try:
            wait_for(terminal, b"quit")
            yield terminal
        finally:
            process.kill()
            os.close(terminal)
            os.close(its_end)


def wait_for(terminal: int, text: bytes) -> None:
    """Read from the terminal until the text appears."""
    seen = b""
    while text not in seen:
        if not select([terminal], [], [], 30)[0]:
            raise TimeoutError(f"the replayer never showed {text!r}")
        seen += os.read(terminal, 1 << 16)


def first_frame(path: Path) -> tuple[float, float]:
    """Seconds of wall time and of CPU time until the replayer has drawn a file's first frame."""
    start, used = time.perf_counter(), _children_cpu()
    with replayer(path):
        wall = time.perf_counter() - start
    return wall, _children_cpu() - used


def _children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def lag(size: tuple[int, int]) -> float:
    """Hold the right arrow through a whole game. Returns the seconds from the last key to the result."""
    calls, cards = 9, 52
    with replayer(LESSON, "--game", 2, size=size) as terminal:
        for _ in range(calls + cards - 1):
            os.write(terminal, RIGHT)
            due = time.perf_counter() + REPEAT
            while (left := due - time.perf_counter()) > 0:
                if select([terminal], [], [], left)[0]:
                    os.read(terminal, 1 << 16)
        os.write(terminal, RIGHT)
        start = time.perf_counter()
        wait_for(terminal, b"Result:")
        return time.perf_counter() - start


def main() -> None:
    """Measure, and print the figures."""
    with tempfile.TemporaryDirectory() as folder:
        paths = {games: Path(folder, f"{games}.pbn") for games in (1, 7000)}
        for games, path in paths.items():
            write_records(path, "full", games)
        runs = [[first_frame(path) for path in paths.values()] for _ in range(RUNS)]
    for at, clock in enumerate(("wall", "CPU")):
        one, many = (median(run[file][at] for run in runs) for file in (0, 1))
        print(f"First frame, {clock:4}: 1 game {one:.2f} s, 7,000 games {many:.2f} s: {many / one:.2f} times")
    for size in ((80, 24), (200, 50)):
        print(f"A key held at 30 a second, {size[0]}x{size[1]}: the last frame is {1000 * lag(size):.0f} ms behind")


if __name__ == "__main__":
    main()
