"""Calls, cards, claims and contracts that the user types or clicks. An illegal one is refused with the reason."""

from __future__ import annotations

import re
from contextlib import suppress

from pbntools.checks.position import Position
from pbntools.editing.branching import with_claim, with_contract
from pbntools.engine.calls import STRAINS, Call, Strain
from pbntools.engine.cards import SUIT_LETTERS, Card
from pbntools.engine.contract import PASSED_OUT, Contract
from pbntools.engine.errors import IllegalMoveError, RevokeError
from pbntools.engine.seats import Seat
from pbntools.formats.pbn.parsing import parse_contract
from pbntools.records.game import Game
from pbntools.replay.stage import RefusedError, Stage

_NOT_IN_MOVES = frozenset("bfgilmouvwyz?[]+-=/")

_CLAIM = re.compile(r"claim(?:\s+([0-9]{1,2}))?", re.IGNORECASE)
_CONTRACT = re.compile(r"(\S+)\s+by\s+(\S+)", re.IGNORECASE)


def begins_move(key: str) -> bool:
    """At a prompt for a move, any other key keeps its meaning. So `QS` is a card, and does not quit."""
    return len(key) == 1 and key not in _NOT_IN_MOVES


def is_key(text: str, position: Position) -> bool:
    """Whether what was typed is one letter that is no call, and so stands for that key."""
    return len(text) == 1 and not (position.is_bidding and text in "pxdr")


def question(position: Position) -> str:
    """What the prompt asks for."""
    if position.turn is None and not position.is_bidding:
        return "The deal is over"
    if position.play:
        return f"{position.turn}'s card"
    return f"{position.auction.turn}'s call"


def read_action(word: str, position: Position) -> Call | Card:
    with suppress(ValueError):
        return Card.parse(word)
    if position.cards_played() or (position.play and position.auction.ended):
        with suppress(ValueError):
            return Card.parse(word[-1] + word[:-1])
    with suppress(ValueError):
        return Call.parse(word)
    example = "card: type its suit and its rank, as in SK or HT" if position.play else "call: type 1H, 3NT, P, X or XX"
    raise RefusedError(f'"{word[:20]}" is not a {example}.')


def read_shortcut(text: str, position: Position) -> Game | None:
    """The game after `claim 10` or `4H by S`; None for any other text."""
    if claim := _CLAIM.fullmatch(text):
        return _claim(position, claim[1])
    if contract := _CONTRACT.fullmatch(text):
        try:
            return with_contract(position, _contract(contract[1], position), Seat.parse(contract[2]))
        except ValueError as error:
            raise RefusedError(f"{error}.") from None
    return None


def _contract(text: str, position: Position) -> Contract | Strain:
    if position.timeline.deal.is_ending:
        letters = text.upper().translate(SUIT_LETTERS)
        if strain := next((strain for strain in STRAINS if letters in (strain.letter, strain.letter[0])), None):
            return strain
    contract = parse_contract(text)
    if contract is PASSED_OUT:
        raise RefusedError("Nobody declares a deal that is passed out.")
    return contract


def _claim(position: Position, number: str | None) -> Game:
    play, declarer = position.play, position.declarer
    if play is None or declarer is None or play.ended or play.deal.is_ending:
        raise RefusedError("A claim can be made only during the play of a whole deal.")
    possible = play.possible_tricks(declarer.side)
    if number is None or int(number) not in possible:
        raise RefusedError(f"Give declarer's tricks in all, from {possible[0]} to {possible[-1]}: claim {possible[-1]}")
    return with_claim(position, int(number))


def require_legal(action: Call | Card, stage: Stage) -> None:
    position = stage.position
    if isinstance(action, Call):
        if position.cards_played():
            raise RefusedError("The play has begun, so the auction is over.")
        objection = position.auction.objection(action)
    else:
        objection = _against_card(action, stage)
    if objection:
        raise RefusedError(f"Not allowed: {objection} ({objection.law}).")


def _against_card(card: Card, stage: Stage) -> IllegalMoveError | None:
    position = stage.position
    play, timeline = position.play, position.timeline
    if "Deal" in timeline.game.unreadable or not timeline.deal.is_playable:
        raise RefusedError("The hands do not make a sound deal, so they cannot be played.")
    if play is None:
        if position.contract is PASSED_OUT:
            raise RefusedError("The deal is passed out, so there is no play.")
        example = "NT by S" if timeline.deal.is_ending else "4H by S"
        raise RefusedError(f'There is no contract yet. Make the calls, or type one, as in "{example}".')
    if play.ended:
        raise RefusedError("Every card has been played.")
    objection, holder = play.objection(card), play.deal.holder(card)
    if objection is None or card in play.cards:
        return objection
    # The engine's own words would name the holder of a hidden card, or the cards of a hidden hand.
    if not stage.sees(play.turn):
        raise RefusedError(f"Not allowed: {play.turn} cannot play {card.symbol} now.")
    if not isinstance(objection, RevokeError) and not (holder and stage.sees(holder)):
        raise RefusedError(f"Not allowed: {play.turn} does not hold {card.symbol} ({objection.law}).")
    return objection
