"""Keeps a warning short, however many pairs or boards it is about."""

from collections.abc import Sequence

from pbntools.engine.words import listed


def listed_in_part(words: Sequence[str], most: int) -> str:
    """As `listed`, in at most so many items: `1, 2 and 5 more`."""
    if len(words) > most:
        words = [*words[: most - 1], f"{len(words) - most + 1} more"]
    return listed(words)
