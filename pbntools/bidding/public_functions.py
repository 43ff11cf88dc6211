"""The public functions: what a call means, and which call to make."""

from __future__ import annotations

from pbntools.bidding.meaning import Meaning
from pbntools.bidding.reading import Reading
from pbntools.bidding.reasons import Advice
from pbntools.engine.auction import Auction
from pbntools.engine.calls import Call
from pbntools.engine.errors import AuctionOverError
from pbntools.engine.hand import Hand
from pbntools.engine.misuse import require
from pbntools.engine.seats import Vulnerability


def explain_call(auction: Auction, call: Call, vulnerable: Vulnerability | None = Vulnerability.NONE) -> Meaning:
    """What a call would mean in Standard American, from the player on turn. Raises IllegalMoveError if it is illegal.

    >>> explain_call(Auction(Seat.NORTH), Call.parse("1NT"), Vulnerability.NONE).hcp
    (15, 17)
    """
    reading = _read(auction, vulnerable)
    require("call", call, Call, "a Call")
    if objection := auction.objection(call):
        raise objection
    return reading.meaning(call)


def suggest_call(hand: Hand, auction: Auction, vulnerable: Vulnerability | None = Vulnerability.NONE) -> Advice:
    """The Standard American call for the player on turn, with its meaning, its reason and the nearest alternatives.

    Raises ValueError unless the hand has 13 cards, and IllegalMoveError if the auction has ended.

    >>> hand = parse_deal("N:AQ3.KJ4.K952.K87 - - -")[Seat.NORTH]
    >>> print(suggest_call(hand, Auction(Seat.NORTH), Vulnerability.NONE).call)
    1NT
    """
    require("hand", hand, Hand, "a Hand")
    reading = _read(auction, vulnerable)
    if auction.ended:
        raise AuctionOverError("the auction has ended, so there is no call to suggest")
    return reading.advice(hand)


def _read(auction: Auction, vulnerable: Vulnerability | None) -> Reading:
    require("auction", auction, Auction, "an Auction")
    require("vulnerable", vulnerable, Vulnerability | None, "a Vulnerability")
    return Reading.of(auction, vulnerable)
