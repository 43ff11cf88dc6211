"""Limits on a hand's points and shape, as in `15-17 balanced`: one syntax for selecting and for dealing."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from pbntools.dealing.hand_counts import MOST_POINTS, SHAPES, hands_by_points
from pbntools.engine.cards import SUIT_LETTERS, SUITS
from pbntools.engine.deal import HAND_SIZE
from pbntools.engine.hand import Hand, Shape

_Test = Callable[[Shape, int], bool]

_SPAN = r"(?P<low>[0-9]{1,2})(?:(?P<more>\+)|-(?P<high>[0-9]{1,2}))?"
_SUIT_WORDS = "|".join(f"{suit}?" for suit in SUITS)
_POINT_WORDS = "hcps?|points?|pts"
_POINTS = re.compile(rf"{_SPAN}(?P<unit>{_POINT_WORDS})?")
_LENGTH = re.compile(rf"{_SPAN}(?P<suit>{_SUIT_WORDS}|[shdc])")
_PATTERN = re.compile(r"[0-9x]{4}|(?:[0-9]{1,2}|x)([-=])(?:(?:[0-9]{1,2}|x)\1){2}(?:[0-9]{1,2}|x)")
_SPARE_SPACE = re.compile(rf"(?<=[0-9+])\s+(?=(?:{_SUIT_WORDS}|{_POINT_WORDS}|[shdc])\b)|\s+(?=/)|(?<=/)\s+")
_KINDS: dict[str, _Test] = {
    "balanced": lambda shape, _: Hand(spots=shape).balanced,
    "unbalanced": lambda shape, _: not Hand(spots=shape).balanced,
    "semibalanced": lambda shape, _: min(shape) >= 2 and max(shape) <= 6,
}
_HINT = "Write points (15-17, 20+), a suit's length (5+S, 0-1C), a shape (5332, 4=4=4=1, 7-6-x-x) or balanced."


@dataclass(frozen=True, slots=True)
class Limits:
    """The 13-card hands that some limits allow: `hand in limits`."""

    text: str
    points: Mapping[Shape, tuple[int, ...]]
    """For each shape that is allowed, the points that it may have."""

    @classmethod
    def parse(cls, text: str) -> Limits:
        """The limits written as in `15-17 balanced`. Raises ValueError if they cannot be read or met."""
        tidy = _SPARE_SPACE.sub("", text.translate(SUIT_LETTERS).lower().replace("–", "-"))
        choices = [_all_of(part) for part in re.split(r"\bor\b", tidy)]
        allowed = {
            shape: tuple(
                points for points in sorted(hands_by_points(shape)) if any(test(shape, points) for test in choices)
            )
            for shape in SHAPES
        }
        if not any(allowed.values()):
            raise ValueError(f"no hand meets the limits {text!r}")
        return cls(text, {shape: points for shape, points in allowed.items() if points})

    def __contains__(self, hand: Hand | None) -> bool:
        if hand is None:
            return False
        points = self.points.get(hand.shape)
        return points is not None and hand.hcp in points


def _all_of(text: str) -> _Test:
    words = [word for word in text.replace(",", " ").split() if word != "and"]
    if not words:
        raise ValueError(f"a limit is missing. {_HINT}")
    groups = [[_test(choice) for choice in word.split("/")] for word in words]
    return lambda shape, points: all(any(test(shape, points) for test in group) for group in groups)


def _test(word: str) -> _Test:
    if kind := _KINDS.get(word.replace("-", "")):
        return kind
    if _PATTERN.fullmatch(word):
        return _pattern(word)
    if found := _LENGTH.fullmatch(word):
        lengths, at = _span(found, HAND_SIZE), "shdc".index(found["suit"][0])
        return lambda shape, _: shape[at] in lengths
    if found := _POINTS.fullmatch(word):
        # A falling pair of small numbers, such as 5-4, is how players write two suits.
        if found["high"] and not found["unit"] and 7 >= int(found["low"]) >= int(found["high"]) > 0:
            raise ValueError(f"{word!r} is not a range of points. For two suits of those lengths, write {word}-x-x.")
        allowed = _span(found, MOST_POINTS)
        return lambda _, points: points in allowed
    raise ValueError(f"{word!r} is not a limit. {_HINT}")


def _span(found: re.Match[str], most: int) -> range:
    low = int(found["low"])
    high = max(low, most) if found["more"] else int(found["high"] or low)
    if high < low:
        raise ValueError(f"{found[0]!r} runs backwards: put the lower number first")
    return range(low, high + 1)


def _pattern(word: str) -> _Test:
    """With = between them, the lengths are of spades, hearts, diamonds and clubs; else of any suits."""
    parts = list(word) if len(word) == len(SUITS) else re.split("[-=]", word)
    given = {at: int(part) for at, part in enumerate(parts) if part != "x"}
    cards = sum(given.values())
    if cards > HAND_SIZE or (cards < HAND_SIZE and "x" not in parts):
        raise ValueError(f"the shape {word!r} has {cards} cards, not {HAND_SIZE}")
    if "=" in word:
        return lambda shape, _: all(shape[at] == length for at, length in given.items())
    wanted = Counter(given.values()).items()
    return lambda shape, _: all(shape.count(length) >= suits for length, suits in wanted)
