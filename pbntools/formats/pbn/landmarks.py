"""Finds tags and comments in text that has not been parsed yet, with the grammar's own terminals."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache

from pbntools.formats.pbn.names import standard_name
from pbntools.formats.pbn.syntax import pattern
from pbntools.records.tags import STANDARD

_VALUES = (
    "VALUE", "LOOSE_WRAPPED", "LOOSE_QUOTES", "LOOSE_NO_BRACKET", "LOOSE_ONE_QUOTE", "LOOSE_BARE", "CUT_VALUE",
)  # fmt: skip
_ONCE_A_GAME = frozenset({"Board", "Deal", "Contract", "Auction", "Play", "ScoreTable"})
_HEADINGS = ("Event", "Site", "Date")
_LOOK_AHEAD = 60


@cache
def _landmark() -> re.Pattern[str]:
    tag = f"(?P<name>{pattern('TAG_NAME')})(?P<value>{pattern(*_VALUES)})"
    skipped = pattern("LINE_COMMENT", "ESCAPE") + f'|(?=")(?:{pattern("ELEMENT", "OPEN_QUOTE")})'
    return re.compile(f"(?P<tag>{tag})|(?P<comment>{pattern('COMMENT')})|{skipped}")


def tags_in(text: str) -> Iterator[tuple[str, int]]:
    """The name and the offset of each tag. Prose in brackets is passed over."""
    for match in _landmark().finditer(text):
        if match.lastgroup == "tag":
            name = standard_name(match["name"])
            if name in STANDARD or '"' in match["value"]:
                yield name, match.start()


def open_comment(text: str, start: int = 0) -> int | None:
    """The offset of a comment that a later } could still close."""
    last_open = text.rfind("{", start)
    if last_open < 0 or text.find("}", last_open) > 0:
        return None
    for match in _landmark().finditer(text, start):
        unclosed = match.lastgroup == "comment" and not match[0].endswith("}")
        if unclosed and (match.end() > last_open):
            return match.start()
    return None


def run_on_games(text: str) -> list[int]:
    """The offsets at which a new game starts though no blank line comes before it."""
    tags = [tag for tag in tags_in(text) if tag[0] != "Note"]
    names = [name for name, _ in tags]
    starts, first = [], 0
    seen: set[str] = set()
    for at, name in enumerate(names):
        if name in seen and _starts_again(names[at : at + _LOOK_AHEAD], seen, names[first]):
            cut = at
            while cut - 1 > first and names[cut - 1] in _HEADINGS and name not in _HEADINGS:
                cut -= 1
            starts.append(_line_start(text, tags[cut][1]))
            first, seen = cut, set(names[cut:at])
        seen.add(name)
    return starts


def _starts_again(ahead: list[str], seen: set[str], first: str) -> bool:
    """One repeated tag is a duplicate. A new game repeats the opening tag or two in a row, and a key tag."""
    if ahead[0] == first:
        opens = len(seen) > 1 or ahead[1:2] in ([], [first])
    else:
        opens = len(ahead) > 1 and ahead[1] != ahead[0] and ahead[1] in seen
    game = ahead[: ahead.index(ahead[0], 1)] if ahead[0] in ahead[1:] else ahead
    return opens and any(name in seen for name in _ONCE_A_GAME.intersection(game))


def _line_start(text: str, offset: int) -> int:
    before = text[max(0, offset - 80) : offset]
    return offset - (len(before) - len(before.rstrip(" \t")))
