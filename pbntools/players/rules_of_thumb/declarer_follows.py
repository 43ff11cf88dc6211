"""Declarer's card when following suit, from either hand."""

from __future__ import annotations

from collections.abc import Iterator

from pbntools.engine.cards import SUITS, Card, Rank, Suit
from pbntools.engine.words import singular
from pbntools.players.card_phrases import either, spelled
from pbntools.players.ideas import Idea, Proposal
from pbntools.players.outlook import Outlook, above, below, holding
from pbntools.players.rules_of_thumb.cash_order import tricks_after
from pbntools.players.rules_of_thumb.hold_up import hold_ups, needs_hold_up
from pbntools.players.rules_of_thumb.routine_follows import follow_low, win_cheaply
from pbntools.players.rules_of_thumb.suit_leads import duck, is_ruffed_instead, should_duck
from pbntools.players.rules_of_thumb.suit_study import SuitStudy


def declarer_follows(outlook: Outlook, suit: Suit) -> Iterator[Proposal]:
    """Declarer's cards in the suit led, the best first."""
    study = SuitStudy.of(outlook, suit)
    if len(outlook.trick) == 2:
        yield from _third_hand(outlook, study)
    elif outlook.winners and not outlook.partner_is_winning:
        hold_up = list(hold_ups(outlook, study))
        if needs_hold_up(outlook, study):
            yield from hold_up
        if len(outlook.trick) == 1:
            yield from _second_hand(outlook, study)
        yield from win_cheaply(outlook)
        yield from hold_up
    yield follow_low(outlook)


def _second_hand(outlook: Outlook, study: SuitStudy) -> Iterator[Proposal]:
    led, low, there = outlook.best, study.here[-1], study.there
    opposite = outlook.whose(outlook.seat.partner)
    sure = outlook.sure_winners
    cheapest = outlook.winners[-1]
    waits = above(there, led)
    if sure and (sure[-1] is low or _wins_here(outlook, study, sure[-1])):
        yield from win_cheaply(outlook)
    if not there and outlook.seen(outlook.seat.partner, outlook.trump) and not sure and low is not cheapest:
        reason = f"Play {low.symbol}: {outlook.name(outlook.seat.partner)} has no {study.suit}, and can ruff."
        yield Proposal(low, Idea.SECOND_LOW, reason)
    has_master_behind = bool(waits) and waits[0] in study.masters
    would_crash = len(there) == 1 and bool(waits)
    if (
        led.rank >= Rank.TEN
        and not (sure or would_crash)
        and (not has_master_behind or len(study.touching(cheapest)) > 1)
    ):
        yield Proposal(
            cheapest,
            Idea.COVER,
            f"Cover {led.symbol} with {cheapest.symbol}, so that it takes {either(outlook.threats(cheapest))} to win.",
        )
    tries = [card for card in outlook.winners if len(outlook.threats(card)) == 1]
    if tries and tries[-1] is not low:
        card, missing = tries[-1], outlook.threats(tries[-1])[0]
        is_bare = len(study.here) == 2 and not sure
        has_help = any(each not in study.masters and len(above(study.out, each)) <= 2 for each in waits)
        if not has_help and (is_bare or not waits or (not has_master_behind and sure)):
            idea = Idea.FINESSE if sure else Idea.WIN
            verb = "Finesse" if sure else "Try"
            reason = (
                f"{verb} {card.symbol}: no {singular(study.suit)} beats it if {outlook.seat.rho} has {missing.symbol}."
            )
            yield Proposal(card, idea, reason)
    if waits and low.rank < waits[0].rank:
        reason = f"Second hand low: play {low.symbol}, and let the lead come round to {opposite} {spelled(waits[:3])}."
        yield Proposal(low, Idea.SECOND_LOW, reason)
    if not sure and low is not cheapest and len(study.touching(outlook.winners[0])) > 1:
        card = outlook.equals(outlook.winners[0])[-1]
        if card.rank >= Rank.NINE:
            yield Proposal(
                card, Idea.SPLIT, f"Put in {card.symbol}, so that it takes {either(outlook.threats(card))} to win."
            )


def _has_enough(outlook: Outlook) -> bool:
    """At notrump, whether the top tricks make the contract while another suit is unstopped."""
    studies = [SuitStudy.of(outlook, suit) for suit in SUITS]
    is_open = any(study.ready_for_defenders > 2 for study in studies)
    return is_open and sum(study.top for study in studies) >= outlook.needed


def _wins_here(outlook: Outlook, study: SuitStudy, card: Card) -> bool:
    """Whether second hand takes a sure trick, rather than leave it to the other hand or try a finesse."""
    there = study.there
    if card not in study.masters:
        return True
    if outlook.trump and min(len(study.here), len(there)) <= len(study.masters):
        return not there or there[0] not in study.masters or len(study.here) < len(there)
    if not outlook.trump and _has_enough(outlook) and not (there and there[0] in study.masters):
        return True
    contenders = [each for each in study.ours if each not in study.masters and each.rank > outlook.best.rank]
    if contenders and len(above(study.out, contenders[0])) == 1 and study.length > len(study.masters):
        return len(there) == 1 and contenders[0] not in study.here and contenders[0] not in there
    if there and there[0] in study.masters:
        return len(study.here) < len(there) or (len(study.here) == len(there) and there[-1] not in study.masters)
    return True


