"""The computer's card: one that costs nothing, and among those the one that a player would reach for."""

from __future__ import annotations

from collections.abc import Sequence

from pbntools.analysis.solver_input import SolverPosition
from pbntools.analysis.tricks import best_cards
from pbntools.engine.cards import Card, Rank
from pbntools.engine.deal import Deal
from pbntools.engine.hand import Hand
from pbntools.engine.play import Play
from pbntools.engine.seats import Seat


def best_card(play: Play) -> Card:
    """The card to play now. The same position always gets the same card."""
    return natural_card(play, best_cards(play))


def natural_card(play: Play, cards: Sequence[Card]) -> Card:
    """Of cards that do equally well: cash winners, lead from a sequence, win cheaply, and else play low."""
    position = SolverPosition.of(play)
    hand = Hand(position.hands[play.turn])

    def dearness(card: Card) -> tuple[bool, int, int]:
        return card.suit is play.strain.trump, card.rank, -len(hand.cards(card.suit))

    if not position.trick:
        winners = [card for card in cards if wins_trick(position, card)]
        tops = [card for card in cards if card.rank >= Rank.TEN and Card(card.suit, Rank(card.rank - 1)) in hand]
        if winners or tops:
            return max(winners or tops, key=lambda card: card.rank)
        return min(cards, key=lambda card: (card.suit is play.strain.trump, -len(hand.cards(card.suit)), card.rank))
    cheapest = min(cards, key=dearness)
    if sure_winner(position, cheapest) in play.turn.side.seats:
        return cheapest
    winners = [card for card in cards if wins_trick(position, card)]
    # Second hand plays low, unless it ruffs.
    if winners and (len(position.trick) > 1 or winners[0].suit is not play.suit_led):
        return min(winners, key=dearness)
    return cheapest


def wins_trick(position: SolverPosition, card: Card) -> bool:
    """Whether no opponent can stop this card from winning the trick."""
    return sure_winner(position, card) is position.leader.after(len(position.trick))


def sure_winner(position: SolverPosition, card: Card) -> Seat | None:
    """Who wins the trick after this card, if partner keeps out of it. None if the opponents can choose."""
    cards = (*position.trick, card)
    player = position.leader.after(len(position.trick))
    hands = list(position.hands)
    for turn, played in enumerate(position.trick):
        hands[position.leader.after(turn)] |= played.bit
    deal = Deal(tuple(map(Hand, hands)))

    def winners(trick: tuple[Card, ...]) -> set[Seat | None]:
        play = Play(deal, position.strain, position.leader)
        play.extend(trick, accepted=True)
        if len(trick) == len(hands):
            return {play.turn}
        # A hand's highest and lowest card in each suit show all that it can do to the trick.
        legal = Hand.of(play.legal_cards())
        ends = {legal.cards(card.suit)[end] for card in legal for end in (0, -1)}
        if play.turn is player.partner:
            ends = {min(ends, key=lambda card: (card.suit is position.strain.trump, card.rank))}
        return {winner for card in ends for winner in winners((*trick, card))}

    possible = winners(cards)
    return possible.pop() if len(possible) == 1 else None
