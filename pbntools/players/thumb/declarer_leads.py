"""Declarer's choice of a suit: quick discards, ruffs in the short hand, trumps, the suits to set up, and winners."""

from __future__ import annotations

from collections.abc import Iterator

from pbntools.engine.cards import Suit
from pbntools.engine.words import counted
from pbntools.players.ideas import Idea, Proposal
from pbntools.players.outlook import Outlook, above
from pbntools.players.thumb.suit_leads import (
    crossings,
    crossings_for_finesse,
    duck,
    finesse_lead,
    should_duck,
    top_lead,
)
from pbntools.players.thumb.suit_study import SuitStudy
from pbntools.players.words import is_or_are, one, spelled

_WORTH_SETTING_UP = 0.15


def declarer_leads(outlook: Outlook) -> Iterator[Proposal]:
    """Declarer's leads from either hand, the best first."""
    side = [SuitStudy.of(outlook, suit) for suit in outlook.side_suits]
    if outlook.trump:
        trumps = SuitStudy.of(outlook, outlook.trump)
        yield from _quick_discards(outlook, trumps, side)
        yield from _short_hand_ruffs(outlook, trumps, side, urgent=True)
        if _worth_drawing(trumps):
            yield from _draw_trumps(outlook, trumps)
        yield from _set_up(outlook, side)
        yield from _short_hand_ruffs(outlook, trumps, side, urgent=False)
        yield from _cash(outlook, side)
        yield from _other_ruffs(outlook, trumps, side)
        yield from _exits(outlook, side)
        yield from _draw_trumps(outlook, trumps)
        return
    is_open = any(not study.masters and study.usual_break > max(study.length, 2) for study in side)
    sure = sum(study.top for study in side)
    if sure >= outlook.needed > 0 and (is_open or sure >= outlook.tricks_left - 1):
        yield from _cash(outlook, side)
    yield from _set_up(outlook, side)
    yield from _cash(outlook, side)
    yield from _exits(outlook, side)


def _worth_drawing(trumps: SuitStudy) -> bool:
    """Not once they are gone, nor when the last one is a winner anyway, nor when the defenders have more."""
    if len(trumps.out) == 1 and not trumps.masters:
        return False
    if trumps.masters:
        return trumps.length >= trumps.usual_break
    return trumps.length > trumps.usual_break


def _draw_trumps(outlook: Outlook, trumps: SuitStudy) -> Iterator[Proposal]:
    if not trumps.out:
        return
    still_out = f"the defenders still have {counted(len(trumps.out), 'trump')}"
    if not trumps.here:
        yield from crossings(outlook, trumps.suit, f"so as to draw trumps: {still_out}")
        return
    if finesse := finesse_lead(outlook, trumps):
        yield finesse._replace(reason=f"{finesse.reason} It draws trumps too.")
    else:
        yield from crossings_for_finesse(outlook, trumps)
    card = top_lead(trumps)
    reason = f"Draw trumps with {card.symbol}: {still_out}."
    if card not in trumps.masters and trumps.there and trumps.there[0] in trumps.masters:
        opposite = outlook.whose(outlook.seat.partner)
        reason = f"Draw trumps, leading {card.symbol} to {opposite} {trumps.there[0].symbol}: {still_out}."
    yield Proposal(card, Idea.DRAW_TRUMPS, reason)


def _quick_discards(outlook: Outlook, trumps: SuitStudy, side: list[SuitStudy]) -> Iterator[Proposal]:
    """With the top trump out, a loser that the defenders could cash is thrown before trumps are touched."""
    if not trumps.out or trumps.masters:
        return
    for study in side:
        short = min(len(study.here), len(study.there))
        if not study.here or min(len(study.masters), study.length) <= short or len(study.out) < 2 * short + 2:
            continue
        seat = outlook.seat if len(study.here) == short else outlook.seat.partner
        for weak in side:
            cards = outlook.seen(seat, weak.suit)
            if (
                weak is not study
                and cards
                and not weak.masters
                and len(cards) <= len(outlook.seen(seat.partner, weak.suit))
            ):
                card = top_lead(study)
                reason = (
                    f"Play {card.symbol} before trumps, to discard a {one(weak.suit)} loser from {outlook.name(seat)} "
                    f"on {spelled(study.masters)}: the defenders have the top trump."
                )
                yield Proposal(card, Idea.DISCARD_LOSER, reason)


def _short_hand_ruffs(outlook: Outlook, trumps: SuitStudy, side: list[SuitStudy], urgent: bool) -> Iterator[Proposal]:
    """Ruffs in the hand with fewer trumps are extra tricks. They are urgent if drawing trumps would leave too few."""
    seats = [outlook.seat.partner, outlook.seat]
    seats = [
        seat
        for seat in seats
        if 0 < len(outlook.seen(seat, trumps.suit)) <= len(outlook.seen(seat.partner, trumps.suit))
    ]
    for study in sorted(side, key=lambda study: min(len(study.here), len(study.there))):
        for seat in seats:
            short, long = outlook.seen(seat, study.suit), outlook.seen(seat.partner, study.suit)
            wanted = min(len(long) - max(len(short), study.tricks_on_break(study.usual_break)), 2)
            to_spare = len(outlook.seen(seat, trumps.suit)) - trumps.usual_break
            if wanted <= 0 or len(short) > 2 or (urgent and (to_spare >= wanted or not trumps.out)):
                continue
            if urgent and (outlook.can_ruff(seat.lho, study.suit) or outlook.can_ruff(seat.rho, study.suit)):
                continue
            idea = Idea.RUFF_IN_DUMMY if seat is outlook.dummy else Idea.RUFF_IN_HAND
            yield from _towards_ruff(outlook, study, idea, is_here=seat is outlook.seat)


