"""The table at one step of a timeline."""

from __future__ import annotations

from pbntools.engine.auction import Auction
from pbntools.engine.calls import Call
from pbntools.engine.cards import Card
from pbntools.engine.contract import Contract
from pbntools.engine.hand import Hand
from pbntools.engine.play import Play
from pbntools.engine.seats import SEATS, Seat
from pbntools.timeline.moves import Move, Timeline
from pbntools.timeline.script import LessonQuestion


class Position:
    """What has happened so far. It tells nothing of what comes later, so the contract is None during the auction."""

    def __init__(self, timeline: Timeline, step: int) -> None:
        self.timeline, self.step = timeline, step
        self.moves = timeline.moves[:step]
        self.auction = Auction(timeline.dealer or Seat.NORTH)
        settled = step >= timeline.calls
        self.contract = timeline.contract if settled else None
        self.declarer = timeline.declarer if settled else None
        self.play: Play | None = None
        if settled and timeline.strain and timeline.leader and (timeline.cards or timeline.deal.is_playable):
            self.play = Play(timeline.deal, timeline.strain, timeline.leader)
        for move in self.moves:
            self._give_turn(move)
            if isinstance(move.action, Call):
                self.auction.call(move.action, accepted=True)
            elif self.play:
                self.play.play(move.action, accepted=True)

    def _give_turn(self, move: Move) -> None:
        """Follow a call or a lead out of turn, which the record says was accepted."""
        if isinstance(move.action, Call):
            while self.auction.turn is not move.seat:
                self.auction.skip()
        elif self.play and self.play.turn is not move.seat:
            self.play.lead_out_of_turn(move.seat)

    @property
    def is_last(self) -> bool:
        """Whether this is the last step of its line."""
        return self.step >= self.timeline.last_step

    @property
    def last_move(self) -> Move | None:
        """The move that made this step; None at the start, and at a result that follows the last move."""
        return self.moves[-1] if 0 < self.step == len(self.moves) else None

    @property
    def next_move(self) -> Move | None:
        """The move that follows on this line; None at its end."""
        moves = self.timeline.moves
        return moves[self.step] if self.step < len(moves) else None

    @property
    def turn(self) -> Seat | None:
        """Who is to call or play; None if the game is over, or the record does not tell."""
        if self.step > len(self.moves):
            return None
        if self.play:
            return None if self.play.ended else self.play.turn
        return self.auction.turn if self.is_bidding and self.timeline.dealer else None

    @property
    def is_bidding(self) -> bool:
        """Whether the auction is still going on."""
        return self.contract is None and self.play is None and not self.auction.ended

    @property
    def dummy(self) -> Seat | None:
        """The hand that is face up, from the opening lead on."""
        faced = self.play is not None and (self.play.cards or self.play.deal.is_ending)
        return self.declarer.partner if self.declarer and faced else None

    @property
    def face_up(self) -> frozenset[Seat]:
        """The seats whose hands the record lets a viewer see here."""
        hidden = self.timeline.hidden_at(self.step)
        return frozenset(seat for seat in SEATS if seat is self.dummy or seat not in hidden)

    @property
    def question(self) -> LessonQuestion | None:
        """What a lesson asks at this step."""
        return next((asked for asked in self.timeline.script.questions if asked.step == self.step), None)

    @property
    def asks_student(self) -> bool:
        """Whether the Student's next call has a comment, which in a lesson with no marks makes it the question."""
        timeline = self.timeline
        if timeline.script.questions or self.step >= timeline.calls:
            return False
        move = timeline.moves[self.step]
        return move.seat is timeline.student and bool(move.comments)

    @property
    def comments(self) -> list[str]:
        """The record's comments on this step."""
        comments: list[str] = []
        if self.last_move:
            comments += self.last_move.comments
        elif self.step == 0:
            comments += self.timeline.opening
        elif not self.is_last:
            comments += self.timeline.pages[self.step - len(self.moves) - 1]
        if self.is_last:
            comments += self.timeline.closing
        return comments

    @property
    def tricks_needed(self) -> int | None:
        """How many more tricks make the contract. An end position does not tell."""
        if not isinstance(self.contract, Contract) or self.declarer is None or self.timeline.deal.is_ending:
            return None
        return self.contract.target - (self.play.tricks_won(self.declarer.side) if self.play else 0)

    def hand(self, seat: Seat) -> Hand | None:
        """What a player still holds; None if the record does not give the hand."""
        return self.play.hand(seat) if self.play else self.timeline.deal[seat]

    def cards_played(self) -> list[Card]:
        """The cards so far, in the order played."""
        return self.play.cards if self.play else []


def awaited_caller(timeline: Timeline) -> Seat | None:
    """The seat whose call is asked for, where the auction stops at a `+`."""
    return Position(timeline, timeline.calls).turn if timeline.awaits_call else None
