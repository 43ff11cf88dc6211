"""A unified diff of two files of games. difflib alone would take minutes over a few thousand."""

from __future__ import annotations

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import pairwise

_PIECE = 400


def unified_diff(old: list[str], new: list[str]) -> Iterator[str]:
    """The hunks. The files are compared a piece at a time, cut where each has its Nth Deal tag."""
    anchors = [[at for at, line in enumerate(lines) if line.startswith('[Deal "')] for lines in (old, new)]
    cuts = [(0, 0)]
    for cut in _paired(old, new, *anchors):
        if cut[0] - cuts[-1][0] > _PIECE:
            cuts.append(cut)
    for (old_start, new_start), (old_end, new_end) in pairwise([*cuts, (len(old), len(new))]):
        before, after = old[old_start:old_end], new[new_start:new_end]
        for group in SequenceMatcher(None, before, after).get_grouped_opcodes():
            (_, first, _, new_first, _), (_, _, last, _, new_last) = group[0], group[-1]
            removed = _range(old_start + first, last - first)
            yield f"@@ -{removed} +{_range(new_start + new_first, new_last - new_first)} @@"
            for kind, start, end, other_start, other_end in group:
                yield from ((" " if kind == "equal" else "-") + line for line in before[start:end])
                yield from ("+" + line for line in after[other_start:other_end] if kind != "equal")


def _paired(old: list[str], new: list[str], old_deals: list[int], new_deals: list[int]) -> Iterator[tuple[int, int]]:
    """Formatting may add a Deal or turn it round, so a pair is the next two lines with the same hands."""
    position = 0
    for line in old_deals:
        for at in range(position, min(position + 50, len(new_deals))):
            if sorted(old[line][9:]) == sorted(new[new_deals[at]][9:]):
                position = at + 1
                yield line, new_deals[at]
                break


def _range(start: int, length: int) -> str:
    return f"{start + 1 if length else start},{length}"
