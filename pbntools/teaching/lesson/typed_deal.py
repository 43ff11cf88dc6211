"""A deal as a teacher gives it: pasted whole, or hand by hand as cards or as limits."""

from __future__ import annotations

import re
from collections.abc import Mapping

from pbntools.dealing.dealer import Dealing
from pbntools.dealing.limits import Limits
from pbntools.dealing.random_source import Chance
from pbntools.engine.cards import SUITS
from pbntools.engine.deal import Deal
from pbntools.engine.hand import NO_SPOTS, Hand
from pbntools.engine.seats import SEATS, Seat
from pbntools.engine.typed_in import read_hand
from pbntools.formats.loader import loads
from pbntools.formats.pbn.values.single import parse_deal
from pbntools.records.game import Game
from pbntools.teaching.lesson.change import EditError

Wish = Hand | Limits | None
"""A hand's cards, limits to deal it within, or None for one that stays unknown."""

_DEAL = re.compile(r"[NESW]:\S*\.", re.IGNORECASE)
_FOUR_HANDS = re.compile(r"(?:[^\s.]*(?:\.[^\s.]*){3}(?:\s+|$)){4}")
_RECORD = re.compile(r'\[Deal\s+"|md(?:\||%7C)|https?://', re.IGNORECASE)
_LIKE_A_HAND = re.compile(
    r".*\..*\.|[♠S].*[♥H].*[♦D].*[♣C]|(?:[-AKQJTX2-9]|10)+(?: +(?:[-AKQJTX2-9]|10)+){3}$", re.I | re.S
)


def whole_deal(text: str) -> Game | Deal | None:
    """A pasted record or link, or a deal as in `N:AQ3.KJ4...`. None for any other text. Raises EditError."""
    text = text.strip()
    if _RECORD.search(text):
        game = next((game for game in loads(text + "\n") if game.deal and "Deal" not in game.unreadable), None)
        if game is None:
            raise EditError("That record has no deal that can be read.")
        return game
    if _FOUR_HANDS.fullmatch(text) and not _DEAL.match(text):
        text = f"N:{text}"
    try:
        return parse_deal(" ".join(text.split())) if _DEAL.match(text) else None
    except ValueError as error:
        raise EditError(f"That is not a deal: {error}.") from None


def read_wish(text: str) -> Wish:
    """A hand as in `AQx KJx Kxxx Axx`, limits as in `15-17 balanced`, or `-`. No text is any hand. Raises EditError."""
    text = text.strip()
    if text == "-":
        return None
    try:
        # Limits may name some cards of a hand, but a card short is far more often a slip.
        return read_hand(text) if _LIKE_A_HAND.match(text) else Limits.parse(text or "0+")
    except ValueError as error:
        raise EditError(_sentence(error)) from None


def deal_of(wishes: Mapping[Seat, Wish], chance: Chance | None = None) -> Deal:
    """A deal that meets every wish, with a small card for each `x` and any hand elsewhere. Raises EditError."""
    hands = Deal(tuple(wish if isinstance(wish := wishes.get(seat), Hand) else None for seat in SEATS))
    if twice := hands.duplicates():
        raise EditError(f"{hands.holder(twice[0])} holds {twice[0].symbol} too.")
    limits = {seat: _as_limits(wish) for seat, wish in wishes.items() if wish is not None}
    try:
        deal = Dealing(limits, {}).deal(chance or Chance(None))
    except ValueError as error:
        raise EditError(_sentence(error)) from None
    unknown = [seat for seat, wish in wishes.items() if wish is None]
    return Deal(tuple(None if seat in unknown else deal[seat] for seat in SEATS))


def _as_limits(wish: Hand | Limits) -> Limits:
    if isinstance(wish, Limits):
        return wish
    if wish.spots == NO_SPOTS:
        return Limits.parse(str(wish))
    named = [suit.letter + wish.holding(suit).rstrip("x") for suit in SUITS if wish.cards(suit)]
    return Limits.parse(" ".join([str(wish.hcp), "=".join(map(str, wish.shape)), *named]))


def _sentence(error: ValueError) -> str:
    message = str(error).rstrip(".")
    return f"{message[:1].upper()}{message[1:]}."
