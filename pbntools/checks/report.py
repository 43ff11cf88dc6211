"""Checks one game, and reports its findings and its results."""

from __future__ import annotations

from typing import NamedTuple

from pbntools.checks.entries import own_mistakes
from pbntools.checks.outcome import Outcome, Trust
from pbntools.checks.score_table import row_outcomes
from pbntools.checks.settle import settle
from pbntools.checks.walk import Walk
from pbntools.engine.auction import Auction
from pbntools.engine.play import Play
from pbntools.engine.seats import Seat, Side, Vulnerability
from pbntools.formats.pbn.assembly import retyped
from pbntools.records.findings import Fault, Finding, Standard, place_faults
from pbntools.records.game import Game
from pbntools.records.values import UNKNOWN


class Result(NamedTuple):
    """What one table did on one board."""

    game: int
    board: str | None
    ns: str | None
    """The North-South pair: its id, or else its players' names."""
    ew: str | None
    outcome: Outcome
    multiplicity: int = 1
    """How many tables had this result."""
    row: int | None = None
    """Its index in the game's ScoreTable; None for the game's own result."""


class Report:
    """All that checking a game shows. Make one with `check`."""

    __slots__ = ("_rows", "_standard", "_trust", "faults", "game", "outcome", "walk")

    def __init__(self, game: Game, standard: Standard = Standard.LENIENT, trust: Trust | None = None) -> None:
        if game.source is None:
            game = retyped(game)
        self.game = game
        self.walk = walk = Walk(game)
        self.outcome: Outcome = settle(walk, trust)
        """The game's own contract, tricks and score."""
        self._rows = row_outcomes(game, walk.vulnerable, walk.faults) if game.score_rows else None
        # An auction or a play shows who declared and what was led, and the walk has checked it.
        if game.deal and (self._rows or (self.outcome.contract and not (game.auction or game.play))):
            walk.faults += own_mistakes(game, self._rows or [self.outcome])
        self._standard, self._trust = standard, trust
        self.faults: list[Fault] = [*game.faults, *walk.faults]
        if standard:
            from pbntools.formats.pbn.conformance import departures

            self.faults += departures(game, standard)

    def __repr__(self) -> str:
        outcome = self.outcome
        return f"<Report of game {self.game.number}: {outcome.reason or outcome.symbol or outcome.score_ns}>"

    def held_to(self, standard: Standard, trust: Trust | None) -> Report:
        """The game checked again with a standard or a trust, or this report itself if neither asks for anything new."""
        standard, trust = standard or self._standard, trust or self._trust
        if (standard, trust) == (self._standard, self._trust):
            return self
        return Report(self.game, standard, trust)

    @property
    def findings(self) -> list[Finding]:
        """What is wrong or worth knowing, in the order of the text."""
        return placed(self.faults, self.game, self._standard)

    @property
    def has_errors(self) -> bool:
        """Whether the record breaks the Laws, contradicts itself, or has a part that cannot be read."""
        return any(fault.is_error for fault in self.faults)

    @property
    def dealer(self) -> Seat | None:
        """The dealer that the record states, or else the one that its auction or its board's number gives."""
        return self.walk.dealer

    @property
    def vulnerable(self) -> Vulnerability | None:
        """The vulnerability that the record states, or else the one that its board's number gives."""
        return self.walk.vulnerable

    @property
    def auction(self) -> Auction | None:
        """The calls, up to the first that is illegal."""
        return self.walk.auction

    @property
    def play(self) -> Play | None:
        """The cards, up to the first that is illegal or unknown."""
        return self.walk.play

    @property
    def results(self) -> list[Result]:
        """A result for each row of the game's ScoreTable, or for the game itself where it has no such rows."""
        game = self.game
        if self._rows is None:
            return [Result(game.number, game.board, pair_of(game, Side.NS), pair_of(game, Side.EW), self.outcome)]
        rows = zip(
            pairs_in_rows(game, Side.NS),
            pairs_in_rows(game, Side.EW),
            self._rows,
            game.score_rows,
            strict=True,
        )
        return [
            Result(game.number, game.board, ns, ew, outcome, stated.multiplicity, index)
            for index, (ns, ew, outcome, stated) in enumerate(rows)
        ]


def placed(faults: list[Fault], game: Game, standard: Standard) -> list[Finding]:
    """The findings for a game's faults under a standard, each with its line and column."""
    return place_faults(faults, game.source, standard, game.number, game.board) if faults else []


def check(
    game: Game | Report, *, strict: bool = False, export: bool = False, trust: Trust | str | None = None
) -> Report:
    """Check a game against the Laws and against itself, and work out its outcome.

    `strict` holds it to PBN's import format, and `export` to the export format. `trust`, which is
    "tags" or "cards", settles a record that contradicts itself; without it, such a game is not scored.
    A Report keeps the options that it was checked with, except for those that are given here.
    """
    standard, trusted = Standard.of(strict=strict, export=export), Trust(trust) if trust else None
    if isinstance(game, Report):
        return game.held_to(standard, trusted)
    if not isinstance(game, Game):
        raise TypeError(
            f"check takes one Game or Report, not {type(game).__name__}: loop over what load gives, or use validate"
        )
    return Report(game, standard, trusted)


def pair_of(game: Game, side: Side) -> str | None:
    """A pair as its game names it: by PairNS or PairEW, or else by its players."""
    return game.tag(f"Pair{side.value}") or " - ".join(filter(None, map(game.player, side.seats))) or None


def pairs_in_rows(game: Game, side: Side) -> list[str | None]:
    """The pair that sat on one side in each row of the ScoreTable."""
    table = game.tables["ScoreTable"]
    one, other = (table.column(f"PlayerId_{seat}") for seat in side.seats)
    players = [" - ".join(both) for both in zip(one, other, strict=True)] if one and other else None
    names = table.column(f"PairId_{side.value}") or players or table.column(f"Names_{side.value}")
    if not names:
        return [None for _ in table.elements]
    return [None if name in UNKNOWN else name for name in names]
