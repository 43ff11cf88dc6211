"""Finds the links in a line, and where each ends. Real links hold spaces, and real text puts marks after them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import chain, pairwise

from pbntools.records.source import Span

_ADDRESS = r"(?:https?://|(?://)?www\.|handviewer)[^\s\"'<>?|]{0,200}+"
_QUERY = (
    r"(?<=handviewer\.html)\?"
    r"|\?(?:[^\s\"<>?&]{0,200}+&(?:amp;)?){0,20}?(?:(?:lin|[nesw])=|\w{1,12}=http[^\s&]{0,200}?handviewer\.html)"
)
_OPENING = re.compile(
    rf"(?im){_ADDRESS}(?:{_QUERY})"
    r"|(?P<forum>\[hv=)"
    r"|(?<=hv_popuplin\(')(?=\w\w[|%])(?P<movie>\w)"  # a saved page of the hands that someone played
    r"|^[ \t]*+(?=(?:pn|qx|vg|st|md)(?:\||%7C))(?=.{0,2000}?md(?:%7C|\|[^|]{0,80}%2C))(?P<bare>\w)"
)
_ALONE = re.compile(r"(?i)\s*+((?:https?://|www\.)\S++)\s*+")
_FIRST_ON_LINE = re.compile(r"(?i)[ \t]*+(?:URL=)?")
_MOVIE_FOLLOWS = re.compile(r"(?i)[\"'][^<>]{0,100}?hv_popuplin\('")
_CLOSING = {"forum": re.compile(r"\]"), "movie": re.compile(r"'\)"), '"': re.compile('"'), "'": re.compile(r"'(?!\w)")}
_MARKUP = re.compile(r'["<>]|\[/url\]', re.I)
_WORD = re.compile(r"\S++")
_PARAMETER = re.compile(r"&(?:amp;)?(\w{1,12})=")
_TEXTS = ("nn", "en", "sn", "wn", "i")
_FRAGMENT = re.compile(r"#[\w-]*+$")


def first_link(text: str) -> int | None:
    """Where the first link in a text starts, if there is one."""
    found = _OPENING.search(text) or _ALONE.fullmatch(text)
    return found.start() if found else None


def starts_with_link(text: str) -> bool:
    """Whether a text opens with a link, or with LIN that is escaped as in one."""
    return bool(_OPENING.match(text))


def links_in(line: str) -> Iterator[Span]:
    """Where each link that may hold a record stands in a line.

    Any address on a line of its own counts, so that it can be told to hold none.
    """
    found = None
    for found, following in pairwise(chain(_OPENING.finditer(line), [None])):
        assert found is not None
        start = found.start(found.lastgroup or 0)
        end = _end(line, start, following.start() if following else len(line), found.lastgroup)
        # Beside each movie is a link that only points to it.
        if not _MOVIE_FOLLOWS.match(line, end):
            yield start, end
    if found is None and (alone := _ALONE.fullmatch(line)):
        yield alone.span(1)


def _end(line: str, start: int, limit: int, kind: str | None) -> int:
    closing = _CLOSING.get(kind or line[start - 1 : start])
    if closing and (closed := closing.search(line, start, limit)):
        return closed.start()
    is_first = bool(_FIRST_ON_LINE.fullmatch(line, 0, start))
    if not is_first and (markup := _MARKUP.search(line, start, limit)):
        limit = markup.start()
    text = line[start:limit].rstrip()
    names = _PARAMETER.findall(text)
    # Bare LIN, and a name or a comment that ends a link on its own line, may hold any words: take the whole line.
    if kind == "bare" or (is_first and names and names[-1] in _TEXTS):
        return start + len(text)
    return start + len(_trimmed(_joined(text)))


def _joined(text: str) -> str:
    """The first word, and the later ones for as long as they can be seen to belong to it."""
    first, *others = _WORD.finditer(text)
    end, has_bars, depth = first.end(), "|" in first[0], _depth(first[0])
    for word in others:
        was_open, depth = depth > 0, depth + _depth(word[0])
        if (was_open and depth <= 0) or (has_bars and "|" in word[0]) or _PARAMETER.search(word[0]):
            end = word.end()
    return text[:end]


def _depth(text: str) -> int:
    """How many more brackets the text opens than it closes."""
    return text.count("(") + text.count("{") - text.count(")") - text.count("}")


def _trimmed(link: str) -> str:
    """Without the marks of the sentence or the markup around it."""
    if "]" in link and "[" not in link[: link.index("]")] and "|" not in link:
        link = link[: link.index("]")]
    link = link.rstrip(".,;:'")
    if link.endswith(")") and _depth(link) < 0:
        link = link[:-1].rstrip(".")
    return _FRAGMENT.sub("", link)
