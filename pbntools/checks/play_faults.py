"""Names the cause when a play does not fit its deal: one finding for one mistake, however many cards it upsets."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from pbntools.checks.play import PlayWalk, Setting, follow_play, turns
from pbntools.engine.cards import PACK, Card
from pbntools.engine.deal import Deal
from pbntools.engine.errors import CardPlayedError, IllegalMoveError, RevokeError
from pbntools.engine.play import Play, misplaced
from pbntools.engine.seats import Seat
from pbntools.records.findings import Fault
from pbntools.records.rules import play as rules
from pbntools.records.sections import Irregularity, RecordedPlay
from pbntools.records.source import Place

_FEW = 3
"""With wrong cards in more tricks than this, they are one finding."""

_Wrong = tuple[int, IllegalMoveError]


def misplaced_cards(record: RecordedPlay, deal: Deal, first: Seat) -> list[_Wrong]:
    """The cards that their players cannot have had. This needs no contract, and no order of play."""
    played: dict[Card, int] = {}
    wrong: list[_Wrong] = []
    for index, card in enumerate(record.cards):
        if card is not None and len(wrong) < len(PACK):
            if objection := misplaced(deal, first.after(index), card, index // 4 + 1, played.get(card)):
                wrong.append((index, objection))
            else:
                played[card] = index // 4 + 1
    return wrong


def explain_misplaced(record: RecordedPlay, wrong: list[_Wrong]) -> list[Fault]:
    """The faults for cards that their players cannot have had: one for each trick, or one for all if many."""
    by_trick: dict[int, _Wrong] = {}
    for index, objection in wrong:
        by_trick.setdefault(index // 4, (index, objection))
    faults = [_fault(record, *first) for first in by_trick.values()]
    # Two cards that have changed hands in the Deal spoil two tricks.
    seats = {index % 4 for index, _ in wrong}
    exchanged = len(wrong) == len(seats) == 2 and all("dealt to" in str(objection) for _, objection in wrong)
    exchanged = exchanged and all(record.cards.count(record.cards[index]) == 1 for index, _ in wrong)
    if len(faults) > _FEW or (exchanged and len(faults) == 2):
        more = f"{len(wrong) - 1} later cards do" if len(wrong) > 2 else "one later card does"
        return [faults[0]._replace(message=f"{faults[0].message}; {more} not fit either")]
    return faults


def explain(record: RecordedPlay, setting: Setting, walk: PlayWalk) -> list[Fault]:
    """The faults of a play whose walk stopped early."""
    wrong = misplaced_cards(record, setting.deal, setting.first)
    if wrong and (cause := _one_cause(record, setting, wrong)):
        return [cause]
    faults = explain_misplaced(record, wrong)
    if walk.illegal is None:
        return faults
    index, objection = walk.illegal
    if not wrong:
        return [_fault(record, index, objection, walk.play), *_later_revokes(record, setting, index)]
    if not isinstance(objection, RevokeError):
        return faults
    # A card that is written too early is a revoke before it shows as played twice: one cause, at the first place.
    revoke, suspects = _fault(record, index, objection, walk.play), [record.cards[at] for at, _ in wrong]
    if suspects == [record.cards[index]] and isinstance(wrong[0][1], CardPlayedError):
        message = f"{revoke.message}, and plays it again to trick {wrong[0][0] // 4 + 1}"
        return [revoke._replace(message=message, hint="")]
    # A wrong card in or before the revoke's trick may be its cause, so the revoke is then not reported.
    so_far = record.cards[: index // 4 * 4 + 4]
    return [revoke, *faults] if set(suspects).isdisjoint(so_far) else faults


def _fault(record: RecordedPlay, index: int, objection: IllegalMoveError, play: Play | None = None) -> Fault:
    place = Place("Play", index)
    if isinstance(objection, RevokeError):
        label = f"{play.suit_led} were led" if play and play.suit_led else ""
        hint = f"If it happened at the table, write ^R {record.cards[index]}."
        return Fault(rules.REVOKE, str(objection), place, label, hint)
    rule = rules.CARD_PLAYED_TWICE if isinstance(objection, CardPlayedError) else rules.CARD_NOT_HELD
    return Fault(rule, str(objection), place)


def _one_cause(record: RecordedPlay, setting: Setting, wrong: list[_Wrong]) -> Fault | None:
    """A single slip that explains many wrong cards. One or two are likelier to be slips of their own."""
    if len(wrong) < 3:
        return None
    if setting.first is not setting.leader and not misplaced_cards(record, setting.deal, setting.leader):
        message = f"the Play tag names {setting.first}, but the first column holds {setting.leader}'s cards"
        return Fault(rules.ROTATED_DEAL, message, Place("Play"))
    for turns_round, way in (
        (1, "one seat clockwise"),
        (2, "across the table"),
        (3, "one seat anticlockwise"),
    ):
        if not misplaced_cards(record, setting.deal.rotated(turns_round), setting.first):
            message = f"the cards do not fit the deal, but all do if each hand is moved {way}"
            return Fault(rules.ROTATED_DEAL, message, Place("Deal"))
    index = wrong[0][0]
    return (
        _in_played_order(record, setting, index)
        or _uneven_row(record, setting, index)
        or _turned_rows(record, setting, wrong)
    )


def _turned_rows(record: RecordedPlay, setting: Setting, wrong: list[_Wrong]) -> Fault | None:
    """Rows that each hold a card of every seat in turn, but start from the wrong seat."""
    tricks = {index // 4 for index, _ in wrong}
    for trick in tricks:
        row = enumerate(record.cards[4 * trick : 4 * trick + 4])
        holders = [(column, setting.deal.holder(card)) for column, card in row if card]
        shifts = {holder if holder is None else (holder - setting.first - column) % 4 for column, holder in holders}
        if len(shifts) > 1 or not all(shifts):
            return None
    fault = _fault(record, *wrong[0])
    rows = "this row starts" if len(tricks) == 1 else f"this row and {len(tricks) - 1} more start"
    return fault._replace(message=f"{fault.message}: {rows} from the wrong seat")


def _uneven_row(record: RecordedPlay, setting: Setting, index: int) -> Fault | None:
    """A card too few or too many puts every later card in another seat's column."""
    cards, seat = record.cards, setting.first.after(index)
    for mended, message in (
        ((*cards[:index], None, *cards[index:]), f"{seat}'s card to trick {index // 4 + 1} is left out"),
        ((*cards[:index], *cards[index + 1 :]), f"there is a card too many by trick {index // 4 + 1}"),
    ):
        if len(mended) % 4 == 0 and not misplaced_cards(replace(record, cards=mended), setting.deal, setting.first):
            message += ", so the later cards stand in the wrong columns"
            return Fault(rules.CARD_NOT_HELD, message, Place("Play", index), hint="Write - for a card that is unknown.")
    return None


