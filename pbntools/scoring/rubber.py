"""The score sheet of one rubber, or of one four-deal chukker of Chicago."""

from __future__ import annotations

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from pbntools.engine.calls import Strain
from pbntools.engine.cards import SUITS, Card, Rank
from pbntools.engine.contract import Contract
from pbntools.engine.deal import Deal
from pbntools.engine.seats import Seat, Side, Vulnerability
from pbntools.scoring.duplicate import GAME, PartKind, duplicate_score, game_bonus

_CHUKKER = 4


class Form(StrEnum):
    """Which game a sheet scores: a rubber, Chicago with duplicate bonuses, or Chicago with part-scores carried on."""

    RUBBER = "rubber"
    CHICAGO = "chicago"
    CLASSIC = "chicago-classic"


class SheetEntry(NamedTuple):
    """One figure on the sheet."""

    side: Side
    points: int
    label: str
    deal: str
    """What the deal that earned it is called; empty if no one deal did."""
    game: int | None = None
    """Below the line, the game that it counts towards, from 0. Above the line, None."""


class ScoreSheet:
    """The score of one rubber or chukker. Add deals until it is `finished`, and `close` it if play stops sooner."""

    def __init__(self, form: Form) -> None:
        self.form = form
        self.entries: list[SheetEntry] = []
        self.winners: list[Side] = []
        """Who won each game so far."""
        self.deals = 0

    @property
    def finished(self) -> bool:
        """Whether a side has won two games of a rubber, or the four deals of Chicago are played."""
        if self.form is Form.RUBBER:
            return any(self.winners.count(side) >= 2 for side in Side)
        return self.deals == _CHUKKER

    def total(self, side: Side) -> int:
        """A side's points so far, above and below the line."""
        return sum(entry.points for entry in self.entries if entry.side is side)

    def vulnerable(self, dealer: Seat) -> Vulnerability:
        """Who is vulnerable on the next deal."""
        if self.form is Form.RUBBER:
            sides = self.winners
        elif self.deals == 0:
            sides = []
        elif self.deals == _CHUKKER - 1:
            sides = list(Side)
        else:
            sides = [dealer.side]
        return Vulnerability.of(ns=Side.NS in sides, ew=Side.EW in sides)

    def add(
        self,
        name: str,
        dealer: Seat,
        contract: Contract,
        declarer: Seat,
        tricks: int,
        deal: Deal | None,
        *,
        old_penalties: bool = False,
    ) -> None:
        """Enter a deal that was played. With the `deal`, honours are scored too. `old_penalties` are those of OldMP."""
        side, vulnerable = declarer.side, declarer in self.vulnerable(dealer)
        played = f"{contract.symbol}{contract.margin(tricks)} by {declarer.letter}"
        for kind, label, points in duplicate_score(contract, tricks, vulnerable, old_penalties=old_penalties).parts:
            if kind is PartKind.TRICKS:
                self.entries.append(SheetEntry(side, points, played, name, len(self.winners)))
            elif kind is PartKind.UNDERTRICKS:
                self.entries.append(SheetEntry(side.opponents, -points, played, name))
            elif self.form is Form.CHICAGO or kind not in (PartKind.GAME, PartKind.PART_SCORE):
                self.entries.append(SheetEntry(side, points, label, name))
        if self.form is not Form.CHICAGO:
            self.entries += _honours(name, contract.strain, deal)
            if tricks >= contract.target:
                self._after_making(name, side, vulnerable)
        self.deals += 1

    def skip(self) -> None:
        """Count a deal that was played, but whose result is not known."""
        self.deals += 1

    def bring_forward(self, side: Side, points: int, game: int | None) -> None:
        """Enter points from before the first deal. Those below the line must come game by game."""
        if points:
            self.entries.append(SheetEntry(side, points, "brought forward", "", game))
        if game is not None and points >= GAME:
            self.winners.append(side)

    def close(self) -> None:
        """Give the bonuses of an unfinished rubber."""
        if self.form is not Form.RUBBER or self.finished:
            return
        if len(self.winners) == 1:
            self.entries.append(SheetEntry(self.winners[0], 300, "the only game, rubber unfinished", ""))
        sides = [side for side in Side if self.part_score(side)]
        if len(sides) == 1:
            self.entries.append(SheetEntry(sides[0], 100, "the only part-score, game unfinished", ""))

    def part_score(self, side: Side) -> int:
        """A side's points below the line towards the game in progress."""
        return sum(entry.points for entry in self.entries if entry.side is side and entry.game == len(self.winners))

    def _after_making(self, name: str, side: Side, vulnerable: bool) -> None:
        if self.part_score(side) >= GAME:
            self.winners.append(side)
            if self.form is Form.CLASSIC:
                self.entries.append(SheetEntry(side, game_bonus(vulnerable), "game", name))
            elif self.finished:
                lost = len(self.winners) - 2
                self.entries.append(SheetEntry(side, 500 if lost else 700, f"rubber, by 2 games to {lost}", name))
        elif self.form is Form.CLASSIC and self.deals == _CHUKKER - 1:
            self.entries.append(SheetEntry(side, 100, "part-score on the fourth deal", name))


def _honours(name: str, strain: Strain, deal: Deal | None) -> Iterator[SheetEntry]:
    if deal is None:
        return
    if strain.trump:
        honours = [Card(strain.trump, rank) for rank in Rank if rank >= Rank.TEN]
    else:
        honours = [Card(suit, Rank.ACE) for suit in SUITS]
    for seat, hand in deal.known():
        held = sum(card in hand for card in honours)
        if held >= 4:
            yield SheetEntry(seat.side, 150 if held == len(honours) else 100, f"honours, held by {seat}", name)
