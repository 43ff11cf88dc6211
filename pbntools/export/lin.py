"""Writes games as LIN and as links, which hold LIN. It lists cards in the order played and knows no irregularity."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from pbntools.checks.auction import has_irregularity
from pbntools.checks.report import Report
from pbntools.checks.stated_tricks import continues, contradicts_itself
from pbntools.engine.contract import Contract
from pbntools.engine.play import Play
from pbntools.export.convert import Conversion, in_utf8
from pbntools.formats.document import MAX_GAME, MAX_LINE
from pbntools.formats.left_out import LeftOut
from pbntools.formats.lin.record import Record
from pbntools.formats.lin.writer import MatchTable, lin_lines, match_table
from pbntools.formats.url.writer import link_of
from pbntools.records.game import Game
from pbntools.records.sections import card_index
from pbntools.records.tags import RESULT_TAGS
from pbntools.records.values import StatedTricks

_LONGEST_ESCAPE = 12
"""The most characters that a link takes for one."""
_MOST_COMMENTS = 10_000


def write_lin(conversion: Conversion) -> Iterator[bytes]:
    """A LIN file that holds every game."""
    return in_utf8(line + "\n" for line in lin_lines(lin_pieces(conversion)))


def lin_pieces(conversion: Conversion) -> Iterator[MatchTable]:
    """Each game as LIN, without its header."""
    left_out = conversion.left_out
    return conversion.each(lambda report: match_table(_record(report, MAX_GAME, left_out), left_out))


def write_links(conversion: Conversion) -> Iterator[bytes]:
    """A Handviewer link for each game, one to a line."""
    return in_utf8(link + "\n" for link in link_pieces(conversion))


def link_pieces(conversion: Conversion) -> Iterator[str]:
    """Each game's link."""
    left_out, room = conversion.left_out, MAX_LINE // _LONGEST_ESCAPE
    return conversion.each(lambda report: link_of(_record(report, room, left_out), left_out))


def _record(report: Report, room: int, left_out: LeftOut) -> Record:
    """`room` is how many characters a record can have, and still be read back."""
    record = _as_record(report, left_out)
    comments = record.game.comments
    if len(comments) > _MOST_COMMENTS or sum(len(comment.text) + 4 for comment in comments) > 0.9 * room:
        left_out.add("commentary that is too long, in games", str(report.game.number))
        record = record._replace(game=replace(record.game, comments=()))
    return record


def _as_record(report: Report, left_out: LeftOut) -> Record:
    """A game with errors keeps them as far as LIN can, so that it is not taken for a sound one."""
    game, outcome = report.game, report.outcome
    if game.unreadable & RESULT_TAGS:
        left_out.add("what could not be read")
    tricks = _stated_tricks(report, left_out)
    if continues(game):
        left_out.add("the mark of a game to be continued")
    auction = game.auction
    if auction and (None in auction.calls or has_irregularity(auction.annotations) or game.declarer_swapped):
        left_out.add("auctions with an irregularity")
        auction = None
    if auction and auction.calls and game.dealer is not None and auction.first not in (None, game.dealer):
        left_out.add("a Dealer that disagrees with the auction, and so the result that was in doubt")
        tricks = None
    result = None
    if tricks is not None and not game.unreadable & RESULT_TAGS:
        result = StatedTricks(tricks)
    fitted = replace(
        game,
        dealer=(auction and auction.first) or report.dealer,
        vulnerable=report.vulnerable,
        contract=game.contract or outcome.contract,
        declarer=game.declarer or outcome.declarer,
        result=result,
        auction=auction,
    )
    order = _order_played(report, fitted)
    if game.play and len(order) < len(game.play.cards) - game.play.cards.count(None):
        left_out.add("cards from the first that is irregular or unknown")
        if report.has_errors and len(order) <= len(report.play.cards if report.play else ()):
            left_out.add("results that are in doubt")
            fitted = replace(fitted, result=None)
    record = Record(fitted, order, report.has_errors)
    if game.trump and not record.ending:
        left_out.add("the trumps of end positions with no leader")
    if not record.result and (fitted.contract or game.result):
        left_out.add("results with no contract or no declarer")
    return record


def _stated_tricks(report: Report, left_out: LeftOut) -> int | None:
    """Declarer's total. None if it is in doubt for a reason that would be no error in LIN."""
    game, outcome, by_auction = report.game, report.outcome, report.walk.declarer
    if not (report.has_errors and game.result):
        return outcome.tricks
    names_dummy = by_auction is not None and game.declarer is by_auction.partner
    if names_dummy or contradicts_itself(game.result):
        left_out.add("results that are in doubt")
        return None
    return game.result.for_declarer(game.declarer or outcome.declarer, game.contract or outcome.contract)


def _fits_contract(play: Play, game: Game, report: Report) -> bool:
    """Whether LIN would take the same player to lead these cards, and would allow the result after them."""
    if not (game.declarer and isinstance(game.contract, Contract)):
        return False
    if play.cards and play.opening_leader is not game.declarer.lho:
        return False
    # A result that the table agreed on can be written only as a claim, which the cards must allow.
    return not game.result or report.has_errors or game.result.declarer in play.possible_tricks(game.declarer.side)


def _order_played(report: Report, game: Game) -> list[int]:
    """The indexes of the recorded cards in the order played, as far as LIN can hold them."""
    play, record, first = report.play, game.play, report.walk.first_column
    if not (play and record and first and (game.trump or _fits_contract(play, game, report))):
        return []
    order: list[int] = []
    for number, trick in enumerate(play.tricks):
        for seat, _ in trick.plays():
            index = card_index(first, number, seat)
            if index in record.annotations and record.annotations[index].irregularity:
                return order
            order.append(index)
    illegal = card_index(first, len(order) // 4, play.turn)
    # The card at which the play broke down is written too, so that the error is still there to be found.
    if report.has_errors and any(record.cards[illegal : illegal + 1]):
        order.append(illegal)
    return order