def _in_played_order(record: RecordedPlay, setting: Setting, index: int) -> Fault | None:
    cards = [card for card in record.cards if card]
    try:
        Play(setting.deal, setting.strain, setting.leader, cards)
    except IllegalMoveError:
        return None
    message = f"from trick {index // 4 + 1} the cards are listed in the order played, and not by seat"
    return Fault(rules.CARDS_IN_PLAYED_ORDER, message, Place("Play", index))


def _later_revokes(record: RecordedPlay, setting: Setting, after: int) -> Iterator[Fault]:
    """Revokes by other players, in tricks where three cards agree on the suit led.

    A revoke may be two cards written in each other's place, and then later tricks have the wrong leader.
    """
    play = Play(setting.deal, setting.strain, setting.leader)
    revokers = {setting.first.after(after)}
    for index, card in turns(record, play, setting.first):
        objection = play.objection(card) if card else None
        if card is None or (objection and not isinstance(objection, RevokeError)):
            return
        row, annotation = record.cards[index // 4 * 4 :][:4], record.annotations.get(index)
        agreed = sum(other is not None and other.suit is play.suit_led for other in row) == 3
        marked = annotation is not None and annotation.irregularity is Irregularity.REVOKE
        if objection and agreed and not marked and play.turn not in revokers:
            revokers.add(play.turn)
            yield _fault(record, index, objection, play)
        play.play(card, accepted=True)


def explain_leader(record: RecordedPlay, setting: Setting, walk: PlayWalk) -> Fault | None:
    """Where the first column is not the opening leader's, it is either a layout or the wrong player's lead."""
    if any(annotation.irregularity is Irregularity.LEAD for at, annotation in record.annotations.items() if at < 4):
        return None
    first, leader = setting.first, setting.leader
    if walk.play.trick_number == 1 and (walk.illegal or walk.gap is not None):
        as_written = follow_play(record, setting._replace(leader=first))
        if len(as_written.play.cards) > len(walk.play.cards):
            message = f"{first} makes the opening lead, but {leader.rho} is declarer and {leader} is on lead"
            return Fault(rules.OPENING_LEAD, message, Place("Play", 0))
    message = f"the Play tag names {first}, but {leader} is on lead against {leader.rho}"
    return Fault(rules.PLAY_COLUMNS, message, Place("Play"))
