"""A match: which deal comes next, who is vulnerable on it, and the score so far."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from pbntools.checks.report import Report
from pbntools.dealing.dealer import Dealing
from pbntools.dealing.random_source import Chance
from pbntools.engine.contract import PASSED_OUT, Contract
from pbntools.engine.seats import Seat, Side
from pbntools.match.set_boards import SetBoard
from pbntools.match.terms import Terms
from pbntools.records.game import Game
from pbntools.records.sections import EndMark, RecordedAuction
from pbntools.scoring.rubber import Form, ScoreSheet, SheetEntry


class PlayedDeal(NamedTuple):
    """A deal that is over, and each part of what it scored."""

    report: Report
    entries: Sequence[SheetEntry]

    def points(self, side: Side) -> int:
        """What the deal earned for a side."""
        return sum(entry.points for entry in self.entries if entry.side is side)


class ComputerMatch:
    """Fresh deals until the score sheet is finished, or else all of a file's `boards`."""

    def __init__(self, terms: Terms, boards: Sequence[SetBoard] = ()) -> None:
        self.terms, self.boards = terms, boards
        self.played: list[PlayedDeal] = []
        self.sheets = [ScoreSheet(terms.form)] if terms.form else []
        """A file's deals may fill more than one."""
        self.in_hand: Report | None = None
        """The deal that is begun and not yet over, as far as it has gone."""

    @property
    def side(self) -> Side:
        """The side that is `We` on the score sheet."""
        return (self.terms.seat or Seat.SOUTH).side

    @property
    def finished(self) -> bool:
        """Whether there is no deal left to play."""
        if self.boards:
            return len(self.played) == len(self.boards)
        return self.sheets[-1].finished

    def total(self, side: Side) -> int:
        """A side's points so far."""
        if self.sheets:
            return sum(sheet.total(side) for sheet in self.sheets)
        return sum(deal.points(side) for deal in self.played)

    def next_deal(self) -> Game:
        """The deal that follows those played, before any move. It is the same however often it is asked for."""
        number = len(self.played) + 1
        if self.boards:
            game = self.boards[number - 1].game
        else:
            game = Game(board=str(number), deal=Dealing({}).deal(Chance(f"play {number}:{self.terms.seed}")))
        game = replace(game, tags={**game.tags, **self.terms.tags()}, number=number)
        if self.sheets:
            dealer = self._next_dealer(game)
            game = replace(game, dealer=dealer, vulnerable=self.sheets[-1].vulnerable(dealer))
        if game.contract is None:
            game = replace(game, auction=RecordedAuction(game.dealer, end=EndMark.CONTINUED))
        return game

    def _next_dealer(self, game: Game) -> Seat:
        """The deal passes to the left, but at Chicago whoever dealt a passed-out deal deals again."""
        if game.auction or not self.played:
            return game.dealer or Seat.NORTH
        last = self.played[-1].report
        assert last.dealer is not None
        if last.outcome.contract is PASSED_OUT and self.terms.form is not Form.RUBBER:
            return last.dealer
        return last.dealer.lho

    def enter(self, report: Report) -> None:
        """Take the next deal as it now stands. Once it has a result it is scored, and cannot be changed."""
        if report.outcome.score_ns is None:
            self.in_hand = report
            return
        self.in_hand = None
        self.played.append(PlayedDeal(report, self._score(report)))
        if not (self.boards and self.sheets):
            return
        if self.finished:
            self.sheets[-1].close()
        elif self.sheets[-1].finished:
            self.sheets.append(ScoreSheet(self.sheets[-1].form))

    def _score(self, report: Report) -> Sequence[SheetEntry]:
        game, outcome = report.game, report.outcome
        contract, declarer, tricks = outcome[:3]
        if not isinstance(contract, Contract):
            return ()
        assert declarer is not None
        assert tricks is not None
        name = game.board or str(len(self.played) + 1)
        if not self.sheets:
            assert outcome.score is not None
            side = declarer.side if outcome.score.total > 0 else declarer.side.opponents
            return [SheetEntry(side, abs(part.points), part.label, name) for part in outcome.score.parts]
        assert report.dealer is not None
        sheet = self.sheets[-1]
        before = len(sheet.entries)
        sheet.add(name, report.dealer, contract, declarer, tricks, game.deal)
        return sheet.entries[before:]
