"""A lesson's marked commentary, laid along the moves of its game, so that each question comes before its answer."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from pbntools.engine.calls import Bid, Call
from pbntools.engine.cards import Card
from pbntools.engine.seats import SEATS, Seat
from pbntools.timeline.lesson_marks import Stretch, stretches

Made = tuple[Seat, Call | Card]


class LessonQuestion(NamedTuple):
    """A step at which a lesson waits for its pupil. The next step has the answer."""

    step: int
    answers: tuple[Call | Card, ...] = ()
    """The right calls or cards. There are none where the pupil is only to think, as in making a plan."""
    is_move: bool = False
    """Whether the answer is the record's next move."""


class Script:
    """What a lesson says, shows and asks at each step. Steps past the last move are pages of words alone."""

    def __init__(self, moves: Sequence[Made], student: Seat | None) -> None:
        self._moves, self._student = moves, student
        self._unasked = 0
        self.said: defaultdict[int, list[str]] = defaultdict(list)
        self.questions: list[LessonQuestion] = []
        self.first_shown: frozenset[Seat] | None = None
        """The hands that are face up at the start, if the lesson says."""
        self.shows: list[tuple[int, frozenset[Seat]]] = []
        """The step at which further hands are turned up."""

    def add(self, comment: str, step: int) -> int:
        """Lay out a comment that stands at `step`, and return the step at which its words begin."""
        parts = stretches(comment)
        self._take_first_show(parts, step)
        if self._student is None and self.first_shown and len(self.first_shown) == 1:
            (self._student,) = self.first_shown
        anchors = self._anchors(parts)
        last_anchor = max((at for at, anchor in enumerate(anchors) if anchor is not None), default=-1)
        if last_anchor >= 0:
            step = self._unasked
        elif len(parts) > 1:
            step = min(step, len(self._moves))
        begins = step if anchors[0] is None else anchors[0]
        for at, (part, anchor) in enumerate(zip(parts, anchors, strict=True)):
            self.shows += [(step, seats) for seats in part.shows]
            if anchor is not None:
                self._ask_move(part, anchor, explains=step if at else None)
                step = self._unasked = anchor + 1
                continue
            self._say(step, part.text)
            if last_anchor < at < len(parts) - 1 and (part.answers or parts[at + 1 :] != [Stretch()]):
                self.questions.append(LessonQuestion(step, tuple(part.answers)))
                step = max(step, len(self._moves)) + 1
            if part.answers:
                self._say(step, f"<b>Answer: {' or '.join(answer.symbol for answer in part.answers)}.</b>")
        return begins

    def _take_first_show(self, parts: list[Stretch], step: int) -> None:
        """The first `[show]` sets the table, unless it is one that ends a lesson by showing everything."""
        shows = parts[0].shows
        if self.first_shown is not None or self.questions or not shows:
            return
        if len(parts) > 1 or step == 0 or len(shows[0]) < len(SEATS):
            self.first_shown = shows.pop(0)

    def _ask_move(self, part: Stretch, anchor: int, explains: int | None) -> None:
        """Between two questions, the last paragraph asks the second, and those before it explain the first."""
        question = part.text
        if explains is not None:
            explanation, _, question = question.rpartition("\n\n")
            self._say(explains, explanation)
        self._say(anchor, question)
        self.questions.append(LessonQuestion(anchor, tuple(part.answers), is_move=True))

    def _say(self, step: int, text: str) -> None:
        if text:
            self.said[step].append(text)

    def _anchors(self, parts: list[Stretch]) -> list[int | None]:
        """For each stretch, the index of the move that answers its question, if the record has that move."""
        asked = {answer for part in parts for answer in part.answers}
        # A pupil may pass more than once. The pass in question follows the bids that the lesson takes as made.
        given = [
            index + 1
            for index, (seat, action) in enumerate(self._moves)
            if isinstance(action, Bid) and action not in asked and seat is self._student
        ]
        opening = next((index for index, (_, action) in enumerate(self._moves) if isinstance(action, Bid)), 0)
        starts = (max(given, default=opening), opening, 0)
        tries = [self._matched(parts, max(start, self._unasked)) for start in starts]
        return min(tries, key=lambda anchors: anchors.count(None))

    def _matched(self, parts: list[Stretch], start: int) -> list[int | None]:
        anchors: list[int | None] = []
        for part in parts:
            found = [index for index in range(start, len(self._moves)) if self._answers(part, self._moves[index])]
            own = [index for index in found if self._moves[index][0] is self._student]
            anchor = next(iter(own + found), None)
            anchors.append(anchor)
            if anchor is not None:
                start = anchor + 1
        return anchors

    def _answers(self, part: Stretch, move: Made) -> bool:
        seat, action = move
        if isinstance(action, Card):
            return action in part.answers
        is_ours = isinstance(action, Bid) or self._student is None or seat.side is self._student.side
        return is_ours and part.answers[:1] == [action]
