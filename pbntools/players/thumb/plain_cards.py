"""What declarer and the defenders do alike: win cheaply, follow low and ruff."""

from __future__ import annotations

from collections.abc import Iterator

from pbntools.engine.cards import Suit
from pbntools.players.ideas import Idea, Proposal
from pbntools.players.outlook import Outlook
from pbntools.players.words import one

_FOURTH = 3


def win_cheaply(outlook: Outlook) -> Iterator[Proposal]:
    """The lowest card of the suit led that no later opponent can beat in that suit."""
    sure = [card for card in outlook.winners if not outlook.threats(card)]
    if not sure:
        return
    card = sure[-1]
    if len(outlook.trick) == _FOURTH:
        which = "the cheapest card" if len(sure) > 1 else "the only card"
        reason = f"Win the trick with {card.symbol}, {which} that beats {outlook.best.symbol}."
    else:
        after = outlook.name(outlook.seat.lho)
        reason = f"Play {card.symbol} to win the trick: {after} has no higher {one(card.suit)}."
        if outlook.can_ruff(outlook.seat.lho, card.suit):
            reason = f"Play {card.symbol}, which wins unless {after} ruffs."
    yield Proposal(card, Idea.WIN, reason)


def follow_low(outlook: Outlook) -> Proposal:
    """The lowest card of the suit led."""
    card, best = outlook.legal[-1], outlook.best
    if card in outlook.winners:
        reason = f"Play {card.symbol}, the lowest {one(card.suit)}, which already beats {best.symbol}."
    elif outlook.partner_is_winning:
        so_far = " so far" if outlook.threats(best) else ""
        reason = (
            f"Follow low with {card.symbol}: {outlook.whose(outlook.seat.partner)} {best.symbol} is winning{so_far}."
        )
    elif not outlook.winners:
        reason = f"Follow low with {card.symbol}: {outlook.name(outlook.seat)} cannot beat {best.symbol}."
    elif len(outlook.trick) == 1:
        reason = f"Second hand low: play {card.symbol}, since {outlook.name(outlook.seat.partner)} plays last."
        return Proposal(card, Idea.SECOND_LOW, reason)
    else:
        reason = f"Duck with {card.symbol}, and keep {outlook.winners[0].symbol} for a later trick."
    return Proposal(card, Idea.FOLLOW_LOW, reason)


def ruffs(outlook: Outlook, led: Suit) -> Iterator[Proposal]:
    """The ruff to make, if any wins the trick so far: the cheapest, or one too high to be overruffed."""
    if not outlook.winners:
        return
    card, best, after = outlook.winners[-1], outlook.best, outlook.seat.lho
    safe = [each for each in outlook.winners if not outlook.threats(each)]
    idea = Idea.RUFF_IN_DUMMY if outlook.seat is outlook.dummy else Idea.RUFF
    is_short = len(outlook.possible(after, led)) <= int(after not in outlook.held and len(safe) > 2)
    if safe and safe[-1] is not card and is_short:
        reason = f"Ruff high with {safe[-1].symbol}, which {outlook.name(after)} cannot overruff."
        yield Proposal(safe[-1], idea, reason)
    if best.suit is outlook.trump:
        yield Proposal(card, Idea.OVERRUFF, f"Overruff {best.symbol} with {card.symbol}.")
    else:
        yield Proposal(card, idea, f"Ruff with {card.symbol}: {outlook.name(outlook.seat)} has no {led}.")
