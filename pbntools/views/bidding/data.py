"""Meanings, advice and reviews as plain values for JSON."""

from __future__ import annotations

from pbntools.advice.call_review import CallDifference, CallReview
from pbntools.bidding.meaning import Meaning
from pbntools.bidding.reading import Reading
from pbntools.bidding.reasons import Advice
from pbntools.checks.report import Report
from pbntools.engine.auction import Auction
from pbntools.engine.calls import Call
from pbntools.engine.seats import Seat, Vulnerability
from pbntools.views.json_games import Data, identity_data


def auction_data(auction: Auction, vulnerable: Vulnerability | None, advice: Advice | None = None) -> Data:
    """What each call so far meant, what each legal next call would, and any advice on which to make."""
    reading = Reading.of(auction, vulnerable)
    return {
        "dealer": auction.dealer.letter,
        "vulnerable": vulnerable and str(vulnerable),
        "calls": [_call(seat, call, meaning) for (seat, call), meaning in zip(auction.calls, reading.meanings)],
        "next": [_call(auction.turn, call, reading.meaning(call)) for call in auction.legal_calls()],
        "suggestion": advice and _advice(advice),
        "contract": auction.contract and str(auction.contract),
        "declarer": auction.declarer and auction.declarer.letter,
    }


def bid_game_data(report: Report, bid: Report) -> Data:
    """A game, given as it was read and as the computer has bid it."""
    assert bid.auction is not None
    data = auction_data(bid.auction, bid.vulnerable)
    del data["next"], data["suggestion"]
    return {**identity_data(report), **data}


def review_data(report: Report, review: CallReview) -> Data:
    """The calls of a game that differ from the system's."""
    differences = list(map(difference_data, review.differences))
    return {**identity_data(report), "compared": review.compared, "differences": differences}


def difference_data(difference: CallDifference) -> Data:
    """A call that differs from the system's."""
    return {
        "seat": difference.seat.letter,
        "hand": str(difference.hand),
        "after": list(map(str, difference.after)),
        "call": str(difference.made),
        "why_not": difference.why_not,
        "suggestion": _advice(difference.advice),
    }


def _call(seat: Seat, call: Call, meaning: Meaning) -> Data:
    return {
        "seat": seat.letter,
        "call": str(call),
        "meaning": meaning.text,
        "hcp": meaning.hcp,
        "lengths": {suit.letter: lengths for suit, lengths in meaning.lengths.items()},
        "forcing": meaning.forcing,
        "artificial": meaning.artificial,
    }


def _advice(advice: Advice) -> Data:
    alternatives = [{"call": str(call), "why_not": why_not} for call, why_not in advice.alternatives]
    return {"call": str(advice.call), "reason": advice.reason, "alternatives": alternatives}
