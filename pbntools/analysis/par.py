"""Par: where the auction ends if both sides know the table of makeable tricks, and double whatever fails."""

from __future__ import annotations

from typing import NamedTuple

from pbntools.analysis.solver import TrickTable
from pbntools.engine.calls import BIDS, Bid
from pbntools.engine.contract import CONTRACTS, Contract, Risk
from pbntools.engine.seats import SEATS, Seat, Side, Vulnerability
from pbntools.scoring.duplicate import duplicate_score


class ParContract(NamedTuple):
    """A contract that earns the par score. `str` gives `4SX EW -1`."""

    contract: Contract
    declarers: tuple[Seat, ...]
    """Both partners, or the one who takes more tricks."""
    tricks: int

    @property
    def symbol(self) -> str:
        """The contract with its suit symbol, declarers and result: `4♠X EW -1`."""
        return f"{self.contract.symbol} {self._outcome}"

    @property
    def _outcome(self) -> str:
        return f"{''.join(seat.letter for seat in self.declarers)} {self.contract.margin(self.tricks)}"

    def __str__(self) -> str:
        return f"{self.contract} {self._outcome}"


class Par(NamedTuple):
    """The par score, and the lowest contract in each strain that earns it. A deal to pass out has none."""

    score_ns: int
    contracts: tuple[ParContract, ...]

    @property
    def symbol(self) -> str:
        """The score and its contracts, as in `NS +420: 4♥ NS =, 4♠ N =`."""
        if not self.contracts:
            return "0: passed out"
        return f"NS {self.score_ns:+}: {', '.join(contract.symbol for contract in self.contracts)}"


def par_of(
    table: TrickTable, dealer: Seat | None, vulnerable: Vulnerability | None, *, old_penalties: bool = False
) -> Par | None:
    """The par of a deal. None if it depends on a dealer or a vulnerability that is not known."""
    pars: set[Par] = set()
    dealers = [dealer] if dealer else list(SEATS)
    vulnerabilities = [vulnerable] if vulnerable else list(Vulnerability)
    for marked in vulnerabilities:
        bidding = _Bidding(table, marked, old_penalties)
        pars.update(bidding.par(first) for first in dealers)
    return pars.pop() if len(pars) == 1 else None


class _Bidding:
    """Every score here is for the side that makes the bid."""

    def __init__(self, table: TrickTable, vulnerable: Vulnerability, old_penalties: bool) -> None:
        self._table = table
        self._score: dict[tuple[Bid, Seat], int] = {}
        """What a bid scores if it is left in."""
        self._worth: dict[tuple[Bid, Seat], int] = {}
        """What it comes to, when the opponents may bid on."""
        # The most that each seat can come to, with a bid above the one in hand.
        best_higher: dict[Seat, int] = {}
        for bid in reversed(BIDS):
            for seat in SEATS:
                contract, tricks = self._played(bid, seat)
                score = duplicate_score(contract, tricks, seat in vulnerable, old_penalties=old_penalties).total
                self._score[bid, seat] = score
                if_overcalled = [-best_higher[other] for other in (seat.lho, seat.rho) if other in best_higher]
                self._worth[bid, seat] = min([score, *if_overcalled])
            for seat in SEATS:
                worth = self._worth[bid, seat]
                best_higher[seat] = max(worth, best_higher.get(seat, worth))

    def _played(self, bid: Bid, seat: Seat) -> tuple[Contract, int]:
        contract, tricks = CONTRACTS[bid, Risk.UNDOUBLED], self._table[seat][bid.strain]
        if tricks < contract.target:
            contract = CONTRACTS[bid, Risk.DOUBLED]
        return contract, tricks

    def par(self, dealer: Seat) -> Par:
        # From the fourth seat back to the dealer, each player opens, or passes for what the next can get.
        score = 0
        for turn in (3, 2, 1, 0):
            score = max(-score, *(self._worth[bid, dealer.after(turn)] for bid in BIDS))
        score_ns = score if dealer.side is Side.NS else -score
        return Par(score_ns, (*self._contracts(Side.NS, score_ns), *self._contracts(Side.EW, -score_ns)))

    def _contracts(self, side: Side, score: int) -> list[ParContract]:
        """The bids that earn this score, and over which the opponents have no contract that would pay."""
        lowest = {}
        for bid in reversed(BIDS):
            if declarers := tuple(seat for seat in side.seats if self._score[bid, seat] == score):
                contract, tricks = self._played(bid, declarers[0])
                lowest[bid.strain] = ParContract(contract, declarers, tricks)
            if any(self._score[bid, seat] > -score for seat in side.opponents.seats):
                break
        return sorted(lowest.values(), key=lambda found: found.contract.bid.height)
