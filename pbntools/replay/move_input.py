"""Calls, cards, claims and contracts that the user types or clicks. An illegal one is refused with the reason."""

from __future__ import annotations

import re
from contextlib import suppress

from pbntools.engine.calls import DOUBLE, STRAINS, Bid, Call, Strain
from pbntools.engine.cards import SUIT_LETTERS, Card, card_either_way
from pbntools.engine.contract import PASSED_OUT, Contract
from pbntools.engine.errors import RevokeError
from pbntools.engine.seats import Seat
from pbntools.formats.pbn.values.single import parse_contract
from pbntools.records.game import Game
from pbntools.replay.stage import RefusedError, Stage
from pbntools.timeline.position import Position
from pbntools.timeline.variations import with_claim, with_contract
from pbntools.views.game.labels import holding_of

_NOT_IN_MOVES = frozenset("bfgilmMouvwyz?[]+-=/")

_CLAIM = re.compile(r"claim(?:\s+([0-9]{1,2}))?", re.IGNORECASE)
_CONTRACT = re.compile(r"(\S+)\s+by\s+(\S+)", re.IGNORECASE)


def begins_move(key: str) -> bool:
    """Whether a key starts a move at the prompt. Any other keeps its meaning: `QS` is a card, and `u` undoes."""
    return len(key) == 1 and key not in _NOT_IN_MOVES


def is_key(text: str, stage: Stage) -> bool:
    """Whether what was typed is one letter that is no call and no rank, and so stands for that key."""
    if stage.position.is_bidding:
        moves = "pxdr"
    elif forced_cards(stage):
        moves = "qt"
    else:
        moves = ""
    return len(text) == 1 and text not in moves


def forced_cards(stage: Stage) -> list[Card]:
    """The legal cards, if they are in sight and all of one suit."""
    play, turn = stage.position.play, stage.position.turn
    if not (play and turn and stage.sees(turn)):
        return []
    cards = play.legal_cards()
    return cards if len({card.suit for card in cards}) == 1 else []


def move_prompt(stage: Stage) -> str:
    """The words of the prompt that asks for the next call or card."""
    position = stage.position
    if position.turn is None and not position.is_bidding:
        return "The deal is over"
    if not position.play:
        return f"{position.auction.turn}'s call"
    if not (forced := forced_cards(stage)):
        return f"{position.turn}'s card"
    if len(forced) == 1:
        return f"{position.turn}'s card (Enter plays {forced[0].symbol})"
    return f"{position.turn}'s card ({forced[0].suit.symbol}: a rank is enough)"


def example_contract(position: Position) -> str:
    """A contract as the user would type it for this deal, in quotes."""
    return '"NT by S"' if position.timeline.deal.is_ending else '"4S by N"'


def read_action(word: str, stage: Stage) -> Call | Card:
    """The call or card that a typed word means. A rank is enough where the suit is forced."""
    position = stage.position
    if forced := forced_cards(stage):
        with suppress(ValueError):
            return Card.parse(forced[0].suit.letter + word)
    with suppress(ValueError):
        return Card.parse(word)
    # During the auction, 2H is a bid.
    in_play = position.cards_played() or (position.play and position.auction.ended)
    if in_play and (card := card_either_way(word)):
        return card
    with suppress(ValueError):
        return Call.parse(word)
    if position.play:
        raise RefusedError(f'"{word[:20]}" is not a card: type its suit and its rank, as in SK or HT.')
    raise RefusedError(f'"{word[:20]}" is not a call: type 1H, 3NT, P, X or XX.')


def read_shortcut(text: str, position: Position) -> Game | None:
    """The game after `claim 10` or `4H by S`; None for any other text."""
    if claim := _CLAIM.fullmatch(text):
        return _claim(position, claim[1])
    return read_contract(text, position) if _CONTRACT.fullmatch(text) else None


def read_contract(text: str, position: Position) -> Game:
    """The deal, to be played in a contract such as `4H by S`."""
    if not (found := _CONTRACT.fullmatch(text)):
        raise RefusedError(f"Type a contract and its declarer, as in {example_contract(position)}.")
    try:
        return with_contract(position, _contract(found[1], position), Seat.parse(found[2]))
    except ValueError as error:
        raise RefusedError(f"{error}.") from None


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
    """Refuse an illegal call or card, with a reason that gives no hidden hand away."""
    if isinstance(action, Call):
        _require_legal_call(action, stage.position)
    else:
        _require_legal_card(action, stage)


def _require_legal_call(call: Call, position: Position) -> None:
    auction = position.auction
    if position.cards_played():
        raise RefusedError("The play has begun, so the auction is over.")
    if (objection := auction.objection(call)) is None:
        return
    if auction.ended:
        reason = "The auction is over"
    elif isinstance(call, Bid) and auction.last_bid:
        reason = f"{call.symbol} is too low: a bid must be higher than {auction.last_bid.symbol}"
    elif call is DOUBLE:
        reason = "Only an opponent's bid can be doubled, and only once"
    else:
        reason = "Only an opponent's double can be redoubled"
    raise RefusedError(f"{reason} ({objection.law}).")


def _require_legal_card(card: Card, stage: Stage) -> None:
    position = stage.position
    play, timeline = position.play, position.timeline
    if "Deal" in timeline.game.unreadable or not timeline.deal.is_playable:
        raise RefusedError("The hands do not make a sound deal, so they cannot be played.")
    if play is None:
        if position.contract is PASSED_OUT:
            raise RefusedError("The deal is passed out, so there is no play.")
        example = example_contract(position)
        raise RefusedError(f"There is no contract yet. Make the calls, or type one, as in {example}.")
    if play.ended:
        raise RefusedError("Every card has been played.")
    if (objection := play.objection(card)) is None:
        return
    if card in play.cards:
        raise RefusedError(f"{card.symbol} was played to trick {play.cards.index(card) // 4 + 1}.")
    if not stage.sees(play.turn):
        # The reason would tell what a hidden hand holds.
        raise RefusedError(f"{play.turn} cannot play {card.symbol} now.")
    if not isinstance(objection, RevokeError):
        raise RefusedError(f"{play.turn} does not hold {card.symbol}.")
    led, hand = play.tricks[-1].cards[0].suit, play.hand(play.turn)
    if len(play.cards) % 4 and card.suit is not led and hand and hand.cards(led):
        raise RefusedError(f"{play.turn} must follow suit, with {holding_of(hand, led)} ({objection.law}).")
    raise RefusedError(f"{play.turn} has shown out of {card.suit} ({objection.law}).")
