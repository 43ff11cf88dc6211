"""Edits of the auction and the play. Each keeps all that is still legal after it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from pbntools.checks.report import Report
from pbntools.engine.calls import Call, Strain
from pbntools.engine.cards import Card
from pbntools.engine.contract import Contract
from pbntools.engine.errors import IllegalMoveError
from pbntools.engine.seats import Seat
from pbntools.records.game import Game
from pbntools.teaching.lesson.change import Change, EditError
from pbntools.teaching.lesson.revision import Revision, Turn
from pbntools.timeline.moves import Timeline
from pbntools.timeline.position import Position


def with_moves(game: Game, step: int, moves: Sequence[Call | Card]) -> Change:
    """The game with these calls and cards after its first `step` moves, each in place of the one that was there.

    A card that its player used later changes places with the one that it replaces. Raises EditError.
    """
    calls = [move for move in moves if isinstance(move, Call)]
    cards = [move for move in moves if isinstance(move, Card)]
    change = Change(game)
    try:
        if calls:
            change = _with_calls(game, step, calls)
        if cards:
            played = _with_cards(change.game, step + len(calls), cards)
            change = Change(played.game, change.effects + played.effects)
    except IllegalMoveError as error:
        raise EditError(f"That is not legal: {error}.") from None
    return change


def _position(game: Game, step: int) -> Position:
    timeline = Timeline(Report(game))
    return Position(timeline, min(step, len(timeline.moves)))


def _calls_made(position: Position) -> int:
    """How many places of the recorded auction the moves so far take up."""
    indexes = [move.place.item for move in position.moves[: position.timeline.calls]]
    return max((index + 1 for index in indexes if isinstance(index, int)), default=0)


def _with_calls(game: Game, step: int, calls: Sequence[Call]) -> Change:
    position, revision = _position(game, step), Revision(game)
    position.auction.extend(calls)
    start = _calls_made(position)
    for index, (old, new) in enumerate(zip(revision.calls[start:], calls, strict=False), start):
        if old is not new:
            revision.corrected.add(index)
    revision.calls[start : start + len(calls)] = calls
    return revision.finish()


def _with_cards(game: Game, step: int, cards: Sequence[Card]) -> Change:
    play, revision = _position(game, step).play, Revision(game)
    if play is None:
        raise EditError("There is no contract yet, so no card can be played.")
    typed: dict[Turn, Card] = {}
    for card in cards:
        typed[play.trick_number - 1, play.turn] = card
        play.play(card)
    for turn, card in typed.items():
        old = revision.cards.get(turn)
        if old is card:
            continue
        later = next((other for other, held in revision.cards.items() if held is card and other[1] is turn[1]), None)
        revision.cards[turn] = card
        revision.corrected.add(turn)
        if later and old:
            revision.cards[later] = old
            revision.corrected.add(later)
            if later not in typed:
                revision.effects.append(f"{old.symbol} takes the place of {card.symbol} in trick {later[0] + 1}.")
    return revision.finish()


def cut_after(game: Game, step: int) -> Change:
    """The game with only its first `step` moves."""
    return _cut(game, step).finish()


def _cut(game: Game, step: int) -> Revision:
    position, revision = _position(game, step), Revision(game)
    if step < position.timeline.calls:
        revision.calls, revision.closes_auction = revision.calls[: _calls_made(position)], False
    played = position.cards_played()
    revision.cards = {turn: card for turn, card in revision.cards.items() if card in played}
    return revision


def with_claim_at(game: Game, step: int, tricks: int) -> Change:
    """The game with a claim after its first `step` moves, which gives declarer this many tricks in all."""
    revision = _cut(game, step)
    revision.claim = tricks
    if later := len(Timeline(Report(game)).moves[step:]):
        revision.effects.append(f"Dropped the cards after the claim: {later}.")
    return revision.finish()


def without_result(game: Game) -> Change:
    """The game with its moves, but no claim or stated result."""
    revision = Revision(game)
    tags = {name: text for name, text in game.tags.items() if name != "Score"}
    revision.game = replace(revision.game, tags=tags, result=None)
    return revision.finish()


def in_contract(game: Game, contract: Contract | Strain, declarer: Seat) -> Change:
    """The game with this contract in place of any auction. An end position takes a strain alone."""
    change = cut_after(game, 0) if game.auction and game.auction.calls else Change(game)
    revision = Revision(change.game)
    if change.game is not game:
        revision.effects += "Dropped the auction, and any play.", *change.effects
    revision.game = replace(
        revision.game,
        contract=contract if isinstance(contract, Contract) else None,
        trump=contract if isinstance(contract, Strain) else None,
        declarer=declarer,
        declarer_swapped=False,
    )
    return revision.finish()
