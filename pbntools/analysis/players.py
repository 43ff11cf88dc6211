"""Sums analyses up for each player. A traveller tells only of pairs, so there each pair is summed up."""

from __future__ import annotations

from dataclasses import dataclass, field

from pbntools.analysis.games import Analysis, RowAnalysis
from pbntools.analysis.split import Part, Split, part_of
from pbntools.checks.report import Report
from pbntools.engine.seats import Seat, Side

ROLES = (Part.OPENING_LEAD, Part.DECLARER_PLAY, Part.DEFENCE)


@dataclass(slots=True)
class Tally:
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
    roles: dict[Part, Tally] = field(default_factory=lambda: {role: Tally() for role in ROLES})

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
    """`add` each analysis, and then take `summaries`. With `wanted`, only names that hold that text are kept."""

    def __init__(self, wanted: str | None = None) -> None:
        self._wanted = (wanted or "").casefold()
        self._players: dict[str, PlayerSummary] = {}

    def wants(self, name: str | None) -> bool:
        return not self._wanted or (name is not None and self._wanted in name.casefold())

    def take_part_in(self, report: Report) -> bool:
        """Whether a wanted player sat at the game's table, or is in its traveller."""
        names = [player_name(report, seat) for seat in Seat]
        rows = (name for result in report.results for name in (result.ns, result.ew)) if report.game.score_rows else ()
        return any(map(self.wants, [*names, *rows]))

    def rows_of(self, analysis: Analysis) -> list[RowAnalysis]:
        """The rows of a traveller in which a wanted pair played."""
        return [row for row in analysis.rows if self.wants(row.result.ns) or self.wants(row.result.ew)]

    def add(self, analysis: Analysis) -> None:
        for row in analysis.rows:
            self._add_row(row)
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

    def _add_row(self, row: RowAnalysis) -> None:
        declarer = row.result.outcome.declarer
        for side, name in zip(Side, (row.result.ns, row.result.ew), strict=True):
            if name is None:
                continue
            pair = self._named(name)
            pair.count(row.split, side)
            if declarer and declarer.side is not side and row.lead_cost is not None:
                pair.roles[Part.OPENING_LEAD].boards += 1
                pair.roles[Part.OPENING_LEAD].add(row.lead_cost)

    def _named(self, name: str) -> PlayerSummary:
        return self._players.setdefault(name, PlayerSummary(name))

    def summaries(self) -> list[PlayerSummary]:
        """Those who did best against par, for each board, come first."""
        played = (
            player
            for player in self._players.values()
            if self.wants(player.name) and (player.boards or any(tally.boards for tally in player.roles.values()))
        )
        return sorted(played, key=lambda player: (-player.against_par / max(1, player.boards), player.name))


def chooser(seat: Seat, declarer: Seat) -> Seat:
    """Who chooses the cards of a hand: declarer plays dummy's."""
    return declarer if seat is declarer.partner else seat


def player_name(report: Report, seat: Seat) -> str:
    """A player's name, or else the seat, with the pair if the record gives that."""
    game = report.game
    pair = game.tag(f"Pair{seat.side.value}")
    return game.player(seat) or (f"{seat} of pair {pair}" if pair else str(seat))
