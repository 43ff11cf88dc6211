"""What best play gives from any point of a play, and the cards that changed it.

Every figure is the total for declarer's side: the tricks already won, and those still to come.
"""

from __future__ import annotations

from typing import NamedTuple

from pbntools.analysis.errors import UnsolvableError
from pbntools.analysis.solver import solve_best_cards, solve_cards, solve_play, solve_position
from pbntools.analysis.solver_input import SolverPosition, irregular_cards, play_before
from pbntools.engine.cards import Card
from pbntools.engine.contract import Contract
from pbntools.engine.misuse import require
from pbntools.engine.play import Play
from pbntools.engine.seats import Seat, Side


class CostlyCard(NamedTuple):
    """A legal card that cost its side a trick or more."""

    at: int
    """Its index among the cards in the order played. The opening lead is 0."""
    seat: Seat
    card: Card
    before: int
    """Declarer's tricks with best play, before the card."""
    after: int
    better: tuple[Card, ...]
    """Every card that would have cost nothing."""

    @property
    def trick(self) -> int:
        """The number of its trick, from 1."""
        return self.at // 4 + 1

    @property
    def cost(self) -> int:
        """How many tricks it cost its side."""
        return abs(self.after - self.before)

    def decides(self, contract: Contract) -> bool:
        """Whether the card turned a contract that makes into one that fails, or the other way round."""
        return (self.before >= contract.target) != (self.after >= contract.target)


class PlayAnalysis(NamedTuple):
    """A play followed card by card with all four hands in view."""

    tricks: tuple[int, ...]
    """Declarer's tricks with best play: before the first card, and then after each card."""
    costly: tuple[CostlyCard, ...]
    """An accepted revoke or lead out of turn can move `tricks`, but is never listed here."""


def cards_analysed(play: PlayAnalysis) -> int:
    """How many cards were followed: one count of tricks comes before the lead, and one after each card."""
    return len(play.tricks) - 1


def best_tricks(play: Play, declarer: Seat) -> int:
    """Declarer's tricks, if everyone plays their best from here."""
    position = SolverPosition.of(play)
    return play.tricks_won(declarer.side) if play.ended else _total(play, declarer.side, solve_position(position))


def card_tricks(play: Play, declarer: Seat) -> dict[Card, int]:
    """Declarer's tricks after each card that the player on turn may play, in the pack's order."""
    require("play", play, Play, "a Play")
    require("declarer", declarer, Seat, "a Seat")
    return {card: _total(play, declarer.side, tricks) for card, tricks in solve_cards(_unfinished(play)).items()}


def best_cards(play: Play) -> list[Card]:
    """The cards that cost the player on turn nothing."""
    return solve_best_cards(_unfinished(play))


def analyze_play(play: Play, declarer: Seat) -> PlayAnalysis:
    """Follow declarer's tricks through the cards played so far, and find those that cost."""
    irregular = irregular_cards(play)
    if irregular or play.deal.is_ending or not play.cards:
        tricks = _one_by_one(play, declarer)
    else:
        start = play_before(play, 0)
        tricks = solve_play(SolverPosition.of(start), play.cards)
        if start.turn.side is declarer.side:
            tricks = [play.deal.size - count for count in tricks]
    costly = []
    for at, card in enumerate(play.cards):
        if tricks[at] != tricks[at + 1] and at not in irregular:
            then = play_before(play, at)
            costly.append(CostlyCard(at, then.turn, card, tricks[at], tricks[at + 1], tuple(best_cards(then))))
    return PlayAnalysis(tuple(tricks), tuple(costly))


def tricks_left(play: Play) -> int:
    """The tricks not yet won, counting the one in progress."""
    return play.deal.size - len(play.cards) // 4


def _one_by_one(play: Play, declarer: Seat) -> list[int]:
    """DDS follows only a whole deal played by the rules, so each position of any other is solved alone."""
    tricks = [best_tricks(play_before(play, 0) if play.cards else play, declarer)]
    for at, card in enumerate(play.cards):
        then = play_before(play, at)
        then.play(card, accepted=True)
        tricks.append(best_tricks(then, declarer))
    return tricks


def _unfinished(play: Play) -> SolverPosition:
    position = SolverPosition.of(play)
    if play.ended:
        raise UnsolvableError("the play is over")
    return position


def _total(play: Play, side: Side, for_side_on_turn: int) -> int:
    to_come = for_side_on_turn if play.turn.side is side else tricks_left(play) - for_side_on_turn
    return play.tricks_won(side) + to_come
