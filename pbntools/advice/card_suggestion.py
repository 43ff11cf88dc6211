"""`suggest_card`: the card player's choice for a game whose play stops part-way."""

from __future__ import annotations

from typing import NamedTuple

from pbntools.checks.given_games import OneGame, report_of
from pbntools.checks.report import Report
from pbntools.engine.cards import Card
from pbntools.engine.contract import PASSED_OUT, Contract
from pbntools.engine.misuse import WHOLE_NUMBER, require
from pbntools.engine.play import Play
from pbntools.engine.seat_view import SeatView, chooser
from pbntools.players.card_player import choose_card


class CardSuggestion(NamedTuple):
    """A card for the player on turn, and why."""

    card: Card
    reason: str
    can_claim: bool
    """Whether one line takes all the remaining tricks, however the unseen cards lie."""


def suggest_card(game: OneGame, seed: int | str = 0) -> CardSuggestion:
    """The next card of a game whose play stops part-way, chosen from what the player on turn has seen.

    The other hands may be hidden. With the solver, seeded samples of the unseen cards check the rules of thumb.
    Raises ValueError, with the reason, if no card is to be played or the player's cards are not known.

    >>> text = '[Deal "W:43.KQJT.T98.AQ76 - - -"] [Declarer "S"] [Contract "4S"]'
    >>> suggest_card(next(loads(text))).card.symbol
    '♥K'
    """
    report = report_of(game)
    require("seed", seed, WHOLE_NUMBER | str, "a whole number or a str")
    choice = choose_card(view_on_turn(report), seed)
    return CardSuggestion(choice.card, choice.reason, choice.claim is not None)


def view_on_turn(report: Report, play: Play | None = None) -> SeatView:
    """The view of the player who chooses the next card: after the record's cards, or after those of `play`."""
    game, walk = report.game, report.walk
    if game.deal is None:
        raise ValueError("the game has no deal that can be read")
    if not walk.play_sound or walk.disputed:
        errors = [fault.message for fault in report.faults if fault.is_error]
        raise ValueError(f"the record cannot be followed: {errors[0] if errors else 'its play is unsound'}")
    if not game.deal.is_playable:
        raise ValueError("the hands are not of one length")
    contract, declarer = walk.contract or game.contract, walk.declarer or game.declarer
    if contract is PASSED_OUT:
        raise ValueError("the board is passed out, so no card is played")
    play = play or report.play
    if play is None:
        if not isinstance(contract, Contract) or declarer is None:
            raise ValueError("the game has no contract and declarer yet")
        play = Play(game.deal, contract.strain, declarer.lho)
    if play.ended:
        raise ValueError("the play is over")
    if game.play and sum(card is not None for card in game.play.cards) > len(play.cards) and play is report.play:
        raise ValueError(f"a card of trick {play.trick_number} is not known, so the play cannot be followed")
    if declarer is not None and play.cards and game.deal.completed()[declarer.partner] is None:
        raise ValueError(f"dummy's hand, {declarer.partner}, is not known")
    return choosers_view(report, play)


def choosers_view(report: Report, play: Play) -> SeatView:
    """The view of the player who chooses the next card of a play, whatever faults the record has later on."""
    game, walk = report.game, report.walk
    declarer = game.declarer if game.declarer_swapped else walk.declarer or game.declarer
    return SeatView.of(
        chooser(play.turn, declarer),
        play.deal,
        auction=report.auction if walk.auction_sound else None,
        play=play,
        vulnerable=report.vulnerable,
        contract=walk.contract or game.contract,
        declarer=declarer,
    )
