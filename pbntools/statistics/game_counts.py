"""Counts games one at a time."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from pbntools.checks.report import Report
from pbntools.checks.sittings import LEAD, Sitting, sittings, stated_leads
from pbntools.editing.duplicates import deal_key
from pbntools.editing.ledger import Ledger
from pbntools.engine.contract import Contract
from pbntools.engine.deal import HAND_SIZE
from pbntools.engine.seats import SEATS, Side
from pbntools.formats.pbn.double_dummy import TABLE_TAGS
from pbntools.formats.pbn.values.readers import FIGURES
from pbntools.records.game import Game
from pbntools.records.people import Player, Seated
from pbntools.records.tables import unquote
from pbntools.records.values import Figures
from pbntools.statistics.figures import ContractCounts, HandCounts, LeadCounts, PlayerCounts

CONTENTS = ("deal", "auction", "play", "result", "score_table", "double_dummy", "commentary", "errors")


class GameCounts:
    """The running counts behind `pbn stats`. With a `player`, only that person's tables count.

    A deal's hands count once, however often it was played.
    """

    def __init__(self, deals: Ledger, player: str | None = None) -> None:
        self.files = self.games = self.deals = self.results = 0
        self.contents = Counter[str]()
        self.contracts, self.leads, self.personal = ContractCounts(), LeadCounts(), PlayerCounts()
        self.hands = {seat: HandCounts() for seat in SEATS}
        self.name = player
        self._player = None if player is None else Player(player)
        self._seen = deals
        self._path: str | None = None

    def learn_names(self, game: Game) -> None:
        """Learn the pairs' names from a game, which need not be one to count."""
        if self._player:
            self._player.meet(game)

    def add(self, report: Report) -> None:
        """Count a checked game: its contents, its hands, and each table's contract and lead."""
        game, tables = report.game, sittings(report)
        places: dict[int | None, Seated] = {}
        if self._player:
            self.learn_names(game)
            if not (places := self._player.places(game)):
                return
            # A game's own table is also one of its rows, so it counts only where no row names the player.
            tables = [table for table in tables if table.row in places] or [Sitting(report.outcome)]
        tables = [table for table in tables if _was_played(table, game)]
        results = sum(each.multiplicity for each in tables if (each.made, each.outcome.score_ns) != (None, None))
        self.results += results
        self._add_game(report, results > 0)
        self._add_hands(game, places.values())
        self._add_leads(report, tables)
        for table in tables:
            self.contracts.add(table)
            if places:
                self._add_personal(game, table, places[table.row])

    def _add_game(self, report: Report, has_result: bool) -> None:
        game = report.game
        self.games += 1
        if game.source is not None and game.source.path != self._path:
            self.files, self._path = self.files + 1, game.source.path
        held = (
            game.deal and any(game.deal.hands),
            game.auction and game.auction.calls,
            game.play and any(game.play.cards),
            has_result,
            game.score_rows,
            any(game.tag(name) for name in TABLE_TAGS),
            any(each.style != "%" for each in game.comments),
            report.has_errors,
        )
        self.contents.update(name for name, is_held in zip(CONTENTS, held, strict=True) if is_held)

    def _add_hands(self, game: Game, places: Iterable[Seated]) -> None:
        if game.deal is None or "Deal" in game.unreadable:
            return
        deal, key = game.deal.completed(), deal_key(game)
        if key is None and not (deal.is_playable and deal.size == HAND_SIZE and any(deal.hands)):
            return
        key = key or str(deal)
        if self._seen.is_new(key):
            self.deals += 1
            for seat, hand in deal.known():
                self.hands[seat].add(hand)
        for seat, hand in deal.known():
            if any(seated.seat is seat for seated in places) and self._seen.is_new(f"{seat} of {key}"):
                self.personal.hands.add(hand)

    def _add_leads(self, report: Report, tables: list[Sitting]) -> None:
        stated, play = stated_leads(report.game), report.play
        for table in tables:
            contract, card = table.outcome.contract, None
            if not isinstance(contract, Contract) or (play and play.deal.is_ending):
                continue
            if table.row is None and play and play.cards:
                card = play.cards[0]
            elif table.row is not None or not report.game.score_rows:
                index = table.row or 0
                if text := stated[index]:
                    card = LEAD[text]
                    if card is None:
                        self.leads.unreadable += table.multiplicity
            if card:
                self.leads.by_card[card, contract.strain].add(table)

    def _add_personal(self, game: Game, table: Sitting, seated: Seated) -> None:
        self.personal.add(table, seated)
        for mean, column, whole in ((self.personal.percentage, "Percentage", 100), (self.personal.imps, "IMP", 0)):
            own = _stated(game, table, column, seated)
            opponents = _stated(game, table, column, Seated("", seated.side.opponents))
            # Many files give only one side's figure, and the other side has the rest.
            if own is None and opponents is not None:
                own = whole - opponents
            mean.add(own, table.multiplicity)


def _was_played(table: Sitting, game: Game) -> bool:
    """Whether the table reached a contract or was given a score, unlike a hand record or a bye."""
    outcome = table.outcome
    if outcome.contract or outcome.score_ns is not None:
        return True
    if table.row is None:
        return bool(game.contract) or "Contract" in game.unreadable
    row = game.score_rows[table.row]
    return bool(row.problem or row.award) and not (outcome.reason or "").startswith("not played")


def _stated(game: Game, table: Sitting, kind: str, seated: Seated) -> float | None:
    """The percentage or the IMPs that the record gives one side, or in an individual event one seat."""
    side = seated.side
    if table.row is None:
        figures, declarer = game.values.get(f"Score{kind}"), table.outcome.declarer
        if not isinstance(figures, Figures):
            return None
        number = figures.ns if side is Side.NS else figures.ew
        if number is None and declarer is not None and declarer.side is side:
            number = figures.declarer
    else:
        traveller = game.tables["ScoreTable"]
        at = traveller.index(f"{kind}_{side.value}")
        if at is None and seated.seat is not None:
            at = traveller.index(f"{kind}_{seated.seat}")
        if at is None:
            return None
        reading = FIGURES[unquote(traveller.elements[table.row][at]).removeprefix("^")]
        number = reading.value.declarer if reading else None
    return None if number is None else float(number)
