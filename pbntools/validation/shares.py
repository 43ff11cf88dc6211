"""Deals many small inputs out to the workers, a few at a time, and gives back what they make of them in order."""

from __future__ import annotations

import io
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from pbntools.formats.inputs import Input
from pbntools.formats.packed import DamagedInputError
from pbntools.validation.files import LARGE, LEAST_WEIGHT
from pbntools.validation.workers import Workers

T = TypeVar("T")

SHARE = 100_000
"""About how many bytes go to a worker at a time."""


def in_shares(
    inputs: Iterable[Input], work_on: Callable[[list[Input]], Callable[[], T]], workers: Workers, weight: int | None
) -> Iterator[tuple[Sequence[Input], T | None]]:
    """The inputs in runs, each with the result of the call that `work_on` made for it, which must pickle.

    A run with no result is left to the caller. Such is an input that is large, is a pipe or cannot be read;
    and, where the `weight` of them all is not known, every input until they have proved to be many.
    """
    waiting: deque[tuple[list[Input], int, Callable[[], T | None]]] = deque()
    read = 0
    for share, size in _shares(inputs):
        read += size
        result: Callable[[], T | None] = _no_result
        if size and max(read, weight or 0) > LARGE:
            result = workers.submit(work_on(share))
        waiting.append((share, size, result))
        # A few shares for each worker keep them all busy, and keep memory flat.
        while len(waiting) > 3 * workers.count or sum(size for _, size, _ in waiting) > workers.count * LARGE:
            share, _, result = waiting.popleft()
            yield share, result()
    for share, _, result in waiting:
        yield share, result()


def _no_result() -> None:
    return None


def _shares(inputs: Iterable[Input]) -> Iterator[tuple[list[Input], int]]:
    """Runs of small inputs with their weight; and between them each other input alone, with a weight of 0."""
    share: list[Input] = []
    weight = 0
    for found in inputs:
        held = _in_memory(found)
        if held:
            share.append(held[0])
            weight += max(held[1], LEAST_WEIGHT)
        if share and (held is None or weight >= SHARE):
            yield share, weight
            share, weight = [], 0
        if held is None:
            yield [found], 0
    if share:
        yield share, weight


def _in_memory(found: Input) -> tuple[Input, int] | None:
    """A small input in a form that can be sent, and its size once it is unpacked."""
    with suppress(OSError, DamagedInputError):  # whoever reads it in its turn tells of that
        if (found.size or 0) > LARGE or (found.size is None and not _is_gzip_file(found.name)):
            return None
        with found.opener() as stream:
            data = stream.read(LARGE + 1)
        held, size = found._replace(opener=partial(io.BytesIO, data)), 0
        for block in held.blocks():
            size += len(block)
            if max(size, len(data)) > LARGE:
                return None
        return held, size
    return None


def _is_gzip_file(name: str) -> bool:
    return name.lower().endswith(".gz") and Path(name).is_file()
