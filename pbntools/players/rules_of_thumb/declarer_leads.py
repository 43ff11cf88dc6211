"""Declarer's choice of a suit: quick discards, ruffs in the short hand, trumps, the suits to set up, and winners."""

from __future__ import annotations

from collections.abc import Iterator

from pbntools.engine.words import counted, singular
from pbntools.players.card_phrases import is_or_are, spelled
from pbntools.players.ideas import Idea, Proposal
from pbntools.players.outlook import Outlook, above
from pbntools.players.rules_of_thumb.cash_order import tricks_after, tricks_to_cash
from pbntools.players.rules_of_thumb.evident_ideas import cash
from pbntools.players.rules_of_thumb.suit_leads import (
    crossings_for_finesse,
    duck,
    finesse_lead,
    should_duck,
    top_lead,
)
from pbntools.players.rules_of_thumb.suit_study import SuitStudy
from pbntools.players.rules_of_thumb.trump_plays import (
    draw_trumps,
    other_ruffs,
    quick_discards,
    short_hand_ruffs,
    worth_drawing,
)

_WORTH_SETTING_UP = 0.15
_COST_OF_LOSING_THE_LEAD = 0.2


def declarer_leads(outlook: Outlook) -> Iterator[Proposal]:
    """Declarer's leads from either hand, the best first."""
    side = [SuitStudy.of(outlook, suit) for suit in outlook.side_suits]
    if outlook.trump:
        return _in_a_suit(outlook, SuitStudy.of(outlook, outlook.trump), side)
    return _at_notrump(outlook, side)


def _in_a_suit(outlook: Outlook, trumps: SuitStudy, side: list[SuitStudy]) -> Iterator[Proposal]:
    yield from quick_discards(outlook, trumps, side)
    yield from short_hand_ruffs(outlook, trumps, side, urgent=True)
    if worth_drawing(trumps):
        yield from draw_trumps(outlook, trumps)
    promising = _promising(outlook, side)
    yield from _set_up(outlook, promising)
    yield from short_hand_ruffs(outlook, trumps, side, urgent=False)
    yield from _cash(outlook, [study for study in side if not outlook.may_be_ruffed(study.suit)])
    yield from other_ruffs(outlook, trumps, side)
    yield from _cash(outlook, side)
    yield from _exits(outlook, side)
    yield from _set_up(outlook, [study for study in side if study.gain > 0])
    yield from draw_trumps(outlook, trumps)


def _at_notrump(outlook: Outlook, side: list[SuitStudy]) -> Iterator[Proposal]:
    """Suits are set up while there is time: while the defenders, once in, cannot take all the doubtful tricks."""
    sure = tricks_to_cash(side)
    theirs = sum(study.ready_for_defenders for study in side)
    in_doubt = outlook.tricks_left - sure
    is_at_risk = sure >= outlook.needed > 0 and theirs + 1 > outlook.tricks_left - outlook.needed
    if is_at_risk or (in_doubt <= 1 and sure >= outlook.needed):
        yield from _cash(outlook, side)
    promising = _promising(outlook, side)
    in_time = [study for study in promising if study.must_lose + theirs - study.ready_for_defenders < in_doubt]
    yield from _set_up(outlook, in_time)
    if theirs + 1 < in_doubt:
        yield from _cash(outlook, [study for study in side if study.top == study.length], side)
        yield from _set_up(
            outlook, [study for study in side if study.gain > 0.3 and study.must_lose + theirs < in_doubt]
        )
    yield from _cash(outlook, side)
    yield from _set_up(outlook, promising)
    yield from _exits(outlook, side)


def _promising(outlook: Outlook, side: list[SuitStudy]) -> list[SuitStudy]:
    """The suits that are worth setting up, the best first."""

    def promise(study: SuitStudy) -> float:
        if outlook.trump:
            return study.gain
        # A suit in which the defenders are longer sets up their tricks too.
        theirs = max(study.usual_break - study.length, 0)
        return study.gain - _COST_OF_LOSING_THE_LEAD * (study.must_lose + theirs)

    studies = [study for study in side if study.out and promise(study) > _WORTH_SETTING_UP]
    return sorted(studies, key=lambda study: -promise(study) - len(study.ours) / 10)


def _set_up(outlook: Outlook, studies: list[SuitStudy]) -> Iterator[Proposal]:
    last_resorts: list[Proposal] = []
    for study in studies:
        if not study.here or len(study.masters) == len(study.ours):
            continue
        if finesse := finesse_lead(outlook, study):
            yield finesse
        elif study.turned().finesse():
            yield from crossings_for_finesse(outlook, study)
            if len(study.ours) > len(study.out):
                last_resorts += _by_force(study)
        elif should_duck(outlook, study):
            yield duck(outlook, study, study.here[-1])
        else:
            yield from _by_force(study)
    yield from last_resorts


def _by_force(study: SuitStudy) -> Iterator[Proposal]:
    card = top_lead(study)
    run = study.touching(study.ours[len(study.masters)])
    missing = above(study.out, run[0])
    count = f"you and dummy have {counted(len(study.ours), singular(study.suit))}, and the defenders {len(study.out)}"
    is_solid = min(len(run), study.length - len(study.masters)) > len(missing)
    if is_solid and (not study.masters or len(study.ours) <= len(study.out)):
        if study.masters:
            card = next((each for each in run if each in study.here), study.here[-1])
        reason = f"Lead {card.symbol} to force out {spelled(missing)}, and set up tricks from {spelled(run)}."
        yield Proposal(card, Idea.FORCE_OUT, reason)
    elif study.masters and study.plays_for_drop and len(missing) == 1:
        reason = f"Lead {card.symbol} and play for {missing[0].symbol} to drop: {count}."
        yield Proposal(card, Idea.DROP, reason)
    elif study.length > (len(study.out) + 1) // 2 and study.length > 2:
        yield Proposal(card, Idea.LONG_SUIT, f"Lead {card.symbol} to set up the long suit: {count}.")


def _cash(outlook: Outlook, studies: list[SuitStudy], side: list[SuitStudy] | None = None) -> Iterator[Proposal]:
    """Winners in an order that strands none, with the suits that run before those that must stay guarded."""
    counted_in = list(side or studies)
    if outlook.trump and not outlook.against(outlook.trump):
        counted_in.append(SuitStudy.of(outlook, outlook.trump))
    leads = []
    for study in sorted(studies, key=lambda study: (study.top < study.length, -study.top)):
        if study.here and study.masters:
            cards = dict.fromkeys((top_lead(study), study.here[0], study.here[-1]))
            leads += [(tricks_after(counted_in, card), card) for card in cards]
    most = tricks_to_cash(counted_in)
    for tricks, card in sorted(leads, key=lambda lead: -lead[0]):
        if tricks and (side is None or tricks >= most):
            yield from cash(outlook, card)


def _exits(outlook: Outlook, side: list[SuitStudy]) -> Iterator[Proposal]:
    for study in sorted(side, key=lambda study: (bool(study.turned().finesse()), -len(study.ours))):
        can_ruff = not study.there and outlook.seen(outlook.seat.partner, outlook.trump)
        if study.here and not study.masters and not can_ruff:
            card, missing = top_lead(study), is_or_are(above(study.out, study.ours[0])[:3])
            reason = f"Give up a {singular(study.suit)} with {card.symbol}: {missing} still out."
            yield Proposal(card, Idea.EXIT, reason)
