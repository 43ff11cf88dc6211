"""Random choices. The `random` module is not used, because its choices may change between Python versions."""

from __future__ import annotations

import hashlib
import os
from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate
from math import perm
from typing import Generic, TypeVar

T = TypeVar("T")

_BLOCK = 512


class Chance:
    """Draws on the operating system's randomness, or on SHAKE-256 of a seed."""

    def __init__(self, seed: str | None = None) -> None:
        self._seed = None if seed is None else seed.encode("utf-8", "backslashreplace")
        self._blocks = 0
        self._bytes = b""

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit` - 1, each as likely as the next."""
        size = limit.bit_length() // 8 + 2
        # The numbers past the last whole multiple of the limit would favour the low results.
        fair = (1 << 8 * size) // limit * limit
        while True:
            if len(self._bytes) < size:
                self._bytes += self._block()
            number, self._bytes = int.from_bytes(self._bytes[:size]), self._bytes[size:]
            if number < fair:
                return number % limit

    def take(self, cards: list[int], count: int) -> int:
        """Remove that many cards at random from a list of their bits, and return them as one set."""
        number, taken = self.below(perm(len(cards), count)), 0
        for left in range(len(cards), len(cards) - count, -1):
            number, at = divmod(number, left)
            taken |= cards.pop(at)
        return taken

    def _block(self) -> bytes:
        if self._seed is None:
            return os.urandom(_BLOCK)
        self._blocks += 1
        return hashlib.shake_256(self._blocks.to_bytes(8) + self._seed).digest(_BLOCK)


class Urn(Generic[T]):
    """Items to draw in proportion to their whole-number weights."""

    def __init__(self, weighted: Iterable[tuple[T, int]]) -> None:
        pairs = list(weighted)
        self._items = [item for item, _ in pairs]
        self._ends = list(accumulate(weight for _, weight in pairs))
        self.total = self._ends[-1] if pairs else 0

    def draw(self, chance: Chance) -> T:
        """One item at random. It stays in the urn."""
        return self._items[bisect_right(self._ends, chance.below(self.total))]
