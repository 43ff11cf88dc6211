"""A deal as a teacher gives it: pasted whole, or hand by hand as cards or as limits."""

from __future__ import annotations

import re
from collections.abc import Mapping

from pbntools.dealing.dealer import Dealing
from pbntools.dealing.limits import Limits
from pbntools.dealing.random_source import Chance
from pbntools.engine.cards import SUITS, Rank
from pbntools.engine.deal import HAND_SIZE, Deal
from pbntools.engine.hand import Hand
from pbntools.engine.seats import SEATS, Seat
from pbntools.engine.typed_in import read_hand
from pbntools.formats.loader import loads
from pbntools.formats.pbn.values.single import parse_deal
from pbntools.records.game import Game
from pbntools.teaching.lesson.change import EditError

Wish = Hand | Limits | None
"""A hand's cards, limits to deal it within, or None for one that stays unknown."""

_SHUFFLES = 5_000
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
    """A hand as in `AQx KJx Kxxx Axx`, limits as in `15-17 balanced`, or `-`. Raises EditError."""
    text = text.strip()
    if text == "-":
        return None
    try:
        # Limits may name some cards of a hand, but a card short is far more often a slip.
        return read_hand(text) if _LIKE_A_HAND.match(text) else Limits.parse(text)
    except ValueError as error:
        raise EditError(_sentence(error)) from None


def given_hands(wishes: Mapping[Seat, Wish], chance: Chance) -> dict[Seat, Hand]:
    """The hands that were given as cards, with a small card for each `x`. Raises EditError if they clash."""
    hands = {seat: wish for seat, wish in wishes.items() if isinstance(wish, Hand)}
    for seat, hand in hands.items():
        if len(hand) > HAND_SIZE:
            raise EditError(f"{seat}'s hand has {len(hand)} cards, so it cannot be kept.")
    deal = Deal(tuple(map(hands.get, SEATS)))
    if twice := deal.duplicates():
        raise EditError(f"{deal.holder(twice[0])} holds {twice[0].symbol} too.")
    bits = {seat: hand.bits for seat, hand in hands.items()}
    for at, suit in enumerate(SUITS):
        wanted = sum(hand.spots[at] for hand in hands.values())
        free = [card for card in reversed(deal.missing().cards(suit)) if card.rank <= Rank.TEN]
        if wanted > len(free):
            raise EditError(f"There are not enough small cards left in {suit} for each x.")
        # The ten serves only if it must.
        pile = [card.bit for index, card in enumerate(free) if card.rank < Rank.TEN or index < wanted]
        for seat, hand in hands.items():
            bits[seat] |= chance.take(pile, hand.spots[at])
    return {seat: Hand(held) for seat, held in bits.items()}


class RareLimitsError(EditError):
    """No deal was found at once. A longer search may find one."""


def deal_of(wishes: Mapping[Seat, Wish], chance: Chance, *, patient: bool = True) -> Deal:
    """A deal that meets every wish, with any hand for a seat that has none. Raises EditError.

    Unless `patient`, it raises RareLimitsError rather than search for seconds.
    """
    limits = {seat: wish for seat, wish in wishes.items() if isinstance(wish, Limits)}
    given = given_hands(wishes, chance)
    deal = _shuffled(given, limits, chance)
    if deal is None and not patient:
        raise RareLimitsError("No deal was found at once.")
    if deal is None:
        try:
            deal = Dealing(limits | {seat: Limits.parse(str(hand)) for seat, hand in given.items()}).deal(chance)
        except ValueError as error:
            raise EditError(_sentence(error)) from None
    unknown = [seat for seat, wish in wishes.items() if wish is None]
    return Deal(tuple(None if seat in unknown else deal[seat] for seat in SEATS))


def _shuffled(given: Mapping[Seat, Hand], limits: Mapping[Seat, Limits], chance: Chance) -> Deal | None:
    """A fast path: plain shuffling meets most limits in less time than `Dealing` takes to set up."""
    rest = [card.bit for card in Deal(tuple(map(given.get, SEATS))).missing()]
    seats = [*limits, *(seat for seat in SEATS if seat not in limits and seat not in given)]
    for _ in range(_SHUFFLES):
        hands, pack = dict(given), list(rest)
        for seat in seats:
            hands[seat] = Hand(chance.take(pack, HAND_SIZE))
            if seat in limits and hands[seat] not in limits[seat]:
                break
        else:
            return Deal(tuple(map(hands.get, SEATS)))
    return None


def _sentence(error: ValueError) -> str:
    message = str(error).rstrip(".")
    return f"{message[:1].upper()}{message[1:]}."
