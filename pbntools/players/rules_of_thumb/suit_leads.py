"""How declarer leads a suit once it is chosen: by a finesse, from the top, or after crossing to the other hand."""

from __future__ import annotations

from collections.abc import Iterator

from pbntools.engine.cards import SUITS, Card, Rank, Suit
from pbntools.engine.seats import Seat
from pbntools.engine.words import singular
from pbntools.players.card_phrases import either, spelled
from pbntools.players.ideas import Idea, Proposal
from pbntools.players.outlook import Outlook, above, below
from pbntools.players.rules_of_thumb.suit_study import SuitStudy

_LONG = 4


def finesse_lead(outlook: Outlook, study: SuitStudy) -> Proposal | None:
    """The lead for a finesse from this hand, unless the next player is known not to have the missing card."""
    card, victim = study.finesse(), outlook.seat.lho
    if card is None or not outlook.possible(victim, study.suit) or is_ruffed_instead(outlook, study):
        return None
    missing, opposite = above(study.out, card), outlook.whose(outlook.seat.partner)
    first = [master for master in study.masters if master in study.here]
    can_wait = len(study.here) > 1 and len(missing) == 1 and above(study.there, missing[0])
    if first and can_wait and outlook.possible(outlook.seat.rho, study.suit):
        reason = f"Cash {first[0].symbol} before the finesse, in case {missing[0].symbol} falls."
        return Proposal(first[0], Idea.CASH, reason)
    hope = f"hoping that {victim} has {either(missing)}"
    if not outlook.possible(outlook.seat.rho, study.suit):
        hope = f"as {victim} is marked with {spelled(missing)}"
    if card in study.here:
        return Proposal(card, Idea.FINESSE, f"Finesse: lead {card.symbol} and let it run unless covered, {hope}.")
    low, target = study.here[-1], spelled(study.there[: study.there.index(card) + 1])
    if above(study.there, missing[-1]):
        return Proposal(low, Idea.FINESSE, f"Lead {low.symbol} towards {opposite} {target} for a finesse, {hope}.")
    return Proposal(low, Idea.TOWARDS_HONOUR, f"Lead {low.symbol} towards {opposite} {target}, {hope}.")


def is_ruffed_instead(outlook: Outlook, study: SuitStudy) -> bool:
    """Whether a hand's last cards in a side suit are covered by top cards, so that a finesse only risks a loser."""
    if outlook.trump in (None, study.suit) or not study.masters:
        return False
    short_seat = outlook.seat if len(study.here) < len(study.there) else outlook.seat.partner
    shorter = min(len(study.here), len(study.there))
    return shorter <= len(study.masters) and bool(outlook.seen(short_seat, outlook.trump))


def top_lead(study: SuitStudy) -> Card:
    """The card with which to play a suit from the top: the short hand's high cards go first."""
    here, there = study.here, study.there
    high = study.touching(study.ours[0])
    if not study.masters and len(high) < 2:
        return here[-1]
    if here[0] not in high:
        return here[-1]
    if there and there[0] in high and len(there) < len(here):
        return here[-1]
    if len(there) == 1 and there[0].rank > here[0].rank:
        return here[-1]
    return here[0]


def should_duck(outlook: Outlook, study: SuitStudy) -> bool:
    """Whether a long suit must lose a trick, and its top cards are the only way into its hand."""
    if outlook.against(outlook.trump) or study.suit is outlook.trump or study.length < _LONG:
        return False
    short, long = sorted((study.here, study.there), key=len)
    if len(short) < 2 or len(short) == len(long) or not study.masters or short[0] in study.masters:
        return False
    must_lose = study.tricks_on_break((len(study.out) + 1) // 2) < study.length
    if not must_lose or study.gain < 1 / 2 or study.ours[len(study.masters)].rank >= Rank.JACK:
        return False
    seat = _holder(outlook, study.masters[0])
    others = [card for suit in SUITS if suit is not study.suit for card in outlook.seen(seat, suit)]
    return not any(outlook.is_master(card) or card.suit is outlook.trump for card in others)


def _holder(outlook: Outlook, card: Card) -> Seat:
    return outlook.seat if card in outlook.mine(card.suit) else outlook.seat.partner


def duck(outlook: Outlook, study: SuitStudy, card: Card) -> Proposal:
    """Giving up the first trick of a suit for which `should_duck` holds."""
    seat = _holder(outlook, study.masters[0])
    reason = (
        f"Duck with {card.symbol} to keep an entry: a {singular(study.suit)} will probably be lost anyway, "
        f"and {spelled(study.masters)} will be needed to reach {outlook.whose(seat)} long cards."
    )
    return Proposal(card, Idea.KEEP_ENTRY, reason)


def crossings(outlook: Outlook, avoid: Suit, purpose: str) -> Iterator[Proposal]:
    """Low cards to a winner in the other hand, in suits that this does not spoil."""
    studies = [SuitStudy.of(outlook, suit) for suit in SUITS if suit is not avoid]
    studies.sort(key=lambda study: (-min(len(study.masters), 2), -len(study.out)))
    for study in studies:
        if not study.here or not study.there or study.there[0] not in study.masters:
            continue
        low, entry = study.here[-1], study.there[0]
        is_risky = any(outlook.can_ruff(seat, study.suit) for seat in outlook.opponents)
        spends_last_guard = len(study.masters) == 1 and study.length > 1 and study.longest_out > 1
        wastes_a_winner = low in study.masters and len(study.masters) <= study.length
        if not below(study.here, entry) or is_risky or wastes_a_winner or study.finesse():
            continue
        if spends_last_guard and outlook.trump is None:
            continue
        where = outlook.whose(outlook.seat.partner)
        yield Proposal(low, Idea.CROSS, f"Lead {low.symbol} to {where} {entry.symbol}, {purpose}.")


def crossings_for_finesse(outlook: Outlook, study: SuitStudy) -> Iterator[Proposal]:
    """Ways to the other hand, if the suit is better led from there."""
    card = study.turned().finesse()
    if card and outlook.possible(outlook.seat.rho, study.suit) and not is_ruffed_instead(outlook, study):
        target = spelled(study.here[:3])
        purpose = f"so as to lead a {singular(study.suit)} from there towards {outlook.whose(outlook.seat)} {target}"
        yield from crossings(outlook, study.suit, purpose)
