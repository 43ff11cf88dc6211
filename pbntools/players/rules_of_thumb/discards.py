"""The card for a hand that cannot follow suit: a ruff, or the discard that it will miss least."""

from __future__ import annotations

from collections.abc import Iterator

from pbntools.engine.cards import Card, Rank, Suit
from pbntools.engine.words import singular
from pbntools.players.card_phrases import spelled
from pbntools.players.ideas import Idea, Proposal
from pbntools.players.outlook import Holding, Outlook, above
from pbntools.players.rules_of_thumb.routine_follows import ruffs
from pbntools.players.rules_of_thumb.suit_study import SuitStudy

_LONG_CARD = 0.4


def ruffs_and_discards(outlook: Outlook, led: Suit) -> Iterator[Proposal]:
    """Ruffs and discards, the best first."""
    if _should_ruff(outlook, led):
        yield from ruffs(outlook, led)
    cost = _cost_to_declarer if outlook.declaring else _cost_to_defender
    suits = sorted((suit for suit in outlook.side_suits if outlook.mine(suit)), key=lambda suit: cost(outlook, suit))
    for suit in suits:
        yield _discard(outlook, outlook.mine(suit)[-1], suits)
    yield from ruffs(outlook, led)


def _should_ruff(outlook: Outlook, led: Suit) -> bool:
    best, partner = outlook.best, outlook.seat.partner
    if outlook.partner_is_winning:
        is_last = len(outlook.trick) == 3
        if is_last or best.suit is not led:
            return False
        return bool(outlook.threats(best)) or outlook.can_ruff(outlook.seat.lho, led)
    if len(outlook.trick) == 1 and outlook.declaring:
        winners = above(outlook.seen(partner, led), best)
        return not (winners and outlook.is_master(winners[0]) and not outlook.can_ruff(outlook.seat.lho, led))
    if len(outlook.trick) == 1 and not outlook.is_master(best) and best.rank < Rank.TEN:
        # Second hand does not ruff a loser with a trump that may win a trick of its own.
        trumps = outlook.mine(outlook.trump)
        return not (trumps and outlook.possible(partner, led) and _guarded_honour(outlook, trumps[0].suit))
    return True


def _cost_to_declarer(outlook: Outlook, suit: Suit) -> float:
    study = SuitStudy.of(outlook, suit)
    after = SuitStudy(suit, study.here[:-1], study.there, study.out, study.longest_out)
    cost = study.top - after.top + (study.gain - after.gain) / 2
    if outlook.trump and outlook.mine(outlook.trump) and study.losers(study.here):
        # A hand that runs out of a suit can ruff it.
        if len(study.here) <= len(study.there):
            return cost - 1 + len(study.here) / 10
        return cost - 1 / 2
    if _guarded_honour(outlook, suit) and len(study.here) > len(study.there):
        cost += 1 / 2
    if len(study.here) == 1 and study.top > 1:
        cost += 1 / 3  # It is the way to the other hand.
    return cost + study.here[-1].rank / 200 - len(study.here) / 100


