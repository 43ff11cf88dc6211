"""A bounded cache for the values that files repeat, such as `4S`, `None` and `AKQ`."""

from collections.abc import Callable, Hashable
from typing import TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")

_MOST_ENTRIES = 10_000
_LONGEST_KEY = 400


class Memo(dict[K, V]):
    """`memo[key]` is `function(key)`. A hit costs one lookup, and long keys are never kept."""

    def __init__(self, function: Callable[[K], V]) -> None:
        super().__init__()
        self._function = function

    def __missing__(self, key: K) -> V:
        value = self._function(key)
        if _length(key) <= _LONGEST_KEY:
            if len(self) >= _MOST_ENTRIES:
                self.clear()
            self[key] = value
        return value


def _length(key: Hashable) -> int:
    """How many characters a key holds, if it is a text or a tuple of texts."""
    if isinstance(key, tuple):
        return sum(map(len, key))
    return len(key) if isinstance(key, str) else 0
