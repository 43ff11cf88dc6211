"""Follows a recorded play through the engine, turning its columns into the order played."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from pbntools.checks.auction import has_irregularity
from pbntools.engine.calls import Strain
from pbntools.engine.cards import Card
from pbntools.engine.deal import Deal
from pbntools.engine.errors import IllegalMoveError, RevokeError
from pbntools.engine.play import Play
from pbntools.engine.seats import Seat
from pbntools.records.findings import Fault
from pbntools.records.rules import notes as note_rules, play as rules
from pbntools.records.sections import Irregularity, RecordedPlay, card_index
from pbntools.records.source import END, Place


class Setting(NamedTuple):
    """What is needed to follow a play."""

    deal: Deal
    strain: Strain
    leader: Seat
    first: Seat
    """The seat of the record's first column."""


class PlayWalk(NamedTuple):
    """What came of following a recorded play."""

    play: Play
    """The cards up to the first that is illegal or unknown."""
    faults: list[Fault]
    illegal: tuple[int, IllegalMoveError] | None = None
    """The index in the record of the first illegal card, and what is wrong with it."""
    gap: int | None = None
    """The index of an unknown card that has known cards after it."""


def follow_play(record: RecordedPlay, setting: Setting) -> PlayWalk:
    """Play a record's cards in their order, up to the first that is illegal or unknown."""
    play = Play(setting.deal, setting.strain, setting.leader)
    # Nearly every play is legal, so whole tricks go through at speed and only what is left goes card by card.
    if not (record.annotations and has_irregularity(record.annotations)):
        play.play_plain_tricks(record.cards, setting.first)
        if len(play.cards) == len(record.cards):
            return PlayWalk(play, [])
    return _card_by_card(record, play, setting.first)


def turns(record: RecordedPlay, play: Play, first: Seat) -> Iterator[tuple[int, Card | None]]:
    """The index and the card of each turn, while the caller plays them. A lead marked ^L is given its turn."""
    cards = record.cards
    for trick in range(play.trick_number - 1, (len(cards) + 3) // 4):
        if record.annotations:
            for index in range(4 * trick, 4 * trick + 4):
                if _mark(record, index) is Irregularity.LEAD:
                    play.lead_out_of_turn(first.after(index))
                    break
        for _ in range(4):
            index = card_index(first, trick, play.turn)
            yield index, cards[index] if index < len(cards) else None


def _mark(record: RecordedPlay, index: int) -> Irregularity | None:
    annotation = record.annotations.get(index)
    return annotation.irregularity if annotation else None


def _card_by_card(record: RecordedPlay, play: Play, first: Seat) -> PlayWalk:
    faults: list[Fault] = []
    on_lead, index = play.turn, 0
    for index, card in turns(record, play, first):
        if card is None:
            break
        objection, mark = play.objection(card), _mark(record, index)
        if objection and not (mark is Irregularity.REVOKE and isinstance(objection, RevokeError)):
            return PlayWalk(play, faults, illegal=(index, objection))
        if mark:
            faults.append(_irregularity(play, card, mark, on_lead, Place("Play", index)))
            if faults[-1].is_error:
                return PlayWalk(play, faults)
        play.play(card, accepted=mark is Irregularity.REVOKE)
        on_lead = play.turn
    else:
        index = card_index(first, play.trick_number - 1, play.turn)
    unplayed = len(record.cards) - record.cards.count(None) - len(play.cards)
    if message := _against_plus(record.next_card, play, index, unplayed):
        return PlayWalk(play, [*faults, Fault(note_rules.END_MARK, message, Place("Play", END))])
    return PlayWalk(play, faults, gap=index if unplayed else None)


def _against_plus(plus: int | None, play: Play, next_index: int, unplayed: int) -> str | None:
    """What is wrong with the place of the + that marks the next card, if anything."""
    if unplayed and plus == next_index:
        return f"{play.turn} is to play next, but cards are recorded after that turn"
    # A + on a line of its own, after the last card, says only that the play goes on.
    if not unplayed and plus not in (None, next_index, len(play.cards)):
        return f"the + does not stand at the next card, which is {play.turn}'s to trick {play.trick_number}"
    return None


def _irregularity(play: Play, card: Card, mark: Irregularity, on_lead: Seat, place: Place) -> Fault:
    objection, played = play.objection(card), f"{play.turn}'s {card.symbol} to trick {play.trick_number}"
    if mark is Irregularity.LEAD:
        if play.suit_led is None and play.turn is not on_lead:
            return Fault(note_rules.IRREGULARITY, f"{played} is led at {on_lead}'s turn; it was accepted", place)
        return Fault(note_rules.FALSE_IRREGULARITY, f"{played} is marked ^L, but is not led out of turn", place)
    if objection:
        return Fault(note_rules.IRREGULARITY, f"{objection}; the revoke stood", place)
    if play.deal[play.turn] is None and play.suit_led not in (None, card.suit):
        return Fault(note_rules.IRREGULARITY, f"{played} is marked as a revoke", place)
    return Fault(note_rules.FALSE_IRREGULARITY, f"{played} is marked ^R, but is not a revoke", place)


def unknown_card(walk: PlayWalk, record: RecordedPlay) -> Fault | None:
    """A remark on a gap, unless it is in the last trick, where it is the usual way to write a claim."""
    if walk.gap is None or not any(record.cards[walk.gap // 4 * 4 + 4 :]):
        return None
    message = f"{walk.play.turn}'s card to trick {walk.play.trick_number} is unknown, so the play stops there"
    return Fault(rules.UNKNOWN_CARD, message, Place("Play", walk.gap))