def _cost_to_defender(outlook: Outlook, suit: Suit) -> float:
    """The tricks that the suit's lowest card is likely to be worth, as a guard or as a long card."""
    mine, unseen, declarer = outlook.mine(suit), outlook.unseen(suit), outlook.view.declarer
    hidden = outlook.most(declarer or outlook.seat.lho, suit)
    lengths = (
        min(hidden, (len(unseen) + 1) // 2),
        min(hidden, len(unseen) // 2 + 1),
        min(hidden, len(unseen) // 2 + 2),
    )
    if not outlook.possible(outlook.seat.partner, suit):
        lengths = (hidden, hidden, hidden)
    has_entry = any(outlook.is_master(card) and outlook.against(card.suit) for card in outlook.legal)
    long_card = _LONG_CARD if outlook.trump is None and (has_entry or unseen) else _LONG_CARD / 4
    cost = mine[-1].rank / 200 - len(mine) / 100
    for length in lengths:
        theirs = outlook.against(suit)[: max(length, len(outlook.seen(outlook.dummy, suit)))]
        cost += (_worth(mine, theirs, long_card) - _worth(mine[:-1], theirs, long_card)) / len(lengths)
    if _guarded_honour(outlook, suit):
        cost += 0.2
    return cost


def _worth(mine: Holding, theirs: Holding, long_card: float) -> float:
    """The tricks that a holding wins when the opponents play their cards from the top."""
    left, tricks = list(mine), 0.0
    for at, card in enumerate(theirs):
        if higher := above(left, card):
            left.remove(higher[-1])
            tricks += 1 - at / 8
        else:
            del left[-1:]
    return tricks + long_card * len(left)


def _guarded_honour(outlook: Outlook, suit: Suit) -> Card | None:
    """A high card that has just enough small ones with it to outlast the opponents' higher cards."""
    mine = outlook.mine(suit)
    for at, card in enumerate(mine):
        higher = len(above(outlook.against(suit), card))
        if (card.rank >= Rank.TEN or higher == 1) and 0 < higher <= 3 and len(mine) == higher + at + 1:
            return card
    return None


def _discard(outlook: Outlook, card: Card, suits: list[Suit]) -> Proposal:
    mine, others = outlook.mine(card.suit), [suit for suit in suits if suit is not card.suit]
    if outlook.declaring and outlook.trump and SuitStudy.of(outlook, card.suit).losers(mine):
        source = (
            f"from {spelled(mine)}" if len(mine) > 1 else f"{outlook.whose(outlook.seat)} last {singular(card.suit)}"
        )
        return Proposal(card, Idea.DISCARD_LOSER, f"Discard a loser: {card.symbol}, {source}.")
    for suit in others:
        if (honour := _guarded_honour(outlook, suit)) and not _guarded_honour(outlook, card.suit):
            reason = (
                f"Discard {card.symbol}, and keep {spelled(outlook.mine(suit))} so that {honour.symbol} stays guarded."
            )
            return Proposal(card, Idea.KEEP_GUARD, reason)
    for suit in others:
        kept, dummy = outlook.mine(suit), outlook.seen(outlook.dummy, suit)
        if not outlook.declaring and len(kept) == len(dummy) > 2 and kept[0].rank > max(dummy[-1].rank, Rank.EIGHT):
            reason = f"Discard {card.symbol}, and keep as many {suit} as dummy has, to guard the suit."
            return Proposal(card, Idea.KEEP_GUARD, reason)
    return Proposal(card, Idea.DISCARD, f"Discard {card.symbol}{_why_spare(outlook, card, others)}.")


def _why_spare(outlook: Outlook, card: Card, others: list[Suit]) -> str:
    mine = outlook.mine(card.suit)
    higher = above(outlook.against(card.suit), mine[0])
    if not others:
        but_trumps = ", apart from trumps" if outlook.mine(outlook.trump) else ""
        return f": {outlook.has(outlook.seat)} only {spelled(mine)} left{but_trumps}"
    if honour := _guarded_honour(outlook, card.suit):
        return f": something must go, though it weakens the guard on {honour.symbol}"
    if outlook.is_master(card):
        return f": something must go, though no opponent has a higher {singular(card.suit)}"
    if not higher and card.rank >= Rank.TEN:
        return f", and keep the winner, {mine[0].symbol}"
    if not higher:
        return f", a small card that {mine[0].symbol} does not need as a guard"
    if len(mine) == 1:
        return f": alone, it guards nothing, with {higher[0].symbol} still to be played"
    if mine[0].rank >= Rank.TEN and len(mine) > len(higher) + 1:
        return f": {mine[0].symbol} stays guarded without it"
    if mine[0].rank >= Rank.TEN and len(mine) > len(higher):
        return f": something must go, though it weakens the guard on {mine[0].symbol}"
    if mine[0].rank >= Rank.TEN:
        return f": {spelled(mine)} is too short to guard {mine[0].symbol} against {spelled(higher)}"
    return f" from {spelled(mine)}, which has no honour to guard"
