"""The unified diff between a PBN file and its formatted text."""

from __future__ import annotations

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import pairwise

_PIECE = 400
"""In lines. The time that difflib takes can grow with the square of its input, so it gets a piece at a time."""
_DEALS_AHEAD = 50
"""How far to look for a deal's partner. A deal that has none must not cost a search of the whole file."""
_HANDS_START = len('[Deal "N:')


def unified_diff(old: list[str], new: list[str]) -> Iterator[str]:
    """The hunks that turn the old lines into the new. The pieces are cut where both have the same Deal tag."""
    cuts = [(0, 0)]
    for old_line, new_line in _same_deals(old, new):
        if old_line - cuts[-1][0] > _PIECE:
            cuts.append((old_line, new_line))
    cuts.append((len(old), len(new)))
    for (old_start, new_start), (old_end, new_end) in pairwise(cuts):
        yield from _hunks(old[old_start:old_end], new[new_start:new_end], old_start, new_start)


def _hunks(old: list[str], new: list[str], old_offset: int, new_offset: int) -> Iterator[str]:
    for group in SequenceMatcher(None, old, new).get_grouped_opcodes():
        _, old_first, _, new_first, _ = group[0]
        _, _, old_last, _, new_last = group[-1]
        removed = _range(old_offset + old_first, old_last - old_first)
        added = _range(new_offset + new_first, new_last - new_first)
        yield f"@@ -{removed} +{added} @@"
        for kind, old_start, old_end, new_start, new_end in group:
            if kind == "equal":
                yield from (" " + line for line in old[old_start:old_end])
            else:
                yield from ("-" + line for line in old[old_start:old_end])
                yield from ("+" + line for line in new[new_start:new_end])


def _same_deals(old: list[str], new: list[str]) -> Iterator[tuple[int, int]]:
    """Formatting may add a Deal or turn it round, so a pair is the next two lines with the same characters."""
    new_deals, position = _deal_lines(new), 0
    for line in _deal_lines(old):
        for at in range(position, min(position + _DEALS_AHEAD, len(new_deals))):
            if sorted(old[line][_HANDS_START:]) == sorted(new[new_deals[at]][_HANDS_START:]):
                position = at + 1
                yield line, new_deals[at]
                break


def _deal_lines(lines: list[str]) -> list[int]:
    return [at for at, line in enumerate(lines) if line.startswith('[Deal "')]


def _range(start: int, length: int) -> str:
    """Lines count from 1, but an empty range names the line before it."""
    return f"{start + 1 if length else start},{length}"
