"""What an auction arrives at: a contract, or a deal passed out."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, IntEnum
from typing import Final

from pbntools.engine.calls import BIDS, Bid, Strain
from pbntools.engine.cards import Suit
from pbntools.engine.misuse import require

BOOK = 6
"""The tricks that declarer must take before any counts towards the contract."""


class Risk(IntEnum):
    """Whether a contract is doubled. The value multiplies its trick score."""

    UNDOUBLED = 1
    DOUBLED = 2
    REDOUBLED = 4

    @property
    def mark(self) -> str:
        """What follows the bid in a written contract: nothing, `X` or `XX`."""
        return _MARKS[self]


_MARKS = {Risk.UNDOUBLED: "", Risk.DOUBLED: "X", Risk.REDOUBLED: "XX"}


@dataclass(frozen=True, slots=True, repr=False)
class Contract:
    """A final bid and its risk. `str` gives `4SX`, and `symbol` gives `4♠X`."""

    level: int
    strain: Strain
    risk: Risk = Risk.UNDOUBLED

    def __post_init__(self) -> None:
        given: object = self.strain
        if isinstance(given, Suit):  # it can only mean the strain of that suit
            object.__setattr__(self, "strain", Strain(given.letter))
        require("a contract's strain", self.strain, Strain, "a Strain")
        require("a contract's risk", self.risk, Risk, "a Risk")
        if not 1 <= self.level <= 7:
            raise ValueError(f"a contract's level runs from 1 to 7, not {self.level}")

    @property
    def bid(self) -> Bid:
        """The final bid, without any double."""
        return Bid(self.level, self.strain)

    @property
    def target(self) -> int:
        """The tricks that declarer needs."""
        return BOOK + self.level

    @property
    def symbol(self) -> str:
        """The contract with its suit's symbol, as in `4♠X`."""
        return f"{self.level}{self.strain.symbol}{self.risk.mark}"

    def margin(self, tricks: int) -> str:
        """How that many tricks compare with the target: `=`, `+1`, `-2`."""
        return f"{tricks - self.target:+}" if tricks != self.target else "="

    def __str__(self) -> str:
        return f"{self.level}{self.strain.letter}{self.risk.mark}"

    def __repr__(self) -> str:
        return f"<Contract {self}>"


class PassedOut(Enum):
    """The end of an auction in which nobody bid. Its one value is PASSED_OUT."""

    PASSED_OUT = "Pass"

    @property
    def symbol(self) -> str:
        """`Pass`, which stands where a contract's symbol would."""
        return "Pass"

    def __str__(self) -> str:
        return "Pass"


PASSED_OUT: Final = PassedOut.PASSED_OUT
FinalContract = Contract | PassedOut
CONTRACTS = {(bid, risk): Contract(bid.level, bid.strain, risk) for bid in BIDS for risk in Risk}
