"""Sums analyses up for each player. A traveller tells only of pairs, so there each pair is summed up."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from pbntools.analysis.games import Analysis, RowAnalysis
from pbntools.analysis.par_gap import Part, Split, part_of
from pbntools.checks.report import Report
from pbntools.engine.seats import Seat, Side
from pbntools.events.gather.boards import gather
from pbntools.events.gather.contestants import identify
from pbntools.events.travellers import Share
from pbntools.records.people import words_of

ROLES = (Part.OPENING_LEAD, Part.DECLARER_PLAY, Part.DEFENCE)


@dataclass(slots=True)
class RoleRecord:
    """How one player did in one role."""

    boards: int = 0
    """The boards whose record shows the player in that role."""
    costly_cards: int = 0
    tricks: int = 0

    def add(self, cost: int) -> None:
        self.costly_cards += cost > 0
        self.tricks += cost


@dataclass(slots=True)
class PlayerSummary:
    """Points are those of the player's side. Tricks are the player's own, with dummy's charged to declarer."""

    name: str
    boards: int = 0
    """The boards whose result could be compared with par."""
    against_par: int = 0
    bidding: int = 0
    roles: dict[Part, RoleRecord] = field(default_factory=lambda: {role: RoleRecord() for role in ROLES})

    @property
    def play(self) -> int:
        return self.against_par - self.bidding

    def count(self, split: Split | None, side: Side) -> None:
        """A score that comes with no contract cannot be split, and is left out."""
        if split and (bidding := split.parts[Part.BIDDING]) is not None:
            sign = 1 if side is Side.NS else -1
            self.boards += 1
            self.against_par += sign * split.difference_ns
            self.bidding += sign * bidding


class Players:
    """Pass the games through `pick`, `add` the analysis of each in turn, and then take the `summaries`.

    With `wanted`, only the players whose names have those words, or whose pair has that number, are followed.
    """

    def __init__(self, wanted: str = "") -> None:
        self.wanted = wanted
        self._players: dict[str, PlayerSummary] = {}
        self._by_number: set[str] = set()
        self._waiting: deque[dict[int, RowNames]] = deque()

    def pick(self, reports: Iterable[Report]) -> Iterator[Report]:
        """The games in which a wanted player took part."""
        for game in named(reports):
            names = dict(game.names())
            if self.wanted:
                self._by_number.update(name for name, number in names.items() if has_words(number, self.wanted))
            if self._any_wanted(names):
                self._waiting.append(game.rows)
                yield game.report

    def add(self, analysis: Analysis) -> list[RowAnalysis]:
        """Returns the rows of the game's traveller in which a wanted player took part, with the pairs' names."""
        self._add_table(analysis)
        rows, names = [], self._waiting.popleft()
        for index, (ns, ew) in names.items() if analysis.rows else ():
            row = analysis.rows[index]
            self._add_row(row, Side.NS, ns)
            self._add_row(row, Side.EW, ew)
            if self._any_wanted(ns + ew):
                rows.append(
                    row._replace(result=row.result._replace(ns=" - ".join(ns) or None, ew=" - ".join(ew) or None))
                )
        return rows

    def _any_wanted(self, names: Iterable[str]) -> bool:
        return not self.wanted or any(name in self._by_number or has_words(name, self.wanted) for name in names)

    def _add_table(self, analysis: Analysis) -> None:
        seated = {seat: self._named(player_name(analysis.report, seat)) for seat in Seat}
        for side in Side:
            # Two robots in one partnership often have one name.
            for player in {seated[seat].name: seated[seat] for seat in side.seats}.values():
                player.count(analysis.split, side)
        declarer = analysis.declarer
        if analysis.play is None or declarer is None or analysis.optimum is None:
            return
        seated[declarer.lho].roles[Part.OPENING_LEAD].boards += 1
        if len(analysis.play.tricks) > 2:
            seated[declarer].roles[Part.DECLARER_PLAY].boards += 1
            for defender in declarer.side.opponents.seats:
                seated[defender].roles[Part.DEFENCE].boards += 1
        for card in analysis.play.costly:
            seated[chooser(card.seat, declarer)].roles[part_of(card, declarer)].add(card.cost)

    def _add_row(self, row: RowAnalysis, side: Side, names: tuple[str, ...]) -> None:
        for name in names:
            self._named(name).count(row.split, side)
        declarer = row.result.outcome.declarer
        if names and declarer and declarer.side is not side and row.lead_cost is not None:
            leader = names[side.seats.index(declarer.lho)] if len(names) == len(side.seats) else names[0]
            tally = self._named(leader).roles[Part.OPENING_LEAD]
            tally.boards += 1
            tally.add(row.lead_cost)

    def _named(self, name: str) -> PlayerSummary:
        return self._players.setdefault(name, PlayerSummary(name))

    def summaries(self) -> list[PlayerSummary]:
        """Those who did best against par, for each board, come first."""
        played = (
            player
            for player in self._players.values()
            if self._any_wanted([player.name])
            and (player.boards or any(tally.boards for tally in player.roles.values()))
        )
        return sorted(played, key=lambda player: (-player.against_par / max(1, player.boards), player.name))


