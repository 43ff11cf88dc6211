"""A defender's lead once dummy is in view. Each suit gets a rating, a card and a reason."""

from __future__ import annotations

from collections.abc import Iterator

from pbntools.engine.cards import SUITS, Rank, Suit
from pbntools.engine.seats import Seat
from pbntools.engine.words import singular
from pbntools.players.auction_facts import seat_calls
from pbntools.players.card_phrases import spelled
from pbntools.players.ideas import Idea, Proposal
from pbntools.players.outlook import Outlook, above
from pbntools.players.rules_of_thumb.evident_ideas import cash
from pbntools.players.rules_of_thumb.opening_leads import trump_lead
from pbntools.players.rules_of_thumb.standard_leads import standard_lead

Rated = tuple[float, Proposal]


def defender_leads(outlook: Outlook) -> Iterator[Proposal]:
    """A defender's leads, the best first."""
    rated: list[Rated] = []
    for suit in SUITS:
        if not outlook.mine(suit):
            continue
        if suit is outlook.trump:
            rated += _trumps(outlook, suit)
        else:
            risk = _risk_of_ruff(outlook, suit)
            ideas = (*_winners(outlook, suit), *_for_partner(outlook, suit), *_attacks(outlook, suit))
            rated += ((rating - risk, proposal) for rating, proposal in ideas)
    rated.sort(key=lambda pair: -pair[0])
    return (proposal for _, proposal in rated)


def _risk_of_ruff(outlook: Outlook, suit: Suit) -> float:
    """A ruff in one hand and a discard in the other is the worst that a lead can give."""
    ruffers = [seat for seat in outlook.opponents if outlook.can_ruff(seat, suit)]
    if outlook.dummy in ruffers:
        return 5 if outlook.against(suit) else 12
    if ruffers:
        return 4 if outlook.seen(outlook.dummy, suit) else 2
    return 2 if outlook.trump and len(outlook.unseen(suit)) <= 1 else 0


def _first_leader(outlook: Outlook, suit: Suit) -> Seat | None:
    return next((trick.leader for trick in outlook.view.tricks if trick.cards[0].suit is suit), None)


def _winners(outlook: Outlook, suit: Suit) -> Iterator[Rated]:
    mine = outlook.mine(suit)
    masters = [card for card in mine if outlook.is_master(card)]
    if not masters:
        return
    proposal = next(cash(outlook, masters[0]))
    runs = len(masters) == len(mine) or len(masters) >= max(outlook.most(seat, suit) for seat in outlook.opponents)
    in_all = sum(outlook.is_master(each) for other in outlook.side_suits for each in outlook.mine(other))
    rating = 0.0
    if outlook.contract and 0 < outlook.needed <= in_all:
        rating = 9
        if outlook.needed == 1:
            proposal = proposal._replace(reason=f"{proposal.reason} One more trick beats {outlook.contract.symbol}.")
    elif outlook.trump is None:
        rating = 8 if runs and (len(mine) > 1 or outlook.tricks_left <= 7) else 2 * len(masters) - 1.5
    elif len(masters) > 1 or _first_leader(outlook, suit) in outlook.seat.side.seats:
        rating = 6
    elif len(outlook.seen(outlook.dummy, suit)) == 1:
        rating = 3
    if _discards_loom(outlook, suit):
        rating = max(rating, 5)
    yield rating, proposal


def _discards_loom(outlook: Outlook, suit: Suit) -> bool:
    """Whether dummy has a long suit, other than this one, that is ready to run."""
    suits = [outlook.seen(outlook.dummy, other) for other in outlook.side_suits if other is not suit]
    return any(
        len(cards) > 2 and not above(outlook.mine(cards[0].suit) + outlook.unseen(cards[0].suit), cards[2])
        for cards in suits
    )


def _for_partner(outlook: Outlook, suit: Suit) -> Iterator[Rated]:
    mine, partner = outlook.mine(suit), outlook.seat.partner
    if outlook.can_ruff(partner, suit) and outlook.unseen(suit):
        reason = f"Lead {mine[-1].symbol} to give partner a ruff: partner has no {suit}, and may have a trump."
        yield 10, Proposal(mine[-1], Idea.GIVE_RUFF, reason)
    if not outlook.possible(partner, suit):
        return
    if _first_leader(outlook, suit) is partner:
        card, which = mine[-1], ""
        if len(mine) == 2:
            card, which = mine[0], ", the higher of your two"
        elif len(mine) > 2 and (
            outlook.is_master(mine[0]) or (len(outlook.equals(mine[0])) > 1 and mine[0].rank >= Rank.TEN)
        ):
            card = mine[0]
        rating = 5.5 if outlook.trump is None and outlook.view.tricks[0].cards[0].suit is suit else 3.5
        if len(outlook.unseen(suit)) <= 1 or len(outlook.seen(outlook.dummy, suit)) > 2:
            rating -= 2
        yield (
            rating - _gift(outlook, suit) / 2,
            Proposal(card, Idea.RETURN_SUIT, f"Return partner's suit with {card.symbol}{which}."),
        )
    elif _first_leader(outlook, suit) is None and suit in seat_calls(outlook.view)[partner].suits:
        lead = standard_lead(mine, outlook.trump is not None)
        reason = f"Partner bid {suit}. {lead.reason}"
        yield 4 - _gift(outlook, suit) / 2, Proposal(lead.card, Idea.PARTNERS_SUIT, reason)