def _towards_ruff(outlook: Outlook, study: SuitStudy, idea: Idea, is_here: bool) -> Iterator[Proposal]:
    short = study.here if is_here else study.there
    where = outlook.name(outlook.seat if is_here else outlook.seat.partner)
    if short:
        card = top_lead(study)
        reason = (
            f"Play {card.symbol} to prepare a ruff in {where}, which has only {counted(len(short), one(study.suit))} "
            "and still has a trump."
        )
        if finesse := finesse_lead(outlook, study):
            yield finesse
        yield Proposal(card, idea, reason)
    elif is_here:
        yield from crossings(outlook, study.suit, f"so as to lead a {one(study.suit)} for a ruff in {where}")
    else:
        card = study.here[-1]
        yield Proposal(card, idea, f"Lead {card.symbol} and ruff it in {where}, which has no {study.suit}.")


def _other_ruffs(outlook: Outlook, trumps: SuitStudy, side: list[SuitStudy]) -> Iterator[Proposal]:
    idea = Idea.RUFF_IN_HAND if outlook.seat is outlook.dummy else Idea.RUFF_IN_DUMMY
    for study in sorted(side, key=lambda study: len(study.out) - len(study.here)):
        if trumps.there and study.here and not study.there and study.here[-1] not in study.masters:
            yield from _towards_ruff(outlook, study, idea, is_here=False)


def _set_up(outlook: Outlook, side: list[SuitStudy]) -> Iterator[Proposal]:
    studies = [study for study in side if study.gain > _WORTH_SETTING_UP and study.out]
    studies.sort(key=lambda study: -(study.gain + len(study.ours) / 10))
    last_resorts: list[Proposal] = []
    for study in studies:
        if not study.here:
            continue
        if finesse := finesse_lead(outlook, study):
            yield finesse
        elif study.turned().finesse():
            yield from crossings_for_finesse(outlook, study)
            last_resorts += _by_force(outlook, study)
        elif should_duck(outlook, study):
            yield duck(outlook, study, study.here[-1])
        else:
            yield from _by_force(outlook, study)
    yield from (proposal for proposal in last_resorts if len(outlook.against(proposal.card.suit)) < 6)


def _by_force(outlook: Outlook, study: SuitStudy) -> Iterator[Proposal]:
    card = top_lead(study)
    run = study.touching(study.ours[len(study.masters)])
    missing = above(study.out, run[0])
    count = f"you and dummy have {counted(len(study.ours), one(study.suit))}, and the defenders {len(study.out)}"
    if not study.masters and min(len(run), study.length) > len(missing):
        reason = f"Lead {card.symbol} to force out {spelled(missing)}, and set up tricks from {spelled(run)}."
        yield Proposal(card, Idea.FORCE_OUT, reason)
    elif study.masters and study.plays_for_drop and len(missing) == 1:
        reason = f"Lead {card.symbol} and play for {missing[0].symbol} to drop: {count}."
        yield Proposal(card, Idea.DROP, reason)
    elif study.length > (len(study.out) + 1) // 2:
        yield Proposal(card, Idea.LONG_SUIT, f"Lead {card.symbol} to set up the long suit: {count}.")
    elif len(run) > len(missing):
        yield Proposal(
            card, Idea.FORCE_OUT, f"Lead {card.symbol}, to set up a trick by forcing out {spelled(missing)}."
        )


def _cash(outlook: Outlook, side: list[SuitStudy]) -> Iterator[Proposal]:
    """Winners, starting with the suits that are blocked or run, and keeping the other suits' guards to the last."""

    def order(study: SuitStudy) -> tuple[bool, bool, int]:
        is_blocked = len(study.here) < len(study.there) and study.here[-1] in study.masters
        return not is_blocked, study.top < study.length, -study.top

    for study in sorted((study for study in side if study.here and study.masters), key=order):
        if study.here[0] not in study.masters and not study.there:
            continue
        if any(outlook.can_ruff(seat, study.suit) for seat in outlook.opponents):
            continue
        card, opposite = top_lead(study), outlook.whose(outlook.seat.partner)
        if card in study.masters and len(study.here) < len(study.there) and study.top > len(study.here):
            reason = f"Unblock: cash {card.symbol} from the short hand first, so that {opposite} {study.suit} can run."
            yield Proposal(card, Idea.UNBLOCK, reason)
        elif card in study.masters:
            yield Proposal(card, Idea.CASH, f"Cash {card.symbol}: {_why_it_wins(outlook, study.suit)}.")
        else:
            reason = (
                f"Lead {card.symbol} to cash {opposite} {study.there[0].symbol}: {_why_it_wins(outlook, study.suit)}."
            )
            yield Proposal(card, Idea.CASH, reason)


def _why_it_wins(outlook: Outlook, suit: Suit) -> str:
    if outlook.against(suit):
        return f"the defenders have no higher {one(suit)}"
    return f"the defenders have no {suit} left"


def _exits(outlook: Outlook, side: list[SuitStudy]) -> Iterator[Proposal]:
    for study in sorted(side, key=lambda study: -len(study.ours)):
        if study.here and not study.masters:
            card = study.here[-1]
            if study.there or not outlook.seen(outlook.seat.partner, outlook.trump):
                missing = is_or_are(above(study.out, study.ours[0]))
                yield Proposal(card, Idea.EXIT, f"Give up a {one(study.suit)} with {card.symbol}: {missing} still out.")