def chooser(seat: Seat, declarer: Seat) -> Seat:
    """Who chooses the cards of a hand: declarer plays dummy's."""
    return declarer if seat is declarer.partner else seat


RowNames = tuple[tuple[str, ...], tuple[str, ...]]
"""Who sat North-South and East-West in a row: one pair, or two players in an individual event."""


class Named(NamedTuple):
    report: Report
    rows: dict[int, RowNames]
    """By index into the ScoreTable. A traveller that repeats an earlier game's has none."""
    numbers: dict[str, str]
    """Of each pair or player that is named in `rows`: its number, both bare and with its direction or section."""

    def names(self) -> Iterator[tuple[str, str]]:
        """Everyone's name, with the number that they also go by."""
        game = self.report.game
        yield from ((player_name(self.report, seat), game.tag(f"Pair{seat.side.value}") or "") for seat in Seat)
        yield from ((name, self.numbers[name]) for ns, ew in self.rows.values() for name in ns + ew)


def named(reports: Iterable[Report]) -> Iterator[Named]:
    """The games in order. From its first traveller on, a file is read whole, for its names may come last."""
    for number, (path, of_file) in enumerate(groupby(reports, _path)):
        held: list[Report] = []
        for report in of_file:
            if held or report.game.score_rows:
                held.append(report)
            else:
                yield Named(report, {}, {})
        if held:
            yield from _travellers(held, f" in {path}" if number else "")


def row_names(report: Report, others: Iterable[Report]) -> dict[int, RowNames]:
    """The rows of one traveller in which someone has a name. `others` are more games of its file."""
    reports = sorted([report, *others], key=lambda each: each.game.number)
    event = gather(reports)
    identify(event)
    lines = event.games[reports.index(report)]

    def names(share: Share) -> tuple[str, ...]:
        return tuple(who.name for who in share.contestants if who.name)

    rows = {line.result.row: (names(line.ns), names(line.ew)) for line in lines if line.result.row is not None}
    return {row: both for row, both in rows.items() if any(both)}


def player_name(report: Report, seat: Seat) -> str:
    """A player's name, or else the seat, with the pair if the record gives that."""
    pair = report.game.tag(f"Pair{seat.side.value}")
    return report.game.player(seat) or (f"{seat} of pair {pair}" if pair else str(seat))


def has_words(name: str, wanted: str) -> bool:
    """Whether a name has all these words, in any order, whatever their case and accents."""
    return words_of(wanted) <= words_of(name)


def _path(report: Report) -> str | None:
    return report.game.source.path if report.game.source else None


def _travellers(reports: list[Report], where: str) -> Iterator[Named]:
    """`where` keeps apart the pairs of several files that are known only by their numbers."""
    event = gather(reports)
    identify(event)
    kind = "Player" if event.individual else "Pair"
    numbers: dict[str, str] = {}

    def names(share: Share) -> tuple[str, ...]:
        found = tuple(who.name or f"{kind} {who.label}{where}" for who in share.contestants)
        numbers.update(zip(found, (f"{who.number or ''} {who.label}" for who in share.contestants)))
        return found

    for report, lines in zip(reports, event.games, strict=True):
        rows = (line for line in lines if line.result.row is not None and line.left_out is None)
        yield Named(report, {line.result.row or 0: (names(line.ns), names(line.ew)) for line in rows}, numbers)
