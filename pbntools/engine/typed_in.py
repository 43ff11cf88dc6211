"""A hand, some calls or some seats as a person types them on a command line."""

from __future__ import annotations

import re

from pbntools.engine.auction import Auction, closing_passes
from pbntools.engine.calls import PASS, Call
from pbntools.engine.cards import SUIT_LETTERS, SUITS, Card
from pbntools.engine.deal import HAND_SIZE
from pbntools.engine.errors import IllegalMoveError
from pbntools.engine.hand import Hand
from pbntools.engine.seats import Seat

_ALL_PASS = re.compile(r"\b(?:AP|all\s+pass)\W*$", re.IGNORECASE)
_GAP_IN_BID = re.compile(r"(?<=\b[1-7]) +")
_HOW = "Write it from spades to clubs, as in AQ3.KJ4.K952.A87"


def read_auction(text: str, dealer: Seat) -> Auction:
    """The auction in `1NT Pass 2C`, `1H-(X)-2♥` or `1S P 4S AP`. Raises ValueError unless every call is legal."""
    written, all_pass = _ALL_PASS.subn("", _GAP_IN_BID.sub("", text))
    calls = [Call.parse(word) for word in re.findall(r"[^-–\s,;:()]+", written)]
    if all_pass:
        calls += [PASS] * closing_passes(calls)
    try:
        return Auction(dealer, calls)
    except IllegalMoveError as error:
        raise ValueError(f"the auction is not legal: with {dealer} as dealer, {error}") from None


def read_hand(text: str) -> Hand:
    """The 13 cards in `AQ3.KJ4.K952.A87`, `AQx KJx Kxxx Axx` or `♠AQ3 ♥KJ4 ♦K952 ♣A87`. Raises ValueError."""
    cards: list[Card] = []
    spots = []
    for suit, holding in zip(SUITS, _holdings(text)):
        ranks = re.sub(r"[-–—\s.,:]", "", holding).replace("10", "T")
        if stray := re.search("[^AKQJT2-9X]", ranks):
            raise ValueError(f"{stray[0]!r} in the hand is not a rank. {_HOW}")
        cards += (Card.parse(suit.letter + rank) for rank in ranks.replace("X", ""))
        spots.append(ranks.count("X"))
    if twice := [card for card in cards if cards.count(card) > 1]:
        raise ValueError(f"the hand has {twice[0].symbol} twice")
    spades, hearts, diamonds, clubs = spots
    hand = Hand(Hand.of(cards).bits, (spades, hearts, diamonds, clubs))
    if len(hand) != HAND_SIZE:
        raise ValueError(f"the hand has {len(hand)} cards, not {HAND_SIZE}")
    return hand


def read_seats(text: str) -> frozenset[Seat]:
    """The seats in `S`, `EW`, `N,W` or `north south`. Raises ValueError for anything else."""
    names: list[str] = []
    for word in text.replace(",", " ").split() or [text]:
        if word and set(word.upper()) <= set("NESW"):
            names.extend(word)  # a seat for each letter
        else:
            names.append(word)
    return frozenset(map(Seat.parse, names))


def _holdings(text: str) -> list[str]:
    letters = text.upper().translate(SUIT_LETTERS).strip()
    if letters.startswith(tuple("SHDC")):
        named = re.findall("([SHDC])([^SHDC]*)", letters)
        return ["".join(ranks for letter, ranks in named if letter == suit.letter) for suit in SUITS]
    holdings = letters.split(".") if "." in letters else letters.split()
    if len(holdings) != len(SUITS):
        raise ValueError(f"the hand has {len(holdings)} suits, not 4. {_HOW}")
    return holdings
