"""All the rules that apply at one moment: which call a hand makes, and so which hands each call shows."""

from __future__ import annotations

from functools import lru_cache

from pbntools.bidding.contents import BOOK, JUDGEMENT
from pbntools.bidding.hands.hand_sets import EVERY_HAND, KINDS, HandSet
from pbntools.bidding.hands.terms import ANY_HAND
from pbntools.bidding.hands.valuation import Valuation
from pbntools.bidding.natural.last_resort import last_resort, outside_the_system
from pbntools.bidding.player import Message
from pbntools.bidding.rule import FORCING, GAME_FORCING, SIGN_OFF, Rule, Rules, Trait
from pbntools.bidding.situation import Situation
from pbntools.bidding.strains import is_game
from pbntools.engine.calls import PASS, Bid, Call

_REMEMBERED = 3000


class Choices:
    """The rules for the player on turn, in order of priority. The last is met by every hand."""

    def __init__(self, now: Situation) -> None:
        self.now = now
        self.rules = _rules_for(now)
        self._read: dict[Call, tuple[list[Rule], Message]] = {}

    def rule_for(self, hand: Valuation) -> Rule:
        """The rule that gives a hand its call."""
        return next(rule for rule in self.rules if Trait.UNDERSTOOD not in rule.traits and rule.needs.met_by(hand))

    def read(self, call: Call) -> tuple[list[Rule], Message]:
        """The rules by which a call is made, and what it therefore says."""
        if call not in self._read:
            rules, hands = self._rules_and_hands(call)
            self._read[call] = rules, Message(call, self._traits(call, rules[0]), hands)
        return self._read[call]

    def _rules_and_hands(self, call: Call) -> tuple[list[Rule], HandSet]:
        """A call shows the hands that meet one of its rules and no earlier rule: calls not made say something."""
        own = [rule for rule in self.rules if rule.call is call]
        hands, left, likely = 0, EVERY_HAND, []
        for rule in self.rules[: self.rules.index(own[-1]) + 1] if own else ():
            may, surely = rule.needs.bounds()
            if rule.call is call:
                hands |= may & left
                if may & left & self.now.me.hands:
                    likely.append(rule)
            if Trait.UNDERSTOOD not in rule.traits:
                left ^= left & surely
        if hands & KINDS:
            return likely or own[:1], hands
        rule = outside_the_system(self.now, call)
        return [rule], rule.needs.bounds()[0]

    def _traits(self, call: Call, rule: Rule) -> tuple[Trait, ...]:
        below_game = isinstance(call, Bid) and not is_game(call)
        if GAME_FORCING in rule.traits or (below_game and self.now.game_forced):
            return (*rule.traits, FORCING)
        return rule.traits


def _rules_for(now: Situation) -> list[Rule]:
    rules = []
    for rule in _offered(now):
        if now.allows(rule.call) and not (rule.call is PASS and now.must_bid):
            rules.append(rule)
            if rule.needs is ANY_HAND:
                break
    return rules


def _offered(now: Situation) -> Rules:
    """The book's rules and then the natural ones. The first section of the book to use a bid owns its meaning."""
    owned: set[Call | None] = set()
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


@lru_cache
def opening_choices(vulnerable: bool, they_vulnerable: bool) -> Choices:
    """The dealer's choices."""
    return Choices(Situation(vulnerable, they_vulnerable))


@lru_cache(maxsize=_REMEMBERED)
def choices_after(choices: Choices, call: Call | None) -> Choices:
    """The next player's choices. None is a turn that was skipped, which shows nothing."""
    message = Message(PASS, (), EVERY_HAND) if call is None else choices.read(call)[1]
    return Choices(choices.now.after(message))
