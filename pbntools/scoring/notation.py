"""Reads a contract with its declarer and its result, as players write them: `4HX 11`, `3NS=`, `4Sx by N -1`.

`pbn calc`, rulings, a sheet's Contract cell and LIN's list of results all come here, and each says which parts it
needs. This is a regular expression and not a grammar's rule, so that `pbn calc` starts without lark.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from pbntools.engine.calls import Bid, Call
from pbntools.engine.contract import CONTRACTS, Contract, Risk
from pbntools.engine.deal import HAND_SIZE
from pbntools.engine.seats import Seat

DASHES = str.maketrans("−–—‐", "----")
"""Turns the dashes that word processors and spreadsheets put for a minus into plain ones."""

_RISKS = {
    Risk.REDOUBLED: r"[X*×]{2}|Redoubled|Re?dbl|R",
    Risk.DOUBLED: r"Doubled|Dbl|[XD*×]",
    Risk.UNDOUBLED: "",
}
_WRITTEN = re.compile(
    rf"""
    (?P<contract>
        (?P<bid> [1-7] \s? (?: NT | SA | [NSHDC♠♥♦♣♤♡♢♧] ) ) [\ufe0e\ufe0f]? \s?
        (?P<risk> {"|".join(_RISKS.values())} )
    ) \s?
    (?: by \s | [-/] \s? (?=[NESW]) )?
    (?P<declarer> North | East | South | West | [NESW] )? \s?
    (?P<late_risk> [X*×]{{0,2}} ) \s?  # LIN doubles after the declarer: 4SWx-1
    (?: (?P<margin> = | [-+] \s? [0-9]{{1,2}} ) | (?P<total> [0-9]{{1,2}} ) )?
    """,
    re.ASCII | re.IGNORECASE | re.VERBOSE,
)


class WrittenResult(NamedTuple):
    """A contract, and whatever was written with it."""

    contract: Contract
    declarer: Seat | None
    margin: int | None
    """The tricks over or under the contract, if the result is written `+1`, `=` or `-2`."""
    total: int | None
    """Declarer's tricks, if the result is a bare number."""
    contract_text: str
    """The contract alone, as it was spelled."""

    @property
    def tricks(self) -> int | None:
        """Declarer's tricks, or None if no result is written. They may be impossible, as in `7S+1`."""
        if self.margin is not None:
            return self.contract.target + self.margin
        return self.total


def read_result(text: str) -> WrittenResult | None:
    """The parts of a text such as `4Sx by N -1`. None unless it is a contract, with or without declarer and result."""
    parts = _WRITTEN.fullmatch(" ".join(text.translate(DASHES).split()))
    if parts is None:
        return None
    risk = _risk(parts["risk"] + parts["late_risk"])
    if risk is None:
        return None
    bid = Call.parse(parts["bid"])
    assert isinstance(bid, Bid)
    declarer = margin = total = None
    if parts["declarer"]:
        declarer = Seat.parse(parts["declarer"])
    if parts["margin"]:
        margin = int(parts["margin"].replace(" ", "").replace("=", "0"))
    if parts["total"]:
        total = int(parts["total"])
    contract_text = (parts["contract"] + parts["late_risk"]).strip()
    return WrittenResult(CONTRACTS[bid, risk], declarer, margin, total, contract_text)


def _risk(marks: str) -> Risk | None:
    for risk, spellings in _RISKS.items():
        if re.fullmatch(spellings, marks, re.ASCII | re.IGNORECASE):
            return risk
    return None


def parse_result(text: str) -> tuple[Contract, int]:
    """The contract and declarer's tricks in `4HX 11`, `4Hx+1`, `3N=` or `4♥-2`. Raises ValueError."""
    written = read_result(text)
    if written is None or written.declarer is not None:
        raise ValueError(f"{text!r} is not a contract and its result: write 4HX 11, 4Hx+1, 3N= or 4H-2")
    contract, tricks = written.contract, written.tricks
    if tricks is None:
        raise ValueError(f"give the result too, as in {contract} {contract.target}, {contract}= or {contract}-1")
    if not 0 <= tricks <= HAND_SIZE:
        raise ValueError(f"{text!r} would give declarer {tricks} tricks, and there are only 13")
    return contract, tricks
