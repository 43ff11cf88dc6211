"""Plain text for a terminal, without Rich, so that short commands start quickly."""

from __future__ import annotations

import re
import unicodedata

ASCII_FORMS = str.maketrans("♠♥♦♣−–—·…→←↑↓×‹›│─", "SHDC---..><^vx<>|-")
"""One letter for each symbol, so that columns stay in line."""

# Control characters, and those that reorder or break a line.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_CODES = {"bold": "1", "dim": "2", "red": "31", "green": "32", "yellow": "33", "blue": "34", "cyan": "36"}


def harmless(text: str, *, lines: bool = False) -> str:
    """A file's text with nothing in it that a terminal would obey. With `lines`, line feeds are kept."""
    text = _UNSAFE.sub("\ufffd", text).replace("\t", " ")
    return text if lines else text.replace("\n", " ")


def paint(text: str, *styles: str) -> str:
    """Text in colour. The output strips this where colour is not wanted."""
    return f"\x1b[{';'.join(_CODES[style] for style in styles)}m{text}\x1b[0m" if text else ""


def width(text: str) -> int:
    """How many columns of a terminal the text fills."""
    if text.isascii():
        return len(text)
    return sum(
        0 if unicodedata.combining(letter) else 2 if unicodedata.east_asian_width(letter) in ("W", "F") else 1
        for letter in text
    )
