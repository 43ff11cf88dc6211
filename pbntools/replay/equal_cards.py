"""Whether another card is as good as the one that a record plays."""

from __future__ import annotations

from pbntools.analysis.errors import UnsolvableError
from pbntools.analysis.solver import solve_cards
from pbntools.analysis.solver_input import SolverPosition
from pbntools.engine.cards import Card, Rank
from pbntools.engine.play import Play
from pbntools.replay.coach import problem


def are_equals(play: Play, one: Card, other: Card) -> bool:
    """Whether every card between two of the hand on turn is in that hand, or went in an earlier trick."""
    if one.suit is not other.suit:
        return False
    gone = play.cards[: len(play.cards) - len(play.cards) % 4]
    low, high = sorted((one.rank, other.rank))
    between = [
        card for card in (*gone, *(play.hand(play.turn) or ())) if card.suit is one.suit and low < card.rank < high
    ]
    return len(between) == high - low - 1


def are_both_low(play: Play, one: Card, other: Card) -> bool:
    """Whether two cards are spot cards of one suit, and the trick already has a card that beats both."""
    trick = play.cards[len(play.cards) - len(play.cards) % 4 :]
    high = max(one.rank, other.rank)
    if one.suit is not other.suit or high > Rank.NINE or not trick:
        return False
    is_discard = one.suit not in (trick[0].suit, play.strain.trump)
    return is_discard or any(card.suit is one.suit and card.rank > high for card in trick)


def solvable(play: Play) -> SolverPosition | None:
    """A play as the solver takes it; or None without the solver, or where a hand is not known."""
    if not problem.has_solver():
        return None
    try:
        return SolverPosition.of(play)
    except UnsolvableError:
        return None


def tricks_gained(position: SolverPosition, guess: Card, recorded: Card) -> int:
    """How many more tricks a guess gives its side than the record's card, with best play by all."""
    tricks = solve_cards(position)
    # The solver scores legal cards alone, and a record may revoke.
    return tricks[guess] - tricks.get(recorded, max(tricks.values()))
