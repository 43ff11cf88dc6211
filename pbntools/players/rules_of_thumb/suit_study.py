"""One suit as declarer counts it: its sure tricks, its likely ones, and the finesses that it offers."""

from __future__ import annotations

from functools import cached_property
from math import comb

from pbntools.engine.cards import Card, Rank, Suit
from pbntools.players.outlook import Holding, Outlook, above, below, holding

_FINESSE_GAIN = 0.5
_ROOM_FOR_TWO_FINESSES = 5


class SuitStudy:
    """`here` is the hand that is to lead the suit, `there` the one opposite, and `out` the defenders' cards."""

    def __init__(self, suit: Suit, here: Holding, there: Holding, out: Holding, longest_out: int) -> None:
        self.suit, self.here, self.there, self.out, self.longest_out = suit, here, there, out, longest_out
        self.ours = holding(sum(card.bit for card in here + there))
        self.length = max(len(here), len(there))
        self.masters = tuple(card for card in self.ours if not above(out, card))
        self.top = self.length if len(self.masters) >= longest_out else min(len(self.masters), self.length)
        """The tricks that it takes from the top on any break, given entries."""

    @classmethod
    def of(cls, outlook: Outlook, suit: Suit) -> SuitStudy:
        """The suit as it stands, seen from the hand that is to play."""
        longest = max(outlook.most(seat, suit) for seat in outlook.opponents)
        return cls(suit, outlook.mine(suit), outlook.seen(outlook.seat.partner, suit), outlook.against(suit), longest)

    def turned(self) -> SuitStudy:
        """The same suit, led from the other hand."""
        return SuitStudy(self.suit, self.there, self.here, self.out, self.longest_out)

    def tricks_on_break(self, longer: int) -> int:
        """The tricks that plain force brings, if one defender has this many cards and all the high ones."""
        theirs, tricks = list(self.out[:longer]), 0
        for card in self.ours[: self.length]:
            higher = above(theirs, card)
            if higher:
                theirs.remove(higher[-1])
            else:
                tricks += 1
                del theirs[-1:]
        return tricks

    @property
    def usual_break(self) -> int:
        """The longer defender's length on the likeliest break."""
        count = len(self.out)
        if count <= 2:
            return min(count, 1)
        return count // 2 + 1

    @cached_property
    def likely(self) -> float:
        """The tricks that it takes on average, given time and entries."""
        count = len(self.out)
        breaks = (comb(count, n) * self.tricks_on_break(max(n, count - n)) for n in range(count + 1))
        tricks: float = sum(breaks) / (1 << count)
        if self.has_finesse:
            tricks += min(_FINESSE_GAIN, (self.length - tricks) / 2)
        return tricks

    @property
    def gain(self) -> float:
        """How many tricks more than its top ones it may bring."""
        return self.likely - self.top

    @property
    def must_lose(self) -> int:
        """The tricks that it gives up on the usual break, before its extra ones come; a finesse may save one."""
        lost = min(self.length - self.tricks_on_break(self.usual_break), self.usual_break)
        if lost and self.has_finesse:
            return lost - 1
        return lost

    @property
    def ready_for_defenders(self) -> int:
        """The tricks that the defenders can cash in it at notrump, on the usual break."""
        if self.masters:
            return 0
        winners = len(above(self.out, self.ours[0])) if self.ours else len(self.out)
        longer = self.longest_out if self.longest_out == len(self.out) <= 3 else self.usual_break
        return longer if winners >= self.length else min(winners, longer)

    @property
    def plays_for_drop(self) -> bool:
        """Whether so few cards are out that the missing honour is likelier to fall than to be finessed."""
        return len(self.out) <= 2 * min(len(self.masters), self.length)

    def touching(self, card: Card) -> Holding:
        """The cards of both hands that are as good as this one."""
        higher = above(self.out, card)
        return tuple(each for each in self.ours if above(self.out, each) == higher)

    def finesse(self) -> Card | None:
        """The card that should try to win a finesse led from here: one to run, or one to lead towards."""
        if not self.here or not self.there or self.plays_for_drop:
            return None
        return self._card_to_run() or self._card_to_lead_towards()

    @property
    def has_finesse(self) -> bool:
        """Whether a finesse can be led from either hand."""
        return bool(self.finesse() or self.turned().finesse())

    def _card_to_run(self) -> Card | None:
        card = next((card for card in self.here if card not in self.masters), None)
        if card is None or len(self.there) < 2 or not self._may_win_a_finesse(card):
            return None
        missing = above(self.out, card)
        is_backed = len(self.touching(card)) > len(missing)
        if is_backed and above(self.there, missing[-1]) and below(self.there, missing[-1]):
            return card
        return None

    def _card_to_lead_towards(self) -> Card | None:
        cards = [card for card in self.there if card not in self.masters and card.rank > self.here[-1].rank]
        if not cards or len(self.there) < 2 or not self._may_win_a_finesse(cards[0]):
            return None
        card, missing = cards[0], above(self.out, cards[0])
        has_tenace = bool(above(self.there, missing[-1]))
        spare = 0 if self.masters else 1
        if not has_tenace and len(self.touching(card)) > len(missing) + spare:
            return None  # A solid run needs no finesse, only force.
        if not has_tenace and (len(missing) > len(self.touching(card)) or len(missing) >= len(self.there)):
            return None
        deeper = below(cards, self.touching(card)[-1])[:1]
        has_room = len(self.out) >= _ROOM_FOR_TWO_FINESSES and len(self.masters) < 2
        if deeper and has_room and len(self.touching(card)) == 1 and self._may_win_a_finesse(deeper[0]):
            return deeper[0]
        return [each for each in cards if each in self.touching(card)][-1]

    def _may_win_a_finesse(self, card: Card) -> bool:
        missing = above(self.out, card)
        counts = self.ours.index(self.touching(card)[0]) < self.length
        is_high = self.touching(card)[0].rank >= Rank.TEN or len(missing) == 1
        return counts and is_high and 0 < len(missing) <= 2 and len(missing) < len(self.out)

    def losers(self, hand: Holding) -> int:
        """The tricks that one hand's cards lose on the usual break, with no ruff, discard or finesse."""
        within = SuitStudy(self.suit, self.ours[: len(hand)], (), self.out, self.longest_out)
        return len(hand) - within.tricks_on_break(self.usual_break)
