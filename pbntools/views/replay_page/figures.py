"""The solver's figures for one step, in sentences."""

from __future__ import annotations

from pbntools.analysis.step_figures import StepFigures
from pbntools.analysis.tricks import CostlyCard
from pbntools.engine.cards import SUITS, Card
from pbntools.engine.words import counted
from pbntools.timeline.position import Position


def solver_lines(position: Position, figures: StepFigures) -> list[str]:
    """What the last card cost, and the tricks after each card that may come next, the best first."""
    lines = [cost_of(figures.costly[position.step])] if position.step in figures.costly else []
    by_card, turn, declarer = figures.by_card.get(position.step), position.turn, figures.declarer
    if not (by_card and turn and declarer):
        return lines
    who = "declarer takes" if position.tricks_needed is not None else f"{declarer.side} take"
    best, *others = sorted(set(by_card.values()), reverse=turn.side is declarer.side)
    outlook = f"With best play {who} {counted(best, 'trick')}"
    if not others:
        return [*lines, f"{outlook}, whatever {turn} plays."]
    lines.append(f"{outlook}: {turn} plays {_cards_for(best, by_card)}.")
    return lines + [f"{counted(tricks, 'trick')} after {_cards_for(tricks, by_card)}." for tricks in others]


def cost_of(costly: CostlyCard) -> str:
    """A sentence on a card that cost its side a trick or more."""
    return f"{costly.seat}'s {costly.card.symbol} costs {counted(costly.cost, 'trick')}."


def _cards_for(tricks: int, by_card: dict[Card, int]) -> str:
    cards = sorted((card for card in by_card if by_card[card] == tricks), key=lambda card: -card.rank)
    return " ".join(card.symbol for suit in SUITS for card in cards if card.suit is suit)
