"""Declarer's use of trumps: drawing them, and the discards and ruffs that must come first."""

from __future__ import annotations

from collections.abc import Iterator

from pbntools.engine.seats import Seat
from pbntools.engine.words import counted, singular
from pbntools.players.card_phrases import spelled
from pbntools.players.ideas import Idea, Proposal
from pbntools.players.outlook import Outlook
from pbntools.players.rules_of_thumb.evident_ideas import lead_for_ruff, trump_round
from pbntools.players.rules_of_thumb.suit_leads import crossings, crossings_for_finesse, finesse_lead, top_lead
from pbntools.players.rules_of_thumb.suit_study import SuitStudy


def worth_drawing(trumps: SuitStudy) -> bool:
    """Not once they are gone, nor when the last one is a winner anyway, nor when the defenders have more."""
    if len(trumps.out) == 1 and not trumps.masters:
        return False
    if len(trumps.out) > 2 and len(trumps.ours) <= len(trumps.out):
        return False
    if trumps.masters:
        return trumps.length >= trumps.usual_break
    return trumps.length > trumps.usual_break


def draw_trumps(outlook: Outlook, trumps: SuitStudy) -> Iterator[Proposal]:
    """A round of trumps, or the way to the hand that should lead it. Nothing once the defenders have none."""
    if not trumps.out:
        return
    if not trumps.here:
        purpose = f"so as to draw trumps: the defenders still have {len(trumps.out)}"
        yield from crossings(outlook, trumps.suit, purpose)
        return
    if finesse := finesse_lead(outlook, trumps):
        yield finesse._replace(reason=f"{finesse.reason} It draws trumps too.")
    else:
        yield from crossings_for_finesse(outlook, trumps)
    yield trump_round(outlook, top_lead(trumps))


def quick_discards(outlook: Outlook, trumps: SuitStudy, side: list[SuitStudy]) -> Iterator[Proposal]:
    """With the top trump out, a loser that the defenders could cash is thrown before trumps are touched."""
    if not trumps.out or trumps.masters:
        return
    for study in side:
        short = min(len(study.here), len(study.there))
        if not study.here or min(len(study.masters), study.length) <= short or len(study.out) < 2 * short + 2:
            continue
        seat = outlook.seat if len(study.here) == short else outlook.seat.partner
        for weak in side:
            length, opposite = len(outlook.seen(seat, weak.suit)), len(outlook.seen(seat.partner, weak.suit))
            is_master_hand = len(outlook.seen(seat, trumps.suit)) == trumps.length
            if length and not weak.masters and (is_master_hand or length <= opposite):
                card = top_lead(study)
                reason = (
                    f"Play {card.symbol} before trumps, to discard a {singular(weak.suit)} loser "
                    f"from {outlook.name(seat)} on {spelled(study.masters)}: the defenders have the top trump."
                )
                yield Proposal(card, Idea.DISCARD_LOSER, reason)


def short_hand_ruffs(outlook: Outlook, trumps: SuitStudy, side: list[SuitStudy], urgent: bool) -> Iterator[Proposal]:
    """Ruffs in the hand with fewer trumps are extra tricks. They are urgent if drawing trumps would leave too few."""
    for study in sorted(side, key=lambda study: min(len(study.here), len(study.there))):
        for seat in (outlook.seat.partner, outlook.seat):
            held = len(outlook.seen(seat, trumps.suit))
            short, long = outlook.seen(seat, study.suit), outlook.seen(seat.partner, study.suit)
            wanted = min(len(long) - max(len(short), round(study.likely)), 2)
            if not 0 < held <= len(trumps.ours) - held or wanted <= 0 or len(short) > 2:
                continue
            if not urgent or _is_urgent(outlook, trumps, study, seat, wanted):
                yield from _towards_ruff(outlook, study, seat)


def _is_urgent(outlook: Outlook, trumps: SuitStudy, study: SuitStudy, seat: Seat, wanted: int) -> bool:
    held, short = len(outlook.seen(seat, trumps.suit)), len(outlook.seen(seat, study.suit))
    if not trumps.out or held - trumps.usual_break >= wanted or outlook.may_be_ruffed(study.suit):
        return False
    both_should_follow = len(study.out) >= 2 * (short + 1) + 1
    # The defenders would lead trumps each time that they won a trick in the suit.
    return both_should_follow and held > short - len(study.masters)


def _towards_ruff(outlook: Outlook, study: SuitStudy, seat: Seat) -> Iterator[Proposal]:
    short, where = outlook.seen(seat, study.suit), outlook.name(seat)
    if short:
        if finesse := finesse_lead(outlook, study):
            yield finesse
        card, length = top_lead(study), counted(len(short), singular(study.suit))
        reason = f"Play {card.symbol} to prepare a ruff in {where}, which has only {length} and still has a trump."
        yield Proposal(card, Idea.RUFF_IN_DUMMY if seat is outlook.dummy else Idea.RUFF_IN_HAND, reason)
    elif seat is outlook.seat:
        yield from crossings(outlook, study.suit, f"so as to lead a {singular(study.suit)} for a ruff in {where}")
    else:
        yield lead_for_ruff(outlook, study.here[-1])


def other_ruffs(outlook: Outlook, trumps: SuitStudy, side: list[SuitStudy]) -> Iterator[Proposal]:
    """Ruffs that gain no trick at once, but reach the other hand and may set up a long card."""
    for study in sorted(side, key=lambda study: len(study.out) - len(study.here)):
        if trumps.there and study.here and not study.there and study.here[-1] not in study.masters:
            yield lead_for_ruff(outlook, study.here[-1])
