"""Finds tags and comments in text that has not been parsed yet, with the grammar's own terminals."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from pbntools.formats.pbn.syntax import pattern, terminal
from pbntools.formats.pbn.tag_names import standard_name
from pbntools.records.tags import STANDARD

_VALUES = (
    "VALUE", "LOOSE_WRAPPED", "LOOSE_QUOTES", "LOOSE_NO_BRACKET", "LOOSE_ONE_QUOTE", "LOOSE_BARE", "CUT_VALUE",
)  # fmt: skip
_SECTIONS = ("Auction", "Play", "ScoreTable")
_ONCE_A_GAME = frozenset({"Board", "Deal", "Contract", *_SECTIONS})
_HEADINGS = ("Event", "Site", "Date")
_LOOK_AHEAD = 60


@cache
def _landmark() -> re.Pattern[str]:
    tag = f"(?P<name>{pattern('TAG_NAME')})(?P<value>{pattern(*_VALUES)})"
    skipped = pattern("LINE_COMMENT", "ESCAPE") + f'|(?=")(?:{pattern("ELEMENT", "OPEN_QUOTE")})'
    return re.compile(f"(?P<tag>{tag})|(?P<comment>{pattern('COMMENT')})|{skipped}")


class Tag(NamedTuple):
    name: str
    value: str
    """As it is written, with its quotes and the closing bracket."""
    offset: int


def tags_in(text: str) -> Iterator[Tag]:
    """Prose in brackets is passed over."""
    for match in _landmark().finditer(text):
        if match.lastgroup == "tag":
            name = standard_name(match["name"])
            if name in STANDARD or '"' in match["value"]:
                yield Tag(name, match["value"].strip(), match.start())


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
    tags = [tag for tag in tags_in(text) if tag.name != "Note"]
    starts, first = [], 0
    seen: dict[str, str] = {}
    for at, (name, value, _) in enumerate(tags):
        if name in seen and _starts_again(tags[at : at + _LOOK_AHEAD], seen):
            cut = at
            while cut - 1 > first and tags[cut - 1].name in _HEADINGS and name not in _HEADINGS:
                cut -= 1
            starts.append(_line_start(text, tags[cut].offset))
            first, seen = cut, {tag.name: tag.value for tag in tags[cut:at]}
        seen.setdefault(name, value)
    return starts


def _starts_again(tags: list[Tag], seen: dict[str, str]) -> bool:
    """One repeated tag is a duplicate. A new game repeats the opening tag or two in a row, and a key tag."""
    ahead, first = [tag.name for tag in tags], next(iter(seen))
    if ahead[0] == first:
        opens = len(seen) > 1 or ahead[1:2] in ([], [first])
    else:
        opens = len(ahead) > 1 and ahead[1] != ahead[0] and ahead[1] in seen
    if not opens:
        return False
    game = tags[: ahead.index(ahead[0], 1)] if ahead[0] in ahead[1:] else tags
    # The next game's own opening ends this one, though it may not have this tag.
    again = [tag for tag in takewhile(lambda tag: tag is game[0] or tag.name != first, game) if tag.name in seen]
    only_echoes = len(again) < len(seen) and all(
        seen[name] == value and name not in _SECTIONS for name, value, _ in again
    )
    return not only_echoes and any(tag.name in seen and tag.name in _ONCE_A_GAME for tag in game)


@cache
def _comments() -> re.Pattern[str]:
    return re.compile(pattern("SPACE", "COMMENT", "LINE_COMMENT") + "*+")


def after_comments(text: str) -> str:
    """A text without the comments and the space that it starts with. A % line stays, since it may head a new game."""
    return _comments().sub("", text, count=1)


def more_of_section(text: str) -> str | None:
    """Whether a text starts with a line of calls, for "Auction", or of cards, for "Play"."""
    line = text.lstrip()[:200].partition("\n")[0]
    for section, run in (("Auction", "CALLS"), ("Play", "CARDS")):
        match = terminal(run).match(line)
        if match and match[0].strip("- ") and (match.end() == len(line) or line[match.end()] in "=$!?{*A"):
            return section
    return None


def _line_start(text: str, offset: int) -> int:
    before = text[max(0, offset - 80) : offset]
    return offset - (len(before) - len(before.rstrip(" \t")))
