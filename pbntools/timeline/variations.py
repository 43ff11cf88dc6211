"""Another line of a game: the same up to a position, and different from there. Each is a Game, ready to save."""

from __future__ import annotations

from dataclasses import replace

from pbntools.engine.calls import Call, Strain
from pbntools.engine.cards import Card
from pbntools.engine.contract import Contract
from pbntools.engine.seats import Seat
from pbntools.records.game import Game
from pbntools.records.sections import Annotation, EndMark, RecordedAuction, RecordedPlay, card_index
from pbntools.records.source import GAME_START
from pbntools.records.values import StatedTricks
from pbntools.timeline.position import Position

_OF_THE_OLD_LINE = ("Score", "TotalScore", "InstantScore", "Action", "Auction", "Play", "OptimumPlay", "Termination")
"""How the names begin of the tags and tables that tell what happened at the table."""


def with_call(position: Position, call: Call) -> Game:
    """The game with this legal call next."""
    made = _auction(position) or RecordedAuction(position.auction.dealer)
    after = Position(position.timeline, len(position.moves)).auction
    after.call(call)
    auction = replace(made, calls=(*made.calls, call), end=None if after.ended else EndMark.CONTINUED)
    game = replace(_so_far(position), dealer=after.dealer, auction=auction, declarer_swapped=False, trump=None)
    return replace(game, contract=after.contract, declarer=after.declarer)


def with_card(position: Position, card: Card) -> Game:
    """The game with this legal card next."""
    return replace(_so_far(position), play=_play(position, card))


def with_claim(position: Position, tricks: int) -> Game:
    """The game with a claim here, which gives declarer this many tricks in all."""
    return replace(_so_far(position), play=_play(position, None), result=StatedTricks(tricks))


def with_contract(position: Position, contract: Contract | Strain, declarer: Seat) -> Game:
    """The deal, to be played in this contract with no auction. An end position takes a strain alone."""
    return replace(
        _so_far(Position(position.timeline, 0)),
        contract=contract if isinstance(contract, Contract) else None,
        trump=contract if isinstance(contract, Strain) else None,
        declarer=declarer,
        declarer_swapped=False,
    )


def _so_far(position: Position) -> Game:
    """The game without its play or its result, and with only the commentary that has been reached."""
    timeline = position.timeline
    game, reached = timeline.game, {move.place for move in position.moves}
    tags = {name: text for name, text in game.tags.items() if not name.startswith(_OF_THE_OLD_LINE)}
    if timeline.script.first_shown is not None:
        # The lesson's marks may go with its commentary, and its hands must stay face down.
        tags["Hidden"] = "".join(seat.letter for seat in sorted(timeline.hidden))
    return replace(
        game,
        tags=tags,
        tables={name: table for name, table in game.tables.items() if not name.startswith(_OF_THE_OLD_LINE)},
        dealer=timeline.dealer,
        vulnerable=timeline.report.vulnerable,
        contract=position.contract,
        declarer=position.declarer,
        result=None,
        auction=_auction(position),
        play=None,
        comments=tuple(
            comment if comment.place in reached else comment._replace(place=GAME_START)
            for comment in game.comments
            if comment.place in reached or comment.text in timeline.opening
        ),
        unreadable=game.unreadable & {"Deal"},
        faults=game.faults if "Deal" in game.unreadable else (),
    )


def _auction(position: Position) -> RecordedAuction | None:
    record = position.timeline.game.auction
    made = [index for move in position.moves[: position.timeline.calls] if isinstance(index := move.place.item, int)]
    if record is None or not made:
        return None
    annotations = {index: record.annotations[index] for index in made if index in record.annotations}
    end = None if position.auction.ended else EndMark.CLOSED
    calls = record.calls[: made[-1] + 1]
    return RecordedAuction(position.auction.dealer, calls, annotations, _notes(record, annotations), end)


def _play(position: Position, card: Card | None) -> RecordedPlay:
    """The cards so far and one more; or, without one, the cards up to a claim."""
    timeline = position.timeline
    record, play = timeline.game.play, Position(timeline, len(position.moves)).play
    assert play is not None
    made = position.moves[timeline.calls :]
    first = (timeline.report.walk.first_column if made else None) or play.turn
    cards: dict[int, Card] = {}
    annotations = {}
    for at, move in enumerate(made):
        index = card_index(first, at // 4, move.seat)
        cards[index] = play.cards[at]
        if move.annotation != Annotation():
            annotations[index] = move.annotation
    end, next_card = EndMark.CLOSED, None
    if card:
        cards[card_index(first, play.trick_number - 1, play.turn)] = card
        play.play(card)
        if not play.ended:
            end, next_card = EndMark.CONTINUED, card_index(first, play.trick_number - 1, play.turn)
    length = (max([*cards, next_card or 0]) // 4 + 1) * 4
    notes = _notes(record, annotations) if record else {}
    return RecordedPlay(first, tuple(map(cards.get, range(length))), annotations, notes, end, next_card)


def _notes(record: RecordedAuction | RecordedPlay, annotations: dict[int, Annotation]) -> dict[int, str]:
    wanted = {number for annotation in annotations.values() for number in annotation.notes}
    return {number: text for number, text in record.notes.items() if number in wanted}
