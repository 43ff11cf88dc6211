"""The call for a hand, and why: in the terms of that hand."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from pbntools.bidding.choices import Choices
from pbntools.bidding.hands.measures import HCP, shape_in_words
from pbntools.bidding.hands.needs import Need
from pbntools.bidding.hands.valuation import Valuation
from pbntools.bidding.meaning import Meaning, meaning_of
from pbntools.bidding.rule import UNDERSTOOD, Rule, Trait, mid_sentence
from pbntools.engine.calls import PASS, Call
from pbntools.engine.hand import Hand
from pbntools.engine.words import listed

_MOST_ALTERNATIVES = 3
_FURTHEST = 3
_NEEDLESS_PURPOSES = ("Opening", "Natural", "New suit", "Raise", "Rebid", "Overcall")


class Alternative(NamedTuple):
    """A call that came near to being chosen, and a sentence on why it was not."""

    call: Call
    why_not: str


@dataclass(frozen=True, slots=True)
class Advice:
    """The system's call for a hand."""

    call: Call
    meaning: Meaning
    reason: str
    """Why, in the terms of this hand."""
    alternatives: tuple[Alternative, ...]
    """Up to three other calls, the nearest first."""


def advice_for(choices: Choices, hand: Hand) -> Advice:
    """The call that a hand makes from these choices."""
    valuation = Valuation.of(hand)
    rule = choices.rule_for(valuation)
    reason = _reason(rule, valuation)
    return Advice(rule.call, meaning_of(choices, rule.call), reason, _alternatives(choices, rule, valuation))


def why_not(choices: Choices, hand: Hand, call: Call) -> str:
    """A sentence on why the system does not make this call with this hand; empty if it does."""
    valuation = Valuation.of(hand)
    chosen = choices.rule_for(valuation)
    if chosen.call is call:
        return ""
    rules = [rule for rule in choices.rules if rule.call is call]
    if not rules:
        return f"The system has no use for {call.symbol} here."
    # Of rules that are missed by as much, the later is the call's more general use.
    nearest = min(reversed(rules), key=lambda rule: _distance(rule, valuation))
    return _objection(nearest, chosen, valuation)


def _distance(rule: Rule, hand: Valuation) -> tuple[int, int]:
    """In how many ways a hand misses a rule, and by how much."""
    unmet = rule.needs.unmet(hand)
    return len(unmet), sum(need.shortfall(hand) for need in unmet)


def _alternatives(choices: Choices, chosen: Rule, hand: Valuation) -> tuple[Alternative, ...]:
    """The rules that the hand misses in one way only, and by least; and the next one that it meets."""
    others = [rule for rule in choices.rules if rule.call is not chosen.call and UNDERSTOOD not in rule.traits]
    near: list[tuple[int, Rule]] = []
    next_best = None
    for rule in others:
        unmet = rule.needs.unmet(hand)
        if len(unmet) == 1 and unmet[0].shortfall(hand) <= _FURTHEST:
            near.append((unmet[0].shortfall(hand), rule))
        elif not unmet and next_best is None and rule.needs.words() and Trait.ANSWER not in chosen.traits:
            next_best = rule
            near.append((_FURTHEST - 1, rule))
    found: dict[Call, Alternative] = {}
    for _, rule in sorted(near, key=lambda pair: pair[0]):
        if rule.call not in found and len(found) < _MOST_ALTERNATIVES:
            found[rule.call] = Alternative(rule.call, _objection(rule, chosen, hand))
    return tuple(found.values())


def _objection(rule: Rule, chosen: Rule, hand: Valuation) -> str:
    unmet = rule.needs.unmet(hand)
    if not unmet and UNDERSTOOD in rule.traits:
        return f"{rule.call.symbol} fits your hand. The computer answers it, but does not use it."
    if not unmet:
        return f"{rule.call.symbol} is for a hand that does not fit {chosen.call.symbol}, and yours does."
    wanted = listed([need.words() for need in unmet])
    return f"{rule.call.symbol} would show {wanted}, and you have {_facts(unmet, hand)}."


def _facts(needs: list[Need], hand: Valuation) -> str:
    facts = [fact for need in needs for fact in need.facts(hand)]
    return listed(list(dict.fromkeys(facts)) or [HCP.fact(hand)])


def _reason(rule: Rule, hand: Valuation) -> str:
    facts, call, shows = _facts([rule.needs], hand), rule.call.symbol, rule.needs.words()
    if not shows or rule.call is PASS:
        return f"You have {HCP.fact(hand)} and {shape_in_words(hand)}: {mid_sentence(rule.purpose)}."
    if rule.purpose in _NEEDLESS_PURPOSES:
        return f"You have {facts}: {call} shows {shows}."
    return f"You have {facts}: {call} ({mid_sentence(rule.purpose)}) shows {shows}."
