"""What a call means, and what a player's calls have shown between them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from pbntools.bidding.caller import Caller
from pbntools.bidding.choices import Choices
from pbntools.bidding.hands.estimate import possible_range
from pbntools.bidding.hands.hand_sets import EXAMPLES, HandSet, has_kind
from pbntools.bidding.hands.measures import HCP, LENGTH
from pbntools.bidding.hands.terms import hcp
from pbntools.bidding.rule import ARTIFICIAL, FORCING, GAME_FORCING, Rule, Trait, mid_sentence
from pbntools.bidding.strains import DOWNWARD
from pbntools.engine.calls import Call
from pbntools.engine.cards import SUITS, Suit
from pbntools.engine.hand import Hand

_NEAR_MISS, _MISS = 0.2, 0.02
_WIDEST_EXACT_RANGE = 11
_LONGEST_TEXT = 170
_TELLING_LIMIT = 19


@dataclass(frozen=True, slots=True)
class Meaning:
    """What one call says. Its ranges hold for every hand with which the computer makes the call."""

    text: str
    hcp: tuple[int, int]
    """The least and the most high-card points."""
    lengths: Mapping[Suit, tuple[int, int]]
    """The least and the most cards in each suit."""
    forcing: bool
    """Whether partner must call again if the next player passes."""
    artificial: bool
    """Whether it is a convention, which says nothing of wanting to play in the strain named."""
    in_system: bool
    """False if the system has no use for the call here, so that its meaning is only a guess."""


def meaning_of(choices: Choices, call: Call) -> Meaning:
    """What a call would mean, made from these choices."""
    _, traits, hands = choices.message(call)
    rules, (least, most) = _rules_to_tell(choices, call), possible_range(hands, HCP)
    text = _text(rules)
    if text == rules[0].purpose and most < _TELLING_LIMIT:
        # A rule that takes whatever hands are left has no range of its own.
        text += f": {hcp(least, most).words()}"
    if force := force_in_words(traits):
        text += f". {force}"
    return Meaning(
        text,
        (least, most),
        _lengths(hands),
        forcing=FORCING in traits,
        artificial=ARTIFICIAL in traits,
        in_system=Trait.OUTSIDE_THE_SYSTEM not in traits,
    )


def _rules_to_tell(choices: Choices, call: Call) -> list[Rule]:
    """The fewest rules that cover the usual hands: `4+ spades` needs no `or 5+ spades`."""
    uses = choices.uses(call)
    usual = choices.message(call).hands & choices.now.me.hands & EXAMPLES
    covers = {rule: rule.needs.bounds()[0] & usual for rule, _ in uses if rule.purpose == uses[0].rule.purpose}
    rules = [max(covers, key=lambda rule: covers[rule].bit_count())]
    told = covers[rules[0]]
    for rule, hands in uses:
        if hands & usual & ~told:
            rules.append(rule)
            told |= rule.needs.bounds()[0]
    return rules


def _text(rules: list[Rule]) -> str:
    """The first rule in words, and as many of the others as will fit in a note."""
    text, purpose = rules[0].words(), rules[0].purpose
    for rule in rules[1:]:
        words = rule.needs.words() if rule.purpose == purpose else mid_sentence(rule.words())
        if len(text) + len(words) > _LONGEST_TEXT:
            return f"{text}; or some other hands"
        text, purpose = f"{text}; or {words or 'any other hand'}", rule.purpose
    return text


def force_in_words(traits: tuple[Trait, ...]) -> str:
    """`Forcing to game`, `Forcing` or nothing."""
    if GAME_FORCING in traits:
        return "Forcing to game"
    return "Forcing" if FORCING in traits else ""


class Shown:
    """What one player's calls have shown between them. Where they contradict each other, the latest counts."""

    def __init__(self, player: Caller) -> None:
        self._player = player
        self.hcp = possible_range(player.hands, HCP)
        """The least and the most high-card points that are possible."""
        self.lengths = _lengths(player.hands)
        """The least and the most cards that are possible in each suit."""

    @property
    def text(self) -> str:
        """A short phrase, as in `15-17 HCP, 4+♥`; or `nothing yet`."""
        if not self._player.messages:
            return "nothing yet"
        parts = [self._strength()]
        for suit, (fewest, longest) in self.lengths.items():
            if fewest >= 3:
                parts.append(f"{fewest}{'' if fewest == longest else '+'}{suit.symbol}")
            elif longest <= 1:
                parts.append(f"0-1{suit.symbol}")
        return ", ".join(parts)

    def _strength(self) -> str:
        (least, most), likely = self.hcp, self._player.hcp
        if most - least <= _WIDEST_EXACT_RANGE:
            return f"{least} HCP" if least == most else f"{least}-{most} HCP"
        if not self._player.has_acted:
            return f"about 0-{min(most, likely.high + 2)} HCP"
        if most > 21:
            return f"about {max(least, likely.low)}+ HCP"
        return f"about {max(least, likely.low)}-{most} HCP"

    def fit(self, hand: Hand) -> float:
        """How well 13 cards fit the player's calls, by shape and high-card points: a weight above 0 and up to 1.

        It is 1 if every call fits. Each call that misses by up to two points gives a fifth, and any other a fiftieth.
        """
        shape, points, weight = hand.shape, hand.hcp, 1.0
        for _, _, hands in self._player.messages:
            if not has_kind(hands, shape, points):
                near = any(has_kind(hands, shape, points + step) for step in (1, -1, 2, -2))
                weight *= _NEAR_MISS if near else _MISS
        return weight


def _lengths(hands: HandSet) -> dict[Suit, tuple[int, int]]:
    return {suit: possible_range(hands, LENGTH[strain]) for suit, strain in zip(SUITS, DOWNWARD)}
