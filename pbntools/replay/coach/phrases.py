"""The coach's answers in words. Nothing here calls the solver."""

from __future__ import annotations

from collections.abc import Mapping

from pbntools.analysis.errors import UnsolvableError
from pbntools.analysis.tricks import PlayAnalysis
from pbntools.engine.cards import Card
from pbntools.replay.coach.problem import Problem
from pbntools.timeline.position import Position
from pbntools.views.screen.graph import card_values, trick_graph
from pbntools.views.screen.palette import BAD, GOOD, QUIET
from pbntools.views.screen.prose import said
from pbntools.views.screen.scene import Paragraph

SOLVING = said("Solving…", QUIET)
THINKING = said("Thinking…", QUIET)
JUDGING = said("Was it a mistake, or bad luck? Thinking…", QUIET)
NO_SOLVER = said('Rules of thumb only: the solver would play better (pip install ".[solver]").', QUIET)
CLAIM_OFFER = said("Claim the Rest: one line wins every trick, however the cards lie. Press m.", "bold", GOOD)
NO_CLAIM = said("No claim: no line was found that wins the rest however the unseen cards lie.", "bold", BAD)


def with_four_hands(text: str) -> Paragraph:
    """A judgement that no player could have made, labelled as such."""
    return said(f"With all four hands in view: {text[0].lower()}{text[1:]}")


def no_view(error: Exception) -> Paragraph:
    """Why the solver's view has nothing to show."""
    reason = error if isinstance(error, UnsolvableError) else "it starts with the play"
    return said(f"No solver's view here: {reason}.", QUIET)


def tricks_by_card(tricks: Mapping[Card, int], problem: Problem, position: Position) -> Paragraph:
    """What declarer takes after each legal card. Where no contract is at stake, the side is named."""
    who = "Declarer" if position.tricks_needed is not None else str(problem.declarer.side)
    return card_values(tricks, who, more_is_better=problem.is_declarers_turn)


def course_of_play(analysis: PlayAnalysis, problem: Problem) -> list[Paragraph]:
    """A graph of declarer's tricks, card by card, against the contract's target."""
    play, _, contract = problem
    target = contract.target if contract and not play.deal.is_ending else None
    return trick_graph(analysis.tricks, len(play.cards), target)
