"""Reads limits such as `15-17 balanced` or `25+ 8+H`: one syntax for selecting and for dealing."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable
from functools import reduce
from operator import and_, or_
from typing import NamedTuple

from pbntools.engine.cards import CARDS, SUIT_LETTERS, SUITS
from pbntools.engine.deal import HAND_SIZE
from pbntools.engine.hand import Hand, Shape

Test = Callable[[Shape, int, int], bool]
"""Whether a shape, a number of points and a set of cards meet a limit."""

PACK_POINTS = 40
_FIT = 8

_SPAN = r"(?P<low>[0-9]{1,2})(?:(?P<more>\+)|-(?P<high>[0-9]{1,2}))?"
_SUIT_WORDS = "|".join(f"{suit}?" for suit in SUITS) + "|majors?|minors?"
_POINT_WORDS = "hcps?|points?|pts"
_POINTS = re.compile(rf"{_SPAN}(?P<unit>{_POINT_WORDS})?")
_LENGTH = re.compile(rf"{_SPAN}(?P<suit>{_SUIT_WORDS}|[shdc])")
_PATTERN = re.compile(r"[0-9x]{4}|(?:[0-9]{1,2}|x)([-=])(?:(?:[0-9]{1,2}|x)\1){2}(?:[0-9]{1,2}|x)")
_RANKS = "(?:[akqjt2-9]|10)"
_HOLDING = re.compile(rf"[shdc]{_RANKS}+")
_BY_SUITS = re.compile(rf"(?=.*{_RANKS})(?:(?:{_RANKS}*|-)\.){{3}}(?:{_RANKS}*|-)")
_SPARE_SPACE = re.compile(rf"(?<=[0-9+])\s+(?=(?:{_SUIT_WORDS}|{_POINT_WORDS}|[shdc])\b)|\s+(?=/)|(?<=/)\s+")
_HAND_KINDS: dict[str, Callable[[Shape], bool]] = {
    "balanced": lambda shape: Hand(spots=shape).balanced,
    "unbalanced": lambda shape: not Hand(spots=shape).balanced,
    "semibalanced": lambda shape: min(shape) >= 2 and max(shape) <= 6,
}
_SIDE_KINDS: dict[str, Callable[[Shape], bool]] = {
    "fit": lambda shape: max(shape) >= _FIT,
    "nofit": lambda shape: max(shape) < _FIT,
}
_HAND_HINT = (
    "Write points (15-17, 20+), a suit's length (5+S, 0-1C), a shape (5332, 4=4=4=1, 7-6-x-x), cards (SA, HKQ) "
    "or balanced."
)
_SIDE_HINT = "For a partnership, write points (25+), a suit's length (8+H, 8+major), cards (SA, HKQ), fit or no-fit."


class Demand(NamedTuple):
    """What some limits ask."""

    test: Test
    cards: int = 0
    """The cards that must be held, whichever alternative is met."""


def hand_demand(text: str) -> Demand:
    """What limits such as `15-17 balanced` ask of one hand. Raises ValueError if they cannot be read."""
    return _demand(text, _hand_word, _HAND_HINT)


def side_demand(text: str) -> Demand:
    """What limits such as `25+ 8+H` ask of two partners' hands together. Raises ValueError if they cannot be read."""
    return _demand(text, _side_word, _SIDE_HINT)


def _demand(text: str, read_word: Callable[[str], Demand | None], hint: str) -> Demand:
    def known(word: str) -> Demand:
        demand = read_word(word)
        if demand is None:
            raise ValueError(f"{word!r} is not a limit. {hint}")
        return demand

    tidy = _SPARE_SPACE.sub("", text.translate(SUIT_LETTERS).lower().replace("–", "-")).replace("no fit", "nofit")
    choices = []
    for part in re.split(r"\bor\b", tidy):
        words = [word for word in part.replace(",", " ").split() if word != "and"]
        if not words:
            raise ValueError(f"a limit is missing. {hint}")
        choices.append(_all_of([_any_of([known(choice) for choice in word.split("/")]) for word in words]))
    return _any_of(choices)


