"""What the table shows at one step, in the form that the page's script reads."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from pbntools.analysis.step_figures import StepFigures
from pbntools.engine.calls import BIDS, DOUBLE, REDOUBLE
from pbntools.engine.cards import SUITS, Card, Rank
from pbntools.engine.seats import SEATS, Seat, Side
from pbntools.engine.words import counted, singular
from pbntools.timeline.position import Position
from pbntools.views.game.narration import happening, tricks_in_all
from pbntools.views.html.pages import with_tens
from pbntools.views.replay_page.figures import solver_lines


class Step(NamedTuple):
    """One step. It goes into the page as a list, which `replay.js` unpacks in this order. A seat is its letter."""

    sentence: str
    turn: str
    face_up: str
    """The hands that the record shows."""
    dummy: str
    """The hand that every seat sees."""
    middle: dict[str, str]
    """Each seat's card in this trick, or its latest call."""
    winner: str
    tricks: list[int]
    """Those of North-South and of East-West; empty before the play."""
    solver: list[str]


def step_at(position: Position, figures: StepFigures | None) -> Step:
    """The step that shows a position."""
    play = position.play
    trick = play.tricks[-1] if play and play.cards else None
    made = trick.plays() if trick else position.auction.calls
    middle = {seat.letter: with_tens(action.symbol) for seat, action in made}
    if position.is_bidding and position.turn and is_asked(position):
        middle[position.turn.letter] = "?"
    solver = solver_lines(position, figures) if figures and not position.question else []
    return Step(
        sentence=with_tens(_sentence(position)),
        turn=letters([position.turn]) if position.timeline.moves or position.play else "",
        face_up=letters(position.face_up),
        dummy=letters([position.dummy]),
        middle=middle,
        winner=letters([trick.winner]) if trick else "",
        tricks=_tricks(position),
        solver=list(map(with_tens, solver)),
    )


def _sentence(position: Position) -> str:
    timeline, sentence = position.timeline, happening(position)
    if timeline.afterword and not timeline.moves and not position.step:
        return f"{sentence} Next shows the commentary that follows.".lstrip()
    if position.asks_student:
        return f"{sentence} What is your call?"
    return sentence


def is_asked(position: Position) -> bool:
    """Whether the reader is asked for the next move, by a lesson or by an auction that stops short."""
    timeline = position.timeline
    if position.question or position.asks_student:
        return True
    return timeline.awaits_call and position.step == timeline.calls


def letters(seats: Iterable[Seat | None]) -> str:
    """Seats as the page names them: `NS`."""
    given = set(seats)
    return "".join(seat.letter for seat in SEATS if seat in given)


def _tricks(position: Position) -> list[int]:
    """The tricks won so far; at the result, those of a claim too."""
    timeline, play = position.timeline, position.play
    if play is None or not timeline.cards:
        return []
    won = tricks_in_all(position) or {side: play.tricks_won(side) for side in Side}
    return [won[Side.NS], won[Side.EW]]


def spoken_names() -> dict[str, str]:
    """What a screen reader should say for each card and call, and for a suit alone."""
    names = {suit.symbol: str(suit) for suit in SUITS} | {DOUBLE.symbol: "double", REDOUBLE.symbol: "redouble"}
    for suit in SUITS:
        for rank in Rank:
            names[with_tens(Card(suit, rank).symbol)] = f"{rank.name.lower()} of {suit}"
    for bid in BIDS:
        if bid.strain.trump:
            names[bid.symbol] = counted(bid.level, singular(bid.strain.trump))
        else:
            names[bid.symbol] = f"{bid.level} notrump"
    return names
