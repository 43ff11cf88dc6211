"""Sums analyses up for each player. A traveller tells only of pairs, so there each pair is summed up."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pbntools.analysis.games import Analysis, RowAnalysis
from pbntools.analysis.par_gap import Part, Split, part_of
from pbntools.analysis.player_names import RowNames, has_words, player_name, with_names
from pbntools.analysis.player_summary import PlayerSummary
from pbntools.analysis.tricks import cards_analysed
from pbntools.checks.outcome import Outcome
from pbntools.checks.report import Report
from pbntools.engine.seat_view import chooser
from pbntools.engine.seats import Seat, Side
from pbntools.scoring.duplicate import points_for_side

_WORST_BOARDS = 5


class FollowedRow(NamedTuple):
    """A row of a traveller, with its names."""

    row: RowAnalysis
    side: Side | None
    """Where the wanted player sat. None if nobody is wanted, or someone on each side."""


class PoorBoard(NamedTuple):
    """A result of the wanted player's that is below par."""

    report: Report
    outcome: Outcome
    side: Side
    split: Split

    @property
    def against_par(self) -> int:
        """The points for that player's side, which are negative."""
        return points_for_side(self.side, self.split.difference_ns)


class PlayerLedger:
    """Sums up analyses by player: pass the games through `pick`, `add` each analysis, then take the `summaries`.

    With `wanted`, only the players whose names have those words, or whose pair has that number, are followed.
    """

    def __init__(self, wanted: str = "") -> None:
        self.wanted = wanted
        self._players: dict[str, PlayerSummary] = {}
        self._poor_boards: list[PoorBoard] = []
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

    def add(self, analysis: Analysis) -> list[FollowedRow]:
        """Count the next game's analysis. Returns its traveller's rows that have a wanted player, with their names."""
        report = analysis.report
        self._add_table(analysis)
        self._add_board(report, report.outcome, self.side_in(report), analysis.split)
        rows, names = [], self._waiting.popleft()
        if not analysis.rows:
            return []
        for index, (ns, ew) in names.items():
            row = analysis.rows[index]
            self._add_row(row, Side.NS, ns)
            self._add_row(row, Side.EW, ew)
            if self._any_wanted(ns + ew):
                side = self._wanted_side(ns, ew)
                self._add_board(report, row.result.outcome, side, row.split)
                result = row.result._replace(ns=" - ".join(ns) or None, ew=" - ".join(ew) or None)
                rows.append(FollowedRow(row._replace(result=result), side))
        return rows

    def add_judgement(self, report: Report, seat: Seat, *, is_mistake: bool) -> None:
        """Count a costly card as a mistake or as bad luck, for the player who chose it."""
        player = self._summary_of(player_name(report, seat))
        if is_mistake:
            player.mistakes += 1
        else:
            player.bad_luck += 1

    def side_in(self, report: Report) -> Side | None:
        """Where the wanted player sat at a game's own table. None if on neither side, or on both."""
        ns, ew = ([player_name(report, seat) for seat in side.seats] for side in (Side.NS, Side.EW))
        return self._wanted_side(ns, ew)

    def _wanted_side(self, ns: Iterable[str], ew: Iterable[str]) -> Side | None:
        sides = [side for side, names in ((Side.NS, ns), (Side.EW, ew)) if self._any_wanted(names)]
        return sides[0] if self.wanted and len(sides) == 1 else None

    def _add_board(self, report: Report, outcome: Outcome, side: Side | None, split: Split | None) -> None:
        if side is not None and split and points_for_side(side, split.difference_ns) < 0:
            self._poor_boards.append(PoorBoard(report, outcome, side, split))
            self._poor_boards.sort(key=lambda board: board.against_par)
            del self._poor_boards[_WORST_BOARDS:]

    def worst_boards(self) -> list[PoorBoard]:
        """The few results on which the wanted player fell furthest below par, the worst first."""
        return self._poor_boards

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
        if cards_analysed(analysis.play) > 1:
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
            record = self._summary_of(leader).roles[Part.OPENING_LEAD]
            record.boards += 1
            record.add(row.lead_cost)

    def _summary_of(self, name: str) -> PlayerSummary:
        return self._players.setdefault(name, PlayerSummary(name))

    def summaries(self) -> list[PlayerSummary]:
        """Each wanted player's summary. Those who did best against par, for each board, come first."""
        played = (
            player
            for player in self._players.values()
            if self._any_wanted([player.name])
            and (player.boards or any(record.boards for record in player.roles.values()))
        )
        return sorted(played, key=lambda player: (-player.against_par / max(1, player.boards), player.name))
