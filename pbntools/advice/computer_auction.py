"""A deal bid by the computer in all four seats, as a game whose notes say what the calls mean."""

from __future__ import annotations

from dataclasses import replace

from pbntools.bidding.reading import Reading, call_for
from pbntools.checks.report import Report
from pbntools.engine.auction import Auction
from pbntools.engine.calls import PASS
from pbntools.engine.cards import SUIT_LETTERS
from pbntools.engine.deal import Deal
from pbntools.engine.seat_view import SeatView
from pbntools.engine.seats import SEATS, Seat, Vulnerability
from pbntools.records.game import Game
from pbntools.records.sections import MOST_NOTES, Annotation, RecordedAuction

COMPUTER = "Computer"
SYSTEM = "SAYC"
_OF_THE_DEAL = ("Event", "Site", "Date", "Scoring", "Generator", "Hidden", "DoubleDummyTricks", "Ability", "Optimum")
"""How the names begin of the tags and tables that stay true whoever bids the deal."""


def bid_out(deal: Deal, dealer: Seat, vulnerable: Vulnerability) -> Auction:
    """The auction of four computer players, each of whom sees one hand. The deal must be complete."""
    auction = Auction(dealer)
    while not auction.ended:
        auction.call(call_for(SeatView.of(auction.turn, deal, auction=auction, vulnerable=vulnerable)))
    return auction


def with_meanings(auction: Auction, vulnerable: Vulnerability | None) -> RecordedAuction:
    """An auction's record, with the system's meaning as a note on each call but the passes, which say little."""
    calls = tuple(call for _, call in auction.calls)
    meanings = Reading.of(auction, vulnerable).meanings
    bids = [index for index, call in enumerate(calls) if call is not PASS]
    numbers: dict[str, int] = {}
    annotations = {}
    for index in bids[:MOST_NOTES]:
        # PBN's character set has no suit symbols.
        text = meanings[index].text.translate(SUIT_LETTERS)
        annotations[index] = Annotation(notes=(numbers.setdefault(text, len(numbers) + 1),))
    return RecordedAuction(auction.dealer, calls, annotations, {number: text for text, number in numbers.items()})


def why_unbiddable(game: Game) -> str | None:
    """Why the computer cannot bid a game's deal; None if it can."""
    if game.deal is None:
        return "it has no deal"
    if "Deal" in game.unreadable or not game.deal.completed().is_complete:
        return "its deal does not give each of the 52 cards once"
    return None


def bid_by_computer(report: Report, dealer: Seat, vulnerable: Vulnerability) -> Game:
    """A game's deal with the computer's auction. The dealer and vulnerability serve where the record has none."""
    game = report.game
    assert game.deal is not None
    dealer, vulnerable = report.dealer or dealer, report.vulnerable or vulnerable
    auction = bid_out(game.deal.completed(), dealer, vulnerable)
    if was_played(game):
        game = _deal_alone(game)
    players = {str(seat): COMPUTER for seat in SEATS}
    return replace(
        game,
        tags={**game.tags, **players, "BidSystemNS": SYSTEM, "BidSystemEW": SYSTEM},
        dealer=dealer,
        vulnerable=vulnerable,
        auction=with_meanings(auction, vulnerable),
        contract=auction.contract,
        declarer=auction.declarer,
    )


def was_played(game: Game) -> bool:
    """Whether a record tells of anything that happened at a table."""
    moves = (game.auction and game.auction.calls) or (game.play and game.play.cards)
    return bool(moves or game.contract or game.result or game.score or game.score_rows)


def _deal_alone(game: Game) -> Game:
    """Without the players, results and commentary, which would be untrue of the computer's auction."""

    def is_kept(name: str) -> bool:
        return name.startswith(_OF_THE_DEAL) and name != "OptimumPlayTable"

    return Game(
        tags={name: text for name, text in game.tags.items() if is_kept(name)},
        tables={name: table for name, table in game.tables.items() if is_kept(name)},
        board=game.board,
        deal=game.deal,
        number=game.number,
    )
