"""Whether one line, fixed now, takes every trick against every layout that is still possible.

The search gives each other hand the worst that it could hold: its highest possible card of a suit stays until the
suit must have run out, and it ruffs unless it is sure to follow. So it misses some claims, such as a marked finesse,
but makes no false one. A defender's partner counts as another hand, which must not be left on lead.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from pbntools.engine.cards import SUITS, Card
from pbntools.engine.seats import SEATS, Seat
from pbntools.engine.words import listed
from pbntools.players.card_phrases import spelled
from pbntools.players.outlook import Outlook, best_of, holding

_MOST_POSITIONS = 400
_SUIT_AT = {suit.bits: at for at, suit in enumerate(SUITS)}


class ClaimedTrick(NamedTuple):
    """One trick of a claim: the cards that the claimer will play to it, in order, and the one that wins it."""

    cards: tuple[Card, ...]
    winner: Card


class SafeClaim(NamedTuple):
    """A line that takes all the remaining tricks, however the unseen cards lie."""

    line: tuple[ClaimedTrick, ...]
    statement: str
    """The line in words, as in `Take the rest with ♠A K, ♠3 ruffing hearts and ♦A, in that order.`"""


class _Danger(NamedTuple):
    """The worst that another hand may hold. Each field has a number for each suit."""

    top: tuple[int, ...]
    least: tuple[int, ...]
    most: tuple[int, ...]

    def after(self, led: int) -> _Danger:
        """What may be left after a trick in this suit. A hand that need not follow may have thrown anything."""
        follows = self.least[led] > 0
        least = tuple(max(0, n - 1) if at == led or not follows else n for at, n in enumerate(self.least))
        most = tuple(max(0, n - 1) if at == led else n for at, n in enumerate(self.most))
        return _Danger(self.top, least, most)


def find_claim(outlook: Outlook, first: Card | None = None) -> SafeClaim | None:
    """A safe claim for the player on turn, if one is found. It starts with the card `first` if that is as good."""
    hidden_lengths = ((outlook.least(seat, suit), outlook.most(seat, suit)) for seat in SEATS for suit in SUITS)
    if outlook.spare < 0 or any(least > most for least, most in hidden_lengths):
        return None  # Somebody has revoked, so the voids prove nothing.
    line = _Search(outlook).start(first)
    if line is None:
        return None
    return SafeClaim(line, _statement(outlook, line))


class _Search:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook = outlook
        self._trump = SUITS.index(outlook.trump) if outlook.trump else None
        ours = [outlook.seat, outlook.seat.partner] if outlook.declaring else [outlook.seat]
        self._others = [seat for seat in SEATS if seat not in ours]
        self._failed: set[tuple[int, int, tuple[_Danger, ...]]] = set()

    def start(self, first: Card | None) -> tuple[ClaimedTrick, ...] | None:
        """The line from the trick in progress on."""
        outlook, trick = self._outlook, self._outlook.trick
        here = outlook.held[outlook.seat]
        there = outlook.held[outlook.seat.partner] if outlook.declaring else 0
        dangers = tuple(map(self._danger, self._others))
        if not trick:
            preferred = [first] if first else []
            return self._lead(here, there, dangers, [*preferred, *self._leads(here, dangers)])
        led = _SUIT_AT[trick[0].suit_bits]
        waits = [(seat - outlook.seat) % 4 < 4 - len(trick) for seat in self._others]
        to_play = [danger for danger, waiting in zip(dangers, waits) if waiting]
        later = tuple(danger.after(led) if waiting else danger for danger, waiting in zip(dangers, waits))
        for card in sorted(outlook.legal, key=lambda card: (card is not first, card.rank)):
            for reply in self._replies(there if len(trick) == 1 else 0, trick[0]):
                played = (card, *reply)
                best = best_of((*trick, *played), outlook.trump)
                is_ours = best in played or (outlook.declaring and outlook.partner_is_winning and best is outlook.best)
                if is_ours and self._holds(best, led, to_play):
                    rest = self._next(here, there, played, best, later)
                    if rest is not None:
                        return (ClaimedTrick(played, best), *rest)
        return None

    def _danger(self, seat: Seat) -> _Danger:
        outlook = self._outlook
        top = tuple(max((card.rank for card in outlook.possible(seat, suit)), default=0) for suit in SUITS)
        least = tuple(outlook.least(seat, suit) for suit in SUITS)
        return _Danger(top, least, tuple(outlook.most(seat, suit) for suit in SUITS))

    def _next(
        self, here: int, there: int, played: tuple[Card, ...], best: Card, dangers: tuple[_Danger, ...]
    ) -> tuple[ClaimedTrick, ...] | None:
        gone = sum(card.bit for card in played)
        here, there = here & ~gone, there & ~gone
        if best is not played[0]:
            here, there = there, here
        if not here:
            return ()
        if (here, there, dangers) in self._failed or len(self._failed) > _MOST_POSITIONS:
            return None
        line = self._lead(here, there, dangers, self._leads(here, dangers))
        if line is None:
            self._failed.add((here, there, dangers))
        return line

    def _lead(
        self, here: int, there: int, dangers: tuple[_Danger, ...], cards: list[Card]
    ) -> tuple[ClaimedTrick, ...] | None:
        if self._ceiling(here, there, dangers) < here.bit_count():
            return None
        for card in cards:
            led = _SUIT_AT[card.suit_bits]
            for reply in self._replies(there, card):
                played = (card, *reply)
                best = best_of(played, self._outlook.trump)
                if self._holds(best, led, dangers):
                    rest = self._next(here, there, played, best, tuple(danger.after(led) for danger in dangers))
                    if rest is not None:
                        return (ClaimedTrick(played, best), *rest)
        return None

    def _leads(self, hand: int, dangers: tuple[_Danger, ...]) -> list[Card]:
        """The top and the bottom of each suit: trumps first while any are out, and otherwise last."""
        trump = self._trump
        draw = trump is not None and any(danger.most[trump] for danger in dangers)
        suits = sorted(SUITS, key=lambda suit: (suit is self._outlook.trump) != draw)
        return [card for suit in suits for card in reversed(_ends(hand & suit.bits))]

    def _replies(self, hand: int, led: Card) -> Iterator[tuple[Card, ...]]:
        if not hand:
            yield ()
        elif hand & led.suit_bits:
            yield from ((card,) for card in _ends(hand & led.suit_bits))
        else:
            for suit in self._outlook.side_suits:
                yield from ((card,) for card in holding(hand & suit.bits)[-1:])
            if self._outlook.trump:
                yield from ((card,) for card in reversed(holding(hand & self._outlook.trump.bits)))

    def _holds(self, best: Card, led: int, dangers: tuple[_Danger, ...] | list[_Danger]) -> bool:
        """Whether none of these hands can beat a card, in a trick of the suit led."""
        suit, trump = _SUIT_AT[best.suit_bits], self._trump
        for top, least, most in dangers:
            may_play_it = suit == led or not least[led]
            if may_play_it and most[suit] and top[suit] > best.rank:
                return False
            if trump is not None and suit != trump and most[trump] and not least[led]:
                return False
        return True

    def _ceiling(self, here: int, there: int, dangers: tuple[_Danger, ...]) -> int:
        """No line takes more tricks than this, so most positions need no search."""
        total = 0
        for at, suit in enumerate(SUITS):
            ours = holding((here | there) & suit.bits)
            length = max((here & suit.bits).bit_count(), (there & suit.bits).bit_count())
            top = max(danger.top[at] if danger.most[at] else 0 for danger in dangers)
            masters = sum(card.rank > top for card in ours)
            rounds = max(danger.most[at] for danger in dangers)
            if at == self._trump:
                if top and not masters:
                    return 0
                total += len(ours) if masters >= rounds else masters
            else:
                total += min(length, max(masters, length - rounds + min(masters, rounds)))
        return total


def _ends(bits: int) -> tuple[Card, ...]:
    """The lowest card of a holding, and the highest if that is another."""
    cards = holding(bits)
    return (cards[-1], cards[0]) if len(cards) > 1 else cards


def _statement(outlook: Outlook, line: tuple[ClaimedTrick, ...]) -> str:
    leads = [trick.cards[0] for trick in line]
    if outlook.trick:
        leads[0] = outlook.trick[0]
    steps = []
    for (led, suit), tricks in groupby(zip(leads, line), key=lambda pair: (pair[0].suit, pair[1].winner.suit)):
        cards = spelled([trick.winner for _, trick in tricks])
        steps.append(cards if led is suit else f"{cards} ruffing {led}")
    order = ", in that order" if len(steps) > 1 else ""
    return f"Take the rest with {listed(steps)}{order}."
