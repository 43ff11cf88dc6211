"""Reads a contract and its result as players write them."""

from __future__ import annotations

import re

from pbntools.engine.calls import Bid, Call
from pbntools.engine.contract import CONTRACTS, Contract, Risk
from pbntools.engine.deal import HAND_SIZE

_DOUBLED, _REDOUBLED = "[XD*×]|Doubled|Dbl", "[X*×]{2}|R|Redoubled|Re?dbl"
_WRITTEN = rf"(?i)([1-7] ?(?:NT|SA|[^\s\d]))\ufe0f? ?(?:({_DOUBLED})|({_REDOUBLED}))? ?(=|[-+]?[0-9]{{1,2}})?"


def parse_result(text: str) -> tuple[Contract, int]:
    """The contract and declarer's tricks in `4HX 11`, `4Hx+1`, `3N=` or `4♥-2`. Raises ValueError."""
    parts = re.fullmatch(_WRITTEN, " ".join(text.replace("−", "-").replace("–", "-").split()))
    try:
        bid = Call.parse(parts[1]) if parts else None
    except ValueError:
        bid = None
    if parts is None or not isinstance(bid, Bid):
        raise ValueError(f"{text!r} is not a contract and its result: write 4HX 11, 4Hx+1, 3N= or 4H-2")
    risk = Risk.DOUBLED if parts[2] else Risk.REDOUBLED if parts[3] else Risk.UNDOUBLED
    contract, result = CONTRACTS[bid, risk], parts[4]
    if not result:
        raise ValueError(f"give the result too, as in {contract} {contract.target}, {contract}= or {contract}-1")
    tricks = int(result) if result.isdigit() else contract.target + (0 if result == "=" else int(result))
    if not 0 <= tricks <= HAND_SIZE:
        raise ValueError(f"{text!r} would give declarer {tricks} tricks, and there are only 13")
    return contract, tricks
