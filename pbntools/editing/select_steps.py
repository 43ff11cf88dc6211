"""The steps of `pbn select` in their order, with a count of what each did and could not do."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from pbntools.checks.report import Report
from pbntools.editing.board_numbers import renumbered
from pbntools.editing.duplicates import first_sightings
from pbntools.editing.ledger import Ledger, open_ledger
from pbntools.editing.rotation import Rotation, rotated
from pbntools.editing.selection import Selection
from pbntools.editing.source_text import CannotChangeError
from pbntools.engine.boards import board_dealer, board_vulnerability
from pbntools.records.game import Game

_MOST_UNTURNED = 50
_MOST_TROUBLES = 10


@dataclass
class SelectSteps:
    """Selects, removes duplicates, renumbers and rotates games, and counts what became of them."""

    selection: Selection
    unique: bool = False
    unique_deals: bool = False
    first_board: int | None = None
    rotation: Rotation | None = None

    matched: int = 0
    kept: int = 0
    off_cycle: int = 0
    """The changed games whose dealer or vulnerability is not the one that their number gives."""
    newly_marked: int = 0
    """The results that had no vulnerability, and now take that of their number."""
    without_role: int = 0
    """The games with no declarer, or no dealer, to turn to a seat."""
    unturned: set[str] = field(default_factory=set)
    troubled: int = 0
    """How often a game was too damaged for a step. `troubles` tells what became of the first few."""
    troubles: list[str] = field(default_factory=list)

    def apply(self, reports: Iterable[Report]) -> Iterator[Report]:
        """The games that are kept, after every step. The counts are whole once they have run out."""
        chosen = self._chosen(reports)
        if self.unique or self.unique_deals:
            chosen = first_sightings(chosen, deals=self.unique_deals)
        with open_ledger() as boards:
            for report in chosen:
                self.kept += 1
                new = self._rotated(self._renumbered(report, boards))
                if new is not report:
                    self._count_odd_marks(report, new)
                yield new

    def _count_odd_marks(self, old: Report, new: Report) -> None:
        number = new.game.board_number
        if not number or new.game.is_rubber_or_chicago:
            return
        if new.dealer not in (None, board_dealer(number)) or new.vulnerable not in (None, board_vulnerability(number)):
            self.off_cycle += 1
        has_result = old.outcome.contract or old.game.score_rows
        if has_result and old.vulnerable is None and new.vulnerable is not None:
            self.newly_marked += 1

    def _chosen(self, reports: Iterable[Report]) -> Iterator[Report]:
        for report in filter(self.selection.wants, reports):
            if report.game.source is not None and report.game.source.lossy:
                self._note(report.game, "is left out: it could not be read in full")
            else:
                self.matched += 1
                yield report

    def _renumbered(self, report: Report, boards: Ledger) -> Report:
        if self.first_board is None:
            return report
        try:
            game = renumbered(report, boards, self.first_board)
        except CannotChangeError as error:
            self._note(report.game, f"is not renumbered: {error}")
            return report
        return report if game is report.game else Report(game)

    def _rotated(self, report: Report) -> Report:
        turns = self.rotation.turns_for(report) if self.rotation else 0
        if turns is None:
            self.without_role += 1
        if not turns:
            return report
        # Only a damaged file has so many kinds of tag, and memory must not follow its size.
        unturned = self.unturned if len(self.unturned) < _MOST_UNTURNED else set()
        try:
            return Report(rotated(report, turns, unturned))
        except CannotChangeError as error:
            self._note(report.game, f"is not rotated: {error}")
            return report

    def _note(self, game: Game, trouble: str) -> None:
        self.troubled += 1
        if self.troubled <= _MOST_TROUBLES:
            place = f"{game.source.path}:{game.source.line_of()}: " if game.source else ""
            self.troubles.append(f"{place}game {game.number} {trouble}")
