"""A card's reason as the other seats may hear it. It names no other card.

Where the idea itself would place a hidden card, as a hold-up places the ace, the words follow from what the whole
table has seen. So a hold-up sounds like any other low card, and a lead like any other of its size.
"""

from __future__ import annotations

from pbntools.engine.cards import Card, Rank
from pbntools.players.ideas import Idea
from pbntools.players.outlook import Outlook

_LEADS = {
    Idea.PARTNERS_SUIT: "it is the suit that partner bid",
    Idea.RETURN_SUIT: "it returns partner's suit",
    Idea.GIVE_RUFF: "partner has shown out of the suit, and may be able to ruff",
    Idea.UP_TO_WEAKNESS: "it leads up to dummy's weakness",
    Idea.THROUGH_STRENGTH: "it leads through dummy's strength",
    Idea.DRAW_TRUMPS: "it draws trumps",
    Idea.RUFF_IN_DUMMY: "it plays for a ruff in dummy",
    Idea.FINESSE: "it starts a finesse",
    Idea.TOWARDS_HONOUR: "it leads towards the other hand",
    Idea.CROSS: "it leads towards the other hand",
    Idea.LONG_SUIT: "it works to set up the suit",
    Idea.FORCE_OUT: "it works to set up the suit",
    Idea.DROP: "it works to set up the suit",
    Idea.KEEP_ENTRY: "it works to set up the suit",
}
_HIGH_SPOT = Rank.SEVEN


def told(outlook: Outlook, card: Card, idea: Idea | None) -> str:
    """A sentence for the whole table, such as `West leads ♥K: an honour led is usually the top of a sequence.`"""
    seat, led = outlook.seat, outlook.led
    if led is None:
        return f"{seat} leads {card.symbol}: {_lead(outlook, card, idea)}."
    if card.suit is led:
        return f"{seat} follows with {card.symbol}: {_follow(outlook, card, idea)}."
    if card.suit is not outlook.trump:
        return f"{seat} discards {card.symbol}: with no {led} left, it is the card that can best be spared."
    if card in outlook.winners:
        return f"{seat} ruffs with {card.symbol}: with no {led} left, a trump may win the trick."
    return f"{seat} underruffs with {card.symbol}: with no {led} left, it is the card that can best be spared."


def _lead(outlook: Outlook, card: Card, idea: Idea | None) -> str:
    if outlook.tricks_left == 1:
        return "it is the last card in that hand"
    if idea in _LEADS:
        return _LEADS[idea]
    is_new = not outlook.rounds_of(card.suit)
    if not outlook.declaring and card.suit is outlook.trump:
        return "a trump lead may cut down ruffs, and opens no side suit"
    if not outlook.declaring and is_new:
        return _agreement(card)
    if _is_highest_left(outlook, card):
        return "it is the highest card left in the suit"
    return f"it starts work on {card.suit}" if is_new else f"it goes on with {card.suit}"


def _agreement(card: Card) -> str:
    if card.rank is Rank.ACE:
        return "an ace is led from ace-king, or to take a trick at once"
    if card.rank >= Rank.TEN:
        return "an honour led is usually the top of a sequence"
    if card.rank >= _HIGH_SPOT:
        return "a high spot card is usually from a short suit, or one with no honour"
    return "a low card led is usually fourth best, or low from three"


def _is_highest_left(outlook: Outlook, card: Card) -> bool:
    gone = {each.rank for each in outlook.view.cards_played if each.suit is card.suit}
    return all(rank in gone for rank in Rank if rank > card.rank)


def _follow(outlook: Outlook, card: Card, idea: Idea | None) -> str:
    place, is_high = len(outlook.trick) + 1, card.rank >= Rank.TEN
    if idea is Idea.FINESSE and outlook.seat is outlook.dummy:
        return "it tries a finesse"
    if place == 2 and not is_high:
        return "second hand plays low, since the hand opposite plays last"
    if card not in outlook.winners:
        if place == 3 and not outlook.declaring and not is_high:
            return "on partner's lead a high spot card encourages, and a low one discourages"
        if outlook.partner_is_winning:
            return "the hand opposite is winning the trick so far"
        return "it leaves the trick to a higher card"
    if place == 4:
        return "it wins the trick"
    if place == 2 and outlook.best.rank >= Rank.TEN:
        return "it covers an honour with an honour"
    if place == 3 and is_high:
        return "third hand plays high, to win the trick or force out a higher card"
    return "it beats the cards played so far"
