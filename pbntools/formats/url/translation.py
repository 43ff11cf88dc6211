"""Turns a link of either form into LIN, and remembers where in the link each character came from."""

from __future__ import annotations

import html
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import repeat

from pbntools.records.source import Span

# A link that was pasted may have a bare & in its text, and one from a web page has &amp;.
_PARAMETER = re.compile(
    r"(?:[?&]|&amp;|^\[hv=)(\w{1,12})=((?:[^&{]++|\{[^{}]*+\}|\{|&(?!(?:amp;)?\w{1,12}=|$))*+)", re.I
)
_ESCAPES = re.compile(
    r"%u([0-9A-Fa-f]{4})|%[0-7][0-9A-Fa-f]|(?:%[89A-Fa-f][0-9A-Fa-f])++|(&(?:amp|lt|gt|quot|#0?39);)|.", re.S
)
_BARE_LIN = re.compile(r"(?i)\w\w(?:\||%7C)")
_WRAPPED = re.compile(r"(?i)http.{0,200}?handviewer\.html(?:\?|%(?:25)*3F)")
_AS_A_FORM = re.compile(r"(?i)%2B|Board\+[0-9]")
_MOST_WRAPPINGS = 3
_DEALERS = {"s": "1", "w": "2", "n": "3", "e": "4"}
_FIELDS = {"b": "ah|Board ", "v": "sv|", "i": "nt|", "a": "mb|", "p": "pc|", "c": "mc|"}
"""How the field for each of a link's parameters opens."""


class Translation:
    """The LIN that a link holds, as `text`, which is empty if it holds no record.

    A link has either a `lin` parameter, or one for each hand, the auction, the play and so on.
    """

    def __init__(self, link: str) -> None:
        self._pieces: list[str] = []
        self._origins: list[Span] = []
        self._unwrapped: list[list[Span]] = []
        """For each wrapping that was taken off, where each character stood in it."""
        self._take(link)
        while len(self._unwrapped) < _MOST_WRAPPINGS and (inner := self._inner_link()):
            decoded = list(self._decoded(*inner))
            self._unwrapped.append([origin for text, origin in decoded for _ in text])
            self._take("".join(text for text, _ in decoded))
        if "lin" in self._given:
            self._copy("lin")
        elif not self._given.keys().isdisjoint("neswa"):
            self._translate()
        self.text = "".join(self._pieces)

    def span(self, span: Span) -> Span:
        """Where a span of `text` stands in the link."""
        for origins in (self._origins, *reversed(self._unwrapped)):
            start, end = (origins[max(0, min(at, len(origins) - 1))] for at in (span[0], span[1] - 1))
            span = start[0], max(start[0], end[1])
        return span

    def _take(self, link: str) -> None:
        self._link = link
        self._given = {found[1].lower(): found.span(2) for found in _PARAMETER.finditer(link)}
        if _BARE_LIN.match(link):
            self._given = {"lin": (0, len(link))}
        # To the viewer a + is a plus, as in "5+hearts". Only a link that shows it was escaped as a form differs.
        self._plus_is_space = bool(_AS_A_FORM.search(link)) and not ("%20" in link or " " in link)

    def _inner_link(self) -> Span | None:
        """A mail program wraps a link in one of its own, or escapes it a second time."""
        link = self._link
        if "lin" in self._given:
            lin = link[slice(*self._given["lin"])].upper()
            return (0, len(link)) if "%257C" in lin and "%7C" not in lin and "|" not in lin else None
        return next((span for name, span in self._given.items() if name != "i" and _WRAPPED.match(link, *span)), None)

    def _translate(self) -> None:
        self._add("pn|")
        for seat in _DEALERS:
            self._copy(f"{seat}n", ",|")
            self._add("|" if seat == "e" else ",")
        self._add("md|")
        start, end = self._given.get("d", (0, 0))
        dealer = self._link[start:end].lower()
        if dealer:
            self._add(_DEALERS.get(dealer[0], "?"), (start, end))
        else:
            self._add(_DEALERS["n"])  # as in the viewer, whatever the board's number
        for seat in _DEALERS:
            self._copy(seat, ",|")
            self._add("|" if seat == "e" else ",")
        for name, opening in _FIELDS.items():
            if name in self._given:
                self._add(opening)
                self._copy(name, "|")
                if name == "a":
                    self._copy("risk", "|")
                self._add("|")

    def _add(self, text: str, origin: Span | None = None) -> None:
        end = self._origins[-1][1] if self._origins else 0
        self._pieces.append(text)
        self._origins += repeat(origin or (end, end), len(text))

    def _copy(self, name: str, separators: str = "") -> None:
        for text, origin in self._decoded(*self._given.get(name, (0, 0))):
            self._add(" " if text in separators else text, origin)

    def _decoded(self, start: int, end: int) -> Iterator[tuple[str, Span]]:
        for found in _ESCAPES.finditer(self._link, start, end):
            text = found[0]
            if found[1]:
                text = chr(int(found[1], 16))
            elif found[2]:
                text = html.unescape(text)
            elif len(text) > 1:
                text = _as_text(bytes.fromhex(text.replace("%", "")))
            elif text == "+" and self._plus_is_space:
                text = " "
            yield text, found.span()


def _as_text(data: bytes) -> str:
    with suppress(UnicodeDecodeError):
        return data.decode()
    return data.decode("windows-1252", "replace")
