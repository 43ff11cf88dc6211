"""A record's commentary made readable: suit symbols for escapes, simple HTML as emphasis, and paragraphs rejoined."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise, product
from typing import NamedTuple

from pbntools.engine.cards import Suit
from pbntools.engine.hand import Hand
from pbntools.formats.entities import unescaped
from pbntools.timeline.lesson_marks import without_marks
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
_OPENINGS = {"li": "\n- ", "td": " ", "th": " "}
# Prose has no deep indent, no run of spaces (but up to three after a sentence), and no ruled line.
_ALIGNED = re.compile(r"^\s{5}|[^\s.:?!]\s{3}|\s{4}\S|[-=_*]{4}")
_LIST_ITEM = re.compile(r"\s|[-*•]\s|\d+[.)]\s")
_NAMES_CARDS = re.compile(r"[♠♥♦♣][2-9TJQKA]|\w*\.\w*\.\w*\.")
_RANKS = ("AKQJT", "ARDVT", "AHVBT", "AKDBT", "AKDBZ", "AKDWT", "EKDBT", "EKDJT", "AKDFT", "ARDFT", "ARDJT")
"""Ace to ten in English, French, Dutch, German, Polish, Scandinavian, Italian, and Spanish or Portuguese."""
_ALPHABETS = [str.maketrans("AKQJT", ranks) for ranks in _RANKS]
_CELL_EDGE = re.compile(r"\n| {2,}|(?:^|(?<=\s\s))[♠♥♦♣]", re.MULTILINE)
_FULL_LINE = 55
"""A line this long was ended by the margin, and not by its author."""
_NARROW_LINE = 36
"""So was a line this long, if it stops in the middle of a sentence."""


class Run(NamedTuple):
    """A stretch of text, with any of `bold`, `italic` and `underline`."""

    text: str
    emphasis: tuple[str, ...] = ()


def with_suits(text: str) -> str:
    """Text with a suit's symbol for each escape that stands for one, such as `\\S` or `!h`."""
    return _SUIT.sub(_suit_symbol, text)


def _suit_symbol(escape: re.Match[str]) -> str:
    # Each spelling has its own group, and only one of them matches.
    letter = "".join(escape.groups(default=""))
    return Suit(letter.upper()).symbol


def runs(text: str) -> list[Run]:
    """A comment or a note, safe for a terminal. Only the line breaks that its author meant are kept."""
    found: list[Run] = []
    emphasis: set[str] = set()
    for name, closing, words in _tagged_pieces(with_meant_breaks(without_marks(text))):
        if name in _EMPHASIS and closing:
            emphasis.discard(_EMPHASIS[name])
        elif name in _EMPHASIS:
            emphasis.add(_EMPHASIS[name])
        piece = _spacing(name, closing) + unescaped(words)
        if not found and piece.startswith("\n"):
            piece = piece.lstrip("\n")
        if piece:
            piece = re.sub(r"\n\s*\n", "\n\n", with_suits(piece))
            found.append(Run(harmless(piece, lines=True), tuple(sorted(emphasis))))
    return found


def with_meant_breaks(text: str) -> str:
    """A comment with only the line breaks that its author meant, and its markup still in it."""
    lines = text.expandtabs().strip("\n").rstrip().split("\n")
    return re.sub(r"\\n\s?", "\n", _rejoined(lines)).rstrip()


def _tagged_pieces(source: str) -> Iterator[tuple[str, bool, str]]:
    """Each HTML tag's name, whether it closes, and the text after it. The text before the first has no name."""
    pieces = _TAG.split(source)
    yield "", False, pieces[0]
    for at in range(1, len(pieces), 3):
        slash, name, words = pieces[at : at + 3]
        yield name.lower(), slash == "/", words


def plain(text: str) -> str:
    """A comment as text that is safe for a terminal, with suit symbols and without its markup."""
    return "".join(run.text for run in runs(text)).rstrip()


def one_line(text: str) -> str:
    """A comment or a tag's value as one line that is safe for a terminal, with single spaces."""
    return " ".join(plain(text).split())


def spells_out(comment: str, hands: Iterable[Hand | None]) -> bool:
    """Whether a comment lists one of these hands, as a diagram does, with the ranks in any of several languages."""
    # Shorter holdings turn up by chance in any account of the play.
    suits = [[ranks for ranks in map(hand.holding, Suit) if len(ranks) >= 3] for hand in filter(None, hands)]
    if not suits:
        return False
    text = plain(comment).replace("10", "T").replace("Kn", "J").replace("X", "T")
    cells = {re.sub(r"[ ,-]", "", cell) for cell in _CELL_EDGE.split(text)}
    squeezed = re.sub(r"[\s,-]", "", text)
    for holdings, alphabet in product(suits, _ALPHABETS):
        listed = [ranks for ranks in (each.translate(alphabet) for each in holdings) if ranks in squeezed]
        # One suit tells if it stands alone, as in a diagram that goes on in the next comment.
        if len(listed) >= 2 or cells.intersection(listed):
            return True
    return False


def names_cards(message: str) -> bool:
    """Whether a message of ours names a card or a hand."""
    return _NAMES_CARDS.search(message) is not None


def has_layout(text: str) -> bool:
    """Whether any line of some plain text belongs to a table or a diagram."""
    return any(map(is_laid_out, text.split("\n")))


def is_laid_out(line: str) -> bool:
    """Whether a line belongs to a table or a diagram that is drawn with spaces."""
    return _ALIGNED.search(line) is not None


def _rejoined(lines: list[str]) -> str:
    lines = [line.rstrip() for line in lines]
    pieces = [lines[0] if is_laid_out(lines[0]) else lines[0].lstrip()]
    for before, line in pairwise(lines):
        pieces.append(" " if _runs_on(before, line) else "\n")
        pieces.append(line)
    return "".join(pieces)


def _runs_on(before: str, line: str) -> bool:
    """Whether a line carries on the one before it. Files wrap their prose at a margin, which is not the reader's."""
    if not line or _LIST_ITEM.match(line) or is_laid_out(before) or is_laid_out(line):
        return False
    if len(before) >= _FULL_LINE:
        return True
    return len(before) >= _NARROW_LINE and (before[-1].islower() or line[0].islower())


def _spacing(tag: str, closing: bool) -> str:
    if tag in _BREAKS:
        return "\n"
    if closing:
        return ""
    return _OPENINGS.get(tag, "")
