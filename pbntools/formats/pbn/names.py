"""Tag names, as people write them and as the standard does."""

from pbntools.formats.memo import Memo
from pbntools.records.tags import STANDARD

_BY_LOWER_CASE = {name.lower(): name for name in STANDARD}


def standard_name(written: str) -> str:
    """One word with a capital, and a standard tag's own spelling: `[home team` gives `HomeTeam`."""
    name = "".join(word[0].upper() + word[1:] for word in written.lstrip("[").replace("-", " ").split())
    return _BY_LOWER_CASE.get(name.lower(), name)


def _is_well_named(name: str) -> bool:
    return name.isascii() and standard_name(name) == name


WELL_NAMED = Memo(_is_well_named)
