"""Hints, and verdicts on a card. Each sentence states the solver's figures, or a fact that the cards show."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import NamedTuple

from pbntools.analysis.best_card import natural_card, wins_trick
from pbntools.analysis.errors import UnsolvableError
from pbntools.analysis.solver_input import SolverPosition, play_before
from pbntools.analysis.tricks import best_cards, best_tricks, card_tricks
from pbntools.engine.cards import SUITS, Card
from pbntools.engine.contract import Contract, FinalContract
from pbntools.engine.misuse import require
from pbntools.engine.play import Play
from pbntools.engine.seats import SEATS, Seat
from pbntools.engine.words import counted, listed, singular


class Hint(NamedTuple):
    """A card to play now, and why, in words."""

    card: Card
    reason: str


class Verdict(NamedTuple):
    """Whether a card that was played cost anything, and why, in words."""

    card: Card
    cost: int | None
    """The tricks that it cost its side. None for an accepted revoke, which is not judged."""
    better: tuple[Card, ...]
    """The cards that would have cost nothing; empty if this was one of them."""
    reason: str


def hint(play: Play, declarer: Seat, contract: Contract | None = None, *, seen: Collection[Seat] = SEATS) -> Hint:
    """A card for the player on turn, and why. With the contract, it says when that is at stake.

    The reason names or places no card of a hand that is not `seen`, though its figures come from all four.
    """
    require("play", play, Play, "a Play")
    require("declarer", declarer, Seat, "a Seat")
    require("contract", contract, FinalContract | None, "a Contract")
    choice = _Choice(play, declarer, contract, seen)
    card = natural_card(play, choice.best)
    owner = "dummy's" if play.turn is declarer.partner and not play.deal.is_ending else "your"
    return Hint(card, " ".join(choice.for_best(card, owner)))


def why(play: Play, declarer: Seat, contract: Contract | None = None, *, seen: Collection[Seat] = SEATS) -> Verdict:
    """Why the last card played was right or wrong. With the contract, it says when that was at stake.

    The reason names or places no card of a hand that is not `seen`. Raises UnsolvableError before the first card.
    """
    if not play.cards:
        raise UnsolvableError("no card has been played yet")
    card, then = play.cards[-1], play_before(play, len(play.cards) - 1)
    choice = _Choice(then, declarer, contract, seen)
    if revoke := then.objection(card):
        after = f"{choice.who} can now take {counted(best_tricks(play, declarer), 'trick')}"
        return Verdict(card, None, (), f"{revoke}: a revoke. Before any penalty, {after}.")
    if card in choice.best:
        return Verdict(card, 0, (), " ".join(choice.for_best(card, f"{then.turn}'s")))
    sentences = list(choice.for_costly(card))
    if play.turn in seen:
        sentences += _reply(play, then.turn)
    return Verdict(card, choice.cost(card), tuple(choice.best), " ".join(sentences))


class _Choice:
    """The cards that one player may play, and what each of them leads to."""

    def __init__(self, play: Play, declarer: Seat, contract: Contract | None, seen: Collection[Seat]) -> None:
        self._play, self._seen = play, seen
        self._tricks = card_tricks(play, declarer)
        self._declaring = play.turn.side is declarer.side
        self._optimum = max(self._tricks.values()) if self._declaring else min(self._tricks.values())
        self._contract = None if play.deal.is_ending else contract
        self.who = str(declarer.side) if play.deal.is_ending else "declarer"
        self.best = self._giving(self._optimum)

    def cost(self, card: Card) -> int:
        return abs(self._tricks[card] - self._optimum)

    def for_best(self, card: Card, owner: str) -> Iterator[str]:
        worse = sorted({*self._tricks.values()} - {self._optimum}, reverse=self._declaring)
        kind = singular(card.suit) if self._play.suit_led is card.suit else "card"
        if len(self._tricks) == 1:
            yield f"{card.symbol} is {owner} only {kind}."
        elif not worse:
            yield f"Any {kind} {self._achieves()}."
        else:
            yield f"{card.symbol} {self._achieves()}{self._alternatives(card, worse)}."
            if self._contract and self._decides(worse[-1]):
                yield f"{self._contract.symbol} is at stake."
        yield from self._facts(card)

    def _alternatives(self, card: Card, worse: list[int]) -> str:
        """What the other cards give. Where most of a hand does alike, only the rest is named."""
        equals, next_best = [other for other in self.best if other is not card], self._giving(worse[0])
        also = f", as does {self._named(equals)}" if equals else ""
        if len(worse) == 1 and _suits(next_best) > 2:
            return f"{also}; any other card gives {worse[0]}"
        if len(worse) == 1 and _suits(equals) > _suits(next_best):
            return f", as does any card but {self._named(next_best)}, which gives {worse[0]}"
        return also + "".join(f"; {self._named(self._giving(tricks))} gives {tricks}" for tricks in worse)

    def for_costly(self, card: Card) -> Iterator[str]:
        tricks = self._tricks[card]
        cost = "a trick" if self.cost(card) == 1 else counted(self.cost(card), "trick")
        if self._contract and self._decides(tricks):
            cost += f", and {'loses' if self._declaring else 'lets through'} {self._contract.symbol}"
        yield f"{card.symbol} costs {cost}: it gives {self.who} {tricks}; {self._named(self.best)} {self._achieves()}."

    def _facts(self, card: Card) -> Iterator[str]:
        led = self._play.suit_led
        ruffs = led not in (None, card.suit) and card.suit is self._play.strain.trump
        position = SolverPosition.of(self._play)
        opponents_to_come = (self._play.turn.after(turn) for turn in range(1, len(SEATS) - len(position.trick), 2))
        if all(seat in self._seen for seat in opponents_to_come) and wins_trick(position, card):
            if ruffs:
                yield f"{card.symbol} ruffs, and cannot be beaten by an opponent."
            else:
                yield f"{card.symbol} cannot be beaten by an opponent."
        elif led not in (None, card.suit):
            yield f"{self._play.turn} has no {led}."

    def _achieves(self) -> str:
        verb = f"gives {self.who}" if self._declaring else f"holds {self.who} to"
        return f"{verb} {counted(self._optimum, 'trick')}"

    def _decides(self, tricks: int) -> bool:
        target = self._contract.target if self._contract else 0
        return (tricks >= target) != (self._optimum >= target)

    def _giving(self, tricks: int) -> list[Card]:
        return [card for card, count in self._tricks.items() if count == tricks]

    def _named(self, cards: list[Card]) -> str:
        return _named(cards, self._tricks)


def _reply(play: Play, culprit: Seat) -> Iterator[str]:
    """How the next player takes advantage of a costly card, where it is an opponent who can go wrong."""
    if not play.ended and play.turn.side is not culprit.side:
        best, legal = best_cards(play), play.legal_cards()
        if len(best) < len(legal):
            yield f"To profit, {play.turn} must play {_named(best, legal)}."


def _named(cards: list[Card], legal: Collection[Card]) -> str:
    """Cards as in `♠A, ♠4 or a club`, where `a club` is each of two or more."""
    names = []
    for suit in SUITS:
        chosen = [card.symbol for card in cards if card.suit is suit]
        whole_suit = len(chosen) > 1 and len(chosen) == sum(card.suit is suit for card in legal)
        names += [f"a {singular(suit)}"] if whole_suit else chosen
    return listed(names, "or")


def _suits(cards: list[Card]) -> int:
    return len({card.suit for card in cards})
