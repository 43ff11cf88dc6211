"""Picks the rules of thumb for the player's place in the trick."""

from __future__ import annotations

from collections.abc import Iterator

from pbntools.engine.cards import Card
from pbntools.players.ideas import Proposal
from pbntools.players.outlook import Outlook
from pbntools.players.rules_of_thumb.declarer_follows import declarer_follows
from pbntools.players.rules_of_thumb.declarer_leads import declarer_leads
from pbntools.players.rules_of_thumb.defender_follows import defender_follows
from pbntools.players.rules_of_thumb.defender_leads import defender_leads
from pbntools.players.rules_of_thumb.discards import ruffs_and_discards
from pbntools.players.rules_of_thumb.opening_leads import opening_leads


def proposals(outlook: Outlook) -> list[Proposal]:
    """The cards that have an idea behind them, the best first, each with its best idea."""
    found: dict[Card, Proposal] = {}
    for proposal in _rules(outlook):
        found.setdefault(proposal.card, proposal)
    return list(found.values())


def _rules(outlook: Outlook) -> Iterator[Proposal]:
    led = outlook.led
    if led is None:
        if outlook.declaring:
            return declarer_leads(outlook)
        return opening_leads(outlook) if outlook.is_opening_lead else defender_leads(outlook)
    if not outlook.mine(led):
        return ruffs_and_discards(outlook, led)
    return declarer_follows(outlook, led) if outlook.declaring else defender_follows(outlook, led)
