"""All the rules that apply at one moment: which call a hand makes, and so which hands each call shows."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from pbntools.bidding.caller import Message
from pbntools.bidding.contents import BOOK, JUDGEMENT
from pbntools.bidding.hands.hand_sets import EVERY_HAND, EXAMPLES, KINDS, HandSet
from pbntools.bidding.hands.terms import ANY_HAND
from pbntools.bidding.hands.valuation import Valuation
from pbntools.bidding.natural.last_resort import last_resort, outside_the_system
from pbntools.bidding.rule import FORCING, GAME_FORCING, SIGN_OFF, UNDERSTOOD, Rule, Rules, Trait
from pbntools.bidding.situation import Situation
from pbntools.bidding.strains import is_game
from pbntools.engine.calls import PASS, Bid, Call

_REMEMBERED = 3000


class Use(NamedTuple):
    """A rule, and the hands that meet it and no earlier rule: a call that is not made says something too."""

    rule: Rule
    hands: HandSet


class Choices:
    """The rules for the player on turn, in order of priority. The last is met by every hand."""

    def __init__(self, now: Situation) -> None:
        self.now = now
        self.rules = _rules_for(now)
        self._uses: dict[Call, list[Use]] = {}

    def rule_for(self, hand: Valuation) -> Rule:
        """The rule that gives a hand its call."""
        return next(rule for rule in self.rules if UNDERSTOOD not in rule.traits and rule.needs.met_by(hand))

    def uses(self, call: Call) -> list[Use]:
        """The ways in which a call is used, the most usual first. A call with no rule has one guess."""
        if call not in self._uses:
            self._uses[call] = sorted(self._find_uses(call), key=self._how_usual, reverse=True)
        return self._uses[call]

    def message(self, call: Call) -> Message:
        """What a call tells the other players."""
        uses, hands = self.uses(call), 0
        for use in uses:
            hands |= use.hands
        return Message(call, self._traits(call, uses[0].rule), hands)

    def _find_uses(self, call: Call) -> list[Use]:
        last = max((at for at, rule in enumerate(self.rules) if rule.call is call), default=-1)
        uses, left = [], EVERY_HAND
        for rule in self.rules[: last + 1]:
            may, surely = rule.needs.bounds()
            if rule.call is call and may & left & KINDS:
                uses.append(Use(rule, may & left))
            if UNDERSTOOD not in rule.traits:
                left ^= left & surely
        if uses:
            return uses
        guess = outside_the_system(self.now, call)
        return [Use(guess, guess.needs.bounds()[0])]

    def _how_usual(self, use: Use) -> tuple[int, bool]:
        possible = use.hands & self.now.me.hands
        return (possible & EXAMPLES).bit_count(), bool(possible)

    def _traits(self, call: Call, rule: Rule) -> tuple[Trait, ...]:
        below_game = isinstance(call, Bid) and not is_game(call)
        if GAME_FORCING in rule.traits or (below_game and self.now.game_forced):
            return (*rule.traits, FORCING)
        return rule.traits


@lru_cache
def opening_choices(vulnerable: bool, they_vulnerable: bool) -> Choices:
    """The dealer's choices."""
    return Choices(Situation(vulnerable, they_vulnerable))


@lru_cache(maxsize=_REMEMBERED)
def choices_after(choices: Choices, call: Call | None) -> Choices:
    """The next player's choices. None is a turn that was skipped, which shows nothing."""
    message = Message(PASS, (), EVERY_HAND) if call is None else choices.message(call)
    return Choices(choices.now.after(message))


def _rules_for(now: Situation) -> list[Rule]:
    rules = []
    for rule in _offered(now):
        if now.allows(rule.call) and not (rule.call is PASS and now.must_bid):
            rules.append(rule)
            if rule.needs is ANY_HAND:
                break
    return rules


def _offered(now: Situation) -> Rules:
    """The book's rules, and then judgement's. The first section of the book to use a call owns its meaning."""
    owned: set[Call] = set()
    for chapter in BOOK:
        for section in chapter.sections_for(now):
            rules = [rule for rule in section.rules(now) if rule.call not in owned]
            owned.update(rule.call for rule in rules if not _is_open_to_all(rule))
            yield from rules
    for chapter in JUDGEMENT:
        for section in chapter.sections_for(now):
            yield from (rule for rule in section.rules(now) if rule.call not in owned)
    yield from last_resort(now)


def _is_open_to_all(rule: Rule) -> bool:
    """A pass or a plain game bid may be made for more than one reason."""
    if isinstance(rule.call, Bid):
        return is_game(rule.call) and set(rule.traits) <= {SIGN_OFF}
    return rule.call is PASS
