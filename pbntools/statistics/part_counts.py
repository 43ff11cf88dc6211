"""Counts games one at a time, as far as that needs no other game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from pbntools.checks.report import Report
from pbntools.checks.sittings import LEAD, Sitting, sittings, stated_leads
from pbntools.editing.duplicates import deal_key
from pbntools.engine.contract import Contract
from pbntools.engine.deal import HAND_SIZE
from pbntools.engine.seats import Seat, Side
from pbntools.formats.pbn.double_dummy import TABLE_TAGS
from pbntools.formats.pbn.values.readers import FIGURES
from pbntools.records.game import Game
from pbntools.records.people import Player, Seated
from pbntools.records.tables import unquote
from pbntools.records.values import Figures
from pbntools.statistics.figures import ContractCounts, HandFigures, LeadCounts, figures_of

CONTENTS = ("deal", "auction", "play", "result", "score_table", "double_dummy", "commentary", "errors")


class SeenDeal(NamedTuple):
    """A deal that counts, unless it has come before."""

    key: str
    hands: dict[Seat, HandFigures]
    own_seats: list[Seat]
    """Those in which the player sat."""


class _OwnResult(NamedTuple):
    table: Sitting
    seated: Seated
    percentage: float | None
    imps: float | None


class PartCounts:
    """The counts of some games, which any process can make. With a `player`, only that person's tables count.

    What depends on the games before, or on the order of adding, is only listed, for `GameCounts` to count.
    """

    def __init__(self, player: str | None = None) -> None:
        self.games = self.results = 0
        self.contents = Counter[str]()
        self.contracts, self.leads = ContractCounts(), LeadCounts()
        self.paths: list[str] = []
        self.seen_deals: list[SeenDeal] = []
        self.own_results: list[_OwnResult] = []
        self._player = None if player is None else Player(player)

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
        if game.source is not None:
            self.paths.append(game.source.path)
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
        hands = {seat: figures_of(hand) for seat, hand in deal.known()}
        own_seats = [seat for seat in hands if any(seated.seat is seat for seated in places)] if self._player else []
        self.seen_deals.append(SeenDeal(key, hands, own_seats))

    def _add_leads(self, report: Report, tables: list[Sitting]) -> None:
        stated, play = stated_leads(report.game), report.play
        for table in tables:
            contract, card = table.outcome.contract, None
            if not isinstance(contract, Contract) or (play and play.deal.is_ending):
                continue
            if table.row is None and play and play.cards:
                card = play.cards[0]
            elif (table.row is not None or not report.game.score_rows) and (text := stated[table.row or 0]):
                card = LEAD[text]
                if card is None:
                    self.leads.unreadable += table.multiplicity
            if card:
                self.leads.by_card[card, contract.strain].add(table)

    def _add_personal(self, game: Game, table: Sitting, seated: Seated) -> None:
        percentage, imps = _own(game, table, "Percentage", seated, 100), _own(game, table, "IMP", seated, 0)
        self.own_results.append(_OwnResult(table, seated, percentage, imps))


def _was_played(table: Sitting, game: Game) -> bool:
    """Whether the table reached a contract or was given a score, unlike a hand record or a bye."""
    outcome = table.outcome
    if outcome.contract or outcome.score_ns is not None:
        return True
    if table.row is None:
        return bool(game.contract) or "Contract" in game.unreadable
    row = game.score_rows[table.row]
    return bool(row.problem or row.award) and not (outcome.reason or "").startswith("not played")


def _own(game: Game, table: Sitting, kind: str, seated: Seated, whole: int) -> float | None:
    """Many files give only one side's figure, and the other side has the rest of the `whole`."""
    own = _stated(game, table, kind, seated)
    opponents = _stated(game, table, kind, Seated("", seated.side.opponents))
    if own is None and opponents is not None:
        return whole - opponents
    return own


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
