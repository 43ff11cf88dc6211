"""Finds tags and comments in text that has not been parsed yet, with the grammar's own terminals.

The grammar parses one game at a time, so where a game ends must be known first. The scan decides only that.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from pbntools.formats.pbn.syntax import pattern, terminal
from pbntools.formats.pbn.tag_names import standard_name
from pbntools.records.tags import STANDARD

_VALUES = (
    "VALUE", "LOOSE_WRAPPED", "LOOSE_QUOTES", "LOOSE_NO_BRACKET", "LOOSE_ONE_QUOTE", "LOOSE_BARE", "CUT_VALUE",
)  # fmt: skip


@cache
def _landmark() -> re.Pattern[str]:
    tag = f"(?P<name>{pattern('TAG_NAME')})(?P<value>{pattern(*_VALUES)})"
    skipped = pattern("LINE_COMMENT", "ESCAPE") + f'|(?=")(?:{pattern("ELEMENT", "OPEN_QUOTE")})'
    return re.compile(f"(?P<tag>{tag})|(?P<comment>{pattern('COMMENT')})|{skipped}")


class ScannedTag(NamedTuple):
    """A tag that the pre-scan found, under its standard name."""

    name: str
    value: str
    """As it is written, with its quotes and the closing bracket."""
    offset: int


def tags_in(text: str) -> Iterator[ScannedTag]:
    """The tags in a text, outside its comments and strings. Prose in brackets, such as `[sic]`, is no tag."""
    for match in _landmark().finditer(text):
        if match.lastgroup == "tag":
            name = standard_name(match["name"])
            if name in STANDARD or '"' in match["value"]:
                yield ScannedTag(name, match["value"].strip(), match.start())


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


@cache
def _comments() -> re.Pattern[str]:
    return re.compile(pattern("SPACE", "COMMENT", "LINE_COMMENT") + "*+")


def after_comments(text: str) -> str:
    """A text without the comments and the space that it starts with. A % line stays, since it may head a new game."""
    return _comments().sub("", text, count=1)


def more_of_section(text: str) -> str | None:
    """The section that a text could continue: "Auction" if it starts with calls, "Play" if cards, or None."""
    line = text.lstrip()[:200].partition("\n")[0]
    for section, run in (("Auction", "CALLS"), ("Play", "CARDS")):
        match = terminal(run).match(line)
        if not match or not match[0].strip("- "):
            continue  # a line of dashes is more likely a rule than a trick
        # Prose may start with "Pass" or "1NT" too. Moves end the line, or go on with an annotation, a * or AP.
        if match.end() == len(line) or line[match.end()] in "=$!?{*A":
            return section
    return None
