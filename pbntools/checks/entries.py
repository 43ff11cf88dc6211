"""Holds the results that were entered for a board against its hands: each lead, and the side that declared."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from pbntools.checks.outcome import Outcome
from pbntools.checks.sittings import LEAD, stated_leads
from pbntools.engine.calls import Strain
from pbntools.engine.cards import Card, Suit
from pbntools.engine.contract import BOOK, Contract
from pbntools.engine.deal import Deal
from pbntools.engine.hand import Hand
from pbntools.engine.seats import NEXT, Seat
from pbntools.engine.words import counted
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
_SUIT_BITS = {suit.letter: suit.bits for suit in Suit}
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


def entry_mistakes(deal: Deal | None, entries: Iterable[Entry]) -> list[Mistake]:
    """What a board's hands show to be wrong in its results, which may come from any games and files.

    Leads that are not held make one warning. Where most tables do not fit, the only warning is on the hand record.
    """
    if deal is None or not deal.is_complete:
        return []
    tables = _tables(entries)
    unheld, unlikely = _misfits(deal, tables)
    if _is_most(unheld, [table for table in tables if table.lead]) or _is_most(unlikely, tables):
        return [_wrong_hands(deal, tables, unheld, unlikely)]
    mistakes = [_unlikely_declarer(deal, table) for table in unlikely]
    if unheld:
        mistakes.append(_leads_not_held(deal, tables, unheld))
    return mistakes


def own_mistakes(game: Game, outcomes: Sequence[Outcome]) -> list[Fault]:
    """`entry_mistakes` for a game's own deal, given the outcome of each row of its ScoreTable, or its own."""
    deal = game.deal
    if deal is None or not deal.is_complete or _all_fit(deal, outcomes, stated_leads(game)):
        return []
    rows = range(len(outcomes)) if game.score_rows else [None]
    entries = (Entry(game, row, outcome) for row, outcome in zip(rows, outcomes, strict=True))
    return [mistake.fault for mistake in entry_mistakes(deal, entries)]


def _all_fit(deal: Deal, outcomes: Sequence[Outcome], leads: list[str]) -> bool:
    """A quick look, which builds nothing for a row. Rows that are written alike share one outcome."""
    hands = [hand.bits for hand in deal.hands if hand is not None]
    if any(leads):
        for outcome, lead in zip(outcomes, map(LEAD.__getitem__, leads), strict=True):
            if lead is not None and outcome.declarer is not None and not hands[NEXT[outcome.declarer]] & lead.bit:
                return False
    sides = (hands[0] | hands[2], hands[1] | hands[3])
    for outcome in dict(zip(map(id, outcomes), outcomes, strict=True)).values():
        contract, declarer, tricks = outcome[:3]
        if type(contract) is Contract and declarer is not None and _is_beyond(sides[declarer & 1], contract, tricks):
            return False
    return True


def _tables(entries: Iterable[Entry]) -> list[_Table]:
    tables = []
    leads: dict[int, list[str]] = {}
    for entry in entries:
        game, row, outcome = entry
        if isinstance(outcome.contract, Contract) and outcome.declarer is not None:
            if id(game) not in leads:
                leads[id(game)] = stated_leads(game)
            tables.append(_Table(entry, outcome.contract, outcome.declarer, LEAD[leads[id(game)][row or 0]]))
    return tables


def _misfits(deal: Deal, tables: list[_Table]) -> tuple[list[_Table], list[_Table]]:
    """The tables whose lead is not held, and those whose declarer is unlikely."""
    unheld, unlikely = [], []
    sides = [_cards_of_side(deal, seat) for seat in (Seat.NORTH, Seat.EAST)]
    for table in tables:
        tricks = table.entry.outcome.tricks or 0
        if table.lead and _leader_holds(deal, table.declarer, table.lead):
            tricks -= 1  # the lead bears the declarer out, so more is needed to doubt it
        elif table.lead:
            unheld.append(table)
        if _is_beyond(sides[table.declarer & 1], table.contract, tricks):
            unlikely.append(table)
    return unheld, unlikely


