"""One game of the page: all that its template draws."""

from __future__ import annotations

from typing import NamedTuple

from pbntools.analysis.step_figures import StepFigures
from pbntools.engine.cards import Suit
from pbntools.engine.contract import Contract
from pbntools.engine.seats import SEATS, Seat
from pbntools.timeline.moves import Timeline
from pbntools.timeline.position import Position, awaited_caller
from pbntools.views.game.diagrams import auction_rows
from pbntools.views.game.labels import board_of, contract_by, room_of, tag_text
from pbntools.views.replay_page import remarks
from pbntools.views.replay_page.steps import step_at


class HeldCard(NamedTuple):
    """A card of a hand as it was dealt."""

    rank: str
    played: int | None
    """The step at which it leaves the hand."""


def is_blank(timeline: Timeline) -> bool:
    """Whether a game has nothing to show, like those that only space out a teacher's sheet."""
    has_words = timeline.opening or timeline.afterword or timeline.errors
    return not (has_words or timeline.moves or timeline.contract or _seats_with_cards(timeline))


def anchor_of(number: int) -> str:
    """The address within the page of its Nth game."""
    return f"game-{number}"


class PageGame:
    """A game's steps, and what is said at each."""

    def __init__(self, number: int, timeline: Timeline, figures: StepFigures | None) -> None:
        self.anchor, self.timeline, self.figures = anchor_of(number), timeline, figures
        self.name = " · ".join(filter(None, (board_of(timeline.game), room_of(timeline.game).removesuffix(" room"))))
        self.event = tag_text(timeline.game, "Event")
        self.positions = [Position(timeline, step) for step in range(timeline.last_step + 1)]
        self.dealt = _seats_with_cards(timeline)
        self.has_table = bool(self.dealt or timeline.cards)
        self.first = self.positions[_first_step(timeline)]
        asks = timeline.script.questions or timeline.awaits_call or (timeline.closing and not timeline.cards)
        self.is_problem = bool(asks or self.dealt - self.first.face_up)
        """Whether it may ask a question or hides a hand, so that a page with no script must fold away what follows."""
        self.steps = [step_at(position, figures) for position in self.positions]
        if not (self.has_table or timeline.contract) and timeline.opening:
            self.steps[0] = self.steps[0]._replace(sentence="")
        self.meanings = list(remarks.meanings(self.positions))
        said = [remark for position in self.positions for remark in remarks.commentary(position)]
        first = self.first.step
        self.opening = [each._replace(until=max(each.until, first)) for each in said if each.step <= first]
        self.later = said[len(self.opening) :]
        self.later += remarks.result(self.positions[-1])
        self._played = {(move.seat, move.action): step for step, move in enumerate(timeline.moves, 1)}

    @property
    def asks_for_calls(self) -> bool:
        """Whether the auction is the answer to the problem."""
        timeline = self.timeline
        if timeline.script.questions or timeline.awaits_call:
            return self.first.step < timeline.calls
        is_discussed = any(move.comments for move in timeline.moves[: timeline.calls][:-1])
        return bool(self.dealt - self.first.face_up) and (is_discussed or timeline.student is not None)

    @property
    def auction_rows(self) -> list[list[int | None]]:
        """The index of each call, in rows of four. One index past the last is the call that the reader must find."""
        return auction_rows(self.timeline.moves[: self.timeline.calls], awaited_caller(self.timeline))

    @property
    def contract(self) -> str:
        """The contract and its declarer; empty if there is none."""
        contract = self.timeline.contract
        return contract_by(contract, self.timeline.declarer) if isinstance(contract, Contract) else ""

    def holding(self, seat: Seat, suit: Suit) -> list[HeldCard]:
        """A seat's cards in one suit, from the highest."""
        hand = self.timeline.deal[seat]
        cards = hand.cards(suit) if hand else ()
        return [HeldCard(card.rank.letter.replace("T", "10"), self._played.get((seat, card))) for card in cards]

    def may_show(self, remark: remarks.StepRemark) -> bool:
        """Whether a remark gives away no hand that the record hides at its step."""
        return remark.needs <= self.positions[remark.step].face_up


def _first_step(timeline: Timeline) -> int:
    """An auction that stops to ask for the next call is the question, so it is shown at once."""
    return timeline.calls if timeline.awaits_call and not timeline.script.questions else timeline.first_step


def _seats_with_cards(timeline: Timeline) -> frozenset[Seat]:
    return frozenset(seat for seat in SEATS if timeline.deal[seat])
