"""What a hidden hand's cards say for or against a holding: would it have been led, and played, like that?"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from pbntools.engine.cards import Card, Rank, Suit
from pbntools.engine.seats import Seat
from pbntools.players.outlook import Holding, Outlook, above, beats, below, best_of, holding
from pbntools.players.rules_of_thumb.standard_leads import standard_lead

_PLACES = ("second", "third", "fourth")


class _Turn(NamedTuple):
    card: Card
    before: tuple[Card, ...]
    """The cards already played to the trick."""
    gone: int
    """The cards of earlier tricks."""
    is_new_suit: bool


class PlayClues:
    """The turns of one hidden seat."""

    def __init__(self, outlook: Outlook, seat: Seat) -> None:
        view = outlook.view
        self._trump, self._is_declarer = outlook.trump, seat is view.declarer
        self._strain = "a suit" if outlook.trump else "notrump"
        self._turns: list[_Turn] = []
        gone = suits_led = 0
        for trick in view.tricks:
            for at, (player, card) in enumerate(trick.plays()):
                if player is seat:
                    self._turns.append(_Turn(card, trick.cards[:at], gone, not suits_led & trick.cards[0].bit))
            gone |= sum(card.bit for card in trick.cards)
            suits_led |= trick.cards[0].suit_bits
        self.played = sum(turn.card.bit for turn in self._turns)

    def of(self, suit: Suit, dealt: int) -> Iterator[str]:
        """The clues, if the seat was dealt these cards of one suit."""
        for turn in self._turns:
            cards = holding(dealt & ~turn.gone)
            if turn.card.suit is not suit:
                yield from self._not_chosen(turn, suit, cards)
            elif not turn.before:
                yield from self._lead(turn, cards)
            elif turn.before[0].suit is suit or suit is self._trump:
                yield from self._follow(turn, cards)
            else:
                yield from self._discard(turn, cards)

    def _not_chosen(self, turn: _Turn, suit: Suit, cards: Holding) -> Iterator[str]:
        if not cards:
            return
        if turn.before:
            best = best_of(turn.before, self._trump)
            is_losing = len(turn.before) < 2 or best is not turn.before[-2]
            could_ruff = suit is self._trump and turn.card.suit is not turn.before[0].suit
            if could_ruff and is_losing and beats(cards[0], best, suit):
                yield "did not ruff"
        elif not turn.gone and suit is not self._trump:
            if len(cards) > 1 and cards[1].rank >= Rank.QUEEN and cards[0].rank - cards[1].rank == 1:
                yield f"did not lead from top honours against {self._strain}"
            if len(cards) == 1 and self._trump:
                yield "did not lead a singleton"
            if len(cards) > 4 and not self._trump:
                yield "did not lead a long suit against notrump"

    def _lead(self, turn: _Turn, cards: Holding) -> Iterator[str]:
        card, equals = turn.card, _equals(turn, cards)
        if self._is_declarer or not turn.is_new_suit or card.suit is self._trump:
            who = "declarer" if self._is_declarer else "defender"
            if card.rank >= Rank.TEN and len(equals) == 1 and len(cards) > 1 and _higher_out(turn, cards, card):
                yield f"{who} led a lone honour"
            if card not in _equals(turn, cards, cards[0]) and not _higher_out(turn, cards, cards[0]):
                yield f"{who} led away from a winner"
            if not self._is_declarer and card.suit is self._trump and card is not cards[0] and cards[0].rank > Rank.TEN:
                yield "led a trump away from an honour"
            return
        when = "switch" if turn.gone else "opening lead"
        if standard_lead(cards, self._trump is not None).card is not card:
            yield f"{when} is not the agreed {'honour' if card.rank >= Rank.TEN else 'spot card'}"
            if card.rank < Rank.TEN <= cards[0].rank and len(_equals(turn, cards, cards[0])) > 1:
                yield "led low from touching honours"
        if self._trump and cards[0].rank is Rank.ACE and card is not cards[0]:
            yield f"{when} is away from an ace"
        if card.rank >= Rank.TEN and len(equals) == 1 and len(cards) > 1:
            yield f"{when} is a lone {'ace' if card.rank is Rank.ACE else 'honour'}"
        if card.rank < Rank.TEN and cards[0].rank >= Rank.JACK and len(cards) == 2:
            yield "led low from a doubleton honour"
        if not turn.gone and len(cards) != 3:
            yield f"opening lead from {min(len(cards), 5)} against {self._strain}"

    def _follow(self, turn: _Turn, cards: Holding) -> Iterator[str]:
        card, place, equals = turn.card, _PLACES[len(turn.before) - 1], _equals(turn, cards)
        best = best_of(turn.before, self._trump)
        partner_is_winning = len(turn.before) > 1 and best is turn.before[-2]
        winners = [each for each in cards if beats(each, best, self._trump)]
        lower, size = below(cards, equals[-1]), "honour" if card.rank >= Rank.TEN else "spot card"
        if card is not equals[-1]:
            yield "declarer played the higher of equals" if self._is_declarer else "played the higher of equals"
        elif len(equals) > 1:
            yield "declarer played the lower of equals" if self._is_declarer else "played the lower of equals"
        if card not in winners:
            if lower:
                yield f"wasted {'an' if size == 'honour' else 'a'} {size}"
            if winners and not partner_is_winning:
                kind = "a higher card" if _higher_out(turn, cards, winners[0]) else "a winner"
                if place == "second" and best.rank >= Rank.TEN:
                    yield f"second hand kept {kind} back over an honour"
                else:
                    yield f"{place} hand kept {kind} back"
            return
        if lower and (lower[0] in winners or partner_is_winning):
            yield f"{place} hand played a needlessly high {size}"
        if place == "third" and above(cards, equals[0]) and _higher_out(turn, cards, card):
            yield "declarer finessed" if self._is_declarer else "third hand did not play high"
        if place == "second" and lower and size == "honour" and best.rank < Rank.TEN and len(equals) == 1:
            yield "second hand rose with a lone honour"

    def _discard(self, turn: _Turn, cards: Holding) -> Iterator[str]:
        if below(cards, _equals(turn, cards)[-1]):
            yield "discarded a needlessly high honour" if turn.card.rank >= Rank.TEN else "discarded a high spot card"
        if len(cards) > 1 and cards[0].rank >= Rank.JACK and _higher_out(turn, cards, cards[0]) == len(cards) - 1:
            yield "unguarded an honour"
        if len(cards) > 3:
            yield "discarded from length"


def _higher_out(turn: _Turn, cards: Holding, card: Card) -> int:
    """How many higher cards of the suit were still in other hands, or in the trick."""
    others = card.suit_bits & ~turn.gone & ~sum(each.bit for each in cards)
    return (others & -card.bit).bit_count()


def _equals(turn: _Turn, cards: Holding, card: Card | None = None) -> Holding:
    """The run that holds a card; by default the one played."""
    higher = _higher_out(turn, cards, card or turn.card)
    return tuple(each for each in cards if _higher_out(turn, cards, each) == higher)