def _third_hand(outlook: Outlook, study: SuitStudy) -> Iterator[Proposal]:
    led, second = outlook.trick
    out = holding(sum(card.bit for card in (*study.out, second) if card.suit is study.suit))
    leading = holding(sum(card.bit for card in (*study.there, led)))
    before = SuitStudy(study.suit, leading, study.here, out, min(study.longest_out + 1, len(out)))
    if not outlook.winners:
        return
    if outlook.partner_is_winning and not outlook.threats(led):
        yield from _overtake(outlook, before)
        yield follow_low(outlook)
    sure = outlook.sure_winners
    if sure and sure[-1] not in study.masters:
        yield from win_cheaply(outlook)
    card = before.finesse() if second.suit is study.suit else None
    finesses = list(_finesse(outlook, before, card))
    if not is_ruffed_instead(outlook, before) and _can_risk_the_lead(outlook, before):
        yield from finesses
    if not card and should_duck(outlook, before) and study.here[-1] not in study.masters:
        yield duck(outlook, before, study.here[-1])
    top = outlook.equals(outlook.winners[0])[-1]
    if outlook.partner_is_winning and outlook.threats(led) == outlook.threats(top):
        yield follow_low(outlook)
    if sure:
        yield from win_cheaply(outlook)
    elif len(outlook.threats(top)) <= 2 or len(before.touching(top)) > 1:
        yield Proposal(
            top,
            Idea.THIRD_HIGH,
            f"Third hand high: play {top.symbol}, so that it takes {either(outlook.threats(top))} to win.",
        )
    yield from finesses
    for other in (led, *outlook.winners):
        if other not in study.masters and len(outlook.threats(other)) <= 2:
            yield from _finesse(outlook, before, other)


def _all_suits(outlook: Outlook, before: SuitStudy) -> list[SuitStudy]:
    """The four suits as they stood for the hand that led to this trick."""
    return [before, *(SuitStudy.of(outlook, suit).turned() for suit in SUITS if suit is not before.suit)]


def _can_risk_the_lead(outlook: Outlook, before: SuitStudy) -> bool:
    """At notrump, whether a finesse is worth what the defenders could cash if it lost."""
    top = outlook.legal[0]
    if outlook.trump or top not in before.masters:
        return True
    studies = _all_suits(outlook, before)
    sure = tricks_after(studies, outlook.trick[0], top)
    lost = 1 + sum(study.ready_for_defenders for study in studies)
    if sure >= outlook.needed > 0:
        return lost <= outlook.tricks_left - outlook.needed and lost <= outlook.tricks_left - sure
    return sure + before.gain + 1 > outlook.needed or lost <= outlook.tricks_left - sure


def _finesse(outlook: Outlook, before: SuitStudy, card: Card | None) -> Iterator[Proposal]:
    if card is None or not outlook.threats(card) or outlook.trick[1].suit is not card.suit:
        return
    led, low = outlook.trick[0], outlook.mine(card.suit)[-1]
    hope = f"hoping that {outlook.seat.rho} has {either(outlook.threats(card))}"
    has_tenace = bool(above(outlook.mine(card.suit), outlook.threats(card)[-1]))
    if led in before.touching(card) and outlook.partner_is_winning and has_tenace and below((low,), led):
        yield Proposal(low, Idea.FINESSE, f"Finesse: play {low.symbol} and let {led.symbol} run, {hope}.")
        return
    cards = [each for each in outlook.winners if each in before.touching(card)]
    if cards and has_tenace:
        yield Proposal(cards[-1], Idea.FINESSE, f"Finesse {cards[-1].symbol}, {hope}.")
    elif cards:
        yield Proposal(cards[-1], Idea.TOWARDS_HONOUR, f"Put up {cards[-1].symbol}, {hope}.")


def _overtake(outlook: Outlook, before: SuitStudy) -> Iterator[Proposal]:
    """A winner is overtaken if more tricks can then be cashed than by staying in the other hand."""
    led, card, low = outlook.trick[0], outlook.winners[-1], outlook.legal[-1]
    if card is low or outlook.against(outlook.trump):
        return
    studies = _all_suits(outlook, before)
    gain = tricks_after(studies, led, card) - tricks_after(studies, led, low)
    if gain > 0:
        where = outlook.name(outlook.seat)
        reason = f"Overtake {led.symbol} with {card.symbol}: it is the entry to the winners in {where}."
        yield Proposal(card, Idea.OVERTAKE, reason)
