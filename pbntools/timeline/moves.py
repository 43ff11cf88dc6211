"""A checked game in the order that it happened: each call and card, with what the record says of it."""

from __future__ import annotations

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
from pbntools.records.sections import Annotation, Comment, RecordedAuction, RecordedPlay, card_index
from pbntools.records.source import END, GAME_END, Place, note_place

_PLAIN = Annotation()
_ROUND = 4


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
        game, walk = report.game, report.walk
        self.report, self.game = report, game
        self.deal: Deal = game.deal or HIDDEN_DEAL
        self.dealer = report.auction.dealer if report.auction else report.dealer
        self.errors: list[Finding] = []
        if report.has_errors:
            self.errors = [finding for finding in report.findings if finding.severity is Severity.ERROR]
        auction = report.auction
        self.bidding_stops = not walk.auction_sound and not (auction and auction.ended)
        """Whether a fault in the auction ends the replay."""
        self.contract: FinalContract | None = None
        self.declarer: Seat | None = None
        """Who plays the hand."""
        self.strain: Strain | None = None
        self.leader: Seat | None = None
        calls = list(_calls(auction, game.auction)) if auction and game.auction else []
        cards = [] if self.bidding_stops else self._follow_play()
        self.calls = len(calls)
        self.moves = calls + cards
        self.opening: list[str] = []
        """Commentary that comes before the first move."""
        self.closing: list[str] = []
        """Commentary that comes with the result."""
        self.comment_steps: list[tuple[Comment, int | None]] = []
        """Each comment that is shown, with its step. None is the end."""
        self._place_comments()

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
        for comment in comments:
            at = steps.get(comment.place) or self._step_of(comment.place)
            self.comment_steps.append((comment, at))
            if at is None:
                self.closing.append(comment.text)
            elif at == 0:
                self.opening.append(comment.text)
            else:
                move = self.moves[at - 1]
                self.moves[at - 1] = replace(move, comments=(*move.comments, comment.text))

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
    def hidden(self) -> frozenset[Seat]:
        """The hands that start face down: those of the Hidden tag, and all but that of the Student tag."""
        with suppress(ValueError):
            student = Seat.parse((self.game.tag("Student") or "").strip())
            return self.game.hidden | (frozenset(SEATS) - {student})
        return self.game.hidden

    @property
    def stops(self) -> list[int]:
        """The steps at which a round of calls or a trick ends, with the first step and the last."""
        moves = len(self.moves)
        return sorted({*range(0, self.calls, _ROUND), *range(self.calls, moves, _ROUND), moves, self.last_step})

    @property
    def last_step(self) -> int:
        """The step of the result. That is one past the last move, unless the last move itself ends the game."""
        played_out = self.cards == 4 * self.deal.size > 0
        if played_out or (self.calls and self.contract is PASSED_OUT):
            return len(self.moves)
        outcome = self.report.outcome
        to_tell = self.closing or outcome.tricks is not None or outcome.score_ns is not None
        if to_tell or (self.errors and self.moves):
            return len(self.moves) + 1
        return len(self.moves)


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
