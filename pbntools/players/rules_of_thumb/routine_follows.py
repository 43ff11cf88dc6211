"""What declarer and the defenders do alike: win cheaply, follow low and ruff."""

from __future__ import annotations

from collections.abc import Iterator

from pbntools.engine.cards import Rank, Suit
from pbntools.engine.words import singular
from pbntools.players.card_phrases import spelled
from pbntools.players.ideas import Idea, Proposal
from pbntools.players.outlook import Outlook

_FOURTH = 3


def win_cheaply(outlook: Outlook) -> Iterator[Proposal]:
    """The lowest card of the suit led that no later opponent can beat in that suit."""
    sure = outlook.sure_winners
    if not sure:
        return
    card = sure[-1]
    if len(outlook.trick) == _FOURTH:
        which = "the cheapest card" if len(sure) > 1 else "the only card"
        reason = f"Win the trick with {card.symbol}, {which} that beats {outlook.best.symbol}."
    else:
        after = outlook.name(outlook.seat.lho)
        reason = f"Play {card.symbol} to win the trick: {after} has no higher {singular(card.suit)}."
        if card.rank is Rank.ACE:
            reason = f"Go up with {card.symbol}, to take the trick now."
        if outlook.can_ruff(outlook.seat.lho, card.suit):
            reason = f"Play {card.symbol}, which wins unless {after} ruffs."
    yield Proposal(card, Idea.WIN, reason)


def follow_low(outlook: Outlook) -> Proposal:
    """The lowest card of the suit led."""
    card, best, opposite = outlook.legal[-1], outlook.best, outlook.seat.partner
    follow = f"Follow low with {card.symbol}"
    if card.rank >= Rank.TEN:
        follow = f"Play {card.symbol}, the lowest of {spelled(outlook.legal)}"
    if len(outlook.trick) == 1 and outlook.winners and card.rank < Rank.TEN:
        return Proposal(
            card, Idea.SECOND_LOW, f"Second hand low: play {card.symbol}, since {outlook.name(opposite)} plays last."
        )
    if card in outlook.winners:
        reason = f"{follow}: it already beats {best.symbol}."
    elif outlook.partner_is_winning:
        is_safe = len(outlook.trick) == _FOURTH or not (outlook.threats(best) or outlook.trump)
        reason = f"{follow}: {outlook.whose(opposite)} {best.symbol} is winning{'' if is_safe else ' so far'}."
    elif not outlook.winners:
        reason = f"{follow}: no {singular(card.suit)} that {outlook.has(outlook.seat)} can beat {best.symbol}."
    elif outlook.winners[0].rank < Rank.TEN:
        reason = f"{follow}, rather than spend {outlook.winners[-1].symbol} on this trick."
    else:
        reason = f"Duck with {card.symbol}, and keep {outlook.winners[0].symbol} for a later trick."
    return Proposal(card, Idea.FOLLOW_LOW, reason)


def ruffs(outlook: Outlook, led: Suit) -> Iterator[Proposal]:
    """The ruff to make, if any wins the trick so far: the cheapest, or one too high to be overruffed."""
    if not outlook.winners:
        return
    card, best, after = outlook.winners[-1], outlook.best, outlook.seat.lho
    safe = outlook.sure_winners
    idea = Idea.RUFF_IN_DUMMY if outlook.seat is outlook.dummy else Idea.RUFF
    may_hold = len(outlook.possible(after, led))
    # With high trumps to spare, a hidden hand that may have just one card of the suit is taken to have none.
    fears_overruff = may_hold == 0 or (may_hold == 1 and after not in outlook.held and len(safe) > 2)
    if safe and safe[-1] is not card and fears_overruff:
        reason = f"Ruff high with {safe[-1].symbol}, which {outlook.name(after)} cannot overruff."
        yield Proposal(safe[-1], idea, reason)
    if best.suit is outlook.trump:
        yield Proposal(card, Idea.OVERRUFF, f"Overruff {best.symbol} with {card.symbol}.")
    else:
        yield Proposal(card, idea, f"Ruff with {card.symbol}: {outlook.has(outlook.seat)} no {led}.")
