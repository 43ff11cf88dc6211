"""Checks a deal against the pack."""

from __future__ import annotations

from pbntools.engine.cards import Suit
from pbntools.engine.deal import HAND_SIZE, Deal
from pbntools.engine.hand import Hand
from pbntools.engine.seats import Seat
from pbntools.engine.words import counted, listed
from pbntools.records.findings import Fault, Kind
from pbntools.records.rules import deal as rules
from pbntools.records.sections import RecordedPlay
from pbntools.records.source import Place


def check_deal(deal: Deal, play: RecordedPlay | None) -> list[Fault]:
    """The faults of a deal that has this play, or none: cards dealt twice, or hands of the wrong size.

    A teacher's diagram is no error, though its hands are uneven. It shows one trick at most, unless it is of one suit.
    """
    if deal.is_complete:
        return []
    sizes = {seat: len(hand) for seat, hand in deal.known()}
    if not sizes:
        return [Fault(rules.EMPTY_DEAL, "the Deal has no cards", Place("Deal"))]
    if deal.duplicates():
        return [_duplicates(deal)]
    odd = [seat for seat, size in sizes.items() if size != HAND_SIZE]
    counts = listed([f"{seat} has {counted(sizes[seat], 'card')}" for seat in odd])
    # A teacher shows a card or one suit of a hand beside whole hands, and hides the rest.
    played = sum(1 for card in play.cards if card) if play else 0
    played_on = played > len(Seat) and len(suits_shown(deal)) > 1
    whole_hands = len(sizes) - len(odd)
    diagram = odd and whole_hands < 3 and not played_on and all(sizes[seat] <= HAND_SIZE // 2 for seat in odd)
    if not deal.is_ending and not diagram:
        message = f"{counts}{_missing(deal)}"
        return [Fault(rules.HAND_SIZE, message, Place("Deal", odd[0]))] if odd else []
    if deal.is_playable:
        return []
    # With all four hands and most of the pack, this is a deal that lost cards and no diagram.
    broken = played_on or (deal.is_ending and sum(sizes.values()) > 3 * HAND_SIZE)
    return [Fault(rules.UNEVEN_ENDING, counts, Place("Deal"), kind=Kind.ERROR if broken else None)]


def suits_shown(deal: Deal) -> set[Suit]:
    """The suits in which some hand has a known card."""
    return {card.suit for _, hand in deal.known() for card in hand}


def _duplicates(deal: Deal) -> Fault:
    """One fault for them all, since a hand that was copied twice is one mistake."""
    cards = deal.duplicates()
    holders = [seat for seat, hand in deal.known() if cards[0] in hand]
    names = listed([str(seat) for seat in holders])
    if len(holders) == 2:
        names = f"both {names}"
    message = f"{cards[0].symbol} is dealt to {names}"
    if len(cards) > 1:
        message += f", and {_few(Hand.of(cards[1:]))} dealt twice too"
    return Fault(rules.DUPLICATE_CARD, message + _missing(deal), Place("Deal", (holders[-1], cards[0])))


def _missing(deal: Deal) -> str:
    whole = all(hand is not None and not any(hand.spots) for hand in deal.hands)
    missing = deal.missing()
    return f"; {_few(missing)} missing" if whole and missing and not deal.is_ending else ""


def _few(cards: Hand) -> str:
    if len(cards) > 4:
        return f"{len(cards)} cards are"
    return listed([card.symbol for card in cards]) + (" is" if len(cards) == 1 else " are")
