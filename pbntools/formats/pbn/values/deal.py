"""Reads the Deal tag (PBN 3.4.11)."""

from __future__ import annotations

import re

from pbntools.engine.cards import CARDS, SUIT_LETTERS, SUITS, Card, Suit
from pbntools.engine.deal import Deal
from pbntools.engine.hand import Hand
from pbntools.engine.seats import Seat
from pbntools.engine.words import counted
from pbntools.formats.memo import Memo
from pbntools.formats.pbn.syntax import parse_value, terminal
from pbntools.formats.pbn.values.readers import SEAT, doubt_about_seat, seat_named
from pbntools.records.findings import Fault, shorten
from pbntools.records.rules import deal as deal_rules, tags
from pbntools.records.source import Place

_PLACE = Place("Deal")
_SPADES, _HEARTS, _DIAMONDS, _ = (suit.shift for suit in SUITS)
_NO_CARDS = "..."


def _holding_bits(ranks: str) -> int:
    """The ranks as bits, as if they were clubs. Negative if one is repeated."""
    bits = sum({CARDS["C" + rank].bit for rank in ranks.upper()})
    return bits if bits.bit_count() == len(ranks) else -1


_BITS = Memo(_holding_bits)
_HANDS_BEFORE_NORTH = Memo[str, int](lambda first: (Seat.NORTH - Seat.parse(first)) % 4)
"""A Deal tag's hands run clockwise from its first seat, and a Deal starts with North."""


def read_deal(text: str, faults: list[Fault]) -> Deal | None:
    """The deal in a Deal tag's text, or None if it cannot be read. What is wrong with it is added to `faults`."""
    standard = terminal("DEAL").fullmatch(text) is not None
    if standard and (deal := plain_deal(text)):
        return deal
    tokens = parse_value("deal", " ".join(text.split()))
    if tokens is None:
        faults.append(_why_unreadable(text))
        return None
    written = tokens[0][2:].split(" ") if tokens[0].type == "DEAL" else tokens[1:]
    first = seat_named(tokens[0])
    hands = [_any_hand(hand, first.after(turn), faults) for turn, hand in enumerate(written)]
    if len(hands) == 3:
        return _with_fourth_hand(text, hands, first, faults)
    if trouble := _loose_spelling(text, standard, " ".join(written)):
        faults.append(Fault(tags.VALUE_SPELLING, f"the Deal {trouble}", _PLACE))
    return Deal(tuple(hands)).rotated(first)


def _with_fourth_hand(text: str, hands: list[Hand | None], first: Seat, faults: list[Fault]) -> Deal | None:
    """Three whole hands leave one way to deal the last. With any fewer cards, nobody can tell which hand is lost."""
    deal = Deal((*hands, None)).rotated(first).completed()
    if not deal.is_complete:
        faults.append(_why_unreadable(text))
        return None
    message = f"the Deal has 3 hands, so {first.rho} is given the 13 cards that are left"
    faults.append(Fault(tags.VALUE_SPELLING, message, _PLACE))
    return deal


def plain_deal(text: str) -> Deal | None:
    """The deal in a text of the standard's spelling, at speed. None if a hand is hidden, empty or has a card twice."""
    # A Deal that the grammar's DEAL terminal matches needs no parse: each holding's bits come from a memo.
    if "-" in text:
        return None
    holdings = map(_BITS.__getitem__, text[2:].replace(" ", ".").split("."))
    hands = []
    for spades, hearts, diamonds, clubs in zip(holdings, holdings, holdings, holdings):
        bits = spades << _SPADES | hearts << _HEARTS | diamonds << _DIAMONDS | clubs
        if bits <= 0:
            return None
        hands.append(Hand(bits))
    north = _HANDS_BEFORE_NORTH[text[0]]
    return Deal(tuple(hands[north:] + hands[:north]))


def _any_hand(written: str, seat: Seat, faults: list[Fault]) -> Hand | None:
    text = re.sub("[-–—]", "", written.upper().translate(SUIT_LETTERS).replace("10", "T"))
    holdings = _holdings(text)
    if not any(holdings):
        return None
    cards: list[Card] = []
    for suit, holding in zip(Suit, holdings, strict=True):
        for card in (CARDS[suit.letter + rank] for rank in holding if rank != "X"):
            if card in cards:
                place = Place("Deal", (seat, card))
                faults.append(Fault(deal_rules.DUPLICATE_CARD, f"{seat} holds {card.symbol} twice", place))
            cards.append(card)
    spades, hearts, diamonds, clubs = (holding.count("X") for holding in holdings)
    return Hand(Hand.of(cards).bits, (spades, hearts, diamonds, clubs))


def _holdings(hand: str) -> list[str]:
    """The ranks in each suit, whether dots or the suits' letters part them."""
    if "." in hand:
        return [holding.lstrip("SHDC") for holding in hand.split(".")[:4]]
    return re.split("[SHDC]", hand)[1:]


def _loose_spelling(text: str, standard: bool, hands: str) -> str | None:
    if standard and _NO_CARDS in text[2:].split():
        return f"has {_NO_CARDS} for a hand, which is read as -"
    if standard:
        return None
    first = text.partition(":")[0].strip()
    if (seat := SEAT[first]) and seat.loose:
        return f"starts with {shorten(first)}, which is read as {seat.standard}"
    for sign, trouble in (
        ("10", "has 10 for T"),
        ("[xX]", "has x for small cards"),
        ("(?i)[SHDC♠♥♦♣♤♡♢♧]", "names the suits, where dots are enough"),
        (r"-\.|\.-|--|[–—]", "has a dash for a void, or a long one for a hidden hand"),
    ):
        if re.search(sign, hands):
            return trouble
    if any(hand.count(".") > 3 for hand in text.split()):
        return "has a dot too many"
    return "has spare spaces"


def _why_unreadable(text: str) -> Fault:
    first, colon, rest = text.partition(":")
    hands = rest.split()
    start = SEAT[first.strip()]
    if colon and (doubt := doubt_about_seat(first)):
        return Fault(tags.UNREADABLE_VALUE, f"the Deal starts with {doubt}", _PLACE)
    if not colon or not start:
        return Fault(tags.UNREADABLE_VALUE, "the Deal does not start with a seat and a colon, as in N:", _PLACE)
    if len(hands) != 4:
        return Fault(
            tags.UNREADABLE_VALUE, f"the Deal has {counted(len(hands), 'hand')}, not 4; - is a hidden one", _PLACE
        )
    unreadable = (turn for turn, hand in enumerate(hands) if not terminal("LOOSE_HAND").fullmatch(hand))
    turn = next(unreadable, 0)
    hand, seat = hands[turn], start.value.after(turn)
    odd = re.search(r"(?i)[^.AKQJT2-9x]", hand.replace("10", "T"))
    cause = f"{shorten(odd[0])} is not a rank" if odd else f"it has {hand.count('.') + 1} suits, not 4"
    return Fault(tags.UNREADABLE_VALUE, f"{seat}'s hand cannot be read: {cause}", Place("Deal", seat))
