"""The counts of all the games, taken in their order."""

from __future__ import annotations

from pbntools.checks.report import Report
from pbntools.editing.ledger import Ledger
from pbntools.engine.seats import SEATS
from pbntools.statistics.figures import HandCounts, PlayerCounts
from pbntools.statistics.part_counts import PartCounts, SeenDeal


class GameCounts(PartCounts):
    """The running counts behind `pbn stats`. A deal's hands count once, however often it was played."""

    def __init__(self, deals: Ledger, player: str | None = None) -> None:
        super().__init__(player)
        self.files = self.deals = 0
        self.personal = PlayerCounts()
        self.hands = {seat: HandCounts() for seat in SEATS}
        self.name = player
        self._seen = deals
        self._path: str | None = None

    def add(self, report: Report) -> None:
        """Count a checked game: its contents, its hands, and each table's contract and lead."""
        super().add(report)
        self._count_lists(self)

    def merge(self, part: PartCounts) -> None:
        """Add the counts of the games that come next."""
        self.games += part.games
        self.results += part.results
        self.contents += part.contents
        self.contracts.merge(part.contracts)
        self.leads.merge(part.leads)
        self._count_lists(part)

    def _count_lists(self, part: PartCounts) -> None:
        for path in part.paths:
            if path != self._path:
                self.files, self._path = self.files + 1, path
        for deal in part.seen_deals:
            self._count_deal(deal)
        for table, seated, percentage, imps in part.own_results:
            self.personal.add(table, seated)
            self.personal.percentage.add(percentage, table.multiplicity)
            self.personal.imps.add(imps, table.multiplicity)
        part.paths, part.seen_deals, part.own_results = [], [], []

    def _count_deal(self, deal: SeenDeal) -> None:
        if self._seen.is_new(deal.key):
            self.deals += 1
            for seat, figures in deal.hands.items():
                self.hands[seat].add(*figures)
        for seat in deal.own_seats:
            if self._seen.is_new(f"{seat} of {deal.key}"):
                self.personal.hands.add(*deal.hands[seat])
