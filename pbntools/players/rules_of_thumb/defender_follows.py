"""A defender's card when following suit: second hand low, third hand high, their exceptions, and the signals."""

from __future__ import annotations

from collections.abc import Iterator

from pbntools.engine.cards import SUITS, Card, Rank, Suit
from pbntools.engine.words import singular
from pbntools.players.card_phrases import spelled
from pbntools.players.ideas import Idea, Proposal
from pbntools.players.outlook import Outlook, above, below
from pbntools.players.rules_of_thumb.routine_follows import follow_low, win_cheaply

_HIGHEST_SIGNAL = Rank.EIGHT
_LONG = 4


def defender_follows(outlook: Outlook, suit: Suit) -> Iterator[Proposal]:
    """A defender's cards in the suit led, the best first."""
    yield from _hold_up(outlook, suit)
    if len(outlook.trick) == 1:
        yield from _second_hand(outlook, suit)
    elif len(outlook.trick) == 2:
        yield from _unblock(outlook, suit)
        yield from _third_hand(outlook, suit)
    elif not outlook.partner_is_winning:
        yield from win_cheaply(outlook)
    yield from _signal(outlook, suit)
    yield follow_low(outlook)
    if outlook.winners and not outlook.partner_is_winning:
        yield from win_cheaply(outlook)
        yield from _cover(outlook)


def _hold_up(outlook: Outlook, suit: Suit) -> Iterator[Proposal]:
    """At notrump, the one stopper in dummy's long suit waits until declarer has no card left to reach it with."""
    mine, dummy, declarer = outlook.mine(suit), outlook.seen(outlook.dummy, suit), outlook.view.declarer
    if outlook.trump or len(outlook.trick) == 2 or outlook.partner_is_winning or outlook.needed <= 1 or not declarer:
        return
    if len(mine) < 2 or len(dummy) < _LONG - 1 or outlook.tricks_left < 7 or not outlook.is_master(mine[0]):
        return
    if (
        mine[0] not in outlook.winners
        or not above(dummy, mine[1])
        or (len(outlook.trick) == 3 and len(outlook.winners) > 1)
    ):
        return
    rounds = outlook.rounds_of(suit)
    outside = (card for other in SUITS if other is not suit for card in outlook.seen(outlook.dummy, other))
    is_strong = len(above(outlook.unseen(suit), dummy[1])) <= 1 and len(dummy) >= len(mine)
    if is_strong and rounds <= 2 and len(outlook.unseen(suit)) >= 2 and all(card.rank < Rank.KING for card in outside):
        reason = (
            f"Hold up {mine[0].symbol} and play {mine[-1].symbol}, to cut declarer off from {spelled(dummy)}: "
            "dummy has no ace or king outside."
        )
        if outlook.possible(declarer, suit):
            yield Proposal(mine[-1], Idea.HOLD_UP, reason)


def _second_hand(outlook: Outlook, suit: Suit) -> Iterator[Proposal]:
    mine, led, dummy = outlook.mine(suit), outlook.best, outlook.seen(outlook.dummy, suit)
    if not outlook.winners or (outlook.can_ruff(outlook.seat.lho, suit) and outlook.dummy is outlook.seat.lho):
        return
    sure = outlook.sure_winners
    is_last_chance = outlook.trump not in (None, suit) and not dummy and outlook.dummy is outlook.seat.rho
    if sure and (outlook.needed == 1 or len(sure) > 1 or led.rank >= Rank.TEN or is_last_chance):
        yield from win_cheaply(outlook)
    if sure and (sure[-1].rank <= Rank.JACK or outlook.tricks_left <= 3):
        yield from win_cheaply(outlook)
    is_short = len(dummy) == 1 or len(outlook.unseen(suit)) <= 1
    if sure and outlook.trump not in (None, suit) and outlook.dummy is outlook.seat.lho and is_short:
        yield from win_cheaply(outlook)
    if sure and outlook.trump and outlook.is_master(mine[0]) and (len(mine) == 2 or mine[0].rank < Rank.ACE):
        yield from win_cheaply(outlook)
    if _is_worth_covering(outlook, led):
        yield from _cover(outlook)
    run = outlook.equals(mine[0])
    if len(run) > 1 and run[-1] in outlook.winners and run[-1] is not mine[-1] and len(outlook.threats(run[0])) == 1:
        cards = "honours" if run[-1].rank >= Rank.TEN else "equals"
        reason = f"Split your {cards}: play {run[-1].symbol} from {spelled(run)}, to stop a cheap trick."
        yield Proposal(run[-1], Idea.SPLIT, reason)


def _is_worth_covering(outlook: Outlook, led: Card) -> bool:
    """Cover the last of touching honours, and not when the honour is too well guarded to be caught."""
    mine, dummy = outlook.mine(led.suit), outlook.seen(outlook.dummy, led.suit)
    card = outlook.winners[-1]
    if len(outlook.winners) > 1 and led.rank >= Rank.NINE:
        return True
    if outlook.dummy is outlook.seat.rho:
        return all(led.rank - each.rank != 1 for each in dummy) or len(mine) == 2
    higher = above(dummy, card)
    return not (higher and len(dummy) < len(mine) and len(dummy) <= len(higher) + 1)


