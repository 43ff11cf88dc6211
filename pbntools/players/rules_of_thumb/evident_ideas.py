"""What a card plainly does, whoever chose it. This names the idea when the layouts overrule every rule of thumb."""

from __future__ import annotations

from collections.abc import Iterator

from pbntools.engine.cards import Card, Rank
from pbntools.engine.words import counted, singular
from pbntools.players.card_phrases import either, spelled
from pbntools.players.ideas import Idea, Proposal
from pbntools.players.outlook import Outlook, above, below


def evident_idea(outlook: Outlook, card: Card) -> Proposal | None:
    """The idea that a legal card shows on its face, if it shows one."""
    return next(_follows(outlook, card) if outlook.trick else _leads(outlook, card), None)


def only_card(outlook: Outlook) -> Proposal:
    """The one legal card."""
    card = outlook.legal[0]
    kind = singular(card.suit) if outlook.tricks_left > 1 else "card"
    return Proposal(
        card, Idea.ONLY_CARD, f"Play {card.symbol}: it is the only {kind} that {outlook.has(outlook.seat)}."
    )


def cash(outlook: Outlook, card: Card) -> Iterator[Proposal]:
    """The lead of a winner, or of a low card to one in declarer's other hand."""
    suit, partner = card.suit, outlook.seat.partner
    here, there = outlook.mine(suit), outlook.seen(partner, suit) if outlook.declaring else ()
    fact = f"the defenders have no higher {singular(suit)}"
    if not outlook.declaring:
        fact = f"neither opponent has a higher {singular(suit)}"
    if not outlook.against(suit):
        fact = f"neither opponent has a {singular(suit)} left"
    winners = [each for each in there if outlook.is_master(each)]
    if outlook.may_be_ruffed(suit) and outlook.is_master(card):
        yield Proposal(card, Idea.CASH, f"Lead {card.symbol}: it wins, unless an opponent spends a trump on it.")
    elif outlook.is_master(card) and len(here) < len(there) and winners and there[-1].rank < card.rank:
        reason = f"Unblock: cash {card.symbol} from the short hand first, before {outlook.whose(partner)} {suit}."
        yield Proposal(card, Idea.UNBLOCK, reason)
    elif outlook.is_master(card) and (not there or there[-1].rank < card.rank):
        yield Proposal(card, Idea.CASH, f"Cash {card.symbol}: {fact}.")
    elif winners:
        yield Proposal(card, Idea.CASH, f"Lead {card.symbol} to {outlook.whose(partner)} {spelled(winners)}: {fact}.")


def trump_round(outlook: Outlook, card: Card) -> Proposal:
    """Declarer's lead of a trump while the defenders still have one."""
    still_out = f"the defenders still have {counted(len(outlook.against(card.suit)), 'trump')}"
    higher = above(outlook.seen(outlook.seat.partner, card.suit), card)
    if higher and not outlook.is_master(card):
        towards = f"{outlook.whose(outlook.seat.partner)} {spelled(higher[:3])}"
        return Proposal(card, Idea.DRAW_TRUMPS, f"Draw trumps, leading {card.symbol} to {towards}: {still_out}.")
    return Proposal(card, Idea.DRAW_TRUMPS, f"Draw trumps with {card.symbol}: {still_out}.")


def lead_for_ruff(outlook: Outlook, card: Card) -> Proposal:
    """Declarer's lead of a suit that the other hand can ruff."""
    seat = outlook.seat.partner
    idea = Idea.RUFF_IN_DUMMY if seat is outlook.dummy else Idea.RUFF_IN_HAND
    return Proposal(card, idea, f"Lead {card.symbol} for a ruff in {outlook.name(seat)}, which has no {card.suit}.")


def _leads(outlook: Outlook, card: Card) -> Iterator[Proposal]:
    suit, partner = card.suit, outlook.seat.partner
    out, there = outlook.against(suit), outlook.seen(partner, suit)
    if outlook.declaring and suit is outlook.trump and out:
        yield trump_round(outlook, card)
    if outlook.is_master(card):
        yield from cash(outlook, card)
    if outlook.declaring and outlook.can_ruff(partner, suit):
        yield lead_for_ruff(outlook, card)
    higher = above(there, card)
    if outlook.declaring and higher and len(above(out, higher[0])) <= 2:
        idea = Idea.CROSS if outlook.is_master(higher[0]) else Idea.TOWARDS_HONOUR
        if idea is Idea.CROSS or higher[0].rank >= Rank.TEN:
            yield Proposal(card, idea, f"Lead {card.symbol} towards {outlook.whose(partner)} {spelled(higher[:3])}.")
    run = outlook.equals(card)
    if card.rank >= Rank.TEN and 0 < len(above(out, card)) < len(run) and outlook.declaring:
        yield Proposal(
            card, Idea.FORCE_OUT, f"Lead {card.symbol} from {spelled(run)}, to force out {either(above(out, card))}."
        )
    if card.rank >= Rank.TEN and len(run) > 1 and card is run[0] and not outlook.declaring:
        yield Proposal(card, Idea.SEQUENCE, f"Lead {card.symbol}, top of the sequence {spelled(run)}.")
    if len(outlook.legal) == len(outlook.mine(suit)) and card is outlook.legal[-1]:
        yield Proposal(
            card, Idea.EXIT, f"Lead {card.symbol}, the lowest: {outlook.has(outlook.seat)} only {suit} left."
        )


def _follows(outlook: Outlook, card: Card) -> Iterator[Proposal]:
    best, partner = outlook.best, outlook.seat.partner
    if card not in outlook.winners:
        lower = below(outlook.mine(card.suit), outlook.equals(card)[-1])
        if lower and card.suit is best.suit and card.rank >= Rank.TEN and outlook.partner_is_winning:
            reason = f"Unblock {card.symbol} under {outlook.whose(partner)} {best.symbol}, and keep {lower[-1].symbol}."
            yield Proposal(card, Idea.UNBLOCK, reason)
    elif card.suit is not outlook.led:
        idea = Idea.RUFF_IN_DUMMY if outlook.seat is outlook.dummy else Idea.RUFF
        yield Proposal(card, idea, f"Ruff with {card.symbol}: {outlook.has(outlook.seat)} no {outlook.led}.")
    elif outlook.partner_is_winning and not outlook.threats(best):
        reason = (
            f"Overtake {best.symbol} with {card.symbol}, so that the next lead comes from {outlook.name(outlook.seat)}."
        )
        yield Proposal(card, Idea.OVERTAKE, reason)
    elif len(outlook.trick) == 3:
        yield Proposal(card, Idea.WIN, f"Win the trick with {card.symbol}.")
    elif not outlook.threats(card):
        reason = f"Go up with {card.symbol}: {outlook.name(outlook.seat.lho)} has no higher {singular(card.suit)}."
        yield Proposal(card, Idea.WIN, reason)
    elif len(outlook.threats(card)) <= 2:
        reason = f"Put in {card.symbol}, so that it takes {either(outlook.threats(card))} to beat it."
        yield Proposal(card, Idea.FORCE_OUT, reason)
