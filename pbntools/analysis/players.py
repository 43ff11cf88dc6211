"""Sums analyses up for each player. A traveller tells only of pairs, so there each pair is summed up."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from pbntools.analysis.games import Analysis, RowAnalysis
from pbntools.analysis.par_gap import Part, Split, part_of
from pbntools.analysis.player_names import RowNames, has_words, player_name, with_names
from pbntools.checks.report import Report
from pbntools.engine.seats import Seat, Side

ROLES = (Part.OPENING_LEAD, Part.DECLARER_PLAY, Part.DEFENCE)


@dataclass(slots=True)
class RoleRecord:
    """How one player did in one role."""

    boards: int = 0
    """The boards whose record shows the player in that role."""
    costly_cards: int = 0
    tricks: int = 0

    def add(self, cost: int) -> None:
        """Count a card that cost this many tricks, which may be none."""
        if cost > 0:
            self.costly_cards += 1
        self.tricks += cost


@dataclass(slots=True)
class PlayerSummary:
    """How one player did over many boards.

    Points are those of the player's side. Tricks are the player's own, with dummy's charged to declarer.
    """

    name: str
    boards: int = 0
    """The boards whose result could be compared with par."""
    against_par: int = 0
    bidding: int = 0
    roles: dict[Part, RoleRecord] = field(default_factory=lambda: {role: RoleRecord() for role in ROLES})

    @property
    def play(self) -> int:
        """The points against par that arose after the auction."""
        return self.against_par - self.bidding

    def count(self, split: Split | None, side: Side) -> None:
        """Add one board's points. A score that comes with no contract cannot be split, and is left out."""
        if split and (bidding := split.parts[Part.BIDDING]) is not None:
            sign = 1 if side is Side.NS else -1
            self.boards += 1
            self.against_par += sign * split.difference_ns
            self.bidding += sign * bidding


class Players:
    """Sums up analyses by player: pass the games through `pick`, `add` each analysis, then take the `summaries`.

    With `wanted`, only the players whose names have those words, or whose pair has that number, are followed.
    """

    def __init__(self, wanted: str = "") -> None:
        self.wanted = wanted
        self._players: dict[str, PlayerSummary] = {}
        self._by_number: set[str] = set()
        self._waiting: deque[dict[int, RowNames]] = deque()

    def pick(self, reports: Iterable[Report]) -> Iterator[Report]:
        """The games in which a wanted player took part."""
        for game in with_names(reports):
            names = dict(game.names())
            if self.wanted:
                self._by_number.update(name for name, number in names.items() if has_words(number, self.wanted))
            if self._any_wanted(names):
                self._waiting.append(game.rows)
                yield game.report

    def add(self, analysis: Analysis) -> list[RowAnalysis]:
        """Count the next game's analysis. Returns its traveller's rows that have a wanted player, with their names."""
        self._add_table(analysis)
        rows, names = [], self._waiting.popleft()
        if not analysis.rows:
            return []
        for index, (ns, ew) in names.items():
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
        seated = {seat: self._summary_of(player_name(analysis.report, seat)) for seat in Seat}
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
            self._summary_of(name).count(row.split, side)
        declarer = row.result.outcome.declarer
        if names and declarer and declarer.side is not side and row.lead_cost is not None:
            leader = names[side.seats.index(declarer.lho)] if len(names) == len(side.seats) else names[0]
            tally = self._summary_of(leader).roles[Part.OPENING_LEAD]
            tally.boards += 1
            tally.add(row.lead_cost)

    def _summary_of(self, name: str) -> PlayerSummary:
        return self._players.setdefault(name, PlayerSummary(name))

    def summaries(self) -> list[PlayerSummary]:
        """Each wanted player's summary. Those who did best against par, for each board, come first."""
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
