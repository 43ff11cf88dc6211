"""A checked game in the order that it happened: each call and card, with what the record says of it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from pbntools.checks.report import Report
from pbntools.engine.auction import Auction
from pbntools.engine.calls import Call, Strain
from pbntools.engine.cards import Card
from pbntools.engine.contract import PASSED_OUT, Contract, FinalContract
from pbntools.engine.deal import HIDDEN_DEAL, Deal
from pbntools.engine.play import Play
from pbntools.engine.seats import SEATS, Seat
from pbntools.records.findings import Finding, Severity
from pbntools.records.sections import Annotation, Comment, EndMark, RecordedAuction, RecordedPlay, card_index
from pbntools.records.source import END, GAME_END, Place, note_place
from pbntools.timeline.lesson_marks import has_marks
from pbntools.timeline.script import Script

_PLAIN = Annotation()
_ROUND = 4
YOUR_CALL = re.compile(r"\+\s*(?:\$2\b|\?)")
"""BridgeComposer's question mark for the call to come. The reader can only hang it on the call before."""


@dataclass(frozen=True, slots=True)
class Move:
    """One call or card."""

    seat: Seat
    action: Call | Card
    place: Place
    annotation: Annotation = _PLAIN
    notes: tuple[str, ...] = ()
    comments: tuple[str, ...] = ()