def _cover(outlook: Outlook) -> Iterator[Proposal]:
    led, card = outlook.trick[0], outlook.winners[-1]
    if len(outlook.trick) == 1 and led.rank >= Rank.TEN:
        reason = (
            f"Cover an honour with an honour: {card.symbol} on {led.symbol} may promote a lower card for your side."
        )
        yield Proposal(card, Idea.COVER, reason)


def _unblock(outlook: Outlook, suit: Suit) -> Iterator[Proposal]:
    """At notrump, a doubleton honour goes under partner's honour, unless that sets up a card of dummy's."""
    mine, led, dummy = outlook.mine(suit), outlook.trick[0], outlook.seen(outlook.dummy, suit)
    if outlook.trump or len(mine) != 2 or not outlook.partner_is_winning or led.rank < Rank.JACK:
        return
    if mine[0].rank >= Rank.JACK > mine[1].rank and len(dummy) <= 3 and all(card.rank < Rank.TEN for card in dummy):
        reason = f"Unblock {mine[0].symbol} on partner's {led.symbol}, so that it does not stop the suit later."
        yield Proposal(mine[0], Idea.UNBLOCK, reason)


def _third_hand(outlook: Outlook, suit: Suit) -> Iterator[Proposal]:
    mine, led, dummy = outlook.mine(suit), outlook.trick[0], outlook.seen(outlook.dummy, suit)
    is_honour_led = led.rank >= Rank.TEN and outlook.partner_is_winning
    if not outlook.winners:
        return
    top = outlook.equals(outlook.winners[0])[-1]
    if outlook.partner_is_winning:
        if outlook.threats(led) == outlook.threats(top):
            return
        if is_honour_led and (above(dummy, led) or led.rank >= Rank.QUEEN) and outlook.dummy is outlook.seat.rho:
            return
    if outlook.dummy is outlook.seat.lho:
        # With dummy to play last, only the cards that it shows need be beaten.
        enough = [card for card in outlook.winners if outlook.threats(card) == outlook.threats(top)]
        top = enough[-1]
        if outlook.threats(top) and not below(dummy, top) and outlook.partner_is_winning:
            return
    elif over := [card for card in dummy if card.rank >= Rank.JACK and below(outlook.winners, card)]:
        card = outlook.equals(below(outlook.winners, over[0])[0])[-1]
        may_lose_it = outlook.trump not in (None, suit) and outlook.is_master(top) and len(mine) + len(dummy) > 6
        if over[0].rank < top.rank and card.rank >= Rank.NINE and outlook.needed > 1 and not may_lose_it:
            reason = f"Finesse against dummy: play {card.symbol}, and keep {top.symbol} over dummy's {over[0].symbol}."
            yield Proposal(card, Idea.FINESSE, reason)
    reason = f"Third hand high: play {top.symbol}"
    if len(outlook.equals(top)) > 1:
        reason += f", the lowest of your equals {spelled(outlook.equals(top))}"
    elif top is not mine[0]:
        reason += ", which is high enough with dummy in view"
    elif outlook.threats(top):
        reason += f", to win or to force out a higher {singular(suit)}"
    yield Proposal(top, Idea.THIRD_HIGH, f"{reason}.")


def _signal(outlook: Outlook, suit: Suit) -> Iterator[Proposal]:
    """On the first round of a suit: attitude on partner's lead, and count on declarer's."""
    mine = outlook.mine(suit)
    is_first_round = outlook.rounds_of(suit) == 1
    spots = [card for card in mine if card.rank <= _HIGHEST_SIGNAL and card not in outlook.winners]
    if not is_first_round or suit is outlook.trump or not spots:
        return
    if len(outlook.trick) == 2:
        wants_ruff = len(mine) == 2 and outlook.mine(outlook.trump) and outlook.trick[0].rank >= Rank.KING
        if mine[0].rank >= Rank.QUEEN or wants_ruff:
            why = "you can ruff the third round" if wants_ruff else f"you hold {mine[0].symbol}"
            if len(spots) > 1:
                yield Proposal(
                    spots[0],
                    Idea.ENCOURAGE,
                    f"Encourage with {spots[0].symbol}, the highest that you can spare: {why}.",
                )
        elif mine[0].rank < Rank.TEN:
            reason = f"Discourage with {mine[-1].symbol}, your lowest: you have no honour in {suit}."
            yield Proposal(mine[-1], Idea.DISCOURAGE, reason)
    elif len(mine) % 2 == 0 and len(spots) > 1 and mine[0].rank < Rank.TEN:
        card = spots[-2]
        reason = f"Give count with {card.symbol}: high then low shows an even number of {suit}."
        yield Proposal(card, Idea.COUNT, reason)
