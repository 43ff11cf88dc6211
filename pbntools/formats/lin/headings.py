"""Finds the number or label of a board in its heading."""

from __future__ import annotations

import re

_ONLY_A_LABEL = re.compile(r"(?i)(?:Board|Bd\.?|Deal|Hand)? *#? *(\?|\w{0,9}[0-9][\w./-]{0,20})|Board ([\w-]{1,20})")
_NUMBERS = (
    re.compile(r"(?i)\b(?:Board|Bd)\W{0,3}([0-9]{1,9})\b"),
    re.compile(r"(?i)\b(?:Deal|Hand)\W{0,3}([0-9]{1,9})\b"),
    re.compile(r"^(?:(?!\b[0-9]+\b).)*+([0-9]{1,9})(?!.*\b[0-9]+\b)\b"),
)
"""A board's number in a longer heading: after a word that says so, or else the only number there."""


def is_only_a_label(heading: str) -> bool:
    """Whether a heading, such as `Board 7`, says no more than which board this is."""
    return bool(_ONLY_A_LABEL.fullmatch(heading))


def label_in(heading: str) -> str | None:
    """The number or label of the board that a heading names, if any."""
    if not heading:
        return None
    if whole := _ONLY_A_LABEL.fullmatch(heading):
        return whole[1] or whole[2]
    return next((found[1] for pattern in _NUMBERS if (found := pattern.search(heading))), None)
