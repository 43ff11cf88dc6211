"""A record's commentary made readable: suit symbols for escapes, simple HTML as emphasis, and paragraphs rejoined."""

from __future__ import annotations

import html
import re
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from pbntools.engine.cards import Suit
from pbntools.engine.hand import Hand
from pbntools.views.text import harmless

# `\S` is PBN's own. LIN's `!S` and `@S`, and the `_S` of some lessons, count only where they do not begin a word.
_SUIT = re.compile(r"\\([SHDC])|(?:!([SHDCshdc])|(?<![A-Za-z_])[_@]([SHDC]))(?=s\b|[akqjtx]*(?![a-z]))")
_TAG = re.compile(
    r"<(/?)(b|strong|i|em|u|br|hr|p|div|h[1-6]|li|ul|ol|table|tr|td|th|span|font|a|pre|center|sup|sub|img)"
    r"(?:\s+[a-z-]+\s*=[^<>]{0,500})?\s*/?>",
    re.IGNORECASE,
)
_EMPHASIS = {"b": "bold", "strong": "bold", "i": "italic", "em": "italic", "u": "underline"}
_BREAKS = {"br", "hr", "p", "div", "ul", "ol", "table", "tr", "h1", "h2", "h3", "h4", "h5", "h6"}
_ALIGNED = re.compile(r"^\s{5}|[^\s.:?!]\s{3}|\s{4}\S|[-=_*]{4}")
_LIST_ITEM = re.compile(r"\s|[-*•]\s|\d+[.)]\s")
_FULL_LINE = 55
"""A line this long was ended by the margin, and not by its author."""
_NARROW_LINE = 36
"""So was a line this long, if it stops in the middle of a sentence."""


class Run(NamedTuple):
    """A stretch of text, with any of `bold`, `italic` and `underline`."""

    text: str
    emphasis: tuple[str, ...] = ()


def with_suits(text: str) -> str:
    return _SUIT.sub(lambda found: Suit(found[found.lastindex or 1].upper()).symbol, text)


def runs(text: str) -> list[Run]:
    """A comment or a note, safe for a terminal. Only the line breaks that its author meant are kept."""
    lines = text.expandtabs().strip("\n").rstrip().split("\n")
    source = re.sub(r"\\n\s?", "\n", _rejoined(lines)).rstrip()
    found: list[Run] = []
    emphasis: set[str] = set()
    pieces = _TAG.split(source)
    for at in range(0, len(pieces), 3):
        closing, name = (pieces[at - 2], pieces[at - 1].lower()) if at else ("", "")
        if name in _EMPHASIS:
            (emphasis.discard if closing else emphasis.add)(_EMPHASIS[name])
        piece = _spacing(name, bool(closing)) + html.unescape(pieces[at])
        if not found and piece.startswith("\n"):
            piece = piece.lstrip("\n")
        if piece:
            piece = re.sub(r"\n\s*\n", "\n\n", with_suits(piece))
            found.append(Run(harmless(piece, lines=True), tuple(sorted(emphasis))))
    return found


def plain(text: str) -> str:
    return "".join(run.text for run in runs(text)).rstrip()


def one_line(text: str) -> str:
    return " ".join(plain(text).split())


def spells_out(comment: str, hands: Iterable[Hand | None]) -> bool:
    """Whether a comment lists one of these hands, as a diagram does. Two whole suits of three cards or more tell."""
    squeezed = "".join(plain(comment).split()).replace("10", "T")
    holdings = ([hand.holding(suit) for suit in Suit] for hand in hands if hand)
    return any(sum(len(ranks) >= 3 and ranks in squeezed for ranks in suits) >= 2 for suits in holdings)


def is_laid_out(line: str) -> bool:
    """Whether a line belongs to a table or a diagram that is drawn with spaces."""
    return _ALIGNED.search(line) is not None


def _rejoined(lines: list[str]) -> str:
    lines = [line.rstrip() for line in lines]
    pieces = [lines[0] if is_laid_out(lines[0]) else lines[0].lstrip()]
    for before, line in pairwise(lines):
        mid_sentence = len(before) >= _NARROW_LINE and (before[-1].islower() or line[:1].islower())
        runs_on = (mid_sentence or len(before) >= _FULL_LINE) and line and not _LIST_ITEM.match(line)
        pieces += " " if runs_on and not is_laid_out(before) and not is_laid_out(line) else "\n", line
    return "".join(pieces)


def _spacing(tag: str, closing: bool) -> str:
    if tag in _BREAKS:
        return "\n"
    return "" if closing else "\n- " if tag == "li" else " " if tag in ("td", "th") else ""
