"""Plain text for a terminal: made safe, coloured, measured, cut and wrapped."""

from __future__ import annotations

import re
from bisect import bisect_right

ASCII_FORMS = str.maketrans("♠♥♦♣−–—·…→←↑↓×‹›│─", "SHDC---..><^vx<>|-")
"""One letter for each symbol, so that columns stay in line."""

# Control characters, and those that reorder or break a line.
_UNSAFE = "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
# ASCII, accented Latin letters and our own symbols fill one column each. Text of these alone is measured without
# importing Rich, so that short commands start quickly.
_PLAIN = {*map(chr, range(128)), *map(chr, range(ord("À"), ord("ſ") + 1)), *"♠♥♦♣−–—·…→←↑↓‹›│─"}
_CODES = {"bold": "1", "dim": "2", "red": "31", "green": "32", "yellow": "33", "blue": "34", "cyan": "36"}


def harmless(text: str, *, lines: bool = False) -> str:
    """A file's text with nothing in it that a terminal would obey. With `lines`, line feeds are kept."""
    if text.isprintable():
        return text
    text = re.sub(_UNSAFE, "\ufffd", text).replace("\t", " ")
    return text if lines else text.replace("\n", " ")


def paint(text: str, *styles: str) -> str:
    """Text in colour. The output strips this where colour is not wanted."""
    return f"\x1b[{';'.join(_CODES[style] for style in styles)}m{text}\x1b[0m" if text else ""


def width(text: str) -> int:
    """How many columns of a terminal the text fills. It agrees with Rich, which draws the replayer."""
    if _is_plain(text):
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def cut(text: str, columns: int) -> str:
    """As much of the start of the text as fits in so many columns. A letter keeps the marks that sit on it."""
    if _is_plain(text):
        return text[: max(columns, 0)]
    # Find a start that is too wide first, so that a very long text is never measured whole.
    reach = max(columns, 1)
    while reach < len(text) and width(text[:reach]) <= columns:
        reach *= 2
    lengths = range(1, reach + 1)
    return text[: bisect_right(lengths, columns, key=lambda length: width(text[:length]))]


def wrap(text: str, columns: int, *, indent: str = "", hanging: str = "", at_hyphens: bool = False) -> list[str]:
    """A paragraph as lines of at most so many columns. The first starts with `indent`, and the others with `hanging`.

    Lines end at spaces, and with `at_hyphens` after hyphens too. A word that is longer than a line is split.
    """
    import textwrap

    # textwrap counts letters, which is right only where each fills one column.
    if _is_plain(text) or all(width(letter) == 1 for letter in set(text)):
        return textwrap.wrap(
            text, columns, initial_indent=indent, subsequent_indent=hanging, break_on_hyphens=at_hyphens
        )
    word = r" *(?:[^ -]+-*|-+)" if at_hyphens else r" *[^ ]+"
    return _wrap_by_width(re.findall(word, text.rstrip(" ")), columns, indent, hanging)


def _wrap_by_width(words: list[str], columns: int, indent: str, hanging: str) -> list[str]:
    """Each word comes with the spaces before it, which are dropped where it starts a new line."""
    lines: list[str] = []
    line = ""
    for word in words:
        if line and width(indent + line + word) > columns:
            lines.append(indent + line)
            indent, line = hanging, word.lstrip(" ")
        else:
            line += word
        # A word that is longer than a line is split. However narrow the line, it takes one letter.
        while (start := cut(line, columns - width(indent)) or line[:1]) != line:
            lines.append(indent + start)
            indent, line = hanging, line[len(start) :]
    if line:
        lines.append(indent + line)
    return lines


def _is_plain(text: str) -> bool:
    return text.isascii() or _PLAIN.issuperset(text)
