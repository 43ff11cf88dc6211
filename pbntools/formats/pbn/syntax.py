"""The parser that `grammar/pbn.lark` defines, and its terminals as patterns."""

from __future__ import annotations

import re
from functools import cache
from typing import cast

from lark import Lark, TextSlice, Token, Tree, UnexpectedInput

from pbntools.formats.grammars import load_grammar

_STARTS = (
    "game", "landmark", "seat", "declarer", "vulnerable", "deal", "contract", "result", "figures",
    "rubber_score", "rubber_history", "date", "time", "count", "hidden", "room", "yes_or_no",
    "round", "time_control", "columns", "numbers", "percents", "table_score", "score_range", "duration", "ranks",
    "strain",
)  # fmt: skip
_USUAL = {
    "seat": ("SEAT",),
    "declarer": ("SEAT",),
    "vulnerable": ("NOBODY", "SIDE", "EVERYBODY"),
    "result": ("TRICKS",),
}
"""Terminals that are nearly always a rule's whole value. Trying them first spares compiling every other language's."""


@cache
def _parser() -> Lark:
    return load_grammar("pbn", _STARTS)


def parse_game(text: str, span: tuple[int, int] | None = None) -> list[Token | Tree[Token]]:
    """The parts of one game, or of a span of it. The grammar accepts any text that ends with a line feed."""
    return _parser().parse(TextSlice(text, *span) if span else text, "game").children


def parse_value(start: str, text: str) -> list[Token] | None:
    """The tokens of a value under one of the grammar's rules, or None if it does not match."""
    for name in _USUAL.get(start, ()):
        if terminal(name).fullmatch(text):
            return [Token(name, text, 0)]
    try:
        return cast("list[Token]", _parser().parse(text, start).children)
    except UnexpectedInput:
        return None


def parse_groups(start: str, text: str) -> list[list[Token]]:
    """The tokens of each part of a value, under a rule that is made of other rules. Empty if it does not match."""
    groups = parse_value(start, text)
    return [cast("list[Token]", cast("Tree[Token]", group).children) for group in groups or ()]


def is_loose(tokens: list[Token]) -> bool:
    """Whether any of these tokens is a spelling that the standard does not allow."""
    return any(token.type.startswith("LOOSE_") for token in tokens)


def pattern(*names: str) -> str:
    """A regular expression for any of these terminals, tried in this order."""
    return "(?:" + "|".join(_parser().get_terminal(name).pattern.to_regexp() for name in names) + ")"


@cache
def terminal(name: str) -> re.Pattern[str]:
    """The compiled regular expression of one of the grammar's terminals, such as `SEAT`."""
    return re.compile(pattern(name))


def start_of(token: Token) -> int:
    """The offset at which a token starts in the text that was parsed."""
    return token.start_pos or 0


def span_of(token: Token) -> tuple[int, int]:
    """Where a token stands, less any space after it."""
    start = token.start_pos or 0
    return start, start + (len(token.rstrip()) or len(token))