def _leader_holds(deal: Deal, declarer: Seat, lead: Card) -> bool:
    hand = deal.hands[NEXT[declarer]]
    return hand is not None and bool(hand.bits & lead.bit)


def _is_beyond(cards: int, contract: Contract, tricks: int | None) -> bool:
    """Whether a side's cards could hardly take so many tricks. Real accidents, such as a passed cue-bid, take few."""
    if tricks is None or tricks <= BOOK:
        return False
    suit = _SUIT_BITS.get(contract.strain.letter)
    if suit is None:
        return _points(cards) <= tricks + _POINTS_OVER_TRICKS
    trumps = (cards & suit).bit_count()
    return trumps <= _FEW_TRUMPS and tricks >= trumps + _TRICKS_OVER_TRUMPS and _points(cards) < _GAME_VALUES


@lru_cache(maxsize=2)
def _points(cards: int) -> int:
    return Hand(cards).hcp


def _cards_of_side(deal: Deal, seat: Seat) -> int:
    one, other = deal.hands[seat], deal.hands[seat - 2]
    return one.bits | other.bits if one is not None and other is not None else 0


def _is_most(misfits: list[_Table], tables: list[_Table]) -> bool:
    return len(misfits) >= _MANY_TABLES and len(misfits) > _MOST * len(tables)


def _wrong_hands(deal: Deal, tables: list[_Table], unheld: list[_Table], unlikely: list[_Table]) -> Mistake:
    signs = []
    if unheld:
        signs.append(f"the leader does not hold {len(unheld)} of {sum(bool(table.lead) for table in tables)} leads")
    if unlikely:
        signs.append(f"declarer lacks the cards for {len(unlikely)} of {len(tables)} results")
    message = f"the hand record looks wrong: {', and '.join(signs)}"
    # Contracts alone would fit a turned deal by chance too often.
    for turns, words in _TURNS.items() if len(unheld) >= _MANY_TABLES else ():
        if 4 * sum(map(len, _misfits(deal.rotated(turns), tables))) <= len(unheld):
            message += f"; they fit if each hand is moved {words}"
    entry = (unheld or unlikely)[0].entry
    at = Place("Deal") if entry.game.deal else _place(entry, "Lead" if unheld else "Declarer")
    return Mistake(entry, Fault(rules.WRONG_HANDS, message, at))


def _unlikely_declarer(deal: Deal, table: _Table) -> Mistake:
    cards, strain, declarer = _cards_of_side(deal, table.declarer), table.contract.strain, table.declarer
    held = counted(_points(cards), "point")
    if strain is not Strain.NOTRUMP:
        suit = Suit(strain.letter)
        held = f"{counted((cards & suit.bits).bit_count(), str(suit).removesuffix('s'))} and {held}"
    holder = deal.holder(table.lead) if table.lead else None
    if holder and holder.side is declarer.side:
        mend = f"{holder} holds the lead, so declarer may be {holder.rho}"
    else:
        mend = f"declarer may be {' or '.join(map(str, declarer.side.opponents.seats))}"
    if strain is not Strain.NOTRUMP and _points(cards) >= _HALF_THE_POINTS:
        mend += ", or the suit may be another"
    message = f"{table.entry.outcome.symbol} by {declarer} is unlikely, as {declarer.side} have {held}; {mend}"
    return Mistake(table.entry, Fault(rules.UNLIKELY_DECLARER, message, _place(table.entry, "Declarer")))


def _leads_not_held(deal: Deal, tables: list[_Table], unheld: list[_Table]) -> Mistake:
    first = unheld[0]
    cases = list(dict.fromkeys(_lead_in_words(deal, table.declarer, table.lead) for table in unheld if table.lead))
    message = "the leader does not hold the lead"
    if (leads := sum(bool(table.lead) for table in tables)) > 1:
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
