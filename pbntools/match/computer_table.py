"""Four computer players, each of whom sees only what a player would."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from pbntools.advice.card_suggestion import view_on_turn
from pbntools.advice.computer_auction import bid_out, with_meanings
from pbntools.checks.report import Report
from pbntools.engine.contract import Contract
from pbntools.engine.play import Play
from pbntools.match.match import ComputerMatch
from pbntools.players.card_player import choose_card
from pbntools.records.game import Game
from pbntools.records.sections import RecordedPlay


def play_deal(game: Game, *, use_solver: bool = True) -> Report:
    """A board as the computer plays it to the last card. It is bid first, unless it has a contract."""
    assert game.deal is not None
    deal = game.deal
    if game.contract is None:
        assert game.dealer is not None
        assert game.vulnerable is not None
        auction = bid_out(deal, game.dealer, game.vulnerable)
        calls = with_meanings(auction, game.vulnerable)
        game = replace(game, auction=calls, contract=auction.contract, declarer=auction.declarer)
    report = Report(game)
    if not isinstance(game.contract, Contract):
        return report
    assert game.declarer is not None
    play = Play(deal, game.contract.strain, game.declarer.lho)
    play_on(report, play, use_solver=use_solver)
    return Report(replace(game, play=RecordedPlay.of(play.tricks)))


def play_on(report: Report, play: Play, *, use_solver: bool) -> None:
    """Add the computer's cards to a play of this game's contract, up to the last."""
    while not play.ended:
        play.play(choose_card(view_on_turn(report, play), use_solver=use_solver).card)


def play_match(match: ComputerMatch, *, use_solver: bool = True) -> Iterator[Report]:
    """Play and score each deal that the match has left, and yield its game."""
    while not match.finished:
        report = play_deal(match.next_deal(), use_solver=use_solver)
        match.enter(report)
        yield report