class Timeline:
    """The moves of a game, up to the first that is illegal or unknown. Step N is the table after N moves."""

    def __init__(self, report: Report) -> None:
        game = report.game
        self.report, self.game = report, game
        self.deal: Deal = game.deal or HIDDEN_DEAL
        self.dealer = report.auction.dealer if report.auction else report.dealer
        self.errors: list[Finding] = []
        if report.has_errors:
            self.errors = [finding for finding in report.findings if finding.severity is Severity.ERROR]
        auction = report.auction
        self.contract: FinalContract | None = None
        self.declarer: Seat | None = None
        """Who plays the hand."""
        self.strain: Strain | None = None
        self.leader: Seat | None = None
        calls = list(_calls(auction, game.auction)) if auction and game.auction else []
        if calls and self.awaits_call and YOUR_CALL.search(game.source.text if game.source else ""):
            calls[-1] = _without_question_mark(calls[-1])
        cards = [] if self._ends_in_auction(calls) else self._follow_play()
        self.calls = len(calls)
        self.moves = calls + cards
        self.opening: list[str] = []
        """Commentary that comes before the first move."""
        self.closing: list[str] = []
        """Commentary that comes with the result."""
        self.pages: list[list[str]] = []
        """A lesson's further steps, which have words alone. They come between the last move and the result."""
        self.script = Script([(move.seat, move.action) for move in self.moves], self.student)
        """What a lesson's marks ask and show. Its words are with the moves, as any other commentary is."""
        self.comment_steps: list[tuple[Comment, int | None]] = []
        """Each comment that is shown, with its step. None is the end."""
        self._place_comments()

    def _ends_in_auction(self, calls: list[Move]) -> bool:
        """A fault may stop the auction. So may a `+`, and then a Contract tag would give the answer away."""
        auction, play = self.report.auction, self.report.play
        if auction and auction.ended:
            return False
        if not self.report.walk.auction_sound:
            return True
        return bool(calls) and self.awaits_call and not (play and play.cards)

    def _follow_play(self) -> list[Move]:
        game, auction, play = self.game, self.report.auction, self.report.play
        self.contract = (auction and auction.contract) or game.contract
        if self.contract is PASSED_OUT:
            return []
        by_rights = (auction and auction.declarer) or game.declarer
        self.declarer = game.declarer if game.declarer_swapped else by_rights
        if play is None or game.play is None:
            self.strain = self.contract.strain if isinstance(self.contract, Contract) else game.trump
            self.leader = by_rights.lho if by_rights else None
            return []
        self.strain, self.leader = play.strain, play.opening_leader
        return list(_cards(play, game.play, self.report.walk.first_column or self.leader))

    def _place_comments(self) -> None:
        comments = [comment for comment in self.game.comments if comment.style != "%" and comment.text.strip()]
        if not comments:
            return
        steps: dict[Place, int] = {}
        for step, move in enumerate(self.moves, 1):
            steps[move.place] = step
            for number in move.annotation.notes:
                steps.setdefault(note_place(move.place.tag, number), step)
        self.comment_steps = [(each, steps.get(each.place) or self._step_of(each.place)) for each in comments]
        begins: dict[Place, int] = {}
        for comment, at in self.comment_steps:
            if has_marks(comment.text):
                begins.setdefault(comment.place, self.script.add(comment.text, self._step_for_marks(at)))
        for comment, at in self.comment_steps:
            if has_marks(comment.text):
                begins.pop(comment.place, None)
            else:
                # A title goes with the marked commentary that it stands over.
                self._say(begins.get(comment.place, at), [comment.text])
        self._say_script()

    def _step_for_marks(self, step: int | None) -> int:
        if step is None:
            return len(self.moves) + 1
        # A lesson on the play starts once the lead, which is all that it records, has been made.
        return step + 1 if step == self.calls and self.cards == 1 else step

    def _say_script(self) -> None:
        script, moves = self.script, len(self.moves)
        answered = [question.step + 1 for question in script.questions]
        last = max([moves, *script.said, *answered, *(step for step, _ in script.shows)])
        for step in range(moves + 1):
            self._say(step, script.said.get(step, []))
        self.pages = [script.said.get(step, []) for step in range(moves + 1, last)]
        if last > moves:
            self.closing[:0] = script.said.get(last, [])

    def _say(self, step: int | None, comments: list[str]) -> None:
        if step is None or step > len(self.moves):
            self.closing += comments
        elif step == 0:
            self.opening += comments
        elif comments:
            move = self.moves[step - 1]
            self.moves[step - 1] = replace(move, comments=(*move.comments, *comments))

    def _step_of(self, place: Place) -> int | None:
        """When a comment that follows no move applies. None is the end, where an exercise keeps its answer."""
        tag, item = place
        if tag == "Auction":
            return 0 if item is None else self.calls
        if tag == "Play":
            return self.calls if item is None else None
        if place == GAME_END or item == END or tag == "Result" or tag.startswith("Score"):
            return None
        names = list(self.game.tags)
        before = names[: names.index(tag)] if tag in names else []
        if "Play" in before:
            return None
        return self.calls if "Auction" in before else 0

    @property
    def cards(self) -> int:
        """How many of the moves are cards."""
        return len(self.moves) - self.calls

    @property
    def afterword(self) -> list[str]:
        """All the commentary that follows the moves: a lesson's pages, and what comes with the result."""
        return [*(comment for page in self.pages for comment in page), *self.closing]

    @property
    def awaits_call(self) -> bool:
        """Whether the auction stops at a `+`, which asks for the next call."""
        record, auction = self.game.auction, self.report.auction
        return bool(record and record.end is EndMark.CONTINUED and not (auction and auction.ended))

    @property
    def student(self) -> Seat | None:
        """The pupil's seat, as the Student tag gives it."""
        if tag := self.game.tag("Student"):
            with suppress(ValueError):
                return Seat.parse(tag.strip())
        return None

    @property
    def hidden(self) -> frozenset[Seat]:
        """The hands that start face down: the Hidden tag's, and all but the Student's and a lesson's first `[show]`."""
        student, shown = self.student, self.script.first_shown
        if shown is not None:
            return frozenset(SEATS) - shown - {student}
        if student is not None:
            return self.game.hidden | (frozenset(SEATS) - {student})
        return self.game.hidden

    @property
    def is_exercise(self) -> bool:
        """Whether the record hides a hand or asks a question, so that its contract and result may be the answer."""
        return bool(self.hidden or self.script.questions or self.awaits_call)

    def hidden_at(self, step: int) -> frozenset[Seat]:
        """The hands that no `[show]` has turned up by a step. Dummy may be among them."""
        step = step if step < self.last_step else len(self.moves) + len(self.pages) + 1
        return self.hidden.difference(*(seats for at, seats in self.script.shows if at <= step))

    @property
    def first_step(self) -> int:
        """Where a reader starts: at a lesson's first words, if it asks a question; or else at the deal."""
        questions = self.script.questions
        if not questions or self.opening:
            return 0
        return min([questions[0].step, *self.script.said])

    @property
    def stops(self) -> list[int]:
        """The steps at which a round of calls or a trick ends or a lesson asks, with the first step and the last."""
        moves = len(self.moves)
        rounds = [*range(0, self.calls, _ROUND), *range(self.calls, moves, _ROUND)]
        asked = [question.step for question in self.script.questions]
        return sorted({*rounds, *asked, *range(moves, self.last_step + 1)})

    @property
    def last_step(self) -> int:
        """The step of the result. That is one past the last move, unless the last move itself ends the game."""
        if any(not question.is_move for question in self.script.questions):
            return len(self.moves) + len(self.pages) + 1
        played_out = self.cards == 4 * self.deal.size > 0
        if played_out or (self.calls and self.contract is PASSED_OUT):
            return len(self.moves)
        outcome = self.report.outcome
        to_tell = self.closing or outcome.tricks is not None or outcome.score_ns is not None
        if to_tell or (self.errors and self.moves):
            return len(self.moves) + 1
        return len(self.moves)


def _without_question_mark(move: Move) -> Move:
    glyphs = list(move.annotation.glyphs)
    if glyphs[-1:] == [2]:
        glyphs.pop()
    return replace(move, annotation=replace(move.annotation, glyphs=tuple(glyphs)))


def _calls(auction: Auction, record: RecordedAuction) -> Iterator[Move]:
    indexes = (index for index, call in enumerate(record.calls) if call is not None)
    for (seat, call), index in zip(auction.calls, indexes, strict=False):
        yield _move(seat, call, Place("Auction", index), record)


def _cards(play: Play, record: RecordedPlay, first: Seat) -> Iterator[Move]:
    for number, trick in enumerate(play.tricks):
        for seat, card in trick.plays():
            yield _move(seat, card, Place("Play", card_index(first, number, seat)), record)


def _move(seat: Seat, action: Call | Card, place: Place, record: RecordedAuction | RecordedPlay) -> Move:
    annotation = record.annotations.get(place.item, _PLAIN) if isinstance(place.item, int) else _PLAIN
    notes = (record.notes.get(number, "").strip() for number in annotation.notes)
    return Move(seat, action, place, annotation, tuple(filter(None, notes)))
