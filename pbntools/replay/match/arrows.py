"""Choosing a call or a card with the arrow keys, which move as the eye does over the bidding box or the hand."""

from __future__ import annotations

from pbntools.engine.calls import PASS, Call
from pbntools.engine.cards import SUITS, Card
from pbntools.timeline.position import Position
from pbntools.views.screen.sidebar import BIDDING_BOX

ARROWS = ("left", "right", "up", "down")


def after_arrow(position: Position, chosen: Call | Card | None, arrow: str) -> Call | Card:
    """The legal move that an arrow leads to from the chosen one. The first arrow chooses Pass, or an outer card."""
    places = _places(position)
    moves = sorted(places, key=places.__getitem__)
    step = 1 if arrow in ("right", "down") else -1
    if chosen is None or chosen not in places:
        if PASS in places:
            return PASS
        return moves[0] if step > 0 else moves[-1]
    rows = sorted({row for row, _ in places.values()})
    if arrow in ("left", "right") or len(rows) == 1:
        return moves[(moves.index(chosen) + step) % len(moves)]
    row, column = places[chosen]
    row = rows[(rows.index(row) + step) % len(rows)]
    return min((move for move in moves if places[move][0] == row), key=lambda move: abs(places[move][1] - column))


def _places(position: Position) -> dict[Call | Card, tuple[int, int]]:
    """The row and the column of each legal move."""
    if position.play is None:
        return {call: (BIDDING_BOX[call][1], BIDDING_BOX[call][0]) for call in position.auction.legal_calls()}
    hand = position.hand(position.play.turn)
    assert hand is not None
    return {card: (SUITS.index(card.suit), hand.cards(card.suit).index(card)) for card in position.play.legal_cards()}
