"""A game whose calls, cards or hands are being changed, and what is still legal once they are."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from pbntools.checks.report import Report
from pbntools.engine.auction import Auction
from pbntools.engine.calls import PASS, Call
from pbntools.engine.cards import Card
from pbntools.engine.contract import Contract
from pbntools.engine.deal import HIDDEN_DEAL
from pbntools.engine.errors import IllegalMoveError
from pbntools.engine.play import Play
from pbntools.engine.seats import SEATS, Seat
from pbntools.engine.words import counted
from pbntools.records.game import Game
from pbntools.records.sections import Annotation, EndMark, Irregularity, RecordedAuction, RecordedPlay, card_index
from pbntools.records.source import END, Place, note_place
from pbntools.records.values import StatedTricks
from pbntools.teaching.lesson.change import ANSWER, INTRODUCTION, Change, settled, without_stale

Turn = tuple[int, Seat]
"""A trick, counted from 0, and a player."""

_OF_THE_RESULT = ("ScoreIMP", "ScoreMP", "ScorePercentage", "ScoreRubber", "Termination")
_OF_THE_MOVES = ("ActionTable", "AuctionTimeTable", "PlayTimeTable", "OptimumPlayTable")


class Revision:
    """Change `game`, `calls` and `cards`, in any way; `finish` then keeps all that is legal, and tells of the rest."""

    def __init__(self, game: Game) -> None:
        self._before = report = Report(game)
        contract, declarer = report.outcome.contract or game.contract, game.declarer or report.outcome.declarer
        self.game = replace(game, dealer=report.dealer, contract=contract, declarer=declarer)
        self.effects: list[str] = []
        self.calls: list[Call | None] = list(game.auction.calls) if game.auction else []
        self.closes_auction = bool(report.auction and report.auction.ended)
        """Whether passes end an auction that the calls leave open."""
        self.cards: dict[Turn, Card] = {}
        self.claim: int | None = None
        self.corrected: set[int | Turn] = set()
        """The calls and cards that are now others, so that their notes and marks are untrue."""
        self._indexes: dict[Turn, int] = {}
        first = report.walk.first_column or (game.play and game.play.first)
        if game.play and first:
            for index, card in enumerate(game.play.cards):
                if card:
                    turn = index // 4, first.after(index % 4)
                    self.cards[turn], self._indexes[turn] = card, index
        self._old_calls, self._old_cards = list(self.calls), dict(self.cards)
        self._old_setting, self._old_dealer = self._setting(), self.game.dealer

    def _setting(self) -> tuple[object, ...]:
        """All that the play and the result rest on."""
        return self.game.deal, self.game.contract, self.game.trump, self.game.declarer

    def finish(self) -> Change:
        """The game as it now stands. Raises EditError."""
        if self.calls != self._old_calls or (self.calls and self.game.dealer is not self._old_dealer):
            self._rebid()
        if self.cards != self._old_cards or self._setting() != self._old_setting or self.claim is not None:
            self._settle_result(self._replay())
        return settled(self._before.game, self.game, self.effects)

    def _rebid(self) -> None:
        old = self.game.auction or RecordedAuction(None)
        auction = Auction(self.game.dealer or Seat.NORTH)
        kept = self._legal_calls(auction, old.annotations)
        places = {index: index for index in range(len(kept))}
        if self.closes_auction and len(kept) == len(self.calls):
            while not auction.ended:
                auction.call(PASS)
                kept.append(PASS)
        annotations, notes = self._carry_over("Auction", old, places, {index: index for index in places})
        record = None
        if kept:
            end = None if auction.ended else EndMark.CONTINUED
            record = RecordedAuction(auction.dealer, tuple(kept), annotations, notes, end)
        self.game = replace(without_stale(self.game, _OF_THE_MOVES, self.effects), auction=record)
        if kept or self._setting() == self._old_setting:
            self.game = replace(self.game, dealer=auction.dealer, trump=None, declarer_swapped=False)
            self.game = replace(self.game, contract=auction.contract, declarer=auction.declarer)

    def _legal_calls(self, auction: Auction, annotations: Mapping[int, Annotation]) -> list[Call | None]:
        for index, call in enumerate(self.calls):
            accepted = index in annotations and annotations[index].irregularity is not None
            try:
                if call is None:
                    auction.skip()
                else:
                    auction.call(call, accepted=accepted)
            except IllegalMoveError as error:
                rest = self.calls[index:]
                if not (auction.ended and set(rest) == {PASS}):
                    names = " ".join(each.symbol for each in rest if each)
                    self.effects.append(f"Dropped {counted(len(rest), 'call')} ({names}): {error}.")
                return self.calls[:index]
        return list(self.calls)

    def _replay(self) -> Play | None:
        old = self.game.play or RecordedPlay(None)
        play, kept, why = self._new_play(), list[Turn](), "there is no contract to play"
        if play:
            why = self._play_legal_cards(play, old.annotations, kept)
        if lost := sorted(self.cards.keys() - kept):
            self.effects.append(f"Dropped {counted(len(lost), 'card')}, from trick {lost[0][0] + 1} on: {why}.")
        first = kept[0][1] if kept else Seat.NORTH
        indexes = {turn: card_index(first, *turn) for turn in kept}
        known = [turn for turn in kept if turn in self._indexes]
        places = {self._indexes[turn]: indexes[turn] for turn in known}
        annotations, notes = self._carry_over("Play", old, places, {self._indexes[turn]: turn for turn in known})
        record = None
        if play and kept:
            record = RecordedPlay.of(play.tricks, EndMark.CLOSED)
            record = replace(record, annotations=annotations, notes=notes)
        self.game = replace(without_stale(self.game, _OF_THE_MOVES, self.effects), play=record)
        return play

    def _new_play(self) -> Play | None:
        game = self.game
        strain = game.contract.strain if isinstance(game.contract, Contract) else game.trump
        deal, leader = game.deal or HIDDEN_DEAL, None
        if game.declarer:
            leader = (game.declarer.partner if game.declarer_swapped else game.declarer).lho
        if deal.is_ending and self._before.play and game.declarer is self._before.game.declarer:
            leader = self._before.play.opening_leader
        return Play(deal, strain, leader) if strain and leader else None

    def _play_legal_cards(self, play: Play, annotations: Mapping[int, Annotation], kept: list[Turn]) -> str:
        """Each player's card stays in its trick, whoever now leads to it. Returns why the play stops."""
        irregular = {turn: annotations[at].irregularity for turn, at in self._indexes.items() if at in annotations}
        while True:
            trick = play.trick_number - 1
            for seat in SEATS:
                if play.suit_led is None and irregular.get((trick, seat)) is Irregularity.LEAD:
                    play.lead_out_of_turn(seat)
            turn = trick, play.turn
            if turn not in self.cards:
                return f"{play.turn} has no card for trick {trick + 1}"
            try:
                play.play(self.cards[turn], accepted=irregular.get(turn) is Irregularity.REVOKE)
            except IllegalMoveError as error:
                return str(error)
            kept.append(turn)

    def _carry_over(
        self, section: str, old: RecordedAuction | RecordedPlay, places: dict[int, int], keys: Mapping[int, int | Turn]
    ) -> tuple[dict[int, Annotation], dict[int, str]]:
        """The marks and notes of the moves that stay, whose old and new indexes are in `places`. Comments move too."""
        annotations = {
            places[index]: annotation
            for index, annotation in old.annotations.items()
            if index in places and keys[index] not in self.corrected
        }
        notes = {at: old.notes[at] for each in annotations.values() for at in each.notes if at in old.notes}
        moved = {Place(section, index): Place(section, new) for index, new in places.items()}
        moved |= {note_place(section, number): note_place(section, number) for number in notes}
        moved[Place(section)] = Place(section) if places else INTRODUCTION
        moved[Place(section, END)] = Place(section, END) if places else ANSWER
        comments = tuple(
            comment._replace(place=moved.get(comment.place, comment.place))
            for comment in self.game.comments
            if comment.place.tag != section or comment.place in moved
        )
        if lost := len(self.game.comments) - len(comments):
            self.effects.append(f"Dropped {counted(lost, 'comment')} on those moves.")
        if lost := len(old.annotations) - len(annotations):
            self.effects.append(f"Dropped the note or mark of {counted(lost, 'move')}.")
        self.game = replace(self.game, comments=comments)
        return annotations, notes

    def _settle_result(self, play: Play | None) -> None:
        """A stated result stays only while the same cards could still lead to it."""
        game, tricks = self.game, self._before.outcome.tricks
        if self.claim is not None:
            tricks = self.claim
        elif play and play.ended and game.declarer and not play.deal.is_ending:
            tricks = play.tricks_won(game.declarer.side)
        elif tricks is not None and not self._could_take(tricks, play):
            self.effects.append(f"Dropped the result, {counted(tricks, 'trick')}.")
            tricks = None
        tags = dict(game.tags)
        if tricks != self._before.outcome.tricks or self._setting()[1:] != self._old_setting[1:]:
            tags.pop("Score", None)
        game = replace(game, tags=tags, result=None if tricks is None else StatedTricks(tricks))
        if game.result != self._before.game.result or "Score" not in tags:
            game = without_stale(game, _OF_THE_RESULT, self.effects)
        self.game = game

    def _could_take(self, tricks: int, play: Play | None) -> bool:
        declarer = self.game.declarer
        if play is None or declarer is None or self._setting() != self._old_setting:
            return False
        if len(play.cards) < len(self._old_cards):
            return False
        side = declarer.side
        possible = play.possible_tricks(side)
        return possible[0] + play.sure_trump_tricks(side) <= tricks <= possible[-1]
