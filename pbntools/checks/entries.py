"""Holds the results that were entered for a board against its hands: each lead, and the side that declared."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from pbntools.checks.outcome import Outcome
from pbntools.checks.sittings import LEAD, stated_leads
from pbntools.engine.calls import Strain
from pbntools.engine.cards import Card, Suit
from pbntools.engine.contract import BOOK, Contract, Risk
from pbntools.engine.deal import Deal
from pbntools.engine.hand import high_card_points
from pbntools.engine.seats import NEXT, Seat
from pbntools.engine.words import counted, singular
from pbntools.records.findings import Fault
from pbntools.records.game import Game
from pbntools.records.rules import entries as rules
from pbntools.records.source import Place

_FEW_TRUMPS = 5
_TRICKS_OVER_TRUMPS = 4
_POINTS_OVER_TRICKS = 7
_HALF_THE_POINTS = 20
_GAME_VALUES = 25
_MANY_TABLES = 3
_MOST = 0.6
"""With wrong hands, three leads in four are not held. With the right ones, it may be one in five."""
_LEADS_LISTED = 4
_TRUMP_BITS = {Strain(suit.letter): suit.bits for suit in Suit} | {Strain.NOTRUMP: 0}
_OTHER_DECLARERS = [f"declarer may be {' or '.join(map(str, seat.side.opponents.seats))}" for seat in Seat]
_TURNS = {1: "one seat clockwise", 2: "two seats", 3: "one seat anticlockwise"}


class Entry(NamedTuple):
    """One table's result as it was entered: a row of a game's ScoreTable, or with no `row` the game's own."""

    game: Game
    row: int | None
    outcome: Outcome


class Mistake(NamedTuple):
    """A warning on one entry. The fault's place is in that entry's game."""

    entry: Entry
    fault: Fault


class _Table(NamedTuple):
    """An entry that has a contract and a declarer."""

    entry: Entry
    contract: Contract
    declarer: Seat
    lead: Card | None


class _Board(NamedTuple):
    """A complete deal, with the outcome and the stated lead of each of its entries."""

    deal: Deal
    outcomes: Sequence[Outcome]
    leads: list[str]
    entry_at: Callable[[int], Entry]

    def count_tables(self) -> int:
        return sum(map(_has_declarer, self.outcomes))

    def count_leads(self) -> int:
        return sum(1 for outcome, text in zip(self.outcomes, self.leads) if LEAD[text] and _has_declarer(outcome))

    def misfits(self) -> tuple[list[_Table], list[_Table]]:
        """The tables whose lead is not held, and those whose declarer is unlikely."""
        unheld, unlikely = [], []
        hands = [hand.bits for hand in self.deal.hands if hand is not None]
        sides = (hands[0] | hands[2], hands[1] | hands[3])
        leads = self.leads
        for at, outcome in enumerate(self.outcomes):
            contract, declarer = outcome.contract, outcome.declarer
            if type(contract) is not Contract or declarer is None:
                continue
            tricks, lead = outcome.tricks or 0, None
            if leads[at] and (lead := LEAD[leads[at]]):
                if hands[NEXT[declarer]] & lead.bit:
                    tricks -= 1  # the lead bears the declarer out, so more is needed to doubt it
                else:
                    unheld.append(_Table(self.entry_at(at), contract, declarer, lead))
            if tricks <= BOOK:  # real accidents, such as a passed cue-bid, take few
                continue
            cards = sides[declarer & 1]  # North and South are the even seats
            trumps = (cards & _TRUMP_BITS[contract.strain]).bit_count()
            if trumps <= _FEW_TRUMPS and _is_beyond(cards, contract.strain, trumps, tricks):
                unlikely.append(_Table(self.entry_at(at), contract, declarer, lead))
        return unheld, unlikely


def _has_declarer(outcome: Outcome) -> bool:
    return isinstance(outcome.contract, Contract) and outcome.declarer is not None


def entry_mistakes(deal: Deal | None, entries: Iterable[Entry]) -> list[Mistake]:
    """What a board's hands show to be wrong in its results, which may come from any games and files.

    Leads that are not held make one warning. Where most tables do not fit, the only warning is on the hand record.
    """
    entries = list(entries)
    games = {id(entry.game): entry.game for entry in entries}
    stated = {key: stated_leads(game) for key, game in games.items()}
    leads = [stated[id(entry.game)][entry.row or 0] for entry in entries]
    return _mistakes(deal, [entry.outcome for entry in entries], leads, entries.__getitem__)


def own_mistakes(game: Game, outcomes: Sequence[Outcome]) -> list[Fault]:
    """`entry_mistakes` for a game's own deal, given the outcome of each row of its ScoreTable, or its own."""

    def entry_at(row: int) -> Entry:
        return Entry(game, row if game.score_rows else None, outcomes[row])

    return [mistake.fault for mistake in _mistakes(game.deal, outcomes, stated_leads(game), entry_at)]


