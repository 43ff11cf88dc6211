"""Reads a contract that has its declarer or its result joined to it, as in `5HX-2`, `4SN=` or `3NT+1 by W`."""

from __future__ import annotations

import re
from typing import NamedTuple

from pbntools.engine.contract import Contract
from pbntools.engine.seats import Seat
from pbntools.formats.memo import Memo
from pbntools.formats.pbn.syntax import pattern
from pbntools.formats.pbn.values import readers as values
from pbntools.formats.pbn.values.readers import ReadValue
from pbntools.records.values import StatedTricks

_LONGEST = 40


class WholeResult(NamedTuple):
    """A contract, and what was written with it. What was not is None."""

    contract: Contract
    declarer: Seat | None
    tricks: StatedTricks | None

    def __str__(self) -> str:
        words = str(self.contract)
        if self.declarer:
            words += f" by {self.declarer}"
        if self.tricks:
            words += f" with {self.tricks.for_declarer(self.declarer, self.contract)} tricks"
        return words

    def contradicts(self, declarer: Seat | None, tricks: StatedTricks | None) -> str | None:
        """Which of a Declarer and a Result that are stated apart from this disagrees with it, if either does."""
        if self.declarer and declarer not in (None, self.declarer):
            return "Declarer"
        if self.tricks and tricks:
            seat = declarer or self.declarer
            if tricks.for_declarer(seat, self.contract) not in (None, self.tricks.for_declarer(seat, self.contract)):
                return "Result"
        return None


def _read(text: str) -> ReadValue[WholeResult] | None:
    if len(text) > _LONGEST:
        return None
    tricks = None
    if margin := re.search(pattern("LOOSE_MARGIN") + "(?![0-9])", text):
        result = values.RESULT[margin[0]]
        tricks = result.value if result else None
        text = f"{text[: margin.start()]} {text[margin.end() :]}"
    text = text.strip()
    # The longest contract wins, so that 3SD stays doubled and 3SA stays notrump.
    for end in range(len(text), 1, -1):
        contract, rest = values.CONTRACT[text[:end]], re.sub(r"(?i)^[\s,/(-]*(?:by\b)?|\)$", "", text[end:]).strip()
        seat = values.SEAT[rest]
        if contract and isinstance(contract.value, Contract) and (seat or (tricks and not rest)):
            whole = WholeResult(contract.value, seat.value if seat else None, tricks)
            return ReadValue(whole, str(whole), loose=True)
    return None


WHOLE_RESULT = Memo(_read)
