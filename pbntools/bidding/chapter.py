"""The system as a book: chapters of sections, each of which gives the rules for some auctions."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NamedTuple

from pbntools.bidding.rule import Rules
from pbntools.bidding.situation import Situation

Writer = Callable[[Situation], Rules]
Test = Callable[[Situation], bool]

_SHORTHAND = {"M": "[HS]", "m": "[CD]", "x": "[CDHS]", "n": "[1-7]", "*": r"\w+", "/": "|"}


class Section(NamedTuple):
    """Rules for some auctions. Their function's docstring is the section's heading and introduction."""

    auctions: re.Pattern[str]
    when: Test | None
    rules: Writer
    examples: tuple[str, ...]
    """The auctions for which the manual prints the rules."""


class Chapter:
    """The sections on one topic, in order of priority."""

    def __init__(self, title: str, introduction: str | None) -> None:
        self.title, self.introduction = title, introduction or ""
        self.sections: list[Section] = []

    def after(self, *patterns: str, when: Test | None = None, shown: str) -> Callable[[Writer], Writer]:
        """Add a section for the auctions that match a pattern, and pass the test `when` if there is one.

        A pattern starts at the opening bid. Their calls are in brackets, with their passes left out; ours is `P`.
        `M` is a major, `m` a minor, `x` any suit, `n` any level and `*` any call. `2D/2H` is either call, `(X)?` may
        be absent, and `...` is any calls. `shown` has the manual's examples, with commas between them.
        """
        auctions = re.compile("|".join("".join(map(_expression, pattern.split())) for pattern in patterns))

        def add(rules: Writer) -> Writer:
            self.sections.append(Section(auctions, when, rules, tuple(shown.split(", "))))
            return rules

        return add

    def sections_for(self, now: Situation) -> list[Section]:
        """The sections that apply."""
        written = f"{now.written} ".lstrip()
        return [
            section
            for section in self.sections
            if section.auctions.fullmatch(written) and (section.when is None or section.when(now))
        ]


def _expression(word: str) -> str:
    if word == "...":
        return ".*"
    calls = "".join(_SHORTHAND.get(letter, letter) for letter in word.strip("()?"))
    expression = rf"(?:\((?:{calls})\) )" if word.startswith("(") else f"(?:(?:{calls}) )"
    return expression + "?" if word.endswith("?") else expression
