"""The order in which declarer's top cards take the most tricks, without being cut off from either hand."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from pbntools.engine.cards import Card
from pbntools.players.rules_of_thumb.suit_study import SuitStudy


class _Run(NamedTuple):
    """A suit, as the ranks in the hand on lead and in the other, and the defenders' best rank and greatest length."""

    here: tuple[int, ...]
    there: tuple[int, ...]
    best_out: int
    longest_out: int

    @classmethod
    def of(cls, study: SuitStudy) -> _Run:
        here, there = (tuple(int(card.rank) for card in cards) for cards in (study.here, study.there))
        return cls(here, there, study.out[0].rank if study.out else 0, study.longest_out)

    def turned(self) -> _Run:
        return _Run(self.there, self.here, self.best_out, self.longest_out)

    def after(self, led: int, reply: int) -> _Run:
        here, there = (tuple(rank for rank in ranks if rank not in (led, reply)) for ranks in (self.here, self.there))
        rounds = max(self.longest_out - 1, 0)
        return _Run(here, there, self.best_out if rounds else 0, rounds)

    def tricks(self) -> Iterator[tuple[int, int]]:
        """Each lead and reply that wins a trick. A reply of 0 is a discard."""
        if self.here:
            replies = [rank for rank in self.there if rank > max(self.best_out, self.here[-1])][-1:]
            if self.here[0] > self.best_out:
                yield self.here[0], self.there[-1] if self.there else 0
            yield from ((self.here[-1], reply) for reply in replies)

    @property
    def ceiling(self) -> int:
        length = max(len(self.here), len(self.there))
        masters = sum(rank > self.best_out for rank in self.here + self.there)
        return length if masters >= self.longest_out else min(masters, length)


def tricks_to_cash(studies: Sequence[SuitStudy]) -> int:
    """How many tricks the hand on lead can take at once in these suits. Ruffs and discards are left out of account."""
    return _most(tuple(map(_Run.of, studies)))


def tricks_after(studies: Sequence[SuitStudy], led: Card, reply: Card | None = None) -> int:
    """The same, if they start with this lead, and with this card or else the best from the other hand."""
    runs = tuple(map(_Run.of, studies))
    at = [study.suit for study in studies].index(led.suit)
    replies = [reply.rank] if reply else runs[at].there or [0]
    winning = [rank for rank in replies if max(rank, led.rank) > runs[at].best_out]
    return max((_after(runs, at, led.rank, rank) for rank in winning), default=0)


def _after(runs: tuple[_Run, ...], at: int, led: int, reply: int) -> int:
    runs = (*runs[:at], runs[at].after(led, reply), *runs[at + 1 :])
    if reply > led:
        runs = tuple(run.turned() for run in runs)
    return 1 + _most(runs)


@lru_cache(maxsize=4096)
def _most(runs: tuple[_Run, ...]) -> int:
    most, ceiling = 0, sum(run.ceiling for run in runs)
    for at, run in enumerate(runs):
        for led, reply in run.tricks():
            most = max(most, _after(runs, at, led, reply))
            if most >= ceiling:
                return most
    return most
