"""Tag names, as people write them and as the standard does."""

from pbntools.formats.memo import Memo
from pbntools.records.tags import STANDARD

_BY_LOWER_CASE = {name.lower(): name for name in STANDARD}


def standard_name(written: str) -> str:
    """One word with a capital, and a standard tag's own spelling: `[home team` gives `HomeTeam`."""
    name = "".join(map(_capitalised, written.lstrip("[").replace("-", " ").split()))
    return _BY_LOWER_CASE.get(name.lower(), name)


def _capitalised(word: str) -> str:
    # The capital of a letter such as ǰ has a combining mark, which no name may hold.
    capital = word[0].upper()
    return capital + word[1:] if capital.isalnum() else word


def _is_well_named(name: str) -> bool:
    return name.isascii() and standard_name(name) == name


WELL_NAMED = Memo(_is_well_named)