def _all_of(demands: list[Demand]) -> Demand:
    if len(demands) == 1:
        return demands[0]
    cards = reduce(or_, (demand.cards for demand in demands))
    return Demand(lambda *hand: all(demand.test(*hand) for demand in demands), cards)


def _any_of(demands: list[Demand]) -> Demand:
    if len(demands) == 1:
        return demands[0]
    cards = reduce(and_, (demand.cards for demand in demands))
    return Demand(lambda *hand: any(demand.test(*hand) for demand in demands), cards)


def _hand_word(word: str) -> Demand | None:
    if kind := _HAND_KINDS.get(word.replace("-", "")):
        return Demand(lambda shape, _points, _cards: kind(shape))
    if _PATTERN.fullmatch(word):
        return Demand(_pattern(word))
    return _common_word(word)


def _side_word(word: str) -> Demand | None:
    if kind := _SIDE_KINDS.get(word.replace("-", "")):
        return Demand(lambda shape, _points, _cards: kind(shape))
    return _common_word(word)


def _common_word(word: str) -> Demand | None:
    if found := _LENGTH.fullmatch(word):
        return Demand(_length(found))
    if found := _POINTS.fullmatch(word):
        return Demand(_points(found))
    if _HOLDING.fullmatch(word):
        return _holding({word[0]: word[1:]})
    if _BY_SUITS.fullmatch(word):
        return _holding(dict(zip("shdc", word.replace("-", "").split("."))))
    return None


def _length(found: re.Match[str]) -> Test:
    """`major` and `minor` are about the longer of the two suits, so that `0-3major` denies both."""
    lengths, suit = _span(found, HAND_SIZE), found["suit"]
    if suit.startswith("major"):
        return lambda shape, _points, _cards: max(shape[:2]) in lengths
    if suit.startswith("minor"):
        return lambda shape, _points, _cards: max(shape[2:]) in lengths
    at = "shdc".index(suit[0])
    return lambda shape, _points, _cards: shape[at] in lengths


def _points(found: re.Match[str]) -> Test:
    # A falling pair of small numbers, such as 5-4, is how players write two suits.
    if found["high"] and not found["unit"] and 7 >= int(found["low"]) >= int(found["high"]) > 0:
        word = found[0]
        raise ValueError(f"{word!r} is not a range of points. For two suits of those lengths, write {word}-x-x.")
    allowed = _span(found, PACK_POINTS)
    return lambda _shape, points, _cards: points in allowed


def _holding(ranks: dict[str, str]) -> Demand:
    named = Hand.of(CARDS[(suit + rank).upper()] for suit in ranks for rank in ranks[suit].replace("10", "t"))
    return Demand(lambda _shape, _points, cards: cards & named.bits == named.bits, named.bits)


def _span(found: re.Match[str], most: int) -> range:
    low = int(found["low"])
    high = max(low, most) if found["more"] else int(found["high"] or low)
    if high < low:
        raise ValueError(f"{found[0]!r} runs backwards: put the lower number first")
    return range(low, high + 1)


def _pattern(word: str) -> Test:
    """With = between them, the lengths are of spades, hearts, diamonds and clubs; else of any suits."""
    parts = list(word) if len(word) == len(SUITS) else re.split("[-=]", word)
    given = {at: int(part) for at, part in enumerate(parts) if part != "x"}
    cards = sum(given.values())
    if cards > HAND_SIZE or (cards < HAND_SIZE and "x" not in parts):
        raise ValueError(f"the shape {word!r} has {cards} cards, not {HAND_SIZE}")
    if "=" in word:
        return lambda shape, _points, _cards: all(shape[at] == length for at, length in given.items())
    wanted = Counter(given.values()).items()
    return lambda shape, _points, _cards: all(shape.count(length) >= suits for length, suits in wanted)
