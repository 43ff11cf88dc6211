"""Groups a stream of games. A step that is taken for many in a row stays in the processor's cache, and is quicker."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

_MOST_ITEMS = 100
_MOST_CHARACTERS = 100_000


def few_at_a_time(items: Iterable[T], length_of: Callable[[T], int]) -> Iterator[list[T]]:
    """The items in short lists. A list ends early once it holds much text, so memory still follows the largest item.

    The first lists are the shortest, so that whoever wants only the first games does not wait for a hundred.
    """
    few, length, wanted = [], 0, 1
    for item in items:
        few.append(item)
        length += length_of(item)
        if length > _MOST_CHARACTERS or len(few) == wanted:
            yield few
            few, length, wanted = [], 0, min(4 * wanted, _MOST_ITEMS)
    if few:
        yield few
