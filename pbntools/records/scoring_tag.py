"""The one reader of the Scoring tag (PBN 3.4.12): a method and its modifiers, as in `IMP;Butler;Median`."""

from __future__ import annotations

import re

_SPELLINGS = {
    "MatchPoints": r"match[ -]?point(?:s|ed)?",
    "Cross-IMPs": r"(?:cross|x)[ -]?imps?",
    "BAM": r"(?:board[ -]a[ -]match|point[ -]a[ -]board)",
}
_NUMBERED_BUTLER = r"(?i)\bbutler-([0-9]{0,3}[02468])\b"


def scoring_fields(text: str) -> list[str]:
    """The fields of a Scoring tag, just as they are written."""
    return text.replace(";", " ").split()


def respelled_scoring_fields(text: str) -> list[str]:
    """The fields of a Scoring tag, with one name for each method that people spell in many ways.

    `Match Points` becomes `MatchPoints`, and `Butler-2` becomes `Butler`. A comma parts fields too.
    """
    for name, pattern in _SPELLINGS.items():
        text = re.sub(rf"(?i)\b{pattern}\b", name, text)
    return scoring_fields(re.sub(_NUMBERED_BUTLER, "Butler", text).replace(",", " "))


def butler_drop(text: str) -> int | None:
    """How many scores a Scoring tag leaves out at each end of a Butler datum; None if it gives no number."""
    # The standard counts both ends: Butler-2 leaves out the highest score and the lowest.
    numbered = re.search(_NUMBERED_BUTLER, text)
    return int(numbered[1]) // 2 if numbered else None


def names_old_penalties(text: str) -> bool:
    """Whether a Scoring tag asks for the old penalties for doubled undertricks: `OldMP`."""
    return "oldmp" in text.lower()


def names_rubber_or_chicago(text: str) -> bool:
    """Whether a Scoring or Competition tag names a form in which the session sets the vulnerability."""
    text = text.lower()
    return "rubber" in text or "chicago" in text