def _gift(outlook: Outlook, suit: Suit) -> float:
    """How likely a low lead is to give a trick away, from an unsupported honour or into dummy's tenace."""
    mine, dummy = outlook.mine(suit), outlook.seen(outlook.dummy, suit)
    higher = above(outlook.against(suit), mine[0])
    has_honour = mine[0].rank >= Rank.JACK and len(higher) <= 2 and len(outlook.equals(mine[0])) == 1
    dummy_is_strong = bool(dummy) and dummy[0].rank >= Rank.QUEEN
    if outlook.dummy is outlook.seat.rho:
        if dummy_is_strong:
            return 3 if has_honour else 2
        return 1 if has_honour else 0
    return 2.5 if has_honour else 0


def _length_to_come(outlook: Outlook, suit: Suit) -> float:
    """At notrump, a suit that is longer than dummy's may bring long cards."""
    if outlook.trump:
        return 0
    return max(0, len(outlook.mine(suit)) - max(len(outlook.seen(outlook.dummy, suit)), 3)) * 0.8


def _attacks(outlook: Outlook, suit: Suit) -> Iterator[Rated]:
    mine, dummy = outlook.mine(suit), outlook.seen(outlook.dummy, suit)
    run, higher = outlook.equals(mine[0]), above(outlook.against(suit), mine[0])
    first = _first_leader(outlook, suit)
    rating = 2 - _gift(outlook, suit)
    if len(dummy) > len(mine) and (outlook.trump is None or dummy[0].rank >= Rank.QUEEN):
        rating -= 1
    if len(run) > 1 and higher and mine[0].rank >= Rank.TEN:
        reason = f"Lead {run[0].symbol}, top of the sequence {spelled(run)}."
        yield (
            3.5 + min(len(run), 3) - len(higher) + _length_to_come(outlook, suit),
            Proposal(run[0], Idea.SEQUENCE, reason),
        )
    is_long = len(outlook.view.dealt.cards(suit)) > 3 and len(mine) > max(len(dummy), len(outlook.unseen(suit)) // 2, 1)
    if outlook.trump is None and first is outlook.seat and is_long and outlook.against(suit):
        card = mine[0] if len(run) > 1 or not higher else mine[-1]
        reason = f"Lead {card.symbol} to go on setting up your long suit, {spelled(mine)}."
        has_entry = any(
            len(above(outlook.against(each.suit), each)) <= 1 for each in outlook.legal if each.rank > Rank.TEN
        )
        yield (6 if has_entry else 3.5) - _gift(outlook, suit), Proposal(card, Idea.LONG_SUIT, reason)
    if first is not None:
        card = mine[0] if len(mine) == 2 and higher and mine[0].rank < Rank.JACK else mine[-1]
        if higher:
            reason = f"Get off lead with {card.symbol}, in a suit that has been played already."
            yield (
                rating + (0.3 if outlook.trump or first.side is outlook.seat.side else -0.8),
                Proposal(card, Idea.EXIT, reason),
            )
        return
    lead = standard_lead(mine, outlook.trump is not None)
    if lead.idea is Idea.SINGLETON and outlook.mine(outlook.trump):
        rating += 2
    elif lead.idea is Idea.SINGLETON:
        lead = Proposal(lead.card, Idea.EXIT, f"Get off lead with {lead.card.symbol}, your only {singular(suit)}.")
    rating += _length_to_come(outlook, suit)
    if dummy and outlook.dummy is outlook.seat.rho and dummy[0].rank <= Rank.TEN and higher:
        reason = f"{lead.reason} It goes up to dummy's weakness, {spelled(dummy)}."
        yield rating + 1, Proposal(lead.card, Idea.UP_TO_WEAKNESS, reason)
    elif len(dummy) > 1 and outlook.dummy is outlook.seat.lho and dummy[0].rank >= Rank.KING > mine[0].rank + 1:
        reason = f"{lead.reason} It goes through dummy's strength, {spelled(dummy)}."
        yield rating + 0.5, Proposal(lead.card, Idea.THROUGH_STRENGTH, reason)
    else:
        yield rating, lead


def _trumps(outlook: Outlook, suit: Suit) -> Iterator[Rated]:
    mine, dummy = outlook.mine(suit), outlook.seen(outlook.dummy, suit)
    if outlook.is_master(mine[0]) and outlook.against(suit):
        draws_all = len(outlook.against(suit)) <= 2
        reason = f"Cash {mine[0].symbol}: neither declarer nor dummy has a higher trump."
        yield (4 if draws_all or outlook.needed == 1 else -1), Proposal(mine[0], Idea.CASH, reason)
    if not outlook.against(suit):
        return
    rating = 0.8 - _gift(outlook, suit) * 1.3
    could_ruff = dummy and any(len(outlook.seen(outlook.dummy, other)) <= 1 for other in outlook.side_suits)
    if could_ruff and not _discards_loom(outlook, suit):
        rating += 1.5
    lead = trump_lead(mine)
    if not could_ruff:
        lead = lead._replace(reason=f"Lead a trump, {lead.card.symbol}, rather than open up a side suit.")
    if len(mine) == len(outlook.legal):
        lead = lead._replace(reason=f"Lead {lead.card.symbol}: you have only trumps left.")
    yield rating, lead