def _mistakes(
    deal: Deal | None, outcomes: Sequence[Outcome], leads: list[str], entry_at: Callable[[int], Entry]
) -> list[Mistake]:
    """Most results fit the hands, so an entry is made only for one that does not."""
    if deal is None or not deal.is_complete:
        return []
    board = _Board(deal, outcomes, leads, entry_at)
    unheld, unlikely = board.misfits()
    if not (unheld or unlikely):
        return []
    if _is_most(unheld, board.count_leads) or _is_most(unlikely, board.count_tables):
        return [_wrong_hands(board, unheld, unlikely)]
    mistakes = [_unlikely_declarer(deal, table) for table in unlikely]
    if unheld:
        mistakes.append(_leads_not_held(board, unheld))
    return mistakes


def _is_beyond(cards: int, strain: Strain, trumps: int, tricks: int) -> bool:
    """Whether a side's cards, with few trumps or none, could hardly take so many tricks."""
    if not _TRUMP_BITS[strain]:
        return high_card_points(cards) <= tricks + _POINTS_OVER_TRICKS
    return tricks >= trumps + _TRICKS_OVER_TRUMPS and high_card_points(cards) < _GAME_VALUES


def _cards_of_side(deal: Deal, seat: Seat) -> int:
    one, other = deal.hands[seat], deal.hands[seat - 2]
    return one.bits | other.bits if one is not None and other is not None else 0


def _is_most(misfits: list[_Table], count_all: Callable[[], int]) -> bool:
    return len(misfits) >= _MANY_TABLES and len(misfits) > _MOST * count_all()


def _wrong_hands(board: _Board, unheld: list[_Table], unlikely: list[_Table]) -> Mistake:
    signs = []
    if unheld:
        signs.append(f"the leader does not hold {len(unheld)} of {board.count_leads()} leads")
    if unlikely:
        signs.append(f"declarer lacks the cards for {len(unlikely)} of {board.count_tables()} results")
    message = f"the hand record looks wrong: {', and '.join(signs)}"
    # Contracts alone would fit a turned deal by chance too often.
    if len(unheld) >= _MANY_TABLES:
        for turns, words in _TURNS.items():
            still_unheld, still_unlikely = board._replace(deal=board.deal.rotated(turns)).misfits()
            if len(still_unheld) + len(still_unlikely) <= len(unheld) / 4:
                message += f"; they fit if each hand is moved {words}"
    entry = (unheld or unlikely)[0].entry
    doubted = "Lead" if unheld else "Declarer"
    at = Place("Deal") if entry.game.deal else _place(entry, doubted)
    return Mistake(entry, Fault(rules.WRONG_HANDS, message, at))


def _unlikely_declarer(deal: Deal, table: _Table) -> Mistake:
    cards, strain, declarer = _cards_of_side(deal, table.declarer), table.contract.strain, table.declarer
    points = high_card_points(cards)
    held = counted(points, "point")
    holder = deal.holder(table.lead) if table.lead else None
    if holder and holder.side is declarer.side:
        mend = f"{holder} holds the lead, so declarer may be {holder.rho}"
    else:
        mend = _OTHER_DECLARERS[declarer]
    if suit := _TRUMP_BITS[strain]:
        held = f"{_in_suit((cards & suit).bit_count(), strain)} and {held}"
        if points >= _HALF_THE_POINTS:
            mend += ", or the suit may be another"
    doubt = _doubt_on(table.contract.level, strain, table.contract.risk, declarer, table.entry.outcome.tricks)
    message = f"{doubt} {held}; {mend}"
    return Mistake(table.entry, Fault(rules.UNLIKELY_DECLARER, message, _place(table.entry, "Declarer")))


@lru_cache(maxsize=5_000)
def _doubt_on(level: int, strain: Strain, risk: Risk, declarer: Seat, tricks: int | None) -> str:
    contract = Contract(level, strain, risk)
    return f"{Outcome(contract, declarer, tricks).symbol} by {declarer} is unlikely, as {declarer.side} have"


@cache
def _in_suit(length: int, strain: Strain) -> str:
    return counted(length, singular(Suit(strain.letter)))


def _leads_not_held(board: _Board, unheld: list[_Table]) -> Mistake:
    deal, first = board.deal, unheld[0]
    cases = list(dict.fromkeys(_lead_in_words(deal, table.declarer, table.lead) for table in unheld if table.lead))
    message = "the leader does not hold the lead"
    if (leads := board.count_leads()) > 1:
        message = f"the leader does not hold {len(unheld)} of {leads} leads"
    message += ": " + ", ".join(cases[:_LEADS_LISTED])
    if len(cases) > _LEADS_LISTED:
        message += ", and others"
    hint = ""
    if first.lead and (holder := deal.holder(first.lead)):
        hint = f"Correct the lead. If {first.lead.symbol} was led, declarer was {holder.rho}."
    return Mistake(first.entry, Fault(rules.LEAD_NOT_HELD, message, _place(first.entry, "Lead"), hint=hint))


def _lead_in_words(deal: Deal, declarer: Seat, lead: Card) -> str:
    return f"{lead.symbol} against {declarer} is {deal.holder(lead)}'s"


def _place(entry: Entry, name: str) -> Place:
    if entry.row is None:
        return Place(name)
    return Place("ScoreTable", (entry.row, entry.game.tables["ScoreTable"].index(name) or 0))
