"""What a lesson may ask of a deal beyond limits on its hands: how it is bid, and what it makes."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from pbntools.dealing.limits import Limits
from pbntools.engine.auction import Auction
from pbntools.engine.calls import Call
from pbntools.engine.contract import Contract
from pbntools.engine.deal import HAND_SIZE, Deal
from pbntools.engine.seats import Seat, Side, Vulnerability
from pbntools.engine.typed_in import read_auction
from pbntools.scoring.notation import read_result

_BY_A_SIDE = re.compile(r"\s*(?:by\s+)?(N-?S|E-?W)(?=[-+=\s0-9]*$)", re.IGNORECASE)


@dataclass(frozen=True)
class FirstCalls:
    """The calls with which the computer's auction must start, from the dealer's on."""

    calls: tuple[Call, ...]

    @classmethod
    def parse(cls, text: str) -> Self:
        """The calls in a text such as `1NT Pass 2C`. Raises ValueError unless they are legal."""
        calls = tuple(call for _, call in read_auction(text, Seat.NORTH).calls)
        if not calls:
            raise ValueError('the auction has no calls: write them from the dealer\'s on, as in "1NT Pass 2C"')
        return cls(calls)

    def narrow(self, limits: Mapping[Seat, Limits], dealer: Seat, vulnerable: Vulnerability) -> dict[Seat, Limits]:
        """The limits with what each call shows added. No deal is lost: the computer's calls fit their meanings."""
        from pbntools.bidding.public_functions import explain_call

        narrowed, auction = dict(limits), Auction(dealer)
        for call in self.calls:
            seat, meaning = auction.turn, explain_call(auction, call, vulnerable)
            before = narrowed.get(seat) or Limits.parse("0+")
            narrowed[seat] = before.within(meaning.hcp, meaning.lengths)
            if not narrowed[seat].points:
                raise ValueError(
                    f"no hand within {seat}'s limits calls {call.symbol} when {dealer} deals, since it shows: "
                    f"{meaning.text}. The auction starts with the dealer, whom --dealer sets."
                )
            auction.call(call)
        return narrowed

    def calls_made(self, deal: Deal, dealer: Seat, vulnerable: Vulnerability) -> int:
        """How many of the calls the computer makes on a deal, before its first other call."""
        from pbntools.bidding.public_functions import suggest_call

        auction = Auction(dealer)
        for call in self.calls:
            hand = deal[auction.turn]
            assert hand is not None
            if suggest_call(hand, auction, vulnerable).call is not call:
                break
            auction.call(call)
        return len(auction.calls)


@dataclass(frozen=True)
class MakingContract:
    """A contract that one of some declarers must make, double dummy."""

    contract: Contract
    declarers: tuple[Seat, ...]
    tricks: range

    @classmethod
    def parse(cls, text: str) -> Self:
        """The contract in `4H`, `4H by S` or `3NT EW =`. North-South declare unless it says otherwise."""
        side, rest = Side.NS, text
        if named := _BY_A_SIDE.search(text):
            side = Side(named[1].upper().replace("-", ""))
            rest = text[: named.start()] + " " + text[named.end() :]
        written = read_result(rest)
        if written is None:
            raise ValueError(f"{text!r} is not a contract: write 4H, 4H by S, 3NT by EW, or 4H by S = for no overtrick")
        declarers: tuple[Seat, ...] = side.seats
        if written.declarer is not None:
            declarers = (written.declarer,)
        if written.tricks is None:
            return cls(written.contract, declarers, range(written.contract.target, HAND_SIZE + 1))
        if not 0 <= written.tricks <= HAND_SIZE:
            raise ValueError(f"{text!r} would give declarer {written.tricks} tricks, and there are only 13")
        return cls(written.contract, declarers, range(written.tricks, written.tricks + 1))

    def holds_for(self, deal: Deal) -> bool:
        """Whether the best of the declarers takes the tricks wanted. Raises SolverMissingError."""
        from pbntools.analysis.solver import solve_position
        from pbntools.analysis.solver_input import SolverPosition, whole_hands

        hands, strain = whole_hands(deal), self.contract.strain
        defence = min(solve_position(SolverPosition(hands, strain, seat.lho, ())) for seat in self.declarers)
        return HAND_SIZE - defence in self.tricks
